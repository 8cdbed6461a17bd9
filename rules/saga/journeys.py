"""Journeys: so many days, in this weather, on these stores."""

from math import ceil

from rules.catalogue.marks import listed
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Offer
from rules.engine.play import Answer, Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.days import Arrives, Journeyed, SetsOut, ThrowsTheRest
from rules.saga.days import check_time_can_pass, pass_time
from rules.saga.voyage import RollOnTheWay, put_voyage, voyage_of
from rules.sheet.named import party_of
from rules.state.calendar import MINUTES_A_DAY
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate
from rules.state.fatigue import causes_of
from rules.state.journey import LONGEST_JOURNEY, Journey, Ration, Route, Supply, Voyage
from rules.state.question import Question


def mouths_of(campaign: Campaign, journey: Journey) -> int:
    return len(journey.travellers) + journey.crew * campaign.ship.crew


def rations_needed(campaign: Campaign, journey: Journey, supply: Supply) -> int:
    halves = mouths_of(campaign, journey) * journey.days * (1 if supply.halved else 2)
    return (halves + 1) // 2


def planned(campaign: Campaign, journey: Journey) -> Voyage:
    """With each day's rations, and what they take from the ship."""
    mouths, ship = mouths_of(campaign, journey), campaign.ship
    food, eaten = _rations(journey.food, journey.days, mouths, ship.food)
    water, drunk = _rations(journey.water, journey.days, mouths, ship.water)
    return Voyage(journey, campaign.hour, food, water, eaten, drunk)


def _rations(supply: Supply, days: int, mouths: int, aboard: int) -> tuple[tuple[Ration, ...], int]:
    """It is counted in half rations. Whatever is left on the day that it runs short is shared out."""
    stock = 2 * (aboard if supply.from_ship else mouths * (days if supply.days is None else supply.days))
    rations, left = list[Ration](), stock
    for _ in range(days):
        given = min(left, mouths * (1 if supply.halved else 2))
        rations.append(Ration.FULL if given == 2 * mouths else Ration.HALF if given >= mouths else Ration.NONE)
        left -= given
    return tuple(rations), ceil((stock - left) / 2) * supply.from_ship


def hardships_of(journey: Journey) -> tuple[str, ...]:
    """What hinders natural healing."""
    hardships = {
        "rough-travel": journey.way is Route.LAND or journey.bruising,
        "no-care": journey.untended,
        "harsh-weather": journey.storm or journey.frost is not None,
    }
    return tuple(name for name, holds in hardships.items() if holds)


def awaited_on_the_way(campaign: Campaign) -> list[Question]:
    return [it for it in campaign.questions.values() if any(isinstance(step, Arrive) for step in it.then)]


def day_of(question: Question) -> int | None:
    return question.step.day if isinstance(question.step, RollOnTheWay) else None


@stored_step("travel")
class Travel(Step):
    """The clock moves at once, and each traveller then lives through the days at his own pace. The others rest."""

    journey: Journey

    def run(self, play: Play) -> Steps:
        journey = replace(self.journey, travellers=tuple(dict.fromkeys(self.journey.travellers)))
        if not journey.travellers:
            raise Refusal(No.NO_TARGET, "nobody-chosen")
        if not 0 < journey.days <= LONGEST_JOURNEY:
            raise Refusal(No.IMPOSSIBLE, "too-many", most=LONGEST_JOURNEY)
        check_time_can_pass(play, minutes := journey.days * MINUTES_A_DAY)
        for question in awaited_on_the_way(play.campaign):
            play.check_free(question.step.ask.roller)
        for who in journey.travellers:
            play.check_free(who)
            if play.character(who).fate is Fate.DEAD:
                raise Refusal(No.IMPOSSIBLE, "is-out", who=play.name(who))
        play.tell(SetsOut(way=journey.way, count=journey.days))
        voyage, ship = planned(play.campaign, journey), play.campaign.ship
        ship = replace(ship, food=ship.food - voyage.eaten, water=ship.water - voyage.drunk)
        play.campaign = replace(play.campaign, ship=ship)
        put_voyage(play, voyage)
        at_home = tuple(it.id for it in party_of(play.campaign) if it.id not in journey.travellers)
        for life in pass_time(play, minutes, {at_home: (), journey.travellers: hardships_of(journey)}):
            travels = life.who in journey.travellers
            play.follow([replace(life, travels=travels, rested=not travels)])
            if travels and (awaited := play.campaign.question_holding(life.who)):
                play.wait_behind(awaited, Arrive())
        return [Arrive()]


@stored_step("arrive")
class Arrive(Step):
    """The last to arrive sums the journey up."""

    def run(self, play: Play) -> Steps:
        if awaited_on_the_way(play.campaign):
            return ()
        voyage, characters = voyage_of(play), play.campaign.characters
        journey = voyage.journey
        arrivals = tuple(_arrival(characters[who]) for who in journey.travellers if who in characters)
        put_voyage(play, replace(voyage, arrivals=arrivals))
        play.tell(
            Journeyed(
                way=journey.way,
                count=journey.days,
                text=journey.name,
                frost=journey.frost,
                storm=journey.storm,
                arrivals=arrivals,
            )
        )
        return ()


def _arrival(character: Character) -> Arrives:
    if character.fate is Fate.DEAD:
        return Arrives(who=character.named, state="dead")
    return Arrives(
        who=character.named,
        wounds=character.wounds,
        fatigue=character.fatigue,
        causes=listed(it.label for it in causes_of(character)),
        state="out" if character.out else "",
    )


@stored_step("throw-the-rest")
class ThrowTheRest(Step):
    """From here on the app throws the journey's rolls. An offer of a Benny stays open."""

    def run(self, play: Play) -> Steps:
        if not (questions := awaited_on_the_way(play.campaign)):
            raise Refusal(No.IMPOSSIBLE, "gone")
        voyage = voyage_of(play)
        put_voyage(play, replace(voyage, journey=replace(voyage.journey, thrown=True)))
        play.tell(ThrowsTheRest())
        for question in questions:
            if question.step.ask.offer is not Offer.BENNY:
                play.follow([Answer(question.id)])
        return ()
