"""Steps are stored by name, without the fields that hold their default, and a frozen file holds only a few kinds."""

import re
import sys
from pathlib import Path

import pytest

from models.upgrades.migrations.v2_history_as_facts import step_name
from rules.engine.steps import Step
from tests.models.stored_names import stored_names

NO_LONGER_STORED = {
    *("Step", "RollStep", "TraitStep", "SheetCommand", "FigureCommand", "ItemCommand"),  # base classes
    *("Deed", "Duel", "Reply", "Steadying", "BlowStep", "Everyone", "Cause.by"),
}


def test_every_stored_step_keeps_its_name_fields_and_defaults():
    """A line may go only with a migration of the steps in `log`, `question` and `journal`."""
    frozen = Path(__file__).with_name("frozen").joinpath("steps.txt").read_text(encoding="utf-8").splitlines()
    parted = (re.fullmatch(r"(\w+)((\.\w+)?.*)", line) for line in frozen)
    wanted = {step_name(it[1]) + it[2] for it in parted if NO_LONGER_STORED.isdisjoint((it[1], f"{it[1]}{it[3]}"))}
    assert wanted - set(stored_names()) == set()


@pytest.mark.parametrize(
    "frozen", sorted(Path(__file__).with_name("frozen").glob("v*.names.txt")), ids=lambda it: it.name
)
def test_every_stored_step_event_and_value_of_a_later_format_keeps_them_too(frozen):
    assert set(frozen.read_text("utf-8").splitlines()) - set(stored_names()) == set()


def test_every_step_that_can_be_played_has_a_stored_name_of_its_own():
    def descendants(kind):
        return [it for child in kind.__subclasses__() for it in (child, *descendants(child))]

    list(stored_names())
    live = [it for it in descendants(Step) if getattr(sys.modules[it.__module__], it.__name__, None) is it]
    leaves = [it for it in live if it.__module__.startswith("rules.") and not it.__subclasses__()]
    assert len(leaves) > 100
    assert [it for it in leaves if Step.kinds.get(getattr(it, "stored_as", "")) is not it] == []
