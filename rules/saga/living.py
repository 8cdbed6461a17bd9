"""One character's hours: what wears him down, and what mends him. His rolls hold up nobody else's."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Literal

from rules.combat.damage.hazards import dies_of, hazard_roll, proof_against
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.dice.roll import Ask, Count
from rules.engine.play import Play
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.days import Lingers, Recovers
from rules.events.monsters import ComesRound, RollForDuration
from rules.saga.voyage import note, on_the_way, voyage_of
from rules.sheet.healing import is_due_to_heal, natural_healing
from rules.state.calendar import HOURS_A_DAY, MINUTES_A_DAY, MINUTES_AN_HOUR
from rules.state.character import DYING, UNCONSCIOUS, Character, Fate, Lasts
from rules.state.fatigue import eased, exposure_to, has_dropped, levels_of, unexplained, with_exposure
from rules.state.hazards import Exposure, Hazard, HazardRule, plain_dice
from rules.state.journey import Ration

_DEGREES_A_PENALTY = 11  # of frost
_LONGEST_KNOCKOUT = 6 * MINUTES_AN_HOUR
_WANTS = (Hazard.COLD, Hazard.HUNGER, Hazard.THIRST, Hazard.SLEEP)  # the rest mend with time alone
_FATAL = (Hazard.HUNGER, Hazard.THIRST)
_REST = Label("Rest", "Отдых")
_FROST = Label("hard frost", "сильный мороз")
_SHORT = Label("under half rations", "меньше половины пайка")
_LEVELS: tuple[Literal["fresh", "fatigued", "exhausted"], ...] = ("fresh", "fatigued", "exhausted")


def frost_penalty(rule: HazardRule, frost: int) -> int:
    return -min(frost // _DEGREES_A_PENALTY, rule.most)


class _Lot(Enum):
    """How it stands with one hazard in one hour."""

    EXPOSED = auto()
    RELIEVED = auto()
    UNCHANGED = auto()


@stored_step("live")
class Live(Step):
    """Hour by hour from `at` to `until`, in minutes from the start. A traveller's lot is the calendar's journey."""

    who: str
    until: int
    at: int = 0
    began: int = 0  # the minute of the hour
    rested: bool = False
    travels: bool = False
    protected: int = 0  # until when a power keeps the cold from him
    healing: tuple[Part, ...] = ()

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        for start in range(self.at, self.until, MINUTES_AN_HOUR):
            if play.character(self.who).fate is Fate.DEAD or not (self.travels or _ails(play.character(self.who))):
                break
            end, told = min(start + MINUTES_AN_HOUR, self.until), len(play.events)
            due = self._hour(play, start, end)
            day = start // MINUTES_A_DAY + 1 if self.travels else 0
            if day:
                note(play, day, play.events[told:])
            if due:
                return [*(replace(it, day=day) for it in due), replace(self, at=end)]
        return ()

    def _hour(self, play: Play, start: int, end: int) -> list["RollDue"]:
        hours = (self.began + end) // MINUTES_AN_HOUR - (self.began + start) // MINUTES_AN_HOUR
        _grow_older(play, self.who, end - start, hours)
        lots = {hazard: self._lot(play, hazard, start) for hazard in Hazard if not hazard.deals_damage}
        if all(lots[it] is _Lot.RELIEVED for it in _WANTS):
            _rest(play, self.who)
        due = list[RollDue]()
        for hazard, lot in lots.items():
            if lot is not _Lot.UNCHANGED and (lot is _Lot.RELIEVED or hazard not in _WANTS):
                _mend(play, self.who, hazard, end - start, relieved=lot is _Lot.RELIEVED)
            _count_down(play, self.who, hazard, end - start)
            if lot is _Lot.EXPOSED and _endure(play, self.who, hazard, end - start):
                due.append(RollDue(self.who, hazard, tuple(self._parts(play, hazard, start))))
        if hours and is_due_to_heal(play.profile(self.who)):
            due.append(RollDue(self.who, None, self.healing))
        return due

    def _lot(self, play: Play, hazard: Hazard, minute: int) -> _Lot:
        if not self.travels:
            return _Lot.RELIEVED if self.rested or hazard not in _WANTS else _Lot.UNCHANGED
        voyage, (day, hour) = voyage_of(play), divmod(minute // MINUTES_AN_HOUR, HOURS_A_DAY)
        journey = voyage.journey
        # A day ends with its hours on the way, so that they arrive as those have left them.
        night = hour < HOURS_A_DAY - play.campaign.hazards.hours_on_the_way
        match hazard:
            case Hazard.COLD:
                exposed = journey.frost is not None and not (night and journey.warm_nights) and minute >= self.protected
            case Hazard.HUNGER | Hazard.THIRST:
                exposed = (voyage.food if hazard is Hazard.HUNGER else voyage.water)[day] is not Ration.FULL
            case Hazard.SLEEP if play.character(self.who).out:
                exposed = False
            case Hazard.SLEEP if not (night or journey.sleepless):
                return _Lot.UNCHANGED
            case Hazard.SLEEP:
                exposed = journey.sleepless
            case _:
                exposed = hazard is Hazard.BRUISES and journey.bruising
        proof = exposed and proof_against(play.profile(self.who), hazard)
        return _Lot.EXPOSED if exposed and not proof else _Lot.RELIEVED

    def _parts(self, play: Play, hazard: Hazard, minute: int) -> Iterator[Part]:
        voyage, rule = voyage_of(play), play.campaign.hazards.of(hazard)
        if hazard is Hazard.COLD:
            yield Part(frost_penalty(rule, voyage.journey.frost or 0), _FROST)
        elif hazard is Hazard.SLEEP:
            hours = exposure_to(play.character(self.who), hazard).endured // MINUTES_AN_HOUR
            yield Part(max(rule.modifier * ((hours - rule.after) // rule.every + 1), -rule.most), hazard.label)
        elif hazard in _FATAL:
            ration = (voyage.food if hazard is Hazard.HUNGER else voyage.water)[minute // MINUTES_A_DAY]
            yield Part(rule.modifier * (ration is Ration.NONE), _SHORT)


@stored_step("roll-due")
class RollDue(Step):
    """Against a hazard, or with none to heal. It is asked for only now, so that it feels the one before."""

    who: str
    hazard: Hazard | None
    parts: tuple[Part, ...] = ()
    day: int = 0  # of a journey

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        roll: RollStep | None
        if play.character(self.who).fate is Fate.DEAD:
            return ()
        if self.hazard:
            roll = hazard_roll(play, self.who, self.hazard, play.campaign.hazards.of(self.hazard), *self.parts)
        elif not (roll := natural_healing(play, self.who, self.parts)):
            return ()
        return on_the_way(play, roll, self.day) if self.day else [roll]


def _ails(character: Character) -> bool:
    """Whether time can change anything about him."""
    passing = any(it.lasts is Lasts.A_DAY for it in character.injuries)
    return bool(character.wounds or character.fatigue or character.exposures or character.out or passing)


def _grow_older(play: Play, who: str, minutes: int, hours: int) -> None:
    """`hours` is how often the clock has struck meanwhile."""
    character = play.character(who)
    if not (character.wounds or character.injuries or character.out):
        return
    injuries = (replace(injury, hours=injury.hours + hours) for injury in character.injuries)
    character = replace(
        character,
        minutes_hurt=min(character.minutes_hurt + minutes, _LONGEST_KNOCKOUT),
        healing_hours=character.healing_hours + hours if character.wounds else 0,
        injuries=tuple(it for it in injuries if it.lasts is not Lasts.A_DAY or it.hours < HOURS_A_DAY),
    )
    if character.minutes_hurt >= MINUTES_AN_HOUR:
        character = replace(character, fresh_wounds=0, tended_by=())
    play.put(character)
    knocked_out = character.fate is Fate.KNOCKED_OUT and not play.profile(who).under(UNCONSCIOUS)
    if knocked_out and character.minutes_hurt >= _LONGEST_KNOCKOUT:
        play.put(replace(character, out=False, fate=None))
        play.tell(ComesRound(who=character.named))


def _rest(play: Play, who: str) -> None:
    """Warmth, food and sleep end the Fatigue that has no known cause, and rouse one whom the GM put out."""
    character = play.character(who)
    if levels := unexplained(character):
        _recover(play, character, levels, _REST)
    elif character.out and not character.fate and not has_dropped(character):
        play.put(replace(character, out=False))
        play.tell(ComesRound(who=character.named))


def _recover(play: Play, character: Character, levels: int, name: Label) -> None:
    play.put(character := eased(character, levels))
    play.tell(Recovers(who=character.named, name=name, level=_LEVELS[min(levels_of(character), len(_LEVELS) - 1)]))


def _endure(play: Play, who: str, hazard: Hazard, minutes: int) -> bool:
    """Returns whether a roll falls due."""
    character, rule = play.character(who), play.campaign.hazards.of(hazard)
    exposure = exposure_to(character, hazard)
    endured = exposure.endured + minutes
    rested = 0 if hazard in _WANTS else exposure.rested
    play.put(with_exposure(character, replace(exposure, endured=endured, rested=rested)))
    if exposure.felled:
        return hazard is Hazard.COLD
    hours = endured // MINUTES_AN_HOUR
    return hours >= rule.after and (hours - rule.after) % rule.every == 0


def _mend(play: Play, who: str, hazard: Hazard, minutes: int, *, relieved: bool) -> None:
    character = play.character(who)
    exposure = exposure_to(character, hazard)
    if exposure not in character.exposures:
        return
    exposure = replace(exposure, endured=0) if relieved else exposure
    if hazard in _FATAL:
        exposure = replace(exposure, felled=False, left=None)
    levels = 0
    if exposure.levels and hazard is not Hazard.DISEASE and not play.profile(who).under(DYING):
        recovery, rested = play.campaign.hazards.of(hazard).recovery, exposure.rested + minutes
        asleep = hazard is Hazard.SLEEP and exposure.felled
        levels = 0 if asleep else min(rested // recovery, exposure.levels)
        exposure = replace(exposure, levels=exposure.levels - levels, rested=rested - levels * recovery)
        exposure = replace(exposure, felled=False) if levels else exposure
    if not exposure.levels and hazard is not Hazard.SLEEP:
        exposure = Exposure(hazard, endured=exposure.endured)
    play.put(character := with_exposure(character, exposure))
    if levels:
        _recover(play, character, levels, hazard.label)


def _count_down(play: Play, who: str, hazard: Hazard, minutes: int) -> None:
    """To death by hunger or thirst, to waking, or to the end of a disease."""
    character = play.character(who)
    exposure = exposure_to(character, hazard)
    sick = hazard is Hazard.DISEASE and exposure.levels and not exposure.chronic
    if character.fate is Fate.DEAD or not (sick or (exposure.felled and hazard in (*_FATAL, Hazard.SLEEP))):
        return
    left = (_roll_time(play, who, hazard) if exposure.left is None else exposure.left) - minutes
    if left > 0:
        play.put(with_exposure(character, replace(exposure, left=left)))
    elif hazard in _FATAL:
        dies_of(play, who, hazard)
    else:
        slept = max(1, exposure.rested // play.campaign.hazards.sleep.recovery)
        levels = exposure.levels if sick else min(slept, exposure.levels)
        play.put(character := with_exposure(character, Exposure(hazard, exposure.levels - levels)))
        if levels:
            _recover(play, character, levels, hazard.label)


def _roll_time(play: Play, who: str, hazard: Hazard) -> int:
    """In minutes. Like a table's, this roll is the app's."""
    dice, named = plain_dice(play.campaign.hazards.of(hazard).dice), play.named(who)
    roll = play.throw(Ask(who, "duration", dice.dice, Count.PLAIN, Sum.of(Part(dice.flat, "flat"))))
    count = max(1, roll.total)
    play.tell(RollForDuration(who=named, name=hazard.label, roll=roll))
    if hazard is Hazard.DISEASE:
        play.tell(Lingers(who=named, name=hazard.label, count=count, until="health"))
        return count * MINUTES_A_DAY
    play.tell(Lingers(who=named, name=hazard.label, count=count, until="death" if hazard in _FATAL else "waking"))
    return count * MINUTES_AN_HOUR
