"""A journey as one post: what befell whom on which day, and how they arrived."""

from itertools import groupby

from gui.language import local, number, tr
from gui.posts.post import Post
from gui.posts.prompts import asked_for
from gui.posts.story import Story
from gui.wording.log import headline
from gui.wording.saga.dates import date_text
from gui.wording.saga.journeys import voyage_title, weather_text
from rules.saga.journeys import awaited_on_the_way
from rules.state.calendar import HOURS_A_DAY
from rules.state.campaign import Campaign
from rules.state.journey import Ration, Voyage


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
    for day, mishaps in groupby(sorted(voyage.mishaps, key=lambda it: it.day), lambda it: it.day):
        headings.append(tr("Day {number}", number=day))
        lines += ["", headings[-1], *(headline(it.told) for it in mishaps)]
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


def _rations_text(rations: tuple[Ration, ...], taken: int) -> str:
    notes = [tr("{count} from the ship's stores", count=taken)] if taken else []
    if Ration.HALF in rations:
        notes.append(tr("half rations from day {day}", day=rations.index(Ration.HALF) + 1))
    if Ration.NONE in rations:
        notes.append(tr("none from day {day}", day=rations.index(Ration.NONE) + 1))
    return "; ".join(notes)
