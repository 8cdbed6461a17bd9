"""Sharing spoils. All the silver passes through the ship's chest, so that its ledger accounts for every coin."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from rules.catalogue.catalogue import Catalogue
from rules.combat.setup.spoils import take_spoil
from rules.core import limits
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.ship import Goods, Payment, Portion, SpoilsShared
from rules.shop.chest import credit_chest, into_chest, keep_out_of_fights, out_of_chest
from rules.shop.loans import find_loan, pay_back
from rules.shop.purse import check_amount, check_keeps_purse, credit
from rules.shop.trade import most_at_once, new_items
from rules.state import pack
from rules.state.campaign import Campaign
from rules.state.character import Fate, Item, Role
from rules.state.ship import Shares


@dataclass(frozen=True, slots=True)
class Allotment:
    """Where so many of one thing go: to the hero `to`, or for sale at `price`, or else into the chest."""

    item: int = 0
    count: int = 1
    to: str = ""
    price: Decimal | None = None  # for all of them together
    gear: str = ""  # in place of `item`, for a find that was on no sheet and no board


@dataclass(frozen=True, slots=True)
class Division:
    heroes: Mapping[str, Decimal]
    ship: Decimal
    crew: Decimal
    remainder: Decimal


def divided(silver: Decimal, shares: Shares) -> Division:
    """In whole coins, rounded down."""
    total = sum(map(Fraction, (shares.ship, shares.crew, *(count for _, count in shares.heroes))))

    def part(count: Decimal) -> Decimal:
        return Decimal(Fraction(silver) * Fraction(count) // total if total else 0)

    heroes, ship, crew = {who: part(count) for who, count in shares.heroes}, part(shares.ship), part(shares.crew)
    return Division(heroes, ship, crew, silver - ship - crew - sum(heroes.values()))


def usual_shares(campaign: Campaign) -> Shares:
    """As at the last sharing. A newcomer and a first sharing's ship take one, and the dead none."""
    last = campaign.ship.shares or Shares(ship=Decimal(1))
    known = dict(last.heroes)
    heroes = tuple(
        (it.id, Decimal(0) if it.fate is Fate.DEAD else known.get(it.id, Decimal(1))) for it in campaign.cast(Role.HERO)
    )
    return Shares(heroes, last.ship, last.crew if campaign.ship.crew else Decimal(0))


def sharings(campaign: Campaign) -> list[SpoilsShared]:
    """Those that the saga tells of, the latest last."""
    return [it for entry in campaign.saga.values() for it in entry.told if isinstance(it, SpoilsShared)]


