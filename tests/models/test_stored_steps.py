"""Steps are stored by name, without the fields that hold their default, and a frozen file holds only a few kinds."""

from functools import reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from pkgutil import walk_packages

from pydantic import TypeAdapter

import rules
from rules.engine.steps import Step


def stored_names():
    """A line for each step and each value inside one: a class with what it cannot do without, a default, a member."""
    for module in walk_packages(rules.__path__, "rules."):
        import_module(module.name)
    kinds = [kind for kind in Step.kinds.values() if kind.__module__.startswith("rules.")]
    for name, shape in TypeAdapter(reduce(or_, kinds)).json_schema()["$defs"].items():
        required = shape.get("required", [])
        yield f"{name}({', '.join(sorted(required))})"
        yield from (f"{name}: {member}" for member in shape.get("enum", []))
        for field, facts in shape.get("properties", {}).items():
            if field not in required:
                default = facts.get("default", {})
                yield f"{name}.{field}" + ("" if isinstance(default, dict) else f" = {default!r}")


def test_every_stored_step_keeps_its_name_fields_and_defaults():
    """A line may go only with a migration of the steps in `log`, `question` and `journal`."""
    frozen = Path(__file__).with_name("frozen").joinpath("steps.txt").read_text(encoding="utf-8").splitlines()
    never_stored = ("Deed", "Duel", "Steadying")  # base classes
    assert {line for line in frozen if not line.startswith(never_stored)} - set(stored_names()) == set()
