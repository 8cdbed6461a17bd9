"""Throwing at once every roll that a fight or a check is waiting for."""

from collections.abc import Callable

from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Source, Throw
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


def _costs_nothing(question: Question) -> bool:
    return question.step.ask.offer is not Offer.BENNY


def awaited(campaign: Campaign, encounter: str) -> list[Question]:
    """The open questions that cost no Benny."""
    return [it for it in campaign.questions.values() if it.encounter == encounter and _costs_nothing(it)]


def throw_awaited(campaign: Campaign, encounter: str) -> list[Outcome]:
    return throw_these(campaign, lambda it: it.encounter == encounter)


def throw_these(
    campaign: Campaign, chosen: Callable[[Question], bool], source: Callable[[Campaign], Source] = _ForEveryone
) -> list[Outcome]:
    """`source` has the rolls that follow from them. Dice that were typed stand, and the offer of a Benny stays open."""
    outcomes: list[Outcome] = []
    while question := next((it for it in campaign.questions.values() if chosen(it) and _costs_nothing(it)), None):
        outcomes.append(perform(campaign, Answer(question.id), source(campaign)))
        campaign = outcomes[-1].campaign
    return outcomes
