"""Kill the process, overwrite the file and flip its bits, and check that nothing is lost or changed unnoticed.

.venv/bin/python packaging/benchmarks/stress.py [FAULTS]    (needs fork, so not on Windows)

What a file holds is read with plain SQL and compared with what was played, so the app's checksums are not the judge.
"""

import os
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.sample import sample_campaign
from models.storage.copies import check_whole
from models.versions import Relation, compare, give_way, keep_ours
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


class UnnoticedError(Exception):
    """Something was lost or changed, and the app did not say so."""


def require(truth: object, otherwise: str) -> None:
    if not truth:
        raise UnnoticedError(otherwise)


def some_command(campaign: Campaign, chance: Random) -> Step:
    who, other = chance.sample(list(campaign.encounters["shore"].figures), 2)
    hero = chance.choice(campaign.cast(Role.HERO)).id
    return chance.choice([Attack("shore", who, other), SetCondition(who, "out", 0), Buy(hero, "arrow", gift=True)])


def play(file: CampaignFile, chance: Random, changes: int = 1) -> None:
    while changes:
        with suppress(Refusal):
            outcome = perform(file.campaign, some_command(file.campaign, chance), AppDice(), overrule=True)
            if outcome.campaign != file.campaign:
                file.commit([outcome])
                changes -= 1


def held_by(path: Path) -> object:
    """The schema and every row, the undo history's among them."""
    with closing(sqlite3.connect(path)) as connection:
        require(connection.execute("PRAGMA integrity_check").fetchone() == ("ok",), f"{path.name} is damaged")
        return sorted(connection.iterdump())


def shown_by(file: CampaignFile) -> Iterator[object]:
    """All that a GM can see of it, each thing as soon as it is read."""
    yield file.campaign
    yield file.titles()
    yield from (file.log(where, 10) for where in ("shore", None))
    yield file.record("shore")
    yield file.picture(file.campaign.encounters["shore"].background)


def undone_to_start(file: CampaignFile) -> Iterator[object]:
    yield from shown_by(file)
    while file.titles()[0]:
        file.undo()
        yield file.campaign, file.titles()


