"""The command line. Each command imports only what it needs: `check` and `replay` load no widgets and no database."""

import argparse
import builtins
import gc
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from functools import partial
from importlib import import_module
from pathlib import Path

from gui.display import missing_libraries_advice
from models.errors import FileError
from rules import limits
from rules.refusal import Refusal

FINE, FLAGGED, FAILED = 0, 1, 2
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
    name = arguments.pop(0) if arguments and arguments[0] in _COMMANDS else ""
    if not name:
        _load_quickly()
    from gui.language import set_language, system_language, tr
    from gui.reports.refusals import file_error_text, refusal_text

    set_language(chosen.lang or system_language())
    summaries = {
        "check": tr("print a character's numbers and problems"),
        "replay": tr("play a fight file and print its log"),
        "post": tr("play a fight file and print it as a forum post"),
        "odds": tr("print the exact odds of an attack, after a fight file's steps"),
        "forecast": tr("play a fight file out many times"),
        "sheet": tr("print a character, or every hero of a campaign, to a PDF"),
        "import": tr("add characters, fights and maps to a campaign, or read an exported one back"),
        "export": tr("print a whole campaign as JSON"),
    }
    parser = argparse.ArgumentParser(
        prog=f"skjaldborg {name}".strip(),
        parents=[common],
        description=summaries.get(name, tr("open the window, on that campaign or the last one")),
        epilog=None if name else "\n".join(f"skjaldborg {it:<9} {summary}" for it, summary in summaries.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file",
        type=Path,
        metavar="CAMPAIGN" if name in ("", "import", "export") else "FILE",
        nargs=None if name else "?",
    )
    if name == "import":
        parser.add_argument("sources", type=Path, metavar="FILE", nargs="+")
    if name in ("check", "replay", "odds", "forecast"):
        parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    if name == "post":
        parser.add_argument("--format", choices=("dm", "phpbb", "discord", "plain"), default="plain")
    if name == "odds":
        parser.add_argument("--who", required=True, metavar="ID")
        parser.add_argument("--target", required=True, metavar="ID")
    if name == "forecast":
        parser.add_argument("--runs", type=partial(_count, limits.RUNS), default=1000, metavar="N")
        parser.add_argument("--workers", type=partial(_count, _MOST_WORKERS), default=0, metavar="N")
        parser.add_argument("--cautious", action="store_true", help=tr("No Wild Attacks"))
        parser.add_argument("--save", nargs=2, metavar=("N", "OUT.toml"), help=tr("write run N as a fight file"))
    if name in ("replay", "post", "odds", "forecast"):
        parser.add_argument("--seed", type=int, default=0, help=tr("for the rolls that the file does not list"))
    if name == "sheet":
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
        parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    options = parser.parse_args(arguments, chosen)
    try:
        return _COMMANDS.get(name, _window)(options)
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


def _count(most: int, typed: str) -> int:
    from gui.language import tr

    if not (typed.isdecimal() and len(typed) < 10 and 0 < int(typed) <= most):
        raise argparse.ArgumentTypeError(tr("it takes a number from 1 to {most}", most=most))
    return int(typed)


def _print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def _check(options: argparse.Namespace) -> int:
    from gui.reports.checking import character_text, check_json, only_text
    from models.exchange.any_file import read_alone
    from rules.character.problems import problems_of

    campaign, arrival = read_alone(options.file)
    (profile,) = map(campaign.profile, campaign.characters)
    problems = problems_of(profile)
    if options.json:
        _print_json(check_json(profile))
    else:
        print(character_text(profile, problems, only_text(arrival, profile)))
    return FLAGGED if problems else FINE


def _replay(options: argparse.Namespace) -> int:
    from gui.language import tr
    from gui.reports.log import plain_log
    from gui.reports.refusals import refusal_text
    from models.exchange.fight_toml import read_fight
    from models.exchange.replay import played_json, replay

    steps = list(replay(read_fight(options.file, options.seed)))
    if options.json:
        _print_json({"steps": list(map(played_json, steps))})
    else:
        for step_number, played in enumerate(steps, 1):
            lines = plain_log(played.events)
            if played.refusal:
                lines = [
                    tr("Refused ({code}): {reason}", code=played.refusal.kind, reason=refusal_text(played.refusal))
                ]
            print(f"{step_number:>3}. " + "\n     ".join(lines))
    return FLAGGED if any(played.refusal for played in steps) else FINE


def _post(options: argparse.Namespace) -> int:
    from gui.reports.markup import FORUMS, messages_of
    from gui.reports.post import Told, post_of
    from models.exchange.fight_toml import read_fight
    from models.exchange.replay import replay
    from rules.fight.scene import Scene

    fight = read_fight(options.file, options.seed)
    steps = list(replay(fight))
    campaigns = [fight.campaign, *(played.campaign for played in steps)]
    record = (Told(played.events, before, played.campaign) for played, before in zip(steps, campaigns, strict=False))
    post = post_of(record, Scene(campaigns[-1], fight.encounter))
    print("\n\f\n".join(messages_of(post, FORUMS[options.format])))
    return FLAGGED if any(played.refusal for played in steps) else FINE


def _odds(options: argparse.Namespace) -> int:
    from gui.reports.odds import odds_text
    from gui.reports.refusals import refusal_text
    from models.exchange.fight_toml import read_fight
    from models.exchange.replay import played_out
    from rules.fight.odds import odds_of, plain_attack, why_out_of_reach

    fight = read_fight(options.file, options.seed)
    scene, refused = played_out(fight)
    plan = plain_attack(scene, fight.names.figure(options.who), fight.names.figure(options.target))
    odds = odds_of(scene, plan)
    if options.json:
        _print_json(asdict(odds))
    else:
        print(odds_text(scene, plan, odds))
    if why_not := why_out_of_reach(scene, plan):
        print(f"skjaldborg: {refusal_text(why_not)}", file=sys.stderr)
    return FLAGGED if refused or why_not else FINE


def _forecast(options: argparse.Namespace) -> int:
    from gui.reports.odds import forecast_text
    from models.exchange.fight_toml import read_fight
    from models.exchange.forecast_json import forecast_json
    from models.exchange.replay import played_out
    from models.forecasting import Forecaster
    from rules.forecast.run import Forecast, cast_of

    scene, refused = played_out(read_fight(options.file, options.seed))
    forecast = Forecast(cast_of(scene.campaign, scene.encounter.id), options.runs, options.seed, options.cautious)
    if options.save:
        from models.exchange.fight_export import run_toml
        from models.exchange.text import write_file

        number, output = _count(options.runs, options.save[0]), Path(options.save[1])
        if output.exists() and output.samefile(options.file):
            raise FileError(output, "same-file")
        write_file(output, run_toml(forecast, number).encode())
    with closing(Forecaster(options.workers)) as forecaster:
        forecaster.start(forecast)
        tally = forecaster.wait()
    if options.json:
        _print_json(forecast_json(tally, forecast.cast))
    else:
        print(forecast_text(tally, scene))
    return FLAGGED if refused else FINE


def _sheet(options: argparse.Namespace) -> int:
    from gui.paper.command import print_file

    return FLAGGED if print_file(options.file, options.output, options.paper) else FINE


def _import(options: argparse.Namespace) -> int:
    from models.exchange.importing import import_files

    return FLAGGED if import_files(options.file, options.sources) else FINE


def _export(options: argparse.Namespace) -> int:
    from gui.reports.checking import check_json
    from models.campaign_file import CampaignFile
    from models.exchange.campaign_json import campaign_json

    with closing(CampaignFile(options.file)) as file:
        _print_json(campaign_json(file, check_json))
    return FINE


def _window(options: argparse.Namespace) -> int:
    from gui.display import display_advice

    if advice := display_advice():
        print(advice, file=sys.stderr)
        return FAILED
    from gui.app import run_window

    return run_window(options.file, options.lang)


_COMMANDS: dict[str, Callable[[argparse.Namespace], int]] = {
    "check": _check,
    "replay": _replay,
    "post": _post,
    "odds": _odds,
    "forecast": _forecast,
    "sheet": _sheet,
    "import": _import,
    "export": _export,
}
