"""A breath weapon."""

from rules.board.cells import Cell
from rules.board.templates import Template, covered
from rules.combat.damage.hits import Hurt
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.toughness import area_armor
from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.combat.monsters.base import needs_ability
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Sum
from rules.derived.scene import Scene
from rules.dice.roll import Roll
from rules.engine.actions import Action, Words, declare
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.manoeuvres import Resists
from rules.events.monsters import Breathes
from rules.events.rolls import RollForResist
from rules.state.encounter import Figure


@stored_step("breathe")
class Breathe(OnAnother):
    """The cone points at `target`, and catches friends too."""

    def area(self, scene: Scene) -> set[Cell]:
        mouth = scene.figure(self.who).cell
        facing = mouth.direction_to(scene.figure(self.target).cell)
        return covered(Template.CONE, mouth.toward(facing), facing, scene.options) - {mouth}

    def victims(self, scene: Scene) -> list[Figure]:
        mouth, area = scene.figure(self.who).cell, self.area(scene)
        return [it for it in scene.standing if it.cell in area and scene.terrain.in_sight(mouth, it.cell)]

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        breath, victims = play.profile(self.who).abilities.one("breath"), self.victims(play.scene)
        if not breath or all(it.id != self.target for it in victims):
            raise Refusal(No.TOO_FAR, "not-under-cone", target=play.name(self.target))
        play.tell(Breathes(**self.names(play)))
        rolls = []
        for victim in (it.id for it in victims):
            play.check_free(victim)
            dodge = play.profile(victim).edge_part("dodge", play.profile(victim).level("dodge"))
            ask = play.scene.ask(victim, "resist", "agility", breath.modifier, dodge)
            wards = Sum.of(*area_armor(play.profile(victim)))
            hurt = Hurt(self.who, victim, breath.given.dice, wards=wards, marks=breath.given.harms)
            rolls.append(EvadeRoll(ask=ask, about=RollForResist(who=play.named(victim)), hurt=hurt))
        return rolls


@stored_step("evade-roll", kw_only=True)
class EvadeRoll(ResistingRoll):
    hurt: Hurt

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.hurt.involves(play)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not roll.successes():
            return [self.hurt]
        play.tell(Resists(target=play.named(self.ask.roller)))
        return ()


BREATHE = declare(
    Action(
        verb="breathe",
        name=Label("Use the breath weapon", "Ударить дыханием"),
        command=Breathe,
        target=Target(),
        needs=needs_ability("breath"),
        words=Words(
            ru="дышать|дохнуть|дыхнуть|выдыхать|выдохнуть|изрыгать + огонь|пламя|холод",
            en="breathe + fire|flame|frost, breath weapon",
        ),
    )
)
