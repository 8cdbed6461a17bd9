"""What each of a post's rolls is for, with Wild Dice and aces joined to the lines that they belong to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.exchange.posts.rolls.roll import PostedDie, PostedRoll
from models.exchange.posts.rolls.words import TRAITS, meanings_of
from rules.dice.roll import Ask

_MARKS = frozenset({"wild", "raise", "again", "ace"})  # these say how a die is used, and not for which roll
_NO_TRAIT_ROLLS = frozenset({"damage", "run", "initiative"})


@dataclass(eq=False)
class Handful:
    """Dice that were thrown for one purpose, on one line or several."""

    rolls: list[PostedRoll]
    dice: list[PostedDie]
    meanings: frozenset[str]

    @property
    def purposes(self) -> frozenset[str]:
        return self.meanings - _MARKS

    @property
    def unnamed(self) -> bool:
        return not self.meanings - {"wild"}

    @property
    def line(self) -> str:
        return "; ".join(roll.line for roll in self.rolls)

    def is_for(self, ask: Ask) -> bool:
        """Whether its comment names this roll, or the trait that is rolled."""
        if "again" in self.meanings and not ask.second_try:
            return False
        if uses := self.purposes - TRAITS:
            return purpose_of(ask) in uses
        if not ask.trait:
            return purpose_of(ask) == "damage" and ("strength" in self.meanings or self.meanings == {"raise"})
        stems = (name.casefold()[: max(4, len(name) - 2)] for name in (ask.trait.en, ask.trait.ru) if name)
        spelt_out = any(stem in self.rolls[0].comment.casefold() for stem in stems)
        named = self.purposes & set(meanings_of(ask.trait.en))
        return bool(named or spelt_out or (not self.purposes and "again" in self.meanings))


def purpose_of(ask: Ask) -> str:
    """The key of `MEANINGS` for a roll's name."""
    name = re.sub(r"(-[0-9]+)?(-again)?$", "", ask.name)
    return "unshake" if name == "spirit" else name


def handfuls_of(rolls: Sequence[PostedRoll]) -> list[Handful]:
    handfuls = list[Handful]()
    for handful in map(_alone, rolls):
        if not any(_rolls_on(earlier, handful, next_to=earlier is handfuls[-1]) for earlier in reversed(handfuls)):
            handfuls.append(handful)
    wilds = [handful for handful in handfuls if _is_wild_die(handful)]
    for wild in wilds:
        if owner := _owner(wild, handfuls):
            owner.rolls += wild.rolls
            owner.dice += wild.dice
            handfuls.remove(wild)
    return handfuls


def _alone(roll: PostedRoll) -> Handful:
    named, dice = meanings_of(roll.comment), list(roll.dice)
    if "damage" in named and not re.search(r" и | and ", roll.comment):
        named = tuple(meaning for meaning in named if meaning in ("damage", "raise"))  # «урон от атаки»
    if "wild" in named and dice and not any(die.wild for die in dice):
        said_first = named[0] == "wild" and len(named) > 1 and not re.search("втор|second", roll.comment)
        if len({die.sides for die in dice}) == 1:
            place = 0 if said_first or re.search(r"перв\w+ дик|first (is )?wild", roll.comment) else -1
            dice[place] = replace(dice[place], wild=True)
    return Handful([roll], dice, frozenset(named))


def _rolls_on(earlier: Handful, later: Handful, *, next_to: bool) -> bool:
    """Where dice cannot ace, players roll on by hand. If `later` does so for `earlier`, join it to that."""
    if len(later.dice) != 1:
        return False
    (die,) = later.dice
    for place, aced in enumerate(earlier.dice):
        if aced.faces[-1:] != (aced.sides,) or die.sides not in (0, aced.sides) or "run" in earlier.meanings:
            continue
        # An unnamed d6 may as well be the Wild Die, and a second line of damage the weapon's die.
        plainly = die.sides != 6 and earlier.purposes and ("damage" not in earlier.meanings or len(earlier.dice) > 1)
        unmarked = next_to and plainly and later.meanings <= earlier.meanings
        possible = 1 <= die.faces[-1] <= aced.sides and set(die.faces[:-1]) <= {aced.sides}
        if possible and (unmarked or "ace" in later.meanings):
            earlier.dice[place] = replace(aced, faces=aced.faces + die.faces)
            earlier.rolls += later.rolls
            return True
    return False


def _is_wild_die(handful: Handful) -> bool:
    return len(handful.dice) == 1 and handful.dice[0].wild


def _owner(wild: Handful, handfuls: list[Handful]) -> Handful | None:
    """The nearest trait roll above that lacks a Wild Die, or else below. Wild Dice in a row keep their rolls' order."""

    def lacks_one(handful: Handful) -> bool:
        sizes = {die.sides for die in handful.dice}
        return (
            not any(die.wild for die in handful.dice)
            and (len(handful.dice) == 1 or (len(sizes) == 1 and not sizes & {0, 6} and bool(handful.purposes)))
            and not handful.meanings & {*_NO_TRAIT_ROLLS, "raise"}
        )

    place = handfuls.index(wild)
    above, below = [*filter(lacks_one, handfuls[:place])], [*filter(lacks_one, handfuls[place:])]
    for handful in (*reversed(above), *below):
        if wild.meanings > {"wild"} and wild.meanings - {"wild"} <= handful.meanings:
            return handful
    in_a_row = next((count for count, it in enumerate(handfuls[place:]) if not _is_wild_die(it)), len(handfuls) - place)
    return next(iter(above[-in_a_row:] + below), None)
