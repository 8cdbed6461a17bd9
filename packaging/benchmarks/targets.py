"""Each measure of the benchmark, with its target."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import campaigns
import history
import icepool_odds
from board import Board, background, milliseconds

from models.campaign_file import CampaignFile
from models.forecasting import Forecaster
from rules.combat.attack.blow import body_damage
from rules.combat.attack.odds import odds_of, plain_attack
from rules.combat.attack.parry import ahead_of
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.forecast.run import Forecast
from rules.sheet.condition import AwardBenny

HISTORY, FIGHTS = 100_000, 300
Figures = Iterator[tuple[str, float, float | None]]
"""What was measured, its figure, and the most that it may be."""


def slowest_5_percent(times: Iterable[float]) -> float:
    return quantiles(times, n=20)[-1]


def _start(folder: Path, *arguments: str) -> tuple[float, float]:
    """Each in a new home, so that a backup is due."""
    with TemporaryDirectory(dir=folder) as home:
        command, begun = (
            [sys.executable, str(Path(__file__).with_name("start.py")), *arguments],
            perf_counter(),
        )
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"SKJALDBORG_HOME": home}) as process:
            assert process.stdout
            megabytes, took = float(process.stdout.readline()), perf_counter() - begun
            process.kill()
    return took, megabytes


def start(folder: Path) -> Figures:
    small, large = folder / "small.skjald", folder / "large.skjald"
    campaigns.sample(small)
    campaigns.years_old(large)
    campaigns.add_history(large, HISTORY)
    os.sync()
    rounds = [[_start(folder, *it) for it in (("--bare", str(small)), (str(small),), (str(large),))] for _ in range(9)]
    bare, ours, old = ([took for took, _ in starts] for starts in zip(*rounds, strict=True))
    yield "start of a bare window, s", median(bare), None
    yield "start with the sample, s", median(ours), None
    yield "  times the bare window", median(map(truediv, ours, bare)), 1.5
    yield "  memory, MB", max(starts[1][1] for starts in rounds), 160
    yield "start with the large campaign, times the sample", median(map(truediv, old, ours)), 1.25


def board(folder: Path) -> Figures:
    paths = folder / "new.skjald", folder / "old.skjald"
    for path in paths:
        campaigns.battle(path, 60, 100)
    campaigns.add_history(paths[1], HISTORY)
    os.sync()
    clicks, sizes = [], list[int]()
    for path in paths:
        with closing(Board(path, 1366, 768)) as shown:
            if path is paths[0]:
                pointing = slowest_5_percent(shown.pointings())
            sizes.append(path.stat().st_size)
            times = []
            for took in shown.actions():
                times.append(took)
                sizes.append(path.stat().st_size)
            clicks.append(slowest_5_percent(times))
    yield "click to stored and redrawn, 95%, ms", clicks[0], 50
    yield "  with 100,000 journal entries, times that", clicks[1] / clicks[0], 1.5
    # A file grows by whole pages, so single actions are taken ten at a time.
    yield "file growth, median, kB an action", median(b - a for a, b in pairwise(sizes[:101:10])) / 10_000, 2
    yield "reach, path, line of fire and odds, 95%, ms", pointing, 16


def past(folder: Path) -> Figures:
    paths = folder / "one.skjald", folder / "many.skjald"
    for path, count in zip(paths, (1, FIGHTS), strict=True):
        history.fights(path, count)
        with closing(CampaignFile(path)) as file:
            file.commit([perform(file.campaign, AwardBenny(), AppDice())])
    with closing(CampaignFile(paths[0])) as one, closing(CampaignFile(paths[1])) as many:
        for (name, alone), among in zip(history.jobs(one).items(), history.jobs(many).values(), strict=True):
            times = [(milliseconds(alone), milliseconds(among)) for _ in range(9)]
            yield f"{name}, ms", median(took for took, _ in times), None
            yield f"  among {FIGHTS} fights, ms", median(took for _, took in times), 50 if "undo" in name else 500
        rows, blobs = many.contents()
    yield "a fight's opening, kB", median(len(blobs[row["opening"]]) for row in rows if row["opening"]) / 1000, 10


def paint(folder: Path) -> Figures:
    campaigns.battle(folder / "wide.skjald", 100, 200, background(4096))
    with closing(Board(folder / "wide.skjald", 1920, 1080)) as shown:
        frames = list(shown.frames())
    yield "full repaint in pan and zoom, median, ms", median(frames), 16
    yield "  95%, ms", slowest_5_percent(frames), 16


def odds(_: Path) -> Figures:
    """Gunnar's axe against the chieftain's shield, from the plan on. Neither side keeps anything between calls."""
    scene = Scene(campaigns.four_against_six(), "shore")
    target = next(who for who in scene.encounter.figures if scene.name(who) == "Ketil")
    scene = scene.with_figure(replace(scene.figure("gunnar"), cell=ahead_of(scene.figure(target))))
    plan, victim, bearer = plain_attack(scene, "gunnar", target), scene.figure(target), scene.profile(target)
    damage, toughness = body_damage(scene, plan.blow, victim)
    assert bearer.shield
    numbers = icepool_odds.Numbers(
        *(plan.ask.dice, plan.ask.modifiers.total, plan.bands.shield, plan.bands.body, plan.bands.raises),
        *(damage.dice, damage.modifiers.total, toughness.total),
        durability=bearer.durability_left(bearer.shield),
        shield_aces=True,
    )
    assert abs(icepool_odds.odds(numbers)["split"] - odds_of(scene, plan).split) < 1e-9
    pairs = [
        (
            milliseconds(lambda: odds_of(scene, plain_attack(scene, "gunnar", target))),
            milliseconds(partial(icepool_odds.odds, numbers)),
        )
        for _ in range(200)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    yield "exact odds of one attack, ms", ours, None
    yield "  as a share of icepool's time", ours / theirs, 1 / 3


def forecast(_: Path) -> Figures:
    wanted, begun = Forecast(campaigns.four_against_six(), 1000, 0), perf_counter()
    with closing(Forecaster(2)) as forecaster:
        forecaster.start(wanted)
        while not forecaster.so_far().runs:
            sleep(0.02)
        yield "forecast's first figures, s", perf_counter() - begun, 2
        forecaster.wait()
        yield "1,000 fights of four against six, two workers, s", perf_counter() - begun, 20


def imports(_: Path) -> Figures:
    cases = Path(__file__).parents[2] / "tests" / "cases"
    for command, case in (("check", "characters/skald.toml"), ("replay", "fights/shield-wall.toml")):
        line = [sys.executable, "-X", "importtime", "-m", "gui", command, str(cases / case)]
        loaded = subprocess.run(line, capture_output=True, text=True, check=True).stderr
        yield (
            f"{command}: widget and database modules loaded",
            len(re.findall("QtWidgets|QtGui|sqlalchemy|sqlite3", loaded)),
            0,
        )


def posts(_: Path) -> Figures:
    command = [sys.executable, str(Path(__file__).with_name("posts.py"))]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True).stdout.split() for _ in range(5)]
    yield "loading the reader of posts and its dictionary, s", median(float(it[0]) for it in runs), None
    yield "drafting a page of 30 posts, s", median(float(it[1]) for it in runs), 1


PARTS = {it.__name__: it for it in (start, board, past, posts, paint, odds, forecast, imports)}
