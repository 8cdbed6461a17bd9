"""Campaign files to test with."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from random import Random

from models.campaign_file import CampaignFile
from models.exchange.any_file import found_in
from models.exchange.characters.sent import for_the_gm, for_the_player
from models.hero_file import taking_up
from models.sample import sample_campaign
from rules.board.cells import Cell
from rules.board.terrain import Ground
from rules.combat.attack.command import Attack
from rules.combat.magic.divination import Divine
from rules.combat.manoeuvres.hands import Drop
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import Paint
from rules.combat.setup.lighting import PaintFog, SetFire, SetFog
from rules.core.refusal import Refusal
from rules.dice.sources import AppDice, Listed
from rules.engine.at_the_table import AtTheTable, Nobody
from rules.engine.play import perform
from rules.rulebook.edits import SetEntry, SetOption
from rules.runes.inscriptions import Carve
from rules.saga.checks.calling import CallCheck
from rules.saga.checks.tasks import BeginTask
from rules.saga.days import PassTime, SetHazardRules
from rules.saga.journeys import Travel
from rules.sheet.edits import Describe
from rules.sheet.revision.taking import Revise
from rules.sheet.rolls import RollDice
from rules.shop.loans import Lend
from rules.shop.trade import Buy
from rules.state.campaign import Campaign
from rules.state.checks import Stranger, Task, TaskKind
from rules.state.hazards import HazardRules
from rules.state.journey import Journey, Route, Supply
from tests.random_play import crowded_fight, random_command


def do(file, command, source=None, *, overrule=False):
    outcome = perform(file.campaign, command, source or AtTheTable(file.campaign), overrule=overrule)
    file.commit([outcome])
    return outcome


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def tables(path, but=()):
    """Every row of every table, as SQLite has it, but for those that every write alters."""
    but = (*but, "checksum", "revision")
    names = [name for (name,) in run_sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: sorted(run_sql(path, f'SELECT * FROM "{name}"'), key=repr) for name in names if name not in but}


def sent_back(campaign, who):
    """Takes a hero's file from a player who has changed nothing."""
    noon = datetime(2026, 1, 1, 12, tzinfo=UTC)
    (sent,) = found_in(for_the_player(campaign, who, b"", (), noon), Path("hero.toml"), campaign.catalogue)
    his = perform(Campaign(seed=1), taking_up(sent), Nobody()).campaign
    (back,) = found_in(for_the_gm(his, *his.characters, b"", noon), Path("hero.toml"), campaign.catalogue)
    return Revise(who, back.newcomer, back.postmark)


def filled(path):
    """The sample, played until every table has a row and a roll is awaited."""
    file = CampaignFile.create(path, *sample_campaign("ru", 7))
    for command in (
        sent_back(file.campaign, "gunnar"),
        Describe("ragna", "notes", "ᛊᚷᚾ Þórsdóttir <b>"),
        Buy("helgi", "arrow", 3),
        Lend("helgi", "orm", Decimal("0.05")),
        SetEntry(replace(file.campaign.catalogue.gear["katana"], barred=False)),
        SetOption("shield_arc", "all-round"),
        Paint("shore", (Cell(8, 5),), Ground.WALL),
        Carve("руны", "Орм"),
        Divine("orm", "Когда?"),
        RollDice("2d6"),
        SetHazardRules(HazardRules(hours_on_the_way=10)),
        Travel(Journey(("orm", "ragna"), 1, Route.SEA, "В Хедебю", frost=5, water=Supply(halved=True))),
        PassTime(0, minutes=10),
        BeginTask(Task(0, TaskKind.DRAMATIC, "Шторм", "helgi", "boating", 5)),
        CallCheck("notice", ("helgi", "ragna"), -1, "туман", helpers=("gunnar",), stranger=Stranger("Страж")),
        RollInitiative("shore"),
        SetFog("shore", True),
        SetFire("shore", Cell(2, 2)),
        PaintFog("shore", Cell(0, 0), Cell(1, 1), "cover"),
        Drop("shore", "gunnar", file.campaign.characters["gunnar"].items[0].id),
    ):
        do(file, command, AppDice(), overrule=True)
    foe = next(it.id for it in file.campaign.encounters["shore"].figures.values() if it.side == "foes")
    do(file, Attack("shore", "helgi", foe), overrule=True)
    return file


def random_fight(path, seed, commands=120, allowed=lambda _: True, source=None):
    chance = Random(seed)
    file = CampaignFile.create(path, crowded_fight(chance))
    for _ in range(commands):
        with suppress(Refusal):
            if allowed(command := random_command(file.campaign, chance)):
                do(file, command, source)
    return file


def strike(file, who, target, totals=None, **faces):
    listed = Listed(
        {(who, roll): each for roll, each in faces.items()}, {(who, roll): [it] for roll, it in (totals or {}).items()}
    )
    do(file, Attack("fight", who, target), listed)
    listed.check_used_up()
