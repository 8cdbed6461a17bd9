"""The play reference: in Rules, in the quick search, and on paper."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt

from gui.language import local, speaking
from gui.printing.pages import PAPERS, pdf_of
from gui.printing.reference import reference_sheet
from gui.wording.entries import entry_facts
from gui.wording.house_rules import house_rules
from gui.wording.reference import explained, topics
from gui.wording.search import Search
from rules.catalogue.catalogue import Catalogue
from rules.core.options import Options
from rules.engine.actions import actions
from tests.gui.test_finding import find

# What these do is told by the Edge, power or ability that gives them.
GIVEN_BY_AN_ENTRY = {"calm-down", "break-bonds", "break-off", "breathe", "burrow", "emerge", "split", "swim"}


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        *((it, "grapple") for it in ("grappling", "Grappled", "захват", "захвате", "захватом", "схватил", "wrestling")),
        *((it, "wounds") for it in ("wounded", "раны", "ранений")),
        ("шока", "shaken"),
        ("яростной атакой", "wild-attack"),
        ("tricks", "trick"),
        ("тонет", "drowning"),
        ("морозы", "cold"),
    ],
)
def test_the_quick_search_finds_a_topic_in_any_form_of_its_words(gm, query, topic):
    find(gm, query)
    card = gm.find(f"topic:{topic}")
    assert (card.property("look"), card.visibleRegion().isEmpty()) == ("chosen", False)


def test_the_quick_search_shows_the_whole_of_a_topic(gm):
    gm.key(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    gm.type("search", "grappling")
    assert gm.reads("whole") == topics()["grapple"].text.en
    assert "Grappling hook" in [listed.cells[0] for listed in gm.find("found").rows]


def test_a_search_in_rules_turns_to_the_page_that_has_it_and_names_the_others(gm):
    gm.click("go:rules")
    gm.type("search", "grappling")
    assert (bool(gm.all("topic:grapple")), gm.all("topic:soak")) == (True, [])
    gm.click("found:gear")
    assert gm.find("catalogue").key == "grappling-hook"
    gm.type("search", "Level Headed")
    gm.click("found:edges")
    assert gm.find("catalogue").key == "level-headed"


@pytest.mark.parametrize("page", ["rules", "reference", "catalogue"])
def test_an_empty_result_says_so(gm, page):
    gm.click("go:rules")
    gm.click(f"page:{page}")
    assert not gm.all("nothing")
    gm.type("search", "zzzz")
    assert gm.reads("nothing").startswith("Nothing was found")


def test_a_topic_follows_the_campaigns_option_and_leads_to_its_rule(gm):
    gm.click("go:rules")
    gm.click("page:reference")
    assert "A success ends Shaken" in gm.reads("topic:shaken")
    gm.click("to-rule:shaken:17")
    assert gm.find("rule:17").property("look") == "chosen"
    gm.choose("unshake", "raise")
    gm.click("page:reference")
    assert "takes a raise" in gm.reads("topic:shaken")


def test_every_action_is_explained_and_every_link_leads_somewhere():
    assert {verb for verb in actions() if not explained(verb, Options())} <= GIVEN_BY_AN_ENTRY
    for topic in topics().values():
        assert set(topic.actions) <= actions().keys()
        assert set(topic.rules) <= house_rules().keys()


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("tongue", ["ru", "en"])
def test_the_reference_is_one_page(qapp, tongue, paper):
    with speaking(tongue):
        (page,) = PdfReader(io.BytesIO(pdf_of(reference_sheet(replace(Options(), unshake="raise")), paper))).pages
        words = "".join(page.extract_text().split())
        assert [it.id for it in topics().values() if "".join(local(it.title).split()) not in words] == []
        assert "2011" in words


def test_rules_prints_the_page_that_is_open(gm):
    gm.click("go:rules")
    gm.click("page:reference")
    gm.click("print")
    assert (gm.find("print:reference").isChecked(), gm.reads("pages")) == (True, "1 page")


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("Skald", "Rank: Novice · Requirements: Smarts d8, Knowledge (Legends) d6, Rune Reading d6"),
        ("Improved Frenzy", "Rank: Veteran · Requirements: Frenzy"),
        ("Dead Shot", "Wild Card, Shooting d10 or Throwing d10"),
        ("Deflection", "Rank: Novice · Cost: 2 PP · Range: touch · Duration: 3 rounds (1 PP/round)"),
        ("Blast", "Cost: 2–6 PP"),
        ("Streetwise", "news and rumour among people; Charisma is added\nAttribute: Smarts"),
        ("Vengeful", "Grade: Minor / Major"),
    ],
)
def test_an_entry_shows_what_it_takes(gm, name, facts):
    find(gm, name)
    gm.click("page:catalogue")
    if name == "Skald":  # the house rule of that name comes first
        gm.click("section:edges")
        gm.entry("catalogue", "skald")
    assert facts in gm.reads("details")


def test_every_shipped_entry_says_what_it_is_and_every_power_its_numbers(qapp):
    catalogue = Catalogue()
    for section in (catalogue.skills, catalogue.hindrances, catalogue.edges, catalogue.powers):
        assert [it.id for it in section.values() if not (it.summary.en and it.summary.ru)] == []
    with speaking("en"):
        for power in catalogue.powers.values():
            assert {"Rank", "Cost", "Range", "Duration", "Requirements"} <= entry_facts(power, catalogue).keys()


@pytest.mark.parametrize(("query", "text"), [("ранг", "рана"), ("раны", "ранг"), ("щиты зц", "Малый щит")])
def test_a_likeness_is_no_match(query, text):
    assert not Search(query).finds(text)
