"""What a planned journey will call for."""

from collections.abc import Iterator

from gui.language import local, signed, tr
from gui.wording.numbers import REASONS
from gui.wording.saga.dates import date_text
from gui.wording.terms import term
from rules.saga.journeys import hardships_of, rations_needed
from rules.saga.living import frost_penalty
from rules.state.calendar import HOURS_A_DAY
from rules.state.campaign import Campaign
from rules.state.hazards import Hazard
from rules.state.journey import Ration, Voyage

Line = tuple[str, bool]
"""Its words, and whether it warns of a danger to life."""


def outlook(campaign: Campaign, voyage: Voyage) -> list[Line]:
    journey, ship = voyage.journey, campaign.ship
    lines = [(tr("It ends on {date}.", date=date_text(campaign, voyage.hour + journey.days * HOURS_A_DAY)), False)]
    if journey.food.from_ship:
        needed = rations_needed(campaign, journey, journey.food)
        lines.append((tr("Rations of food: {needed} needed, {had} aboard.", needed=needed, had=ship.food), False))
    if journey.water.from_ship:
        needed = rations_needed(campaign, journey, journey.water)
        lines.append((tr("Rations of water: {needed} needed, {had} aboard.", needed=needed, had=ship.water), False))
    lines += (rolls := list(_rolls(campaign, voyage))) or [(tr("Nothing calls for a roll against Fatigue."), False)]
    hardships = hardships_of(journey)
    if hardships and any(campaign.characters[who].wounds for who in journey.travellers):
        why = ", ".join(term(REASONS, it) for it in hardships)
        lines.append((tr("The wounded heal at {modifier}: {why}.", modifier=-2 * len(hardships), why=why), False))
    if rolls and journey.thrown:
        lines.append((tr("A Benny is offered only to one who would drop or die."), False))
    elif rolls:
        lines.append((tr("Each is asked for one roll at a time, and waits for nobody."), False))
    return lines


def _rolls(campaign: Campaign, voyage: Voyage) -> Iterator[Line]:
    journey, rules = voyage.journey, campaign.hazards

    def roll(hazard: Hazard, modifier: int = 0) -> str:
        rule = rules.of(hazard)
        trait = f"{local(campaign.catalogue.trait_name(rule.trait))} {signed(modifier) if modifier else ''}".strip()
        return tr("{name}: {trait} every {hours} h", name=hazard.label, trait=trait, hours=rule.every)

    if journey.frost is not None:
        cold = roll(Hazard.COLD, frost_penalty(rules.cold, journey.frost))
        if journey.warm_nights:
            yield f"{cold}, {tr('for {hours} h a day', hours=rules.hours_on_the_way)}.", False
        else:
            yield f"{cold}, {tr('day and night')}. {tr('It can kill.')}", True
    for hazard, rations in ((Hazard.HUNGER, voyage.food), (Hazard.THIRST, voyage.water)):
        if short := [day for day, it in enumerate(rations, 1) if it is not Ration.FULL]:
            modifier = rules.of(hazard).modifier * (Ration.NONE in rations)
            yield f"{roll(hazard, modifier)}, {tr('from day {day}', day=short[0])}. {tr('It can kill.')}", True
    if journey.sleepless:
        yield f"{roll(Hazard.SLEEP, rules.sleep.modifier)}, {tr('and harder each time')}.", False
    if journey.bruising:
        yield f"{roll(Hazard.BRUISES)}.", False
