"""Time passing, natural healing, and the Healing skill."""

from rules.catalogue.entries import Stat
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.power_points import regain_points
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import Healed, NotHealed, Tends, WoundFesters
from rules.events.rolls import RollForNaturalHealing, RollForTending
from rules.events.sheet import TimePasses
from rules.state.character import Character, Fate, Lasts, Role
from rules.state.event import Pair
from rules.state.wounds import awaits_fate, heal, regenerable, wound

HOURS_A_DAY = 24
HOURS_TO_HEAL = 5 * HOURS_A_DAY
_MOST_HOURS = 366 * HOURS_A_DAY
_LONGEST_KNOCKOUT = 6  # hours
_MOST_HEALED = 2
_REGENERATIONS = ("slow-regeneration", "fast-regeneration")
_A_HEALERS_CHARGES = 5
HARDSHIPS = ("rough-travel", "no-care", "harsh-weather")


@stored_step("pass-time")
class PassTime(Step):
    """Power Points come back, and every five days each wounded hero has a healing roll."""

    hours: int
    hardships: tuple[str, ...] = ()
    rested: bool = False  # in warmth and with food, which ends Fatigue

    def run(self, play: Play) -> Steps:
        if not 0 < self.hours <= _MOST_HOURS:
            raise Refusal(No.IMPOSSIBLE, "too-many", most=_MOST_HOURS)
        heroes = play.campaign.cast(Role.HERO)
        for hero in heroes:
            if fight := play.campaign.fight_of(hero.id):
                play.forbid(No.IMPOSSIBLE, "in-another-fight", who=hero.name, fight=fight.name)
            play.check_free(hero.id)
            if awaits_fate(hero):
                play.forbid(No.WAITING, "fate-due", who=hero.name)
        play.campaign = replace(play.campaign, hour=play.campaign.hour + self.hours)
        play.tell(TimePasses(days=self.hours // HOURS_A_DAY, hours=self.hours % HOURS_A_DAY))
        nursing = [part for hero in heroes if not hero.out for part in play.profile(hero.id).parts(Stat.PARTY_HEALING)]
        nursed = [hero.id for hero in heroes if hero.wounds][:_A_HEALERS_CHARGES]
        hardships = [Part(-2, hardship) for hardship in self.hardships]
        foes = (it for role in (Role.FOE, Role.COPY) for it in play.campaign.cast(role) if it.wounds and not it.out)
        for foe in [it for it in foes if play.profile(it.id).abilities.one(*_REGENERATIONS)]:
            if not play.campaign.fight_of(foe.id):
                play.put(self._older(foe))
                play.follow([Convalesce(foe.id, ())])
        for hero in heroes:
            play.put(self._older(hero))
            regain_points(play, hero.id, self.hours * play.profile(hero.id).setting(Stat.RECHARGE, 1))
            play.follow([Convalesce(hero.id, (*hardships, *(nursing[:1] if hero.id in nursed else ())))])
        return ()

    def _older(self, hero: Character) -> Character:
        if (hero.fate is Fate.KNOCKED_OUT and self.hours >= _LONGEST_KNOCKOUT) or (
            hero.out and not hero.fate and self.rested
        ):
            hero = replace(hero, out=False, fate=None)
        injuries = (replace(injury, hours=injury.hours + self.hours) for injury in hero.injuries)
        return replace(
            hero,
            healing_hours=hero.healing_hours + self.hours if hero.wounds else 0,
            injuries=tuple(it for it in injuries if it.lasts is not Lasts.A_DAY or it.hours < HOURS_A_DAY),
            fatigue=0 if self.rested else hero.fatigue,
            fresh_wounds=0,
            tended_by=(),
        )


@stored_step("convalesce")
class Convalesce(Step):
    """Make the natural healing rolls that have fallen due, one after another."""

    who: str
    parts: tuple[Part, ...]

    def run(self, play: Play) -> Steps:
        profile = play.profile(self.who)
        hero = profile.character
        daily = profile.abilities.one(*_REGENERATIONS) and regenerable(hero)
        hours = HOURS_A_DAY if daily else HOURS_TO_HEAL
        if not hero.wounds or hero.fate is Fate.DEAD or hero.healing_hours < hours:
            return ()
        play.put(replace(hero, healing_hours=hero.healing_hours - hours))
        ask = profile.ask("healing", "vigor", *profile.parts(Stat.NATURAL_HEALING), *self.parts)
        return [
            HealingRoll(ask=ask, about=RollForNaturalHealing(who=hero.named), patient=self.who, natural=True),
            self,
        ]


@stored_step("tend")
class Tend(SheetCommand):
    """The Healing skill: within the hour, and one try for each healer."""

    patient: str
    supplies: bool = True

    def run(self, play: Play) -> Steps:
        patient = play.character(self.patient)
        play.check_free(self.who)
        play.check_free(self.patient)
        if not patient.wounds or patient.fate is Fate.DEAD:
            raise Refusal(No.IMPOSSIBLE, "not-wounded", who=patient.name)
        if play.character(self.who).out:
            raise Refusal(No.NO_ACTION, "is-out", who=play.name(self.who))
        names = Pair(who=play.named(self.who), target=patient.named)
        play.tell(Tends(**names))
        if fight := play.campaign.fight_of(self.patient):
            play.forbid(No.IMPOSSIBLE, "in-another-fight", who=patient.name, fight=fight.name)
        if not patient.fresh_wounds:
            play.forbid(No.IMPOSSIBLE, "wounds-too-old", who=patient.name)
        if self.who in patient.tended_by:
            play.forbid(No.IMPOSSIBLE, "already-tended", who=play.name(self.who), target=patient.name)
        play.put(replace(patient, tended_by=(*patient.tended_by, self.who)))
        parts = Part(-patient.wounds, "patients-wounds"), Part(0 if self.supplies else -2, "no-supplies")
        ask = play.profile(self.who).ask("healing", "healing", *parts)
        return [HealingRoll(ask=ask, about=RollForTending(**names), patient=self.patient)]


@stored_step("healing-roll", kw_only=True)
class HealingRoll(TraitStep):
    patient: str
    natural: bool = False

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.patient)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        patient = play.character(self.patient)
        levels = min(roll.successes(), _MOST_HEALED)
        if self.natural and roll.critical_failure:
            play.put(replace(wound(patient, 1), fresh_wounds=0))
            play.tell(WoundFesters(who=patient.named))
        elif levels:
            treatable = levels if self.natural else (patient.fresh_wounds or patient.wounds) + patient.out
            play.put(healed := heal(patient, min(levels, treatable)))
            play.tell(Healed(who=patient.named, count=healed.wounds))
        else:
            play.tell(NotHealed(who=patient.named))
        return ()
