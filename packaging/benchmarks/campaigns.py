"""The campaigns that the benchmark measures."""

import itertools
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from models.storage.blobs import blob_hash
from models.storage.checksums import sum_anew
from models.storage.database import Database
from rules.board.cells import Cell, Facing
from rules.board.terrain import Terrain
from rules.combat.attack.command import Attack
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import AdmitEncounter, NewEncounter
from rules.combat.setup.lighting import SetFog
from rules.combat.setup.placing import PlaceFigure
from rules.dice.sources import AppDice
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.forecast.run import Forecast, Skirmish, cast_of
from rules.history.posting import MarkPosted
from rules.rulebook.edits import SetOption
from rules.saga.entering import entered
from rules.sheet.named import SetNamed
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Encounter, Side

FIGHT, LONG_FIGHT = "battle", "shore"
_ROUNDS, _ENTRIES_A_FIGHT = 10, 333


def _outcomes(campaign: Campaign, commands: Iterable[Step]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for command in commands:
        outcomes.append(perform(outcomes[-1].campaign if outcomes else campaign, command, AppDice()))
    return outcomes


def sample(path: Path) -> None:
    CampaignFile.create(path, *sample_campaign("ru", 1)).close()


def fights(path: Path, count: int) -> None:
    """So many fights of the sample's heroes against six foes. The last is the sample's own, in its tenth round."""
    campaign, pictures = sample_campaign("ru", 1)
    cast = [*(it.id for it in campaign.cast(Role.HERO)), *["raider"] * 6]
    run = _long_run(campaign)
    campaign = replace(campaign, next_id=run[-1].campaign.next_id)
    with closing(CampaignFile.create(path, campaign, pictures)) as file:
        for number in range(1, count):
            (made,) = _outcomes(file.campaign, [NewEncounter(f"Бой {number}", 26, 26)])
            fight = list(made.campaign.encounters)[-1]
            placing = (PlaceFigure(fight, who, Cell(at, 0)) for at, who in enumerate(cast))
            file.commit([made, *_outcomes(made.campaign, [*placing, RollInitiative(fight, Side.PARTY)])])
            file.commit(entered(file.campaign, _outcomes(file.campaign, [FinishFight(fight)])))
        for outcome in run:
            file.commit([replace(outcome, before=file.campaign, campaign=_with_fight(file.campaign, outcome.campaign))])
            if _round(outcome.campaign) > max(1, _round(outcome.before)):
                file.commit(_outcomes(file.campaign, [MarkPosted(LONG_FIGHT)]))
    add_history(path, _ENTRIES_A_FIGHT * count)


def _round(campaign: Campaign) -> int:
    return campaign.encounters[LONG_FIGHT].round


def _long_run(campaign: Campaign) -> list[Outcome]:
    """The forecast's first run that lasts so long, up to the last blow of its tenth round."""
    for number in itertools.count(1):
        (skirmish := Skirmish(Forecast(cast_of(campaign, LONG_FIGHT), 1, 0), number)).play()
        run = [outcome for _, outcome in skirmish.record if _round(outcome.campaign) <= _ROUNDS]
        while run and not isinstance(run[-1].entry.command, Attack):
            run.pop()
        if run and _round(run[-1].campaign) == _ROUNDS:
            break
    return run


def _with_fight(whole: Campaign, part: Campaign) -> Campaign:
    fight = replace(part.encounters[LONG_FIGHT], posts=whole.encounters[LONG_FIGHT].posts)
    characters, encounters = {**whole.characters, **part.characters}, {**whole.encounters, LONG_FIGHT: fight}
    return replace(whole, characters=characters, encounters=encounters, questions=part.questions)


def battle(path: Path, side: int, figures: int, picture: bytes = b"") -> None:
    """Two shield walls two cells apart, on rough ground in the fog. It is the party's phase, and the app rolls."""
    campaign, _ = sample_campaign("ru", 1)
    chance, middle = Random(1), side // 2
    rows = (
        "".join(chance.choices(".#o~", (88, 4, 4, 4) if abs(y - middle) > 3 else (1, 0, 0, 0), k=side))
        for y in range(side)
    )
    encounter = Encounter(FIGHT, "Битва", Terrain(tuple(rows)), blob_hash(picture))
    commands: list[Step] = [
        AdmitEncounter(encounter),
        SetOption("app_rolls", "all"),
        SetOption("offer_rerolls", "never"),
        SetNamed("chieftain", unique=False),
    ]
    for x in range(figures // 2):
        commands.append(PlaceFigure(FIGHT, "raider", Cell(x, middle - 1), Facing.S))
        commands.append(PlaceFigure(FIGHT, "chieftain", Cell(x, middle + 1), Facing.N, Side.PARTY))
    campaign = _outcomes(campaign, [*commands, SetFog(FIGHT, on=True)])[-1].campaign
    with closing(CampaignFile.create(path, campaign, [picture])) as file:
        file.commit([perform(campaign, RollInitiative(FIGHT, Side.PARTY), AppDice())])


def add_history(path: Path, entries: int) -> None:
    """A real attack's rows of the journal and the log, that many times, as if from fights long past."""
    scratch = path.with_name("scratch.skjald")
    with closing(CampaignFile.create(scratch, *sample_campaign("ru", 1))) as file:
        foe = next(it.id for it in file.campaign.cast(Role.COPY))
        for command in (RollInitiative("shore", Side.PARTY), Attack("shore", "helgi", foe)):
            file.commit([perform(file.campaign, command, AppDice(), overrule=True)])
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("ATTACH ? AS scratch", (str(scratch),))
        many = "WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i - 1 FROM n WHERE i > 1)"
        # Negative ids come before the campaign's own.
        connection.execute(
            f"{many} INSERT INTO journal SELECT -i, undone, title, changes FROM n, scratch.journal WHERE id = 2",
            (entries,),
        )
        connection.execute(
            f"{many} INSERT INTO log SELECT -i, 'past' || (i / 500), command, particulars, "
            "events, opening, meanwhile, changes "
            "FROM n, scratch.log WHERE id = 2",
            (entries,),
        )
    scratch.unlink()
    with closing(Database(path)) as database, database.transaction(write=True) as summing:
        sum_anew(summing)


def four_against_six() -> Campaign:
    """The sample's fight on the shore."""
    return cast_of(sample_campaign("en", 1)[0], "shore")
