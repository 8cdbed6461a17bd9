"""The calendar: setting it, and letting time pass."""

from collections.abc import Mapping

from rules.catalogue.entries import Stat
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.days import DateSet, HazardsEdited, MinutesPass
from rules.events.sheet import TimePasses
from rules.saga.lasting import dying_within, run_down
from rules.saga.living import Live
from rules.sheet.healing import REGENERATIONS
from rules.sheet.named import in_party, party_of
from rules.state.calendar import HOURS_A_DAY, LAST_YEAR, MINUTES_AN_HOUR, Date, days_in
from rules.state.character import Fate
from rules.state.hazards import Hazard, HazardRules, plain_dice
from rules.state.wounds import awaits_fate

HARDSHIPS = ("rough-travel", "no-care", "harsh-weather")
_MOST_HOURS = 366 * HOURS_A_DAY
_A_HEALERS_CHARGES = 5


@stored_step("set-date")
class SetDate(Step):
    """What the present hour is called. No time passes, and the earlier dates move with it."""

    date: Date

    def run(self, play: Play) -> Steps:
        year, month, day, hour = self.date
        exists = 1 <= year <= LAST_YEAR and 1 <= month <= 12 and 1 <= day <= days_in(year, month)
        if not exists or not 0 <= hour < HOURS_A_DAY:
            raise Refusal(No.IMPOSSIBLE, "no-such-date")
        calendar = replace(play.campaign.calendar, began=self.date)
        play.campaign = replace(play.campaign, calendar=replace(calendar, began=calendar.date_of(-play.campaign.hour)))
        play.tell(DateSet())
        return ()


@stored_step("set-hazard-rules")
class SetHazardRules(Step):
    rules: HazardRules

    def run(self, play: Play) -> Steps:
        for hazard in Hazard:
            plain_dice(self.rules.of(hazard).dice)
        play.campaign = replace(play.campaign, hazards=self.rules)
        play.tell(HazardsEdited())
        return ()


@stored_step("pass-time")
class PassTime(Step):
    """Powers run out, Power Points come back, Fatigue lifts, and every five days the wounded have a healing roll."""

    hours: int
    hardships: tuple[str, ...] = ()
    rested: bool = False  # warm, fed and asleep
    minutes: int = 0

    def run(self, play: Play) -> Steps:
        minutes = self.hours * MINUTES_AN_HOUR + self.minutes
        check_time_can_pass(play, minutes)
        hours, odd = divmod(minutes, MINUTES_AN_HOUR)
        if hours:
            play.tell(TimePasses(days=hours // HOURS_A_DAY, hours=hours % HOURS_A_DAY))
        if odd:
            play.tell(MinutesPass(count=odd))
        heroes = tuple(hero.id for hero in party_of(play.campaign))
        for life in pass_time(play, minutes, {heroes: self.hardships}):
            play.follow([replace(life, rested=self.rested)])
        return ()


def check_time_can_pass(play: Play, minutes: int) -> None:
    if not 0 < minutes <= _MOST_HOURS * MINUTES_AN_HOUR:
        raise Refusal(No.IMPOSSIBLE, "too-many", most=_MOST_HOURS)
    for hero in party_of(play.campaign):
        if fight := play.campaign.fight_of(hero.id):
            play.forbid(No.IMPOSSIBLE, "in-another-fight", who=hero.name, fight=fight.name)
        play.check_free(hero.id)
        if awaits_fate(hero):
            play.forbid(No.WAITING, "fate-due", who=hero.name)
    for dying in dying_within(play.campaign, minutes):
        play.forbid(No.WAITING, "would-die", who=dying.name)


def pass_time(play: Play, minutes: int, companies: Mapping[tuple[str, ...], tuple[str, ...]]) -> list[Live]:
    """Move the clock, and return what each has yet to live through. `companies` are heroes, with their hardships."""
    calendar = play.campaign.calendar
    protected = run_down(play, minutes)
    hours, minute = divmod(calendar.minute + minutes, MINUTES_AN_HOUR)
    play.campaign = replace(play.campaign, hour=play.campaign.hour + hours, calendar=replace(calendar, minute=minute))
    healing = dict.fromkeys(_mending_foes(play), tuple[Part, ...]())
    for company, hardships in companies.items():
        healing |= _healing_parts(play, company, hardships)
    for who in healing:
        if play.character(who).shaken and not play.campaign.fight_of(who):
            play.put(replace(play.character(who), shaken=False))
    return [
        Live(who, minutes, began=calendar.minute, protected=protected[who], healing=parts)
        for who, parts in healing.items()
    ]


def _mending_foes(play: Play) -> list[str]:
    """Those who regenerate, and those whom a hazard has tired."""
    campaign = play.campaign
    foes = (it for it in campaign.characters.values() if not in_party(it) and it.fate is not Fate.DEAD)
    return [
        it.id
        for it in foes
        if (it.exposures or (it.wounds and not it.out and play.profile(it.id).abilities.one(*REGENERATIONS)))
        and not (campaign.fight_of(it.id) or campaign.question_holding(it.id))
    ]


def _healing_parts(play: Play, company: tuple[str, ...], hardships: tuple[str, ...]) -> dict[str, tuple[Part, ...]]:
    heroes = list(map(play.character, company))
    nursing = [part for hero in heroes if not hero.out for part in play.profile(hero.id).parts(Stat.PARTY_HEALING)]
    nursed = [hero.id for hero in heroes if hero.wounds][:_A_HEALERS_CHARGES]
    parts = [Part(-2, hardship) for hardship in hardships]
    return {who: (*parts, *(nursing[:1] if who in nursed else ())) for who in company}
