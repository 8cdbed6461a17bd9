"""What each command does. Each imports only what it needs: `check` and `replay` load no widgets and no database."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

from rules.derived.profiles import profile_of

FINE, FLAGGED, FAILED = 0, 1, 2


def count_up_to(most: int, typed: str) -> int:
    from gui.language import tr

    if not (typed.isdecimal() and len(typed) < 10 and 0 < int(typed) <= most):
        raise argparse.ArgumentTypeError(tr("it takes a number from 1 to {most}", most=most))
    return int(typed)


def _print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def _check(options: argparse.Namespace) -> int:
    from gui.wording.checking import account_text, character_text, check_json
    from models.exchange.any_file import read_alone
    from rules.derived.problems import problems_of

    campaign, arrival = read_alone(options.file)
    (profile,) = map(partial(profile_of, campaign), campaign.characters)
    problems = problems_of(profile)
    if options.json:
        _print_json(check_json(profile, arrival))
    else:
        print(character_text(profile, problems, account_text(arrival, profile)))
    return FLAGGED if problems else FINE


def _replay(options: argparse.Namespace) -> int:
    from gui.language import tr
    from gui.wording.checking import doubts_text
    from gui.wording.log import plain_log
    from gui.wording.refusals import refusal_text
    from gui.wording.sight import or_unseen
    from models.exchange.fights.reader import read_fight
    from models.exchange.fights.replay import played_json, replay
    from rules.history.players_view import players_events
    from rules.state.event import Audience

    fight = read_fight(options.file, options.seed)
    steps = list(replay(fight))
    doubts = [f"{it.newcomer.character.name}: {doubt}" for it in fight.stat_blocks for doubt in doubts_text(it)]
    if options.json:
        _print_json({"steps": list(map(played_json, steps))} | ({"doubts": doubts} if doubts else {}))
    elif options.players:  # with no numbers, whose gaps would count the unseen
        told = players_events(event for played in steps for event in played.events)
        print("\n".join(plain_log(it.with_figures(or_unseen) for it in told if it.audience is not Audience.GM)))
    else:
        for doubt in doubts:
            print(doubt)
        for step_number, played in enumerate(steps, 1):
            lines = plain_log(played.events)
            if played.refusal:
                lines = [
                    tr("Refused ({code}): {reason}", code=played.refusal.kind, reason=refusal_text(played.refusal))
                ]
            if played.posts is not None:
                from gui.wording.drafts import unplayed_lines

                lines += unplayed_lines(played.posts)
            print(f"{step_number:>3}. " + "\n     ".join(lines))
    return FLAGGED if any(played.refusal for played in steps) else FINE


def _post(options: argparse.Namespace) -> int:
    from gui.cli.post import fight_to_post
    from gui.posts.markup import FORUMS, messages_of
    from gui.posts.post import post_of

    record, scene, refused = fight_to_post(options.file, options.encounter, options.seed)
    print("\n\f\n".join(messages_of(post_of(record, scene), FORUMS[options.format])))
    return FLAGGED if refused else FINE


def _odds(options: argparse.Namespace) -> int:
    from gui.wording.odds import odds_text
    from gui.wording.refusals import refusal_text
    from models.exchange.fights.reader import read_fight
    from models.exchange.fights.replay import played_out
    from rules.combat.attack.odds import odds_of, plain_attack, why_out_of_reach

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
    from gui.wording.odds import forecast_text
    from models.exchange.fights.forecast_json import forecast_json
    from models.exchange.fights.reader import read_fight
    from models.exchange.fights.replay import played_out
    from models.forecasting import Forecaster
    from rules.forecast.run import Forecast, cast_of

    scene, refused = played_out(read_fight(options.file, options.seed))
    forecast = Forecast(cast_of(scene.campaign, scene.encounter.id), options.runs, options.seed, options.cautious)
    if options.save:
        from models.exchange.fights.writer import run_toml
        from models.exchange.text import check_not_source, write_file

        number, output = count_up_to(options.runs, options.save[0]), Path(options.save[1])
        check_not_source(output, options.file)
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
    from gui.cli.sheet import print_file

    return FLAGGED if print_file(options.file, options.output, options.paper) else FINE


def _import(options: argparse.Namespace) -> int:
    from gui.wording.checking import import_notes
    from gui.wording.refusals import doubt_text
    from gui.wording.revision import Review
    from models.exchange.importing import import_files

    def doubt(keys: list[str]) -> None:
        print(f"skjaldborg: {doubt_text(keys)}", file=sys.stderr)

    brought = import_files(options.file, options.sources, doubt)
    for note in (it for taken in brought.taken for it in import_notes(*taken)):
        print(note)
    for before, command in brought.revised:
        print("\n  ".join([before.characters[command.who].name, *Review(before, command).lines]))
    return FLAGGED if brought.flagged else FINE


def _export(options: argparse.Namespace) -> int:
    from gui.wording.checking import check_json
    from models.campaign_file import CampaignFile
    from models.exchange.campaign_json import campaign_json
    from models.exchange.text import check_no_campaign, check_not_source, write_file

    if options.output:
        check_not_source(options.output, options.file)
        check_no_campaign(options.output)
    with closing(CampaignFile(options.file)) as file:
        data = campaign_json(file, check_json)
    if options.output:
        write_file(options.output, data)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    return FINE


def window(options: argparse.Namespace) -> int:
    from gui.display import display_advice

    if advice := display_advice():
        print(advice, file=sys.stderr)
        return FAILED
    from gui.app.start import run_window

    return run_window(options.file, options.lang)


COMMANDS: dict[str, Callable[[argparse.Namespace], int]] = {
    "check": _check,
    "replay": _replay,
    "post": _post,
    "odds": _odds,
    "forecast": _forecast,
    "sheet": _sheet,
    "import": _import,
    "export": _export,
}
