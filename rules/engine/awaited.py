"""Throwing at once every roll that a fight is waiting for."""

from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Throw
from rules.engine.at_the_table import AtTheTable
from rules.engine.entry import Outcome
from rules.engine.play import Answer, perform
from rules.state.campaign import Campaign
from rules.state.question import Question


class _ForEveryone(AtTheTable):
    def accepts(self, ask: Ask) -> bool | None:
        return super().accepts(ask) if ask.offer is Offer.BENNY else True

    def roll(self, ask: Ask, throw: Throw) -> Roll:
        return throw()


def awaited(campaign: Campaign, encounter: str) -> list[Question]:
    """The open questions that cost no Benny."""
    asked = (it for it in campaign.questions.values() if it.encounter == encounter)
    return [it for it in asked if it.step.ask.offer is not Offer.BENNY]


def throw_awaited(campaign: Campaign, encounter: str) -> list[Outcome]:
    """With the rolls that follow from them. Dice that were typed stand, and the offer of a Benny stays open."""
    outcomes: list[Outcome] = []
    while questions := awaited(campaign, encounter):
        outcomes.append(perform(campaign, Answer(questions[0].id), _ForEveryone(campaign)))
        campaign = outcomes[-1].campaign
    return outcomes
