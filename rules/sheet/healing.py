"""Natural healing, and the Healing skill."""

from rules.catalogue.entries import Stat
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.dice.roll import Roll
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import Healed, NotHealed, Tends, WoundFesters
from rules.events.rolls import RollForNaturalHealing, RollForTending
from rules.state.calendar import HOURS_A_DAY
from rules.state.character import Fate
from rules.state.event import Pair
from rules.state.wounds import heal, regenerable, treatable, wound

HOURS_TO_HEAL = 5 * HOURS_A_DAY
REGENERATIONS = ("slow-regeneration", "fast-regeneration")
_MOST_HEALED = 2


def _hours_to_heal(profile: Profile) -> int:
    daily = profile.abilities.one(*REGENERATIONS) and regenerable(profile.character)
    return HOURS_A_DAY if daily else HOURS_TO_HEAL


def is_due_to_heal(profile: Profile) -> bool:
    patient = profile.character
    return bool(patient.wounds) and patient.fate is not Fate.DEAD and patient.healing_hours >= _hours_to_heal(profile)


def natural_healing(play: Play, who: str, parts: tuple[Part, ...]) -> "HealingRoll | None":
    """The roll that has fallen due, if one has. It uses up the days that earned it."""
    if not is_due_to_heal(profile := play.profile(who)):
        return None
    patient = profile.character
    play.put(replace(patient, healing_hours=patient.healing_hours - _hours_to_heal(profile)))
    ask = profile.ask("healing", "vigor", *profile.parts(Stat.NATURAL_HEALING), *parts)
    return HealingRoll(ask=ask, about=RollForNaturalHealing(who=patient.named), patient=who, natural=True)


@stored_step("convalesce")
class Convalesce(Step):
    """All the natural healing rolls that have fallen due. It may wait in a file of format 1."""

    who: str
    parts: tuple[Part, ...]

    def run(self, play: Play) -> Steps:
        roll = natural_healing(play, self.who, self.parts)
        return [roll, self] if roll else ()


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
            most = levels if self.natural else treatable(patient, patient.fresh_wounds or patient.wounds)
            play.put(healed := heal(patient, min(levels, most)))
            play.tell(Healed(who=patient.named, count=healed.wounds))
        else:
            play.tell(NotHealed(who=patient.named))
        return ()
