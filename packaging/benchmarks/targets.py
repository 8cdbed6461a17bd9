"""Each measure of the benchmark, with its target."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from operator import truediv
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import campaigns
import icepool_odds
from board import milliseconds
from releases import TODAY, first_release, in_turn

from models.campaign_file import CampaignFile
from rules.combat.attack.blow import body_damage
from rules.combat.attack.odds import odds_of, plain_attack
from rules.combat.attack.parry import ahead_of
from rules.derived.scene import Scene
from rules.dice.chances import dice_chances

HISTORY, FIGHTS, MANY_FIGHTS = 100_000, 30, 300
_ROUNDS = 5  # of the board's measures, each in a new process
_OF_THE_PAST = {
    "undo": ("Undo", 50),
    "redo": ("Redo", 50),
    "post": ("Post", 50),
    "whole post": ("Post of the whole fight", None),
    "correct": ("opening Correct", None),
    "preview": ("a Correct preview", 50),
    "search": ("opening the quick search", 50),
    "letter": ("a search's slowest letter", 50),
}
Figures = Iterator[tuple[str, float, float | None]]
"""What was measured, its figure, and the most that it may be."""


def slowest_5_percent(times: Iterable[float]) -> float:
    return quantiles(times, n=20)[-1]


def _each_ones_median(times: list[float]) -> list[float]:
    """Every round does the same things, so this keeps the slow ones among them and drops the machine's stalls."""
    each = len(times) // _ROUNDS
    return [median(times[at::each]) for at in range(each)]


def _start(home: Path, *arguments: str) -> tuple[float, float]:
    """Its seconds and its megabytes."""
    command, begun = [sys.executable, str(Path(__file__).with_name("start.py")), *arguments], perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"SKJALDBORG_HOME": str(home)}) as process:
        assert process.stdout
        megabytes = float(process.stdout.readline())
        return perf_counter() - begun, megabytes


def _first_start(folder: Path, *arguments: str) -> tuple[float, float]:
    """In a new home, where the spare has yet to be copied."""
    with TemporaryDirectory(dir=folder) as home:
        return _start(Path(home), *arguments)


@cache
def _fights(folder: Path, count: int) -> Path:
    campaigns.fights(path := folder / f"{count} fights.skjald", count)
    return path


def start(folder: Path) -> Figures:
    campaigns.sample(small := folder / "sample.skjald")
    both = str(small), str(_fights(folder, MANY_FIGHTS))
    first_starts = [[_first_start(folder, it)[0] for it in both] for _ in range(3)]
    for path in both:
        _start(folder / "home", path)
    os.sync()
    kinds = ("--bare", both[0]), both[:1], both[1:]
    rounds = [[_start(folder / "home", *it) for it in kinds] for _ in range(25)]
    bare, ours, large = ([took for took, _ in starts] for starts in zip(*rounds, strict=True))
    yield "start of a bare window, s", median(bare), None
    yield "start with the sample, s", median(ours), None
    yield "  times the bare window", median(map(truediv, ours, bare)), 1.25
    yield "  memory, MB", max(starts[1][1] for starts in rounds), 160
    yield f"start with {MANY_FIGHTS} fights, times the sample", median(map(truediv, large, ours)), 1.25
    yield "  the first time on a computer", median(many / few for few, many in first_starts), None


def _against_the_first(what: str, ours: float, first: float, most: float) -> Figures:
    yield what, ours, None
    yield "  in the first release", first, None
    yield "  as a share of that", ours / first, most


def board(_: Path) -> Figures:
    ours, first = in_turn(_ROUNDS, (TODAY, "board"), (first_release(), "board"))

    def slow(times: list[float]) -> float:
        return slowest_5_percent(_each_ones_median(times))

    def compared(what: str, name: str) -> Figures:
        return _against_the_first(f"{what}, 95%, ms", slow(ours[name]), slow(first[name]), 1 / 2)

    yield from compared("click to stored and redrawn", "click")
    for what, part in (("playing and storing", "storing"), ("layout and painting", "painting")):
        yield f"  its {what} alone, as such a share", slow(ours[part]) / slow(first["click"]), None
    yield from compared("reach, path, line of fire and odds", "pointing")
    (late,) = in_turn(1, (TODAY, "board", HISTORY))
    yield "click with 100,000 journal entries, times without", median(late["click"]) / median(ours["click"]), 1.5
    # A file grows by whole pages, so single actions are taken ten at a time.
    yield "file growth, median, kB an action", median(b - a for a, b in pairwise(ours["bytes"][:101:10])) / 10_000, 2


def past(folder: Path) -> Figures:
    paths = _fights(folder, FIGHTS), _fights(folder, MANY_FIGHTS)
    few, many = in_turn(3, *((TODAY, path) for path in paths), script="history.py")
    for name, (what, most) in _OF_THE_PAST.items():
        yield f"{what}, ms", median(few[name]), most
        yield f"  with {MANY_FIGHTS} fights, times that", median(many[name]) / median(few[name]), most and 1.5
        yield "  the slowest, loading included, ms", max(few[name]), None
    with closing(CampaignFile(paths[0])) as file:
        rows, blobs = file.contents()
    yield "a fight's opening, kB", median(len(blobs[row["opening"]]) for row in rows if row["opening"]) / 1000, 10


def switches(_: Path) -> Figures:
    ours, first = in_turn(2, (TODAY, "switches"), (first_release(), "switches"))
    for name in ("theme", "language"):
        yield from _against_the_first(f"switching the {name}, ms", mean(ours[name]), mean(first[name]), 1 / 4)
    yield "  its layout and painting alone, as such a share", mean(ours["painting"]) / mean(first["language"]), None
    yield "the next visit to a screen, ms", mean(ours["visit"]), None
    yield "  in the first release", mean(first["visit"]), None


def paint(_: Path) -> Figures:
    (times,) = in_turn(_ROUNDS, (TODAY, "paint"))
    frames, names = (_each_ones_median(times[it]) for it in ("frames", "names"))
    yield "full repaint in pan and zoom, median, ms", median(frames), 16
    yield "  95%, ms", slowest_5_percent(frames), 16
    yield "placing the names once the zoom rests, 95%, ms", slowest_5_percent(names), None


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

    def afresh() -> None:
        dice_chances.cache_clear()
        odds_of(scene, plain_attack(scene, "gunnar", target))

    pairs = [(milliseconds(afresh), milliseconds(partial(icepool_odds.odds, numbers))) for _ in range(200)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    yield "exact odds of one attack, ms", ours, None
    yield "  as a share of icepool's time", ours / theirs, 1 / 3


def forecast(_: Path) -> Figures:
    ours, first = in_turn(2, (TODAY, "forecast"), (first_release(), "forecast"))
    yield "forecast's first figures, s", median(ours["first"]), 2
    yield from _against_the_first("1,000 fights of four against six, s", mean(ours["all"]), mean(first["all"]), 1 / 2.5)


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


PARTS = {it.__name__: it for it in (start, board, past, switches, posts, paint, odds, forecast, imports)}
