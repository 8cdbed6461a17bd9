"""Rolls made off the board with the app's dice: a trait from the sheet, and the dice box."""

from rules.core.refusal import No, Refusal
from rules.core.sums import Part, Sum
from rules.dice.expression import read_expression
from rules.dice.roll import Ask, Count, Roll
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.rerolls import for_a_benny
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rolls import EarlierRollKept, RollForDice, RollForTrait


@stored_step("roll-trait")
class RollTrait(SheetCommand):
    """Format 1's logs hold it; the sheet calls for a check. With `earlier` it is a reroll for a Benny."""

    trait: str
    parts: tuple[Part, ...] = ()
    earlier: Roll | None = None

    def run(self, play: Play) -> Steps:
        profile = play.profile(self.who)
        ask = profile.ask("trait", self.trait, *self.parts)
        if self.earlier:
            play.spend_benny(self.who)
            ask = for_a_benny(self.earlier.ask, profile)
        roll = play.throw(ask)
        name = play.catalogue.trait_name(self.trait)
        play.tell(RollForTrait(who=profile.named, name=name, trait=self.trait, roll=roll))
        if self.earlier and self.earlier.total > roll.total:
            play.tell(EarlierRollKept(who=profile.named, name=name, trait=self.trait, roll=self.earlier))
        return ()


@stored_step("roll-dice")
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
        play.tell(RollForDice(text=self.text.strip(), roll=roll))
        return ()
