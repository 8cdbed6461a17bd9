"""The names that a campaign file relies on. Values are stored by name, without the fields that hold their default."""

from functools import reduce
from operator import or_

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from models.storage.mapper import NESTED, NUMBERED
from models.upgrades.migrations.v2_history_as_facts import step_name
from rules.catalogue.entries import SECTIONS
from rules.core.modules import import_package
from rules.dice.roll import Roll
from rules.engine.steps import Step
from rules.state.character import Character
from rules.state.encounter import Encounter
from rules.state.event import Event

RENAMED = {}
"""Values inside others are stored without their class's name, but the lists know them by the one that they had."""


class _Lenient(GenerateJsonSchema):
    """A field that is stored in a way of its own counts by its name alone."""

    def handle_invalid_for_json_schema(self, schema, error_info):
        return {}


def _lines(name, shape):
    required = shape.get("required", [])
    yield f"{name}({', '.join(sorted(required))})"
    yield from (f"{name}: {member}" for member in shape.get("enum", []))
    for field, facts in shape.get("properties", {}).items():
        yield from (f"{name}.{field}: {member}" for member in facts.get("enum", []))
        if field not in required:
            default = facts.get("default", {})
            yield f"{name}.{field}" + ("" if isinstance(default, dict) else f" = {default!r}")


def _shapes(kinds):
    return TypeAdapter(reduce(or_, kinds)).json_schema(schema_generator=_Lenient)["$defs"]


def stored_names():
    """For each step, event and kept value: a line for what it cannot do without, for each default, for each member."""
    import_package("rules")
    steps, events = ([it for it in base.kinds.values() if it.__module__.startswith("rules.")] for base in (Step, Event))
    kept = [Character, Encounter, Roll, *NESTED.values(), *SECTIONS.values(), *(it for _, it in NUMBERED.values())]
    for prefix, kinds in (("", [*steps, *kept]), ("event ", events)):
        stored_as = {it.__name__: prefix + it.stored_as for it in kinds if it not in kept}
        for class_name, shape in _shapes(kinds).items():
            for line in _lines(stored_as.get(class_name) or step_name(RENAMED.get(class_name, class_name)), shape):
                if not (prefix and line.partition(".")[2].partition(" ")[0] in Event.__annotations__):
                    yield line
    yield from _lines("event", TypeAdapter(Event).json_schema(schema_generator=_Lenient))
