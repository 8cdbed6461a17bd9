"""Every string is translated, and every code that the rules or the files use has its sentence."""

import ast
import re
import runpy
import tomllib
from pathlib import Path
from typing import get_args, get_type_hints
from xml.etree import ElementTree

import pytest

import gui
from gui.language import set_language, tr
from gui.theme.icons import has_icon
from gui.wording.events import EVENTS
from gui.wording.house_rules import house_rules
from gui.wording.numbers import COINS, REASONS
from gui.wording.refusals import FILE_ERRORS, REFUSALS
from gui.wording.terms import OPTIONS, STATS
from resources import ROOT
from rules.catalogue.entries import Stat
from rules.core.options import CHOICES
from rules.state.event import event_kinds

TOOL = runpy.run_path(str(ROOT.parent / "packaging" / "translations.py"))


def translations(path):
    """Each translation that is filled in: one form, or its plural forms."""
    known = {}
    for message in ElementTree.parse(path).iter("message"):
        forms = [form.text for form in message.iter("numerusform")] or [message.findtext("translation")]
        if all(forms):
            known[message.findtext("source"), message.findtext("comment", "")] = forms
    return known


def test_gathering_keeps_translations_drops_unused_ones_and_guesses_none(tmp_path):
    path = tmp_path / "ru.ts"
    path.write_bytes((ROOT / "translations" / "ru.ts").read_bytes())
    before, kept = translations(path), [("%n cell(s)", ""), ("Print", "title")]
    new = [("Print", "another meaning"), ("%n cell(s).", ""), ('a "b" \\ <c>\n\t— ё\u00a0', "")]
    TOOL["update"](path, kept + new)
    assert translations(path) == {key: before[key] for key in kept}
    listed = [(it.findtext("source"), it.findtext("comment", "")) for it in ElementTree.parse(path).iter("message")]
    assert listed == sorted(kept + new)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_string_is_translated_and_compiled(language):
    known = translations(ROOT / "translations" / f"{language}.ts")
    wanted = [key for key in TOOL["strings_in_source"]() if language == "ru" or "%n" in key[0]]
    assert sorted(known) == wanted, "run `python3 packaging/dev.py translate`, and fill the gaps"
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
        (["Refusal", "forbid"], 1, REFUSALS),
        (["FileError"], 1, FILE_ERRORS),
        (["Part"], 1, REASONS),
    ],
)
def test_every_code_has_its_words(callees, position, table):
    codes = set(literal_codes(callees, position))
    assert len(codes) > 20
    assert codes - table.keys() == set()


def test_every_event_has_a_sentence_that_uses_only_its_own_facts():
    codes = set()
    for code, kind in event_kinds().items():
        facts = get_type_hints(kind)
        varying = facts.get(kind._varies_by)
        own = [it for it in EVENTS if it.startswith(f"{code}-") and it not in event_kinds()] if varying else [code]
        if varying and varying is not str:
            own = [f"{code}-{value}" for value in get_args(varying) or varying if value != "casting"]
        codes.update(own)
        for sentence in (EVENTS[it] for it in own):
            assert set(re.findall(r"\{(\w+)\}", sentence.replace("%n", "{count}"))) <= facts.keys(), code
    assert codes == EVENTS.keys()


def test_every_option_stat_and_house_rule_is_worded():
    assert {option: tuple(values) for option, values in OPTIONS.items()} == CHOICES
    assert set(STATS) == set(Stat)
    assert list(house_rules()) == list(range(1, 41))
    assert {rule.option for rule in house_rules().values()} ^ set(CHOICES) == {"", "app_rolls", "offer_rerolls"}


def pairs_in(data):
    if isinstance(data, dict) and data.keys() & {"en", "ru"}:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from pairs_in(part)


SHOWN = set(ROOT.rglob("*.toml")) - {ROOT / "icons.toml", *(ROOT / "orders").iterdir()}


@pytest.mark.parametrize("path", sorted(SHOWN), ids=lambda path: path.name)
def test_all_that_ships_is_in_both_languages(path):
    pairs = list(pairs_in(tomllib.loads(path.read_text("utf-8"))))
    assert pairs
    for pair in pairs:
        assert pair.keys() == {"en", "ru"}, pair
        assert not re.search("[а-я]", pair["en"]), pair
        assert re.search("(?i)[а-я]", pair["ru"]) or not re.search("[a-z]{4}", pair["ru"]) or "ó" in pair["ru"], pair


def test_no_russian_string_is_left_in_english():
    known = translations(ROOT / "translations" / "ru.ts")
    left = [forms for forms in known.values() if not re.search("(?i)[а-я]", forms[0])]
    assert [forms for forms in left if re.search("[a-z]{4}", re.sub(r"\{\w+\}", "", forms[0]))] == [["in English"]] * (
        ("in English", "") in known
    )


def test_every_icon_that_the_window_names_is_drawn():
    sources = (path.read_text("utf-8") for path in Path(gui.__file__).parent.rglob("*.py"))
    named = {name for source in sources for name in re.findall(r'(?:glyph=|Glyph\()"([a-z-]+)"', source)}
    assert ("plus" in named, [it for it in named if not has_icon(it)]) == (True, [])


def test_every_line_of_a_ledger_has_its_words():
    place_of_why = {"credit": 3, "credit_chest": 2}
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT.parent / "rules").rglob("*.py"))
    calls = (it for tree in trees for it in ast.walk(tree) if isinstance(it, ast.Call))
    reasons = [it.args[place_of_why[it.func.id]] for it in calls if getattr(it.func, "id", "") in place_of_why]
    codes = {it.value for reason in reasons for it in ast.walk(reason) if isinstance(it, ast.Constant)}
    assert codes == set(COINS)
