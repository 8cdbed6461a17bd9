"""Every string is translated, and every code that the rules or the files use has its sentence."""

import ast
import re
import runpy

import pytest

from gui.language import set_language, tr
from gui.reports.events import EVENTS
from gui.reports.house_rules import house_rules
from gui.reports.numbers import REASONS
from gui.reports.refusals import FILE_ERRORS, REFUSALS
from gui.reports.terms import OPTIONS, STATS
from resources import ROOT
from rules.catalogue.entries import Stat
from rules.options import CHOICES

TOOL = runpy.run_path(str(ROOT.parent / "packaging" / "translations.py"))


@pytest.mark.parametrize("language", TOOL["PLURAL_FORMS"])
def test_every_string_is_translated_and_compiled(language):
    known = TOOL["translations"](language)
    assert sorted(known) == TOOL["wanted"](language), "run `python3 packaging/dev.py translate`, and fill the gaps"
    set_language(language)
    for (text, meaning), forms in known.items():
        names = re.findall(r"\{(\w+)\}", text)
        assert all(set(re.findall(r"\{(\w+)\}", form)) == set(names) for form in forms), text
        facts = {name: f"{{{name}}}" for name in names} | ({"count": 1} if "%n" in text else {})
        assert tr(text, meaning, **facts) == forms[0].replace("%n", "1")


def test_plurals():
    set_language("ru")
    assert [tr("%n cell(s)", count=count) for count in (1, 3, 11, 21)] == [
        "1 клетка",
        "3 клетки",
        "11 клеток",
        "21 клетка",
    ]


def literal_codes(callees, position):
    for path in (path for folder in ("rules", "models", "gui") for path in (ROOT.parent / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(node, ast.Call)
                and ast.unparse(node.func).rpartition(".")[2] in callees
                and node.args[position:]
            ):
                argument = node.args[position]
                branches = (argument.body, argument.orelse) if isinstance(argument, ast.IfExp) else (argument,)
                yield from (it.value for it in branches if isinstance(it, ast.Constant))


@pytest.mark.parametrize(
    ("callees", "position", "table"),
    [
        (["tell"], 0, EVENTS),
        (["Refusal", "forbid"], 1, REFUSALS),
        (["FileError"], 1, FILE_ERRORS),
        (["Part"], 1, REASONS),
    ],
)
def test_every_code_has_its_words(callees, position, table):
    codes = set(literal_codes(callees, position))
    assert len(codes) > 20
    assert codes - table.keys() == set()


def test_every_option_stat_and_house_rule_is_worded():
    assert {option: tuple(values) for option, values in OPTIONS.items()} == CHOICES
    assert set(STATS) == set(Stat)
    assert list(house_rules()) == list(range(1, 41))
    assert {rule.option for rule in house_rules().values()} ^ set(CHOICES) == {"", "app_rolls", "offer_rerolls"}