@stored_step("share-spoils")
class ShareSpoils(Step):
    """The things are those of the encounter, or with none those of the chest. What is not allotted stays there."""

    shares: Shares
    encounter: str = ""
    found: Decimal = Decimal(0)
    from_chest: Decimal = Decimal(0)
    things: tuple[Allotment, ...] = ()
    debts: tuple[int, ...] = ()  # loans, each paid in turn from what is left of its borrower's share

    def run(self, play: Play) -> Steps:
        self._check(play)
        fight = play.enter(self.encounter).encounter.name if self.encounter else ""
        credit_chest(play, self.found, "spoils-of" if fight else "spoils", name=fight)
        given, sold = self._hand_out(play)
        proceeds = sum((it.price or Decimal(0) for it in self.things), Decimal(0))
        division = divided(self.found + self.from_chest + proceeds, self.shares)
        for who, silver in division.heroes.items():
            credit_chest(play, -silver, "share-paid", other=play.name(who))
            credit(play, who, silver, "share-of" if fight else "share", name=fight)
        credit_chest(play, -division.crew, "crews-share")
        payments = self._pay_debts(play, dict(division.heroes))
        portions = (
            Portion(
                it.id,
                it.name,
                division.heroes.get(it.id, Decimal(0)),
                goods_of(given[it.id], play.catalogue),
                payments[it.id],
            )
            for it in play.campaign.cast(Role.HERO)
        )
        if self.found or self.from_chest or proceeds:
            play.campaign = replace(play.campaign, ship=replace(play.campaign.ship, shares=self.shares))
        play.tell(
            SpoilsShared(
                encounter=self.encounter,
                fight=fight,
                found=self.found,
                from_chest=self.from_chest,
                proceeds=proceeds,
                sold=goods_of(sold, play.catalogue),
                portions=tuple(it for it in portions if it.silver or it.things),
                to_crew=division.crew,
                to_ship=division.ship,
                remainder=division.remainder,
                stowed=goods_of(given[""], play.catalogue),
            )
        )
        keep_out_of_fights(play)
        return ()

    def _check(self, play: Play) -> None:
        shares, sharers = self.shares, [who for who, _ in self.shares.heroes]
        check_keeps_purse(play, *sharers, *(it.to for it in self.things if it.to))
        counts = (shares.ship, shares.crew, *(count for _, count in shares.heroes))
        if len(set(sharers)) < len(sharers) or not all(it.is_finite() and 0 <= it <= limits.NUMBER for it in counts):
            raise Refusal(No.IMPOSSIBLE, "bad-shares", most=limits.NUMBER)
        for amount in filter(None, (self.found, self.from_chest, *(it.price for it in self.things))):
            check_amount(amount)
        if (short := self.from_chest - play.campaign.ship.silver) > 0:
            raise Refusal(No.FUNDS, "chest-short", amount=short)
        if not (self.found or self.from_chest or self.things):
            raise Refusal(No.IMPOSSIBLE, "nothing-to-share")

    def _hand_out(self, play: Play) -> tuple[Mapping[str, list[Item]], list[Item]]:
        """Returns what each hero got, with the chest's under no id, and what was sold."""
        # All are taken before any is put down, where it could join a stack that is still to be taken from.
        taken = [(it, self._take(play, it)) for it in self.things]
        given, sold = defaultdict[str, list[Item]](list), list[Item]()
        for allotment, items in taken:
            if allotment.price is not None:
                name = pack.item_name(items[0], play.catalogue)
                credit_chest(play, allotment.price, "sold", item=name, count=allotment.count)
                sold += items
                continue
            given[allotment.to] += items
            for item in items:
                if allotment.to:
                    play.put(pack.receive_and_equip(play.character(allotment.to), item, play.catalogue))
                else:
                    into_chest(play, item)
        return given, sold

    def _take(self, play: Play, allotment: Allotment) -> list[Item]:
        if not allotment.gear:
            return [(take_spoil if self.encounter else out_of_chest)(play, allotment.item, allotment.count)]
        gear = play.catalogue.item(allotment.gear)
        if not 0 < allotment.count <= most_at_once(gear):
            raise Refusal(No.IMPOSSIBLE, "too-many", most=most_at_once(gear))
        return new_items(gear, allotment.count, Decimal(0), play.new_id)

    def _pay_debts(self, play: Play, left: dict[str, Decimal]) -> Mapping[str, tuple[Payment, ...]]:
        payments = defaultdict[str, tuple[Payment, ...]](tuple)
        for loan in [find_loan(play, it) for it in dict.fromkeys(self.debts)]:
            who = loan.borrower or ""
            # A purse that was in the red has swallowed some of his share.
            if who in left and (amount := min(loan.owed, left[who], play.profile(who).funds)) > 0:
                pay_back(play, loan, amount)
                left[who] -= amount
                payments[who] += (Payment(play.campaign.party_name(loan, loan.lender), amount, loan.owed - amount),)
        return payments


def goods_of(items: Iterable[Item], catalogue: Catalogue) -> tuple[Goods, ...]:
    names = Counter[Label]()
    for item in items:
        names[pack.item_name(item, catalogue)] += item.count
    return tuple(Goods(name, count) for name, count in names.items())
