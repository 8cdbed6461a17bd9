"""The command line: its arguments, and its errors."""

import argparse
import builtins
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from gui.cli.commands import COMMANDS, FAILED, count_up_to, window
from gui.display import missing_libraries_advice
from models.errors import FileError
from rules.core import limits
from rules.core.refusal import Refusal

_INTERRUPTED = 130
_MOST_WORKERS = 60  # Windows allows no more


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # a bundle starts its forecast's workers by running itself
        import_module("multiprocessing").freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except ImportError as error:
        if not (advice := missing_libraries_advice(str(error))):
            raise
        print(advice, file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    return FAILED


def _run(arguments: list[str]) -> int:
    common = argparse.ArgumentParser(prog="skjaldborg", add_help=False, allow_abbrev=False)
    common.add_argument("--lang", choices=("ru", "en"))
    chosen, arguments = common.parse_known_args(arguments)
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else ""
    if not name:
        _load_quickly()
    from gui.language import set_language, system_language, tr
    from gui.wording.refusals import file_error_text, refusal_text

    set_language(chosen.lang or system_language())
    summaries = {
        "check": tr("print a character's numbers and problems"),
        "replay": tr("play a fight file and print its log"),
        "post": tr("print a fight file, or a campaign's fight, as a forum post"),
        "odds": tr("print the exact odds of an attack, after a fight file's steps"),
        "forecast": tr("play a fight file out many times"),
        "sheet": tr("print a character, or every hero of a campaign, to a PDF"),
        "import": tr("add characters, fights and maps to a campaign, or read an exported one back"),
        "export": tr("print a whole campaign as JSON"),
    }
    parser = argparse.ArgumentParser(
        prog=f"skjaldborg {name}".strip(),
        parents=[common],
        description=summaries.get(name, tr("open the window, on that campaign, a player's hero, or the last one")),
        epilog=None if name else "\n".join(f"skjaldborg {it:<9} {summary}" for it, summary in summaries.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file",
        type=Path,
        metavar={"": "CAMPAIGN|HERO.toml", "import": "CAMPAIGN", "export": "CAMPAIGN"}.get(name, "FILE"),
        nargs=None if name else "?",
    )
    if name == "import":
        parser.add_argument("sources", type=Path, metavar="FILE", nargs="+")
    if name in ("check", "replay", "odds", "forecast"):
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help=tr("print JSON"))
        if name == "replay":
            output.add_argument("--players", action="store_true", help=tr("print only what the players may know"))
    if name == "post":
        parser.add_argument("--format", choices=("dm", "phpbb", "discord", "plain"), default="plain")
        parser.add_argument("--encounter", metavar="NAME", help=tr("which fight of a campaign; the newest by default"))
    if name == "odds":
        parser.add_argument("--who", required=True, metavar="ID")
        parser.add_argument("--target", required=True, metavar="ID")
    if name == "forecast":
        parser.add_argument("--runs", type=partial(count_up_to, limits.RUNS), default=1000, metavar="N")
        parser.add_argument("--workers", type=partial(count_up_to, _MOST_WORKERS), default=0, metavar="N")
        parser.add_argument("--cautious", action="store_true", help=tr("No Wild Attacks"))
        parser.add_argument("--save", nargs=2, metavar=("N", "OUT.toml"), help=tr("write run N as a fight file"))
    if name in ("replay", "post", "odds", "forecast"):
        parser.add_argument("--seed", type=int, default=0, help=tr("for the rolls that the file does not list"))
    if name == "sheet":
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
        parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    if name == "export":
        parser.add_argument("-o", "--output", type=Path, metavar="OUT.json", help=tr("write it to this file"))
    options = parser.parse_args(arguments, chosen)
    try:
        return COMMANDS.get(name, window)(options)
    except FileError as error:
        why = file_error_text(error)
    except Refusal as refusal:
        why = " ".join(f"{options.file}: {refusal_text(refusal)}".splitlines())
    except argparse.ArgumentTypeError as error:
        parser.error(str(error))
    print(f"skjaldborg: {why}", file=sys.stderr)
    return FAILED


def _load_quickly() -> None:
    """The window's start. `run_window` switches the collector on again."""
    gc.disable()  # all that is made before the window is up lives on
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every package's metadata
    # PySide hooks `import` to read the source of every module, for a `__feature__` that we do not use.
    import_module("PySide6")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
