"""A journey as one post: what befell whom on which day, and how they arrived."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from gui.language import later, local, number, tr
from gui.posts.post import Post
from gui.posts.prompts import asked_for
from gui.posts.story import Story
from gui.wording.log import headline
from gui.wording.saga.dates import date_text
from gui.wording.saga.journeys import voyage_title, weather_text
from gui.wording.terms import short_name
from rules.core.facts import Named
from rules.events.days import DiesOf, Recovers, WornDown
from rules.saga.journeys import awaited_on_the_way
from rules.state.calendar import HOURS_A_DAY
from rules.state.campaign import Campaign
from rules.state.event import Event
from rules.state.journey import Ration, Voyage

_LEVELS = {"fresh": 0, "fatigued": 1, "exhausted": 2}
_EVENING = {2: later("Exhausted, −2: {names}"), 1: later("Fatigued, −1: {names}"), 0: later("Fresh again: {names}")}


def journey_post(campaign: Campaign, voyage: Voyage) -> Post:
    journey = voyage.journey
    ends = voyage.hour + journey.days * HOURS_A_DAY
    facts = {
        tr("When"): f"{date_text(campaign, voyage.hour)} — {date_text(campaign, ends)}",
        tr("Weather"): weather_text(journey.frost, storm=journey.storm),
        tr("Food"): _rations_text(voyage.food, voyage.eaten),
        tr("Water"): _rations_text(voyage.water, voyage.drunk),
    }
    lines, headings = list[str](), list[str]()
    levels: dict[Named, int] = {}
    for day, mishaps in groupby(sorted(voyage.mishaps, key=lambda it: it.day), lambda it: it.day):
        if told := list(_day_lines([it.told for it in mishaps], levels)):
            headings.append(tr("Day {number}", number=day))
            lines += ["", headings[-1], *told]
    if voyage.arrivals:
        headings.append(tr("At the end"))
        lines += ["", headings[-1], *map(headline, voyage.arrivals)]
    dice = (f"{it.who.name}, {local(it.name).lower()}: {', '.join(map(number, it.totals))}" for it in voyage.tallies)
    return Post(
        voyage_title(journey),
        Story(tuple(lines), tuple(dice), frozenset(headings)),
        prompts=[asked_for(it.step, headline(it.step.about)) for it in awaited_on_the_way(campaign)],
        facts={heading: words for heading, words in facts.items() if words},
    )


def _day_lines(events: list[Event], levels: dict[Named, int]) -> Iterator[str]:
    """Fatigue that comes and goes is told only as the day leaves it, and only if that is news. Updates `levels`."""
    now, causes = dict[Named, int](), defaultdict[Named, list[str]](list)
    for event in events:
        if isinstance(event, WornDown) and event.level in _LEVELS:
            now[event.who] = _LEVELS[event.level]
            causes[event.who].append(local(event.name).lower())
        elif isinstance(event, Recovers):
            now[event.who] = _LEVELS[event.level]
        elif not (isinstance(event, WornDown) and event.level == "no-worse"):
            if isinstance(event, WornDown | DiesOf):  # he has dropped, so his next level is news
                now.pop(event.who, None)
                levels.pop(event.who, None)
            yield headline(event)
    news = {who: level for who, level in now.items() if level != levels.get(who)}
    levels |= now
    for level, words in _EVENING.items():
        names = [
            short_name(who.name) + f" ({', '.join(dict.fromkeys(causes[who]))})" * bool(level and causes[who])
            for who in news
            if news[who] == level
        ]
        if names:
            yield tr(words, names=", ".join(names))


def _rations_text(rations: tuple[Ration, ...], taken: int) -> str:
    notes = [tr("%n ration(s) from the ship's stores", count=taken)] if taken else []
    if Ration.HALF in rations:
        notes.append(tr("half rations from day {day}", day=rations.index(Ration.HALF) + 1))
    if Ration.NONE in rations:
        notes.append(tr("none from day {day}", day=rations.index(Ration.NONE) + 1))
    return "; ".join(notes)
