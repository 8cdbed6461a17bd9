"""Kill the process in the middle of play, again and again, and check that nothing confirmed is lost.

.venv/bin/python packaging/benchmarks/stress.py [KILLS]    (needs fork, so not on Windows)
"""

import os
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from rules.combat.attack.command import Attack
from rules.combat.rounds.initiative import RollInitiative
from rules.core.refusal import Refusal
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.sheet.condition import SetCondition
from rules.shop.trade import Buy
from rules.state.campaign import Campaign
from rules.state.character import Role


def some_command(campaign: Campaign, chance: Random) -> Step:
    who, other = chance.sample(list(campaign.encounters["shore"].figures), 2)
    hero = chance.choice(campaign.cast(Role.HERO)).id
    return chance.choice([Attack("shore", who, other), SetCondition(who, "out", 0), Buy(hero, "arrow", gift=True)])


def play_until_killed(path: Path, confirmations: int, chance: Random) -> None:
    """A byte goes down the pipe after each change that the window would have shown."""
    file = CampaignFile(path)
    while True:
        with suppress(Refusal):
            outcome = perform(file.campaign, some_command(file.campaign, chance), AppDice(), overrule=True)
            if outcome.campaign != file.campaign:
                file.commit([outcome])
                os.write(confirmations, b".")


def stored_changes(path: Path) -> int:
    """It also opens the file as the app would, and has SQLite check all of it."""
    CampaignFile(path).close()
    with closing(sqlite3.connect(path)) as connection:
        if (
            connection.execute("PRAGMA integrity_check").fetchone() != ("ok",)
            or connection.execute("PRAGMA foreign_key_check").fetchone()
        ):
            sys.exit("the file is damaged")
        return int(connection.execute("SELECT count(*) FROM journal").fetchone()[0])


def main(kills: int) -> None:
    chance = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "stress.skjald")
        campaign, pictures = sample_campaign("en", 0)
        opening = perform(campaign, RollInitiative("shore"), AppDice()).campaign
        CampaignFile.create(path, opening, pictures).close()
        stored = mid_write = 0
        for kill in range(kills):
            heard, confirmations = os.pipe()
            if not (child := os.fork()):
                play_until_killed(path, confirmations, Random(kill))
            os.close(confirmations)
            confirmed = len(os.read(heard, 1))
            time.sleep(chance.uniform(0, 0.05))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            with os.fdopen(heard, "rb") as pipe:
                confirmed += len(pipe.read())
            mid_write += Path(f"{path}-journal").exists()
            before, stored = stored, stored_changes(path)
            # One more than was confirmed is no loss: it was killed between the commit and the byte.
            if not confirmed or stored - before not in (confirmed, confirmed + 1):
                sys.exit(f"kill {kill + 1}: {confirmed} changes were confirmed, and {stored - before} stored")
        with closing(CampaignFile(path)) as file:
            for _ in range(stored):
                file.undo()
            if file.campaign != opening:
                sys.exit("undoing everything does not lead back to the start")
    print(
        f"{kills} kills, {mid_write} of them inside a write; {stored} changes stored and undone; none lost, no damage"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
