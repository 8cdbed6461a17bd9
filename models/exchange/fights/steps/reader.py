"""Telling which step a table of the file is."""

from typing import Any

from models.errors import FileError
from models.exchange.fights.steps import checks, conduct, hazards, magic, posts, resume, rounds, rulings, sight  # noqa: F401 - they declare their steps
from models.exchange.fights.steps.actions import ActionStep, step_for
from models.exchange.fights.steps.base import OTHER_STEPS, FileStep, Names
from models.exchange.fights.steps.shorthands import OTHER_VERBS, SHORTHANDS
from models.exchange.shapes import checking, plain_keys, plain_word
from rules.engine.actions import actions


def verbs() -> list[str]:
    return [*actions(), *OTHER_VERBS, *OTHER_STEPS]


def step_kind(do: str) -> type[FileStep]:
    return OTHER_STEPS.get(do) or step_for(actions()[OTHER_VERBS.get(do, do)], SHORTHANDS.get(do, ActionStep))


def read_step(keys: dict[str, Any], number: int, names: Names) -> FileStep:
    with checking(names.path, "steps", str(number)):
        keys = plain_keys(keys)
        if "do" not in keys:
            raise FileError(names.path, "key-missing", key=f"steps.{number}.do")
        do = str(plain_word(keys["do"]))
        if do not in verbs():
            raise FileError(
                names.path, "bad-choice", key=f"steps.{number}.do", value=repr(do), choices=", ".join(verbs())
            )
        return step_kind(do).model_validate({**keys, "do": do}, context=names)
