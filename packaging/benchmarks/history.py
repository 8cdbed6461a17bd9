"""Undo, Post and Correct on one fight, alone in its campaign or the first of many."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import post_of
from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from rules.board.cells import Cell
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import NewEncounter
from rules.combat.setup.placing import PlaceFigure
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.forecast.run import Forecast, Skirmish
from rules.history.correction import Amendment, correct
from rules.history.record import Record
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Side

FIRST = "shore"


def _outcomes(campaign: Campaign, commands: Iterable[Step]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for command in commands:
        outcomes.append(perform(outcomes[-1].campaign if outcomes else campaign, command, AppDice()))
    return outcomes


def fights(path: Path, count: int) -> None:
    """The sample's fight played to its end, and after it short ones of the same heroes against four raiders."""
    campaign, pictures = sample_campaign("ru", 1)
    skirmish = Skirmish(Forecast(campaign, 1, 0), 1)
    skirmish.play()
    with closing(CampaignFile.create(path, skirmish.opening, pictures)) as file:
        file.commit([outcome for _, outcome in skirmish.record])
        cast = [*(it.id for it in campaign.cast(Role.HERO)), *["raider"] * 4]
        for number in range(1, count):
            (made,) = _outcomes(file.campaign, [NewEncounter(f"Бой {number}", 26, 26)])
            fight = list(made.campaign.encounters)[-1]
            placing = (PlaceFigure(fight, who, Cell(at, 0)) for at, who in enumerate(cast))
            file.commit([made, *_outcomes(made.campaign, [*placing, RollInitiative(fight, Side.PARTY)])])
            file.commit(_outcomes(file.campaign, [FinishFight(fight)]))


def jobs(file: CampaignFile) -> dict[str, Callable[[], object]]:
    def record() -> Record:
        found = file.record(FIRST)
        assert found
        return found

    def undo_and_redo() -> None:
        file.undo()
        file.redo()

    def post() -> object:
        read = record()
        return messages_of(post_of(read.entries, Scene(read.as_it_stands(file.campaign), FIRST)), FORUMS["dm"])

    def correction() -> object:
        read = record()
        middle = [it.number for it in read.entries if any(event.roll for event in it.entry.events)]
        return correct(read, file.campaign, Amendment(removed=frozenset([middle[len(middle) // 2]])))

    return {"undo and redo": undo_and_redo, "post": post, "correction": correction}
