"""What a power that has been cast does to one figure."""

from rules.board.cells import Facing
from rules.catalogue.entries import Stat
from rules.combat import timed
from rules.combat.attack.blow import drop_damage, edges_against
from rules.combat.damage.conditions import cure
from rules.combat.damage.harm import power_marks
from rules.combat.damage.hits import Hurt
from rules.combat.damage.shaken import shake
from rules.combat.damage.toughness import area_armor
from rules.combat.damage.wounds import take_wounds
from rules.combat.magic.lasting import blind, linger
from rules.combat.magic.spell import Spell
from rules.combat.monsters.fear import Dread, fear_roll
from rules.combat.movement.forced import away_from, knock_prone, push_back
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.dice.roll import RAISE, TARGET, Ask, Count, Roll
from rules.engine.opposed import OpposableStep, tie_break, to_beat
from rules.engine.play import Play
from rules.engine.power_points import spend_points
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.damage import Healed, NotHealed, Shaken
from rules.events.magic import Drained, Refreshed, Whirled
from rules.events.manoeuvres import Resists
from rules.events.rolls import RollForDrain, RollForKnock, RollForResist, RollForWhirl
from rules.state.encounter import Cause, Trigger
from rules.state.fatigue import eased, has_dropped
from rules.state.wounds import heal, treatable

ARCANE = "arcane"
"""As a resisting trait: whichever arcane skill he has."""


@stored_step("affect")
class Affect(Step):
    spell: Spell
    victim: str
    total: int

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.spell.involves(self.victim)

    def run(self, play: Play) -> Steps:
        spell, working, raised = self.spell, self.spell.working, self.total >= TARGET + RAISE
        rouses = working.deed == "heal" or (working.deed == "succor" and has_dropped(play.character(self.victim)))
        if play.scene.is_out(self.victim) and not rouses:
            return ()
        resister = spell.rival or self.victim
        profile = play.profile(resister)
        parts = [
            Part(working.penalty[raised], spell.name),
            *([] if spell.undoes else profile.parts(Stat.RESIST_POWERS)),
        ]
        if working.deed == "frighten":
            return fear_roll(play, self.victim, Dread(play.scene.figure(spell.caster).cell, parts[0]), *parts[1:])
        if not working.resist or (spell.undoes and spell.rival in ("", spell.caster)):
            return self.take_effect(play, raised=raised)
        if working.area and working.resist == "agility":
            parts += [part._replace(value=-part.value) for part in profile.parts(Stat.MISSILES_ON_HIM)]
        trait = working.resist
        if trait == ARCANE:
            trait = profile.casting_skill if profile.arcane_skill or profile.build.powers else "spirit"
        ask = replace(play.scene.ask(resister, "resist", trait, *parts), needs_faces=working.deed == "blind")
        against = to_beat(self.total) if working.opposed else None
        return [ResistPower(ask=ask, about=RollForResist(who=profile.named), against=against, affect=self)]

    def take_effect(self, play: Play, *, raised: bool) -> Steps:
        spell, working, name = self.spell, self.spell.working, play.named(self.victim)
        if working.effects or spell.rounds:
            linger(play, spell, self.victim, raised=raised)
        if working.damage:
            return [self._hurt(play, raised=raised)]
        if working.deed == "drain":
            points = Sum.of(Part(1 + raised, spell.name))
            ask = Ask(spell.caster, "drain", (8 if raised else 6,), Count.PLAIN, points)
            return [MeasureRoll(ask=ask, about=RollForDrain(target=name), affect=self)]
        if working.deed in ("knock", "scatter"):
            ask = Ask(spell.caster, "knock", (6, 6), Count.PLAIN)
            return [MeasureRoll(ask=ask, about=RollForKnock(target=name), affect=self)]
        if working.deed == "banish" and raised:
            take_wounds(play, self.victim, 1, Cause())
        if working.deed in ("shake", "blind", "banish") and not play.scene.is_out(self.victim):
            play.tell(Shaken(target=name))
            shake(play, self.victim)
        elif working.deed == "dispel" and spell.undoes:
            timed.end_where(play, lambda _, effect: effect.id == spell.undoes)
        elif working.deed == "dispel":
            timed.end_where(play, lambda who, effect: who == self.victim and effect.caster)
        elif working.deed in ("heal", "succor"):
            self._mend(play, 1 + raised)
        return ()

    def _hurt(self, play: Play, *, raised: bool) -> Hurt:
        spell, working = self.spell, self.spell.working
        caster, victim = play.profile(spell.caster), play.profile(self.victim)
        dice, bonus, ward = edges_against(caster, victim)
        if working.area:
            flat, wards = Sum.of(bonus), Sum.of(ward, Part(spell.cover, "cover"), *area_armor(victim))
        else:
            dice = (*[6] * raised, *dice)
            flat, wards = Sum.of(bonus, *drop_damage(caster, drop=spell.drop)), Sum.of(ward)
        marks = power_marks(caster, spell.power)
        return Hurt(spell.caster, self.victim, working.damage + dice, flat, magic=True, wards=wards, marks=marks)

    def _mend(self, play: Play, levels: int) -> None:
        if self.spell.working.deed == "heal":
            cure(play, self.victim)
        patient, scene = play.character(self.victim), play.scene
        if self.spell.working.deed == "succor":
            healed = eased(replace(patient, shaken=False), levels)
            play.tell(Refreshed(who=patient.named))
        else:
            wounds = patient.wounds if self.spell.working.old_wounds else patient.fresh_wounds
            healed = heal(patient, min(levels, treatable(patient, wounds)))
            play.tell(
                NotHealed(who=patient.named) if healed == patient else Healed(who=patient.named, count=healed.wounds)
            )
        if patient.out and not healed.out:
            play.put_figure(
                replace(scene.figure(self.victim), prone=True, cell=scene.nearest_free(scene.figure(self.victim)))
            )
        play.put(healed)


