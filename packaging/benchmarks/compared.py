"""One measure that both releases can take. Run by either, it prints the times as JSON.

compared.py board [ENTRIES] | paint | switches | forecast
"""

import json
import os
import sys
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter, sleep
from typing import Any


def _own(name: str) -> Any:
    """The release's own module, since each has its classes in other places."""
    return import_module(name if find_spec(name) else f"benchmark_{name}")


def board(path: Path, entries: str = "0") -> dict[str, list[float]]:
    _own("campaigns").battle(path, 60, 100)
    if int(entries):
        _own("campaigns").add_history(path, int(entries))
    os.sync()
    with closing(_own("board").Board(path, 1366, 768)) as shown:
        times = {"pointing": list(shown.pointings()), "click": [], "bytes": [path.stat().st_size]}
        for took in shown.actions():
            times["click"].append(took)
            times["bytes"].append(path.stat().st_size)
    return times | getattr(shown, "parts", {})


def paint(path: Path) -> dict[str, list[float]]:
    """Of today's release alone."""
    tools = _own("board")
    _own("campaigns").battle(path, 100, 200, tools.background(4096))
    with closing(tools.Board(path, 1920, 1080)) as shown:
        return {"frames": list(shown.frames()), "names": shown.placing_names}


def switches(path: Path) -> dict[str, list[float]]:
    """From the click until the window is repainted, after a visit to every screen. Each screen is in view in turn."""
    from PySide6.QtWidgets import QToolButton

    tools, campaigns = _own("board"), _own("campaigns")
    campaigns.sample(path)
    tools.FIGHT = "shore"
    times: dict[str, list[float]] = {"theme": [], "language": [], "visit": [], "painting": []}
    with closing(tools.Board(path, 1366, 768)) as shown:

        def press(name: str) -> float:
            (button,) = (it for it in shown.window.findChildren(QToolButton, name) if it.isVisible())
            handling, painting = map(tools.milliseconds, (button.click, tools.settle))
            times["painting"] += [painting] * (name == "language")
            return float(handling + painting)

        screens = [it.objectName() for it in shown.window.findChildren(QToolButton) if it.objectName()[:3] == "go:"]
        for screen in screens:
            press(screen)
        for switch in ("theme", "language"):
            for in_view in ("go:party", "go:shop", "go:runes", "go:board", "go:rules"):
                press(in_view)
                times[switch].append(press(switch))
                times["visit"] += [press(it) for it in screens if it != in_view]
    return times


def forecast(_: Path) -> dict[str, list[float]]:
    from models.forecasting import Forecaster
    from rules.forecast.run import Forecast

    wanted, begun = Forecast(_own("campaigns").four_against_six(), 1000, 0), perf_counter()
    with closing(Forecaster(2)) as forecaster:
        forecaster.start(wanted)
        while not forecaster.so_far().runs:
            sleep(0.02)
        first = perf_counter() - begun
        forecaster.wait()
        return {"first": [first], "all": [perf_counter() - begun]}


if __name__ == "__main__":
    if sys.argv[1] != "forecast":
        _app = import_module("PySide6.QtWidgets").QApplication([])
    _file = Path(os.environ["SKJALDBORG_HOME"]) / "measured.skjald"
    print(json.dumps(globals()[sys.argv[1]](_file, *sys.argv[2:])))
