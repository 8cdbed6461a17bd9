"""Foes and friends who have a name, and are the same from one meeting to the next."""

from typing import Literal

from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate, Lot, Role, starting_bennies
from rules.state.encounter import Figure, Side
from rules.state.event import Audience, Event
from rules.state.wounds import awaits_fate

Became = Literal["nothing", "fled", "captive", "spared", "friend", "dead"]


class MadeNamed(Event, code="made-named", audience=Audience.GM):
    who: Named


class MadeKind(Event, code="made-kind", audience=Audience.GM):
    who: Named


class LotSet(Event, code="lot", varies_by="became", audience=Audience.GM):
    became: Became
    who: Named


def in_party(character: Character) -> bool:
    return character.role is Role.HERO or (character.is_named and character.lot is Lot.FRIEND)


def party_of(campaign: Campaign) -> list[Character]:
    """The heroes, and then the living friends who are with them."""
    friends = (it for it in campaign.cast(Role.FOE) if in_party(it) and it.fate is not Fate.DEAD)
    return [*campaign.cast(Role.HERO), *friends]


def became_of(character: Character) -> Became:
    return "dead" if character.fate is Fate.DEAD else character.lot.value if character.lot else "nothing"


def joining_fight(character: Character, side: Side) -> Character:
    """A named foe comes to a fight with his Bennies (house rule 21) and Power Points, and flees or is spared anew."""
    if not character.is_named:
        return character
    character = replace(character, lot=None) if character.lot in (Lot.FLED, Lot.SPARED) else character
    if side is Side.PARTY:  # he earns his Bennies as the heroes do
        return character
    bennies = max(character.bennies, starting_bennies(wild_card=character.build.wild_card, in_party=False))
    return replace(character, bennies=bennies, power_spent=0)


def after_fight(character: Character, figure: Figure) -> Character:
    if figure.has_fled:
        return replace(character, lot=Lot.FLED)
    if figure.side is Side.PARTY:
        return replace(character, lot=character.lot or Lot.FRIEND)
    return replace(character, lot=None) if character.lot is Lot.FRIEND else character


def _check_no_hero(character: Character) -> None:
    if character.role is Role.HERO:
        raise Refusal(No.IMPOSSIBLE, "is-a-hero", who=character.name)


@stored_step("set-named")
class SetNamed(SheetCommand):
    """A copy on the board who is given a name joins the roster as he is."""

    unique: bool = True
    name: str | None = None

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        _check_no_hero(character)
        if not (name := character.name if self.name is None else self.name.strip()):
            raise Refusal(No.IMPOSSIBLE, "no-name")
        if self.unique:
            play.put(replace(character, name=name, role=Role.FOE, unique=True))
        else:
            play.put(replace(character, name=name, unique=False, lot=None))
        play.tell((MadeNamed if self.unique else MadeKind)(who=play.named(self.who)))
        return ()


@stored_step("set-lot")
class SetLot(SheetCommand):
    """One who had been given up for dead is then out, but alive."""

    became: Became

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        _check_no_hero(character)
        if not character.is_named:
            raise Refusal(No.IMPOSSIBLE, "not-named", who=character.name)
        play.check_free(self.who)
        if self.became == "dead":
            play.put(replace(character, out=True, fate=Fate.DEAD, lot=None))
        else:
            lot = None if self.became == "nothing" else Lot(self.became)
            # To say that he lives settles the roll for his life.
            lives = character.fate is Fate.DEAD or (lot and awaits_fate(character))
            play.put(replace(character, lot=lot, fate=Fate.STABLE if lives else character.fate))
        play.tell(LotSet(became=self.became, who=character.named))
        return ()
