"""Labelled forum posts, and playing them.

A scene is a fight file in `scenes/`, played to its end. Each of a file's `[[posts]]` has:

    id      its name in reports
    scene   where it is read
    before  further steps, played ahead of it
    text    what the GM pastes
    status  `played`, `unsure` or `talk`
    why     the doubt, if it is unsure
    steps   what a careful GM plays, with every die
    dice    those of the dice that the text lacks, such as a foe's resisting roll
    open    `at` if it leaves his cell to the GM, and `facing` if it names none
"""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from models.exchange.fights.reader import FighterShape, fight_from
from models.exchange.fights.replay import played_json, replay
from rules.combat.orders.order import CarriesOut
from rules.state.campaign import Campaign

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Post:
    id: str
    scene: str
    text: str
    status: str
    why: str = ""
    before: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    dice: dict = field(default_factory=dict)
    open: list = field(default_factory=list)


@dataclass(frozen=True)
class Ending:
    """How things stand after some steps."""

    fighters: dict
    rolls: dict
    deeds: list
    statuses: list
    refusals: list


def posts_in(*places):
    files = [file for place in places for file in (sorted(place.rglob("*.toml")) if place.is_dir() else [place])]
    return [Post(**keys) for file in files for keys in _table(file).get("posts", [])]


@cache
def _table(path):
    return tomllib.loads(path.read_text("utf-8"))


def fight_of(post, steps):
    path = HERE / "scenes" / f"{post.scene}.toml"
    scene = _table(path)
    unknown = {"player"} - FighterShape.model_fields.keys()
    fighters = {who: {key: it[key] for key in it if key not in unknown} for who, it in scene["fighters"].items()}
    table = {**scene, "fighters": fighters, "steps": [*scene["steps"], *post.before, *steps]}
    return fight_from(table, path, Campaign(seed=0))


def play(post, steps):
    """These steps, in the post's scene."""
    played = list(replay(fight_of(post, steps)))
    reports = [played_json(it) for it in played]
    own = reports[len(reports) - len(steps) :]
    rolls = {
        f"{who}.{name}": total for it in own for who, named in it["rolls"].items() for name, total in named.items()
    }
    figures = played[-1].campaign.encounters[played[-1].encounter].figures
    fighters = {who: shown | _unshown(figures[who]) for who, shown in reports[-1]["fighters"].items()}
    statuses = [status for it in own for status in it.get("posts", [])]
    outcomes = [outcome for it in played[len(played) - len(steps) :] for outcome in it.outcomes]
    commands = [command for outcome in outcomes for command in _plain_commands(outcome)]
    deeds = [_deed(it) for it in commands if hasattr(it, "target")]
    return Ending(fighters, rolls, deeds, statuses, [it.refusal.why.code for it in played if it.refusal])


def _plain_commands(outcome):
    return [it.command for it in outcome.events if isinstance(it, CarriesOut)] or [outcome.entry.command]


def _deed(command):
    """A miss leaves no trace on the board, so its target and manner are compared too."""
    manner = getattr(command, "manner", None)
    return type(command).__name__, command.target, *(getattr(manner, key, None) for key in ("called", "nonlethal"))


def _unshown(figure):
    """What an order can change that `replay --json` leaves out."""
    return {
        "declarations": [it.kind for it in figure.declarations],
        "hooked": figure.hooked,
        "on_hold": figure.on_hold,
        "held_by": figure.held_by,
        "upper_hand": figure.upper_hand,
        "aiming_at": figure.turn.aiming_at,
        "stance": (figure.turn.wild, figure.turn.defending, figure.turn.guard),
        "actions": len(figure.turn.done),
    }
