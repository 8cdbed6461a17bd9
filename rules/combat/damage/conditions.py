"""What poison, fright and the like leave a figure in: Fatigue, and being stunned, helpless or dying for a time."""

from dataclasses import dataclass
from typing import Literal

from rules.combat import timed
from rules.combat.damage.reactions import react_to_harm
from rules.combat.damage.shaken import shake
from rules.core.facts import Label
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep, Steps, stored_step
from rules.events.damage import Injured, MeetsFate
from rules.events.monsters import Afflicted, ComesRound, Fatigued, RollForDuration, StillDying
from rules.state.calendar import ROUNDS_A_MINUTE
from rules.state.character import (
    DYING,
    MOST_FATIGUE,
    NAUSEA,
    PARALYSED,
    STUNNED,
    UNCONSCIOUS,
    Fate,
    Injury,
    Lasts,
    Timed,
)
from rules.state.encounter import Side
from rules.state.fatigue import exposure_to, levels_of, settled, with_exposure
from rules.state.hazards import Hazard
from rules.state.injuries import INJURIES

_ROUNDS = {"rounds": 1, "minutes": 10, "hours": 600}
NAMES = {
    STUNNED: Label("Stunned", "Оглушение"),
    PARALYSED: Label("Paralysed", "Паралич"),
    UNCONSCIOUS: Label("Unconscious", "Без сознания"),
    DYING: Label("Dying", "При смерти"),
}


@dataclass(frozen=True, slots=True)
class Condition:
    key: str
    dice: tuple[int, ...] = (6, 6)
    unit: Literal["rounds", "minutes", "hours"] = "rounds"
    cure: int | None = None  # the modifier of the Healing roll that ends it, if one does


def next_turns_round(scene: Scene, who: str) -> int:
    """The round of the first turn that he has not begun."""
    encounter = scene.encounter
    passed = scene.has_begun(who) or (scene.figure(who).side is Side.PARTY and encounter.phase is Side.FOES)
    return max(1, encounter.round + passed)


def roll_duration(play: Play, who: str, condition: Condition) -> Steps:
    about = RollForDuration(who=play.named(who), name=NAMES[condition.key])
    return [DurationRoll(ask=Ask(who, "duration", condition.dice, Count.PLAIN), about=about, condition=condition)]


@stored_step("duration-roll", kw_only=True)
class DurationRoll(RollStep):
    """A second dose never helps: the longer spell counts, or the sooner death."""

    condition: Condition

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who, key, unit = self.ask.roller, self.condition.key, self.condition.unit
        last = next_turns_round(play.scene, who) + roll.total * _ROUNDS[unit] - 1
        if (earlier := play.profile(who).under(key)) and earlier.last_round is not None:
            last = (min if key == DYING else max)(last, earlier.last_round)
        effect = Timed(play.new_id(), NAMES[key], key=key, last_round=last, cure=self.condition.cure)
        play.tell(Afflicted(who=play.named(who), name=NAMES[key], count=roll.total, unit=unit))
        if play.scene.is_out(who) and key != DYING:
            return ()
        if key == STUNNED:  # Shaken first, since the effect goes when he is not
            play.put(replace(play.character(who), shaken=True))
        timed.put_on(play, who, replace(effect, while_shaken=key == STUNNED))
        if key == UNCONSCIOUS:
            put_out(play, who, Fate.KNOCKED_OUT)
        elif key == STUNNED:
            shake(play, who)
        elif key == PARALYSED:
            play.put_figure(replace(play.scene.figure(who), on_hold=False))
        return ()


def put_out(play: Play, who: str, fate: Fate | None) -> None:
    """Out of the fight with no wound, and so with no roll for his life. Only the dead lose their waiting hits."""
    play.put(replace(play.character(who), out=True, fate=fate, minutes_hurt=0))
    figure = play.scene.figure(who)
    play.put_figure(replace(figure, on_hold=False, hits=() if fate is Fate.DEAD else figure.hits))
    react_to_harm(play, who, None)


