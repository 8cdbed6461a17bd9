"""Posted dice, put in the places of the roll that the rules ask for."""

from dataclasses import dataclass, field, replace

from models.exchange.posts.rolls.purposes import Handful
from models.exchange.posts.rolls.roll import Flaw, PostedDie
from rules.core.refusal import Refusal
from rules.dice.faces import read_begun
from rules.dice.roll import Ask, Count, Faces

_RAISE_DIE = 6


@dataclass(frozen=True, slots=True)
class Fit:
    """A roll as far as it is filled. `spare` dice were thrown ahead and are not needed; `wrong` ones have no place."""

    ask: Ask
    faces: Faces
    handfuls: tuple[Handful, ...] = ()
    spare: tuple[PostedDie, ...] = ()
    wrong: tuple[PostedDie, ...] = ()
    flaws: frozenset[Flaw] = field(default_factory=frozenset)

    @classmethod
    def empty(cls, ask: Ask) -> "Fit":
        return cls(ask, ((),) * len(ask.dice))

    @property
    def open(self) -> list[int]:
        return [place for place, die in enumerate(self.faces) if not die]

    @property
    def total(self) -> int | None:
        """Of the dice, where the post gives no faces. A lone number for several dice is taken for that."""
        dice = [die for handful in self.handfuls for die in handful.dice]
        if len(dice) == 1 < len(self.ask.dice) and not dice[0].sides and len(dice[0].faces) == 1 and not dice[0].wild:
            return dice[0].faces[0]
        return self.handfuls[0].rolls[0].total if self.handfuls else None

    def plus(self, handful: Handful) -> "Fit":
        fit = replace(self, handfuls=(*self.handfuls, handful), flaws=self.flaws | _flaws(self.ask, handful))
        for die in sorted((die for die in handful.dice if die.sides or die.wild), key=lambda die: not die.wild):
            fit = fit._with_die(die)
        unsized = [die for die in handful.dice if not die.sides and not die.wild]
        return fit._with_numbers(unsized) if unsized else fit

    def _with_die(self, die: PostedDie) -> "Fit":
        ask = self.ask
        places = [place for place in self.open if die.sides in (0, ask.dice[place])]
        if die.wild and ask.count is Count.BEST:
            if not ask.wild_die or self.faces[-1]:
                return replace(self, spare=(*self.spare, die))
            places = [place for place in places if place == len(ask.dice) - 1]
        if not places:
            ahead = die.sides == _RAISE_DIE and not self.spare and ask.count is not Count.PLAIN and not ask.wild_die
            if ahead and not die.wild:
                return replace(self, spare=(die,))
            return replace(self, wrong=(*self.wrong, die))
        if not die.sides:
            return self._with_numbers([die], places[:1])
        return self._with_faces(places[:1], (die.faces if ask.aces else die.faces[:1],))

    def _with_numbers(self, dice: list[PostedDie], places: list[int] | None = None) -> "Fit":
        """Numbers with no die named are read as in a dice field."""
        places = places or self.open
        text = ", ".join("+".join(map(str, die.faces)) for die in dice)
        sizes = tuple(self.ask.dice[place] for place in places)
        is_damage = self.ask.count in (Count.SUM, Count.FIRST_FACES)
        for ahead in ((), (_RAISE_DIE,))[: 1 + is_damage]:
            try:
                faces = read_begun(replace(self.ask, dice=sizes + ahead), text)
            except Refusal:
                continue
            spare = tuple(PostedDie(_RAISE_DIE, die) for die in faces[len(sizes) :] if die)
            fit = replace(self._with_faces(places, faces), spare=self.spare + spare)
            return replace(fit, flaws=fit.flaws | self._unclear(dice, faces, sizes))
        return replace(self, wrong=(*self.wrong, *dice))

    def _unclear(self, dice: list[PostedDie], faces: Faces, sizes: tuple[int, ...]) -> set[Flaw]:
        """In `7+1` the 1 may be a modifier, and in `8, 3` the 3 may be what the ace brought."""
        thrown = [die for die in faces if die]
        if any(die[-1] == sides for die, sides in zip(thrown[:-1], sizes, strict=False)):
            return {Flaw.ACES_MIXED}
        split = len(thrown) > len(dice)
        modifier = len(thrown) > 2 and len(thrown) <= len(sizes) and thrown[-1] == (self.ask.modifiers.total,)
        return {Flaw.MODIFIER_UNCLEAR} if split and (self.ask.count is Count.BEST or modifier) else set()

    def _with_faces(self, places: list[int], faces: Faces) -> "Fit":
        new = dict(zip(places, faces, strict=False))
        return replace(self, faces=tuple(new.get(place, die) for place, die in enumerate(self.faces)))


def _flaws(ask: Ask, handful: Handful) -> set[Flaw]:
    """Those that matter to this roll: an ace that was not rolled on is only missing, and a sum needs no order."""
    harmless = (
        {Flaw.CANNOT_ACE, Flaw.ACES_MIXED} if ask.count is Count.SUM and not ask.needs_faces else {Flaw.CANNOT_ACE}
    )
    return {roll.flaw for roll in handful.rolls if roll.flaw} - harmless