@stored_step("resist-power", kw_only=True)
class ResistPower(OpposableStep):
    affect: Affect

    @property
    def opposed(self) -> bool:
        return bool(self.against)

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.affect.involves(play)

    def trigger(self) -> Trigger:
        return Trigger.RESIST

    def spoilt(self, play: Play, roll: Roll) -> bool:
        return self.affect.spell.working.deed == "blind" and bool(roll.ones)

    def falls_short(self, play: Play, roll: Roll) -> bool:
        if self.spoilt(play, roll) or not self.succeeds(roll):
            return True
        if not self.against or roll.total > self.against.total:
            return False
        # A tie has no winner: a power that has to win fails, and damage that has to be beaten lands.
        spell = self.affect.spell
        return (tie_break(play, spell.caster, self.ask.roller) or bool(spell.working.damage)) > 0

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not self.falls_short(play, roll):
            play.tell(Resists(target=play.named(self.ask.roller)))
            return ()
        if self.spoilt(play, roll):
            blind(play, self.affect.victim)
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
        spell, victim = self.affect.spell, self.affect.victim
        name, deed = play.named(victim), spell.working.deed
        if deed == "drain":
            play.tell(Drained(who=name, count=spend_points(play, victim, roll.total)))
            return ()
        if deed == "scatter":
            ask = Ask(spell.caster, "whirl", (len(Facing),), Count.PLAIN)
            return [WhirlRoll(ask=ask, about=RollForWhirl(target=name), affect=self.affect, cells=roll.total)]
        push_back(play, victim, away_from(play.scene.figure(victim), spell.heart), roll.total)
        knock_prone(play, victim)
        return ()


@stored_step("whirl-roll", kw_only=True)
class WhirlRoll(RollStep):
    """Which way Havoc throws him: 1 is north, and so on clockwise."""

    affect: Affect
    cells: int

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.affect.involves(play)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        victim, direction = self.affect.victim, Facing.N.turned(roll.total - 1)
        play.tell(Whirled(who=play.named(victim), facing=direction))
        hits_something = push_back(play, victim, direction, self.cells)
        knock_prone(play, victim)
        if hits_something:
            play.tell(Shaken(target=play.named(victim)))
            shake(play, victim)
        return ()