class Stress:
    """Each fault befalls a fresh copy of one campaign. It returns what came of it, or raises `UnnoticedError`."""

    def __init__(self, folder: Path) -> None:
        self._first, self._folder = folder / "first.skjald", folder / "trial"
        self._path, self._spare = self._folder / "saga.skjald", self._folder / "spare.sqlite"
        with closing(CampaignFile.create(self._first, *sample_campaign("ru", 0))) as file:
            file.commit([perform(file.campaign, RollInitiative("shore"), AppDice())])
            play(file, Random(0), 20)
        self._held = held_by(self._first)
        self._afresh()
        with closing(CampaignFile(self._path)) as file:
            self._shown = list(undone_to_start(file))

    def _afresh(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        shutil.copy(self._first, self._path)

    def _opened(self) -> "closing[CampaignFile]":
        return closing(CampaignFile(self._path, self._spare))

    def suffer(self, fault: Callable[["Stress", Random], str], seed: int) -> str:
        self._afresh()
        return fault(self, Random(seed))

    def kill(self, chance: Random) -> str:
        heard, confirmations = os.pipe()
        if not (child := os.fork()):
            try:
                file = CampaignFile(self._path, self._spare)
                while True:
                    play(file, chance)
                    os.write(confirmations, b".")  # the window would show it now
            finally:
                os._exit(1)
        os.close(confirmations)
        confirmed = len(os.read(heard, 1))
        time.sleep(chance.uniform(0, 0.05))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        with os.fdopen(heard, "rb") as pipe:
            confirmed += len(pipe.read())
        inside = Path(f"{self._path}-journal").exists()
        with self._opened() as file:
            require(not file.storage.look(), "a kill was taken for an outside change")
            check_whole(self._path)
            stored = 0
            while file.titles()[0] and (file.campaign, file.log("shore", 10)) != (self._shown[0], self._shown[2]):
                file.undo()
                stored += 1
        # One more than was confirmed is no loss: it was killed between the commit and the byte.
        require(confirmed and stored - confirmed in (0, 1), f"{confirmed} changes were confirmed, and {stored} stored")
        return "inside a write" if inside else "between writes"

    def overwrite(self, chance: Random, *, in_place: bool) -> str:
        here, there = chance.choice([(1, 1), (1, 1), (2, 3), (3, 1), (0, 2), (2, 0)])
        with closing(CampaignFile(other := Path(shutil.copy(self._first, self._folder / "other.skjald")))) as file:
            play(file, chance, there)
        theirs, data = held_by(other), other.read_bytes()
        torn = in_place and chance.random() < 0.2
        put = partial(self._copy_in_place, data, chance, torn=torn) if in_place else partial(other.replace, self._path)
        while_open = torn or not here or chance.random() < 0.75
        with self._opened() as file:
            play(file, chance, here)
            if here > 1:
                file.undo()
            list(shown_by(file))
            ours = held_by(self._path)
            with closing(CampaignFile(self._path)) as twin:
                shown = list(shown_by(twin))
            if while_open:
                file.storage.spare.wait() if file.storage.spare else None
                put()
                relation = self._go_on(file, chance, shown, ours, None if torn else theirs)
        if not while_open:
            put()
            with self._opened() as file:
                relation = self._go_on(file, chance, shown, ours, theirs)
        expected = Relation.PARTED if here and there else Relation.OLDER if here else Relation.CONTINUES
        require(relation is (Relation.UNREADABLE if torn else expected), f"the file was called {relation}")
        return "half copied" if torn else "while open" if while_open else "while closed"

    def _copy_in_place(self, data: bytes, chance: Random, *, torn: bool) -> None:
        before = self._path.stat()
        with self._path.open("r+b") as raw:
            raw.write(data[: chance.randrange(len(data) // 2)] if torn else data)
            raw.truncate()
        if chance.random() < 0.5:  # as when both computers wrote within one tick of the clock
            os.utime(self._path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def _go_on(self, file: CampaignFile, chance: Random, shown: object, ours: object, theirs: object) -> Relation:
        """Play on after an overwrite, and choose a version."""
        found, aside = self._path.read_bytes(), self._folder / "aside.skjald"
        if chance.random() < 0.5:
            require(list(shown_by(file)) == shown, "the window shows what it did not play")
        with suppress(FileError):
            file.undo() if chance.random() < 0.3 else play(file, chance)
            raise UnnoticedError("play went on in a file that had been replaced")
        require(list(shown_by(file)) == shown, "the window shows what it did not play")
        require(self._path.read_bytes() == found, "the other version was written to")
        relation = compare(file).relation
        if theirs and chance.random() < 0.5:
            give_way(file, aside)
            require((held_by(aside), held_by(self._path)) == (ours, theirs), "a version was not kept whole")
        else:
            keep_ours(file, aside)
            require((held_by(self._path), aside.read_bytes()) == (ours, found), "a version was not kept whole")
            play(file, chance)
        return relation

    def _flip(self, chance: Random) -> None:
        data = self._path.read_bytes()
        # Much of a file is empty, where a flip tests nothing.
        at = chance.choice([at for at, byte in enumerate(data) if byte] if chance.random() < 0.8 else range(len(data)))
        with self._path.open("r+b") as raw:
            raw.seek(at)
            raw.write(bytes([data[at] ^ 1 << chance.randrange(8)]))

    def _backed_up(self) -> bool:
        backups = Backups(self._folder, self._path)
        with suppress(FileError):
            backups.make(datetime.now())
        require(all(held_by(it.path) == self._held for it in backups.listed()), "a damaged file was backed up")
        return bool(backups.listed())

    def flip_while_closed(self, chance: Random) -> str:
        """With no spare to fall back on, as on another computer."""
        self._flip(chance)
        sound = self._backed_up()
        try:
            with closing(CampaignFile(self._path)) as file:
                for seen, played in zip(undone_to_start(file), self._shown, strict=True):
                    require(seen == played, "damage was shown")
        except FileError:
            return "noticed"
        return "harmless" if sound else "noticed"

    def flip_while_open(self, chance: Random) -> str:
        with self._opened() as file:
            file.storage.spare.wait() if file.storage.spare else None
            self._flip(chance)
            require(all(a == b for a, b in zip(shown_by(file), self._shown, strict=False)), "damage was shown")
            sound = self._backed_up()
            file.copy_to(copy := self._folder / "copy.skjald")
            require(held_by(copy) == self._held, "the window's version was not kept whole")
        return "harmless" if sound else "noticed"


# Each kind, and its share in ten.
FAULTS: dict[str, tuple[Callable[[Stress, Random], str], int]] = {
    "kill": (Stress.kill, 2),
    "overwrite in place": (partial(Stress.overwrite, in_place=True), 2),
    "overwrite by rename": (partial(Stress.overwrite, in_place=False), 1),
    "bit flipped while closed": (Stress.flip_while_closed, 4),
    "bit flipped while open": (Stress.flip_while_open, 1),
}


def main(faults: int, kinds: Sequence[str] = tuple(FAULTS)) -> int:
    """Returns how many ended badly."""
    turns = [kind for kind in kinds for _ in range(FAULTS[kind][1])]
    outcomes, bad = Counter[tuple[str, str]](), 0
    with tempfile.TemporaryDirectory() as folder:
        stress = Stress(Path(folder))
        for seed in range(faults):
            kind = turns[seed % len(turns)]
            try:
                outcomes[kind, stress.suffer(FAULTS[kind][0], seed)] += 1
            except Exception as error:  # a traceback is a failure too
                print(f"fault {seed}, {kind}: {error!r}", flush=True)
                bad += 1
    for (kind, outcome), count in sorted(outcomes.items()):
        print(f"{count:>5}  {kind}: {outcome}")
    print(f"{faults} faults, {bad} of them with something lost, changed unnoticed or ending in a traceback")
    return bad


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if sys.argv[1:] else 1000)))
