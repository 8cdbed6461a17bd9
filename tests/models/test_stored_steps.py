"""Steps are stored by name, without the fields that hold their default, and a frozen file holds only a few kinds."""

import re
import sys
from functools import reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from pkgutil import walk_packages

from pydantic import TypeAdapter

import rules
from models.upgrades.migrations.v2_history_as_facts import step_name
from rules.engine.steps import Step

RENAMED = {}
"""Values inside steps are stored without their class's name, but the list knows them by the one they had."""
NO_LONGER_STORED = {
    *("Step", "RollStep", "TraitStep", "SheetCommand", "FigureCommand", "ItemCommand"),  # base classes
    *("Deed", "Duel", "Reply", "Steadying", "BlowStep", "Everyone", "Cause.by"),
}


def stored_names():
    """A line for each step and each value inside one: a class with what it cannot do without, a default, a member."""
    for module in walk_packages(rules.__path__, "rules."):
        import_module(module.name)
    kinds = [kind for kind in Step.kinds.values() if kind.__module__.startswith("rules.")]
    stored_as = {kind.__name__: kind.stored_as for kind in kinds}
    for class_name, shape in TypeAdapter(reduce(or_, kinds)).json_schema()["$defs"].items():
        name = stored_as.get(class_name) or step_name(RENAMED.get(class_name, class_name))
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
    parted = (re.fullmatch(r"(\w+)((\.\w+)?.*)", line) for line in frozen)
    wanted = {step_name(it[1]) + it[2] for it in parted if NO_LONGER_STORED.isdisjoint((it[1], f"{it[1]}{it[3]}"))}
    assert wanted - set(stored_names()) == set()


def test_every_step_that_can_be_played_has_a_stored_name_of_its_own():
    def descendants(kind):
        return [it for child in kind.__subclasses__() for it in (child, *descendants(child))]

    list(stored_names())
    live = [it for it in descendants(Step) if getattr(sys.modules[it.__module__], it.__name__, None) is it]
    leaves = [it for it in live if it.__module__.startswith("rules.") and not it.__subclasses__()]
    assert len(leaves) > 100
    assert [it for it in leaves if Step.kinds.get(getattr(it, "stored_as", "")) is not it] == []
