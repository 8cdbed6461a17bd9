"""Marking one item, or one known power, with kinds of harm."""

from rules.catalogue.entries import Power
from rules.catalogue.marks import harm_name, listed
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.monsters import MarksCleared, MarksSet
from rules.state import pack


def _tell(play: Play, who: str, name: Label, marks: tuple[str, ...]) -> None:
    named = play.named(who)
    play.tell(
        MarksSet(who=named, name=name, marks=listed(map(harm_name, marks)))
        if marks
        else MarksCleared(who=named, name=name)
    )


@stored_step("mark-item")
class MarkItem(SheetCommand):
    item: int
    marks: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        item = replace(pack.find(character, self.item), marks=self.marks)
        play.put(pack.with_item(character, item))
        _tell(play, self.who, pack.item_name(item, play.catalogue), self.marks)
        return ()


@stored_step("mark-power")
class MarkPower(SheetCommand):
    power: str
    marks: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        build = self.build(play)
        if all(known.id != self.power for known in build.powers):
            raise Refusal(No.IMPOSSIBLE, "gone")
        powers = tuple(replace(it, marks=self.marks) if it.id == self.power else it for it in build.powers)
        self.rebuild(play, replace(build, powers=powers))
        _tell(play, self.who, play.catalogue.name_of(Power, self.power), self.marks)
        return ()
