"""What a power that has been cast does to one figure."""

from dataclasses import dataclass

from rules.board.cells import Cell
from rules.catalogue.entries import Effect, Stat, Working
from rules.combat import timed
from rules.combat.damage.fear import fear_roll
from rules.combat.damage.hits import Hurt
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.shaken import shake
from rules.combat.damage.wounds import take_wounds
from rules.combat.movement.paths import thrown_back
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.traits import CHOSEN
from rules.dice.roll import RAISE, TARGET, Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.damage import Healed, NotHealed, Shaken
from rules.events.magic import Drained, EffectBegins, Refreshed
from rules.events.manoeuvres import FallsProne, Pushed, Resists
from rules.events.rolls import RollForDrain, RollForKnock, RollForResist
from rules.state.character import Timed
from rules.state.encounter import Cause
from rules.state.wounds import heal

ARCANE = "arcane"
"""As a resisting trait: whichever arcane skill he has."""


@dataclass(frozen=True, slots=True)
class Spell:
    """One casting, with the catalogue's numbers as they then were."""

    id: int
    caster: str
    power: str
    name: Label
    working: Working
    choice: str
    heart: Cell  # what victims are thrown away from
    rounds: int
    upkeep: int
    period: int


@stored_step("affect")
class Affect(Step):
    spell: Spell
    victim: str
    total: int

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.spell.caster, self.victim)

    def run(self, play: Play) -> Steps:
        working, raised = self.spell.working, self.total >= TARGET + RAISE
        if play.scene.is_out(self.victim) and working.deed != "heal":
            return ()
        profile = play.profile(self.victim)
        parts = [Part(working.penalty[raised], self.spell.name), *profile.parts(Stat.RESIST_POWERS)]
        if working.deed == "frighten":
            return fear_roll(play, self.victim, *parts)
        if not working.resist:
            return self.take_effect(play, raised=raised)
        if working.area and working.resist == "agility":
            parts += [part._replace(value=-part.value) for part in profile.parts(Stat.MISSILES_ON_HIM)]
        trait = (profile.arcane_skill or "spirit") if working.resist == ARCANE else working.resist
        against = Sum((Part(self.total, "opposed"),)) if working.opposed else None
        ask = play.scene.ask(self.victim, "resist", trait, *parts)
        return [ResistPower(ask=ask, about=RollForResist(who=profile.named), against=against, affect=self)]

    def take_effect(self, play: Play, *, raised: bool) -> Steps:
        spell, working, name = self.spell, self.spell.working, play.named(self.victim)
        if working.effects or spell.rounds:
            self._linger(play, raised=raised)
        if working.damage:
            raise_die = (6,) * (raised and not working.area)
            return [Hurt(spell.caster, self.victim, working.damage + raise_die, magic=True)]
        if working.deed in ("knock", "drain"):
            knock = working.deed == "knock"
            ask = Ask(
                spell.caster,
                working.deed,
                (6, 6) if knock else (8 if raised else 6,),
                Count.PLAIN,
                Sum.of(Part(0 if knock else 1 + raised, spell.name)),
            )
            return [MeasureRoll(ask=ask, about=(RollForKnock if knock else RollForDrain)(target=name), affect=self)]
        if working.deed == "banish" and raised:
            take_wounds(play, self.victim, 1, Cause())
        if working.deed in ("shake", "banish") and not play.scene.is_out(self.victim):
            play.tell(Shaken(target=name))
            shake(play, self.victim)
        elif working.deed == "dispel":
            timed.end_where(play, lambda who, effect: who == self.victim and effect.caster)
        elif working.deed in ("heal", "succor"):
            self._mend(play, 1 + raised)
        return ()

    def _mend(self, play: Play, levels: int) -> None:
        patient, scene = play.character(self.victim), play.scene
        if self.spell.working.deed == "succor":
            play.put(replace(patient, shaken=False, fatigue=max(0, patient.fatigue - levels)))
            play.tell(Refreshed(who=patient.named))
            return
        treatable = (patient.wounds if self.spell.working.old_wounds else patient.fresh_wounds) + patient.out
        healed = heal(patient, min(levels, treatable))
        if patient.out and not healed.out:
            play.put_figure(
                replace(scene.figure(self.victim), prone=True, cell=scene.nearest_free(scene.figure(self.victim)))
            )
        play.put(healed)
        play.tell(NotHealed(who=patient.named) if healed == patient else Healed(who=patient.named, count=healed.wounds))

    def _linger(self, play: Play, *, raised: bool) -> None:
        spell, working = self.spell, self.spell.working
        chosen = working.raised if raised and working.raised else working.effects
        effects = tuple(
            replace(it, on=tuple(spell.choice if target == CHOSEN else target for target in it.on)) for it in chosen
        )
        if working.deed == "hasten":
            effects += (Effect((Stat.PACE,), play.profile(self.victim).pace.total),)
        name = spell.name
        if working.choice:
            name = name.joined(
                (play.catalogue.edge_name if working.choice == "edge" else play.catalogue.trait_name)(spell.choice)
            )
        effect = Timed(
            *(spell.id, name, effects, spell.power),
            last_round=play.scene.encounter.round + spell.rounds - 1 if spell.rounds else None,
            until_turn=working.until_turn,
            caster=spell.caster,
            upkeep=spell.upkeep,
            period=spell.period,
            raised=raised,
            edge=spell.choice if working.choice == "edge" else "",
        )
        timed.put_on(play, self.victim, effect)
        play.tell(EffectBegins(who=play.named(self.victim), name=name))


@stored_step("resist-power", kw_only=True)
class ResistPower(ResistingRoll):
    affect: Affect

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.affect.involves(play)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if self.succeeds(roll):
            play.tell(Resists(target=play.named(self.affect.victim)))
            return ()
        return self.affect.take_effect(
            play, raised=self.affect.total - (roll.total if self.against else TARGET) >= RAISE
        )


@stored_step("measure-roll", kw_only=True)
class MeasureRoll(RollStep):
    """How far he is thrown, or how many Power Points he loses."""

    affect: Affect

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.affect.involves(play)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        spell, victim = self.affect.spell, play.profile(self.affect.victim)
        if spell.working.deed == "drain":
            lost = min(roll.total, victim.power_points)
            play.put(replace(victim.character, power_spent=victim.character.power_spent + lost))
            play.tell(Drained(who=victim.named, count=lost))
        else:
            figure = play.scene.figure(self.affect.victim)
            cell = thrown_back(play.scene, figure, spell.heart, roll.total)
            play.put_figure(replace(figure, cell=cell, prone=True))
            play.tell(Pushed(target=victim.named, cell=str(cell)))
            play.tell(FallsProne(who=victim.named))
        return ()