def tire(play: Play, who: str, level: int, cause: Hazard | None = None, *, told: bool = True) -> None:
    """Bring his Fatigue up to this level. Beyond Exhausted he is Incapacitated."""
    before, drops = play.character(who), level > MOST_FATIGUE
    play.put(replace(before, fatigue=min(max(level, before.fatigue), MOST_FATIGUE)))
    if told:
        now: Literal["fatigued", "exhausted"] = "exhausted" if play.character(who).fatigue > 1 else "fatigued"
        play.tell(Fatigued(who=before.named, level="out" if drops else now))
    if drops and not before.out:
        put_out(play, who, None)
    if cause:
        after = play.character(who)
        was = exposure_to(after, cause)
        levels = was.levels + levels_of(after) - levels_of(before)
        play.put(with_exposure(after, replace(was, levels=levels, felled=was.felled or drops)))


def scar(play: Play, who: str, kind: str) -> None:
    """What stays on his sheet until the GM takes it off."""
    character = play.character(who)
    if all(injury.kind != kind for injury in character.injuries):
        play.put(replace(character, injuries=(*character.injuries, Injury(kind, Lasts.FOR_GOOD))))
    play.tell(Injured(who=character.named, name=INJURIES[kind].name, lasts=Lasts.FOR_GOOD))


def cure(play: Play, who: str) -> None:
    """End whatever of this Healing can end. Wounds and Fatigue stay."""
    if (sleep := play.profile(who).under(UNCONSCIOUS)) and sleep.cure is not None:
        _come_round(play, who)
    timed.end_where(play, lambda bearer, effect: bearer == who and effect.cure is not None)


def _come_round(play: Play, who: str) -> None:
    if play.character(who).fate is Fate.KNOCKED_OUT:
        figure = play.scene.figure(who)
        play.put_figure(replace(figure, prone=True, cell=play.scene.nearest_free(figure)))
        play.put(replace(play.character(who), out=False, fate=None))
        play.tell(ComesRound(who=play.named(who)))


def _rounds_left(play: Play, who: str, key: str) -> int | None:
    effect = play.profile(who).under(key)
    return effect.last_round - play.scene.encounter.round + 1 if effect and effect.last_round is not None else None


def run_out(play: Play, who: str) -> None:
    """At a new round: the dying die, and the unconscious come round."""
    if (left := _rounds_left(play, who, DYING)) is not None and left <= 0:
        timed.end_where(play, lambda bearer, effect: (bearer, effect.key) == (who, DYING), told=False)
        if play.character(who).fate is not Fate.DEAD:
            play.tell(MeetsFate(fate="dead", who=play.named(who)))
            put_out(play, who, Fate.DEAD)
    if (left := _rounds_left(play, who, UNCONSCIOUS)) is not None and left <= 0:
        _come_round(play, who)


def outlast_the_fight(play: Play, who: str) -> None:
    """Nausea, a short swoon and short powers end with it. Dying, a long sleep and long powers go on by the calendar."""
    if play.profile(who).under(NAUSEA):
        play.put(settled(replace(play.character(who), fatigue=max(0, play.character(who).fatigue - 1))))
    if (left := _rounds_left(play, who, UNCONSCIOUS)) is not None and left < _ROUNDS["hours"] // 2:
        _come_round(play, who)
    character, now, kept = play.character(who), play.scene.encounter.round, list[Timed]()
    for effect in () if character.fate is Fate.DEAD else character.timed:
        left = (effect.last_round or 0) - now + 1
        if effect.key == DYING:
            left = max(1, left - (next_turns_round(play.scene, who) > now))
            play.tell(StillDying(who=character.named, count=left))
        elif not (character.out if effect.key == UNCONSCIOUS else effect.caster and _is_long(effect, left)):
            continue
        kept.append(replace(effect, last_round=left))
    play.put(replace(character, timed=tuple(kept)))


def _is_long(power: Timed, left: int) -> bool:
    return left > ROUNDS_A_MINUTE or (power.keep_up and power.period > ROUNDS_A_MINUTE)
