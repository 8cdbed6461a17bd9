"""Who is in the campaign: adding, copying and deleting characters."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from rules.catalogue.catalogue import AnyEntry
from rules.catalogue.names import folded
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play, less
from rules.engine.steps import Step, Steps, stored_step
from rules.events.sheet import CharacterDeleted, CharacterMade, LoanLeftOpen
from rules.sheet.own_entries import set_apart
from rules.shop.loans import LOAN_COINS, open_loan, write_off
from rules.state.campaign import Loan
from rules.state.character import Character, Item, Role, starting_bennies


@dataclass(frozen=True, slots=True)
class Iou:
    """A loan as one character's file knows it: by the other side's name."""

    other: str
    amount: Decimal
    borrowed: bool


@dataclass(frozen=True, slots=True)
class Newcomer:
    """A character from outside the campaign, with what travels with him. His ledger already holds his loans."""

    character: Character
    loans: tuple[Iou, ...] = ()
    entries: tuple[AnyEntry, ...] = ()


def with_new_ids(play: Play, items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(replace(item, id=play.new_id(), stuck=with_new_ids(play, item.stuck)) for item in items)


def adopt_entries(play: Play, newcomer: Newcomer) -> Newcomer:
    """Add his entries to the catalogue and change none that it has. Returns him with the ids that his got."""
    character, catalogue = set_apart(newcomer.character, newcomer.entries, play.catalogue)
    play.campaign = replace(play.campaign, catalogue=catalogue)
    return replace(newcomer, character=character)


def enrol(play: Play, character: Character, who: str = "") -> Character:
    character = replace(character, id=who or f"c{play.new_id()}", items=with_new_ids(play, character.items))
    play.put(character)
    return character


@stored_step("new-character")
class NewCharacter(Step):
    name: str
    role: Role = Role.HERO

    def run(self, play: Play) -> Steps:
        hero = self.role is Role.HERO
        blank = Character("", self.name, self.role, bennies=starting_bennies(wild_card=hero, in_party=hero))
        made = enrol(play, replace(blank, build=replace(blank.build, wild_card=hero)))
        play.tell(CharacterMade(who=made.named))
        return ()


@stored_step("admit")
class Admit(Step):
    """Bring a character in."""

    newcomer: Newcomer
    who: str = ""

    def run(self, play: Play) -> Steps:
        character = enrol(play, adopt_entries(play, self.newcomer).character, self.who)
        play.tell(CharacterMade(who=character.named))
        for iou in self.newcomer.loans:
            self._join(play, character, iou)
        return ()

    def _join(self, play: Play, character: Character, iou: Iou) -> None:
        """A loan joins up with its twin on the hero of that name; with none it is a loan outside the party."""
        for loan in play.campaign.loans.values():
            mine, theirs = (loan.borrower, loan.lender) if iou.borrowed else (loan.lender, loan.borrower)
            twin = not mine and theirs and loan.owed == iou.amount and same_person(loan.outsider, character.name)
            if twin and theirs and same_person(iou.other, play.name(theirs)):
                lender, borrower = (theirs, character.id) if iou.borrowed else (character.id, theirs)
                open_loan(play, replace(loan, lender=lender, borrower=borrower, outsider=""))
                return
        me = character.id
        open_loan(
            play, Loan(play.new_id(), None if iou.borrowed else me, me if iou.borrowed else None, iou.amount, iou.other)
        )


def same_person(called: str, name: str) -> bool:
    """An IOU may give only his first name."""
    return folded(called) in (folded(name), *map(folded, name.split()[:1]))


@stored_step("duplicate")
class Duplicate(Step):
    """The copy has no part in the original's loans, nor the money that they moved."""

    who: str
    name: str

    def run(self, play: Play) -> Steps:
        original = play.character(self.who)
        ledger = tuple(coin for coin in original.ledger if coin.why.code not in LOAN_COINS)
        role = Role.HERO if original.role is Role.HERO else Role.FOE
        copy = replace(original, name=self.name, role=role, ledger=ledger, timed=(), player=(), standing_orders=())
        made = enrol(play, replace(copy, lot=None))
        play.tell(CharacterMade(who=made.named))
        return ()


@stored_step("delete-character")
class DeleteCharacter(Step):
    """His open loans stay with the other side, as loans outside the party, unless they are written off."""

    who: str
    write_off_loans: bool = False

    def run(self, play: Play) -> Steps:
        name = play.name(self.who)
        fight = play.campaign.fight_of(self.who)
        if fight:
            raise Refusal(No.IMPOSSIBLE, "in-another-fight", who=name, fight=fight.name)
        play.check_free(self.who)
        play.tell(CharacterDeleted(who=play.named(self.who)))
        for loan in play.campaign.loans_of(self.who):
            if self.write_off_loans or None in (loan.lender, loan.borrower):
                write_off(play, loan)
            else:
                left = replace(loan, lender=None) if loan.lender == self.who else replace(loan, borrower=None)
                open_loan(play, replace(left, outsider=name))
                play.tell(LoanLeftOpen(who=play.named(self.who), amount=loan.owed))
        for encounter in play.campaign.encounters.values():
            if self.who in encounter.figures:
                play.put_encounter(replace(encounter, figures=less(encounter.figures, self.who)))
        subjects = {
            key: replace(it, character="") if it.character == self.who else it
            for key, it in play.campaign.subjects.items()
        }
        links = {key: it for key, it in play.campaign.links.items() if it.character != self.who}
        characters = less(play.campaign.characters, self.who)
        play.campaign = replace(play.campaign, characters=characters, subjects=subjects, links=links)
        return ()
