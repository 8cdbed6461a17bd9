"""Rolls made off the board with the app's dice: a trait from the sheet, and the dice box."""

from dataclasses import dataclass

from rules.catalogue.entries import Stat
from rules.character.edits import SheetCommand
from rules.dice.expression import read_expression
from rules.dice.roll import Ask, Count, Roll
from rules.facts import phrase
from rules.play import Event, Play
from rules.reasons import Part, Sum
from rules.refusal import No, Refusal
from rules.steps import Step, Steps


@dataclass(frozen=True, slots=True)
class RollTrait(SheetCommand):
    """With `earlier` it is a reroll for a Benny, and the better of the two stands."""

    trait: str
    parts: tuple[Part, ...] = ()
    earlier: Roll | None = None

    def run(self, play: Play) -> Steps:
        profile = play.profile(self.who)
        if self.earlier:
            play.spend_benny(self.who)
        elan = profile.parts(Stat.BENNY_ROLL) if self.earlier else []
        roll = play.throw(profile.ask("trait", self.trait, *self.parts, *elan))
        about = phrase("trait", who=profile.name, name=play.catalogue.trait_name(self.trait))
        play.events.append(Event(about, roll))
        if self.earlier and self.earlier.total > roll.total:
            play.events.append(Event(phrase("earlier-roll-kept", who=profile.name), self.earlier))
        return ()


@dataclass(frozen=True, slots=True)
class RollDice(Step):
    """The dice box. With a trait in it the roll is damage, and aces; `Сила` is that of `who`."""

    text: str
    who: str | None = None

    def run(self, play: Play) -> Steps:
        expression = read_expression(self.text)
        dice, flat = list[int](), Sum.of(Part(expression.flat, "flat"))
        for word in expression.words:
            attribute = play.catalogue.find_attribute(word)
            if not attribute or not self.who:
                raise Refusal(No.DICE, "dice-unreadable", text=word)
            die = play.profile(self.who).attribute(attribute)
            dice, flat = [*dice, die.sides], flat.plus(Part(die.plus, "above-d12"))
        count = Count.SUM if expression.words or expression.aces else Count.PLAIN
        roll = play.throw(Ask("gm", "dice", (*dice, *expression.dice), count, flat))
        play.events.append(Event(phrase("dice", text=self.text.strip()), roll))
        return ()
