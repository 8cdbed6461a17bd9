"""The source of rolls when people play: the app throws for some, and the rest are asked."""

from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Throw
from rules.state.campaign import Campaign
from rules.state.character import Role, StandingOrder

_GM_ROLLS = ("initiative", "victim", "luck", "bad-luck", "helm", "whirl", "injury", "injury-detail")
_RESISTING = ("resist", "grip", "berserk", "contact", "disruption", "fear", "hazard")
_CHECKS = ("check", "help")
_AFTER_A_BLOW = ("damage", "attack-again")


class Nobody:
    """Answers nothing: for finding out whether a command would be refused."""

    def accepts(self, ask: Ask) -> None:
        return None

    def roll(self, ask: Ask, throw: Throw) -> None:
        return None


class AtTheTable:
    """Follows the campaign's `app_rolls` and `offer_rerolls`, and standing orders.

    Only a person, or his standing order, spends a Benny. It serves one command.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._striking_free: set[str] = set()  # by a standing order, which throws the damage too

    def accepts(self, ask: Ask) -> bool | None:
        if ask.by_standing_order:
            return ask.is_ordered
        if ask.second_try and ask.offer is Offer.FREE:
            return not ask.after_success if self._throws_for(ask) else None
        if ask.second_try:
            offered = self._campaign.options.offer_rerolls
            wanted = offered == "always" or (offered == "failed" and not ask.after_success)
            return None if wanted else False
        return True if ask.offer is not Offer.BENNY and (self._throws_for(ask) or self._is_left_to_us(ask)) else None

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        if ask.name == "attack":
            self._striking_free.discard(ask.roller)
        if ask.by_standing_order or self._throws_for(ask):
            return throw()
        if not self._is_left_to_us(ask):
            return None
        if ask.offer is Offer.FREE:
            self._striking_free.add(ask.roller)
        roll = throw()
        return replace(roll, ask=replace(roll.ask, by_standing_order=True))

    def _is_left_to_us(self, ask: Ask) -> bool:
        roller = self._campaign.characters.get(ask.roller)
        if not roller or StandingOrder.THROW not in roller.standing_orders or ask.offer is Offer.BENNY or ask.by_gm:
            return False
        if ask.name.startswith("strength"):  # both sides of a tug for a shield have this name
            fight = self._campaign.fight_of(ask.roller)
            return bool(fight and not Scene(self._campaign, fight.id).in_phase(ask.roller))
        follows_a_blow = ask.name in _AFTER_A_BLOW and ask.roller in self._striking_free
        return ask.offer is Offer.FREE or ask.name.removesuffix("-again") in (*_RESISTING, *_CHECKS) or follows_a_blow

    def _throws_for(self, ask: Ask) -> bool:
        mode = self._campaign.options.app_rolls
        if mode != "foes":
            return mode == "all"
        roller = self._campaign.characters.get(ask.roller)
        return ask.by_gm or ask.name in _GM_ROLLS or roller is None or roller.role is not Role.HERO
