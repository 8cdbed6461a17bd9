"""Typed events, steps under names of their own, fights' records that hold what each entry changed, and checksums.

Format 1 has no such records, and its events know figures only by name. `models.upgrades.old_records` makes up for
both once every revision has run, since that takes today's rules and classes.
"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

from models.upgrades.rewriting import Rewriting, rewrite

revision = "2"
down_revision = "1"

Data = dict[str, Any]

# Each new column's type, and its value in old rows.
_ADDED: dict[str, dict[str, tuple[Any, Any]]] = {
    "campaign": {"calendar": (sa.JSON, {}), "hazards": (sa.JSON, {}), "ship": (sa.JSON, {})},
    "item": {"marks": (sa.JSON, [])},
    "character": {
        "lasting_wounds": (sa.Integer, 0),
        "player": (sa.JSON, []),
        "standing_orders": (sa.JSON, []),
        "unique": (sa.JSON, False),
        "lot": (sa.JSON, None),
        "exposures": (sa.JSON, []),
        "minutes_hurt": (sa.Integer, 0),
    },
    "figure": {"mark": (sa.String, ""), "conduct": (sa.JSON, None)},
    "encounter": {"own_words": (sa.JSON, None), "fog": (sa.JSON, {}), "fires": (sa.JSON, [])},
    "log": {"meanwhile": (sa.JSON, None), "changes": (sa.JSON, None)},
}
# The new tables that are keyed by `id`, with their other columns.
_NEW_TABLES: dict[str, dict[str, Any]] = {
    "revision": {"mark": sa.Integer, "made": sa.Integer},
    "link": {
        **dict.fromkeys(("character", "me", "other"), sa.String),
        **dict.fromkeys(("heard", "taken"), sa.JSON),
        **dict.fromkeys(("settled", "notes"), sa.String),
    },
    "saga": {
        "hour": sa.Integer,
        "title": sa.String,
        "text": sa.String,
        "pictures": sa.JSON,
        "secret": sa.Boolean,
        "told": sa.JSON,
        "encounter": sa.String,
    },
    "subject": {
        "kind": sa.String,
        "name": sa.String,
        "other_names": sa.JSON,
        "text": sa.String,
        "notes": sa.String,
        "picture": sa.String,
        "secret": sa.Boolean,
        "attitude": sa.String,
        "character": sa.String,
    },
    "trait_check": {
        "trait": sa.String,
        "rollers": sa.JSON,
        "modifier": sa.Integer,
        "reason": sa.String,
        "secret": sa.Boolean,
        "encounter": sa.String,
        "subject": sa.Integer,
        "attitudes": sa.JSON,
        "task": sa.Integer,
        "complication": sa.Boolean,
    },
    "task": {
        "kind": sa.String,
        "title": sa.String,
        "who": sa.String,
        "trait": sa.String,
        "rounds": sa.Integer,
        "modifier": sa.Integer,
        "secret": sa.Boolean,
        "needed": sa.Integer,
        "complication": sa.Integer,
        "against": sa.String,
        "stranger": sa.JSON,
        "knowledge": sa.String,
        "argument": sa.Integer,
        "margins": sa.JSON,
        "scores": sa.JSON,
        "ending": sa.JSON,
    },
}
# Codes that became one kind of event: their pattern, the kind, and the fact that tells them apart.
_FAMILIES = (
    ("ambush-(.+)", "ambush", "side"),
    ("phase-(.+)", "phase", "side"),
    ("attacks-(.+)", "attacks", "way"),
    ("band-(.+)", "band", "band"),
    ("stance-(.+)", "stance", "stance"),
    ("omen-(.+)", "omen", "omen"),
    ("border-(.+)", "border", "border"),
    ("set-(.+)", "set", "track"),
    ("fate-(.+)", "fate-is", "fate"),
    ("(name|concept|notes|portrait)-changed", "described", "field"),
)


def upgrade() -> None:
    op.create_table(
        "checksum",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("part", sa.String, primary_key=True),
        sa.Column("block", sa.Integer, primary_key=True),
        sa.Column("total", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for table, kinds in _NEW_TABLES.items():
        others = (sa.Column(name, kind(), nullable=False) for name, kind in kinds.items())
        op.create_table(table, sa.Column("id", sa.Integer, primary_key=True), *others)
    for table, columns in _ADDED.items():
        for name, (kind, value) in columns.items():
            default = json.dumps(value) if kind is sa.JSON else str(value)
            op.add_column(table, sa.Column(name, kind(), nullable=False, server_default=default))
    added = {table: {name: value for name, (_, value) in columns.items()} for table, columns in _ADDED.items()}
    rewrite(op.get_bind(), Rewriting(added, upgraded_step, upgraded_event))


def step_name(class_name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "-", class_name).lower()


def upgraded_step(step: Data) -> Data:
    step = {**step, "step": step_name(step["step"])}
    if step["step"] == "opening":
        step["kind"] = step_name(step["kind"])
    if "about" in step:
        holders = (step, step.get("plan", {}), step.get("affect", {}))
        targets = (it[key] for it in holders for key in ("victim", "target", "patient") if key in it)
        ids = {"who": step["ask"]["roller"], "target": next(targets, ""), "names": step.get("strays", [])}
        step["about"] = _event(step["about"], ids)
    return step


def upgraded_event(told: Data) -> Data:
    """A title in the journal is a bare phrase."""
    if "what" not in told:
        return _event(told, {})
    ids = {"who": told["roll"]["ask"]["roller"]} if "roll" in told else {}
    return _event(told["what"], ids) | {key: told[key] for key in ("roll", "against") if key in told}


def _event(phrase: Data, ids: Data) -> Data:
    code, facts = phrase["code"], dict(phrase.get("facts", {}))
    match code.split(":", 1):
        case ["overruled", refusal]:
            return {"is": "overruled", "why": {"code": refusal, "facts": facts}}
        case ["corrected", corrected]:
            return {"is": "corrected", "what": _event({"code": corrected, "facts": facts}, {})}
    for fact in facts.keys() & {"who", "target", "lender", "borrower"}:
        facts[fact] = [ids.get(fact, ""), facts[fact]]
    if "names" in facts:
        names = re.split(r"(?:^|, )\d+ ", facts["names"])[1:] if code == "victim" else facts["names"].split(", ")
        known = ids.get("names", [])
        facts["names"] = [[known[at] if len(known) == len(names) else "", it] for at, it in enumerate(names)]
    if "amount" in facts:
        facts["amount"] = facts["amount"]["amount"]
    if code == "strikes-again":
        facts["needed"] = facts.pop("against")
    for pattern, kind, fact in _FAMILIES:
        if member := re.fullmatch(pattern, code):
            return {"is": kind, **facts, fact: member[1]}
    return {"is": code, **facts}
