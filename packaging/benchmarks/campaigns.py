"""The campaigns that the benchmark measures."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random

from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from models.storage.blobs import blob_hash
from models.storage.checksums import sum_anew
from models.storage.database import Database
from rules.board.cells import Cell, Facing
from rules.board.terrain import Ground, Terrain
from rules.combat.attack.command import Attack
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import AdmitEncounter, NewEncounter, Paint
from rules.combat.setup.placing import PlaceFigure
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.forecast.run import cast_of
from rules.rulebook.edits import SetOption
from rules.sheet.named import SetNamed
from rules.sheet.roster import Duplicate
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Encounter, Side

FIGHT = "battle"


def _played(campaign: Campaign, commands: Iterable[Step]) -> Campaign:
    for command in commands:
        campaign = perform(campaign, command, AppDice()).campaign
    return campaign


def sample(path: Path) -> None:
    CampaignFile.create(path, *sample_campaign("ru", 1)).close()


def years_old(path: Path) -> None:
    """The sample, grown to 500 characters and 200 encounters."""
    campaign, pictures = sample_campaign("ru", 1)
    ids = [it.id for it in campaign.characters.values() if it.role is not Role.COPY]
    campaign = _played(campaign, (Duplicate(ids[at % len(ids)], f"Торд {at}") for at in range(285)))
    for number in range(199):
        campaign = _played(campaign, [NewEncounter(f"Бой {number}", 26, 26)])
        newest = next(reversed(list(campaign.encounters)))
        figures = [*ids[:4], "raider"]
        commands: list[Step] = [PlaceFigure(newest, who, Cell(at, number % 26)) for at, who in enumerate(figures)]
        campaign = _played(campaign, [*commands, Paint(newest, (Cell(number % 20 + 6, number // 20),), Ground.WALL)])
    assert (len(campaign.characters), len(campaign.encounters)) == (500, 200)
    CampaignFile.create(path, campaign, pictures).close()


def battle(path: Path, side: int, figures: int, picture: bytes = b"") -> None:
    """Two shield walls two cells apart, on rough ground. The party's phase has begun, and the app rolls all dice."""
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
    campaign = _played(campaign, commands)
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
        many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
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
