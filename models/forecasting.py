"""A forecast on all cores. Each run depends on the seed and its number alone, so the workers' count changes nothing."""

import gc
import os
import signal
import sys
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from itertools import count, takewhile
from multiprocessing import get_context, parent_process
from threading import Thread

from rules.forecast.run import Forecast, Result, Skirmish
from rules.forecast.tally import Tally

_BATCH = 250  # figures' runs at once: few enough for early figures and a quick stop
_BATCHES_EACH = 4  # at least, so that the workers end together


def _serve() -> None:
    """A worker yields to the window, leaves Ctrl+C to it, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    gc.freeze()
    gc.set_threshold(20_000)  # the rules make many values and no cycles
    Thread(target=watch, daemon=True).start()


_serials = count()
_in_hand: dict[int, Forecast] = {}


def _play(serial: int, forecast: Forecast, numbers: range) -> list[Result]:
    """Every batch plays the first one's copy, since the rules keep what they work out by a character's identity."""
    if serial not in _in_hand:
        _in_hand.clear()
        _in_hand[serial] = forecast
    return [Skirmish(_in_hand[serial], number, recorded=False).play() for number in numbers]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 60)


class Forecaster:
    """Keeps its workers between forecasts, so that a second one starts at once."""

    def __init__(self, workers: int = 0) -> None:
        # Not forked: the window's process has threads.
        self._workers = workers or cores()
        self._new_pool = partial(ProcessPoolExecutor, self._workers, get_context("spawn"), _serve)
        self._pool = self._new_pool()
        self._batches: list[Future[list[Result]]] = []

    def start(self, forecast: Forecast) -> None:
        self.stop()
        try:
            self._hand_out(forecast)
        except BrokenExecutor:  # the system has stopped a worker since the last one
            self._pool = self._new_pool()
            self._hand_out(forecast)

    def _hand_out(self, forecast: Forecast) -> None:
        runs, play = forecast.runs, partial(_play, next(_serials), forecast)
        size = min(_BATCH // len(forecast.cast.characters), runs // (_BATCHES_EACH * self._workers))
        numbers, size = range(1, runs + 1), max(1, size, runs // 1000)
        self._batches = [self._pool.submit(play, numbers[at : at + size]) for at in range(0, runs, size)]

    def stop(self) -> None:
        for batch in self._batches:
            batch.cancel()
        self._batches = list(takewhile(_is_in, self._batches))

    @property
    def finished(self) -> bool:
        return all(map(Future.done, self._batches))

    def so_far(self) -> Tally:
        """The first runs, with no gaps: short fights end sooner, and would tilt early figures."""
        return Tally([result for batch in takewhile(_is_in, self._batches) for result in batch.result()])

    def wait(self) -> Tally:
        return Tally([result for batch in self._batches for result in batch.result()])

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _is_in(batch: Future[list[Result]]) -> bool:
    return batch.done() and not batch.cancelled()
