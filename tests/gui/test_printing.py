import io
import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest
import tomli_w
from pypdf import PdfReader
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QDialog

from gui.language import set_language
from gui.posts.post import hero_post
from gui.printing.blank import blank_sheet
from gui.printing.blocks import Flow
from gui.printing.cards import foe_cards, ious
from gui.printing.pages import pdf_of
from gui.printing.sheet import sheets
from gui.printing.summary import rules_summary
from gui.theme.fonts import load_fonts
from gui.wording.terms import OPTIONS
from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from rules.state.character import Role
from tests.helpers import CASES, Fight, Party, ours, theirs

NAME = "Рагна Þórsdóttir ᛊᚷᚾᚦᛚᛏ"
ARCS = ("front-left", "all-round")


def text_of(page):
    return " ".join(page.extract_text().split())


def test_a_sheet_needs_no_screen_and_no_system_fonts(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    (tmp_path / "ragna.toml").write_text(f'name = "{NAME}"', "utf-8")
    bare = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "gui", "sheet", tmp_path / "ragna.toml", "-o", tmp_path / "ragna.pdf"]
    done = subprocess.run(
        command, env=bare | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")
    (page,) = PdfReader(tmp_path / "ragna.pdf").pages
    assert NAME in text_of(page)
    fonts = [
        font["/DescendantFonts"][0]["/FontDescriptor"]
        for font in (it.get_object() for it in page["/Resources"]["/Font"].values())
    ]
    assert all("/FontFile2" in font for font in fonts)
    assert any("Runic" in font["/FontName"] for font in fonts)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_each_hero_of_a_campaign_takes_one_page(qapp, run, tmp_path, language):
    campaign, pictures = sample_campaign(language, 1)
    CampaignFile.create(tmp_path / "saga.skjald", campaign, pictures).close()
    assert run("sheet", tmp_path / "saga.skjald", "-o", tmp_path / "all.pdf", "--lang", language)[0] == 0
    pages = PdfReader(tmp_path / "all.pdf").pages
    for who, page in zip(("ragna", "gunnar", "helgi", "orm"), pages, strict=True):
        assert campaign.characters[who].name in text_of(page)


def test_a_long_sheet_flows_on_with_nothing_lost(qapp, run, tmp_path):
    notes = " ".join(f"word{number}" for number in range(500)) + " " + "Ж" * 200
    gear = [{"item": "soap", "name": f"thing{number}"} for number in range(60)]
    (tmp_path / "long.toml").write_text(tomli_w.dumps({"name": "Ы" * 80, "notes": notes, "gear": gear}), "utf-8")
    run("sheet", tmp_path / "long.toml", "-o", tmp_path / "long.pdf")
    pages = PdfReader(tmp_path / "long.pdf").pages
    words = " ".join(map(text_of, pages))
    assert len(pages) > 1
    assert {*notes.split()[:-1], *(line["name"] for line in gear)} <= set(words.split())
    assert (words.count("Ж"), words.count("Ы")) == (200, 80)


def printed(document):
    load_fonts()
    return " ".join(map(text_of, PdfReader(io.BytesIO(pdf_of(document, "a4"))).pages))


def sheet_of(**keys):
    set_language("en")
    return printed(sheets(Party(bjorn=keys).campaign, ["bjorn"], lambda _: None))


def test_a_berserk_has_his_raging_numbers_and_no_shield_tips(qapp):
    page = sheet_of(edges=["berserk"], attributes={"strength": "d8"}, skills={"fighting": "d10"}, gear=["axe"])
    calm, raging = page.split("In a rage")
    assert ("Parry 7" in calm, "Axe Fighting d10 d8+d6 " in calm) == (True, True)
    assert ("Parry 5 Toughness 6" in raging, "Axe Fighting d10+2 d8+d6+2 " in raging) == (True, True)
    assert "shield wall" not in page.lower()
    assert "shield wall" in sheet_of(gear=["medium-shield"]).lower()


def test_a_brawlers_fists_have_his_edge_in_their_damage(qapp):
    assert "Fighting d6 d8+2 " in sheet_of(edges=["brawler"], attributes={"strength": "d8"}, skills={"fighting": "d6"})


def test_a_wounded_hero_is_printed_with_his_unwounded_numbers(qapp):
    keys = {"skills": {"fighting": "d8"}, "gear": ["axe"]}
    assert sheet_of(wounds=2, fatigue=1, **keys) == sheet_of(**keys)


def test_a_caster_has_his_powers_their_recharge_and_his_advances(qapp):
    keys = {"edges": ["arcane-background:magic"], "powers": ["bolt"], "skills": {"spellcasting": "d8"}}
    page = sheet_of(xp=20, advances=[{"edge": "rapid-recharge"}], **keys)
    wanted = ("Powers · Spellcasting d8", "Bolt", "Power Points: 10", "2 points come back", "5: Rapid Recharge")
    assert [it for it in wanted if it not in page] == []


def test_the_blank_sheet_the_foes_card_and_the_rules_page_say_what_play_needs(qapp):
    set_language("en")
    troll = theirs("warrior", "C3", edges=["low-light-vision"], tweaks={"size": 2})
    campaign = Fight(orm=ours("warrior", "A1"), troll=troll).campaign
    card, summary = printed(foe_cards(campaign, "fight")), campaign.catalogue.edges["low-light-vision"].summary.en
    assert ("Size +2" in card, summary in card, "Power Points" in printed(blank_sheet(campaign))) == (True, True, True)
    usual, all_round = (printed(rules_summary(replace(campaign.options, shield_arc=it))) for it in ARCS)
    assert [OPTIONS["shield_arc"][it] in all_round for it in ARCS] == [False, True]
    assert OPTIONS["shield_arc"][ARCS[0]] in usual


def test_a_posted_hero_has_his_weapons_damage():
    set_language("en")
    assert (
        "Short sword: Fighting d6−1, damage d6+d6" in hero_post(sample_campaign("en", 1)[0], "ragna").facts["Weapons"]
    )


def test_an_output_that_cannot_be_written_is_named(qapp, run, tmp_path):
    skald = CASES / "characters" / "skald.toml"
    status, _, errors = run("sheet", skald, "-o", tmp_path / "nowhere" / "out.pdf")
    assert (status, "out.pdf: there is no such file or folder" in errors) == (2, True)
    assert run("sheet", skald, "-o", skald)[0] == 2


class Spy:
    """A painter that notes where each piece of text falls."""

    def __init__(self, painter):
        self._painter, self.written = painter, []

    def __getattr__(self, name):
        return getattr(self._painter, name)

    def drawText(self, box, flags, words):  # noqa: N802
        place = self._painter.boundingRect(box, flags, words)
        self.written += [(words, place.adjusted(1, 4, -1, -4))] if words.strip() else []


def overloaded():
    long = "Ж" * 80
    gear = [{"item": "axe", "name": f"{long}{number}"} for number in range(60)]
    keys = {"name": long, "concept": long, "notes": "saga " * 600 + long, "loans": [{"to": long, "amount": 1}]}
    keys |= {"gear": [{"item": "large-shield", "name": long}, *gear, "bow"], "skills": {f"knowledge:{long}": "d8"}}
    keys |= {"edges": ["luck"], "powers": [{"power": "bolt", "trappings": long}]}
    return replace(Fight(orm=ours("warrior", "A1", **keys), ulf=theirs("warrior", "C3", **keys)).campaign, name=long)


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("ordinary", [True, False])
def test_no_text_overlaps_or_leaves_the_page(qapp, monkeypatch, language, ordinary):
    monkeypatch.setattr("gui.printing.drawings.draw_icon", lambda *_: None)  # it needs a real painter
    set_language(language)
    load_fonts()
    campaign = sample_campaign(language, 1)[0] if ordinary else overloaded()
    heroes = [it.id for it in campaign.cast(Role.HERO)]
    cards = foe_cards(campaign, next(iter(campaign.encounters)))
    documents = sheets(campaign, heroes, lambda _: None), cards, ious(campaign), blank_sheet(campaign)
    letter, image = QRectF(0, 0, 849, 1102), QImage(8, 8, QImage.Format.Format_RGB32)
    for part in (part for it in (*documents, rules_summary(campaign.options)) for part in it.parts):
        part(flow := Flow(letter))
        assert len(flow.pages) == 1 or not ordinary
        for page in flow.pages:
            with QPainter(image) as painter:
                spy = Spy(painter)
                for block, box in page:
                    block.draw(spy, box)
            assert [words for words, place in spy.written if not letter.adjusted(-2, -2, 2, 2).contains(place)] == []
            assert [
                (one, other) for (one, here), (other, there) in combinations(spy.written, 2) if here.intersects(there)
            ] == []


@pytest.mark.parametrize(
    ("what", "pages", "words"),
    [
        ("sheet", 1, "Ragna"),
        ("party", 4, "Навыки"),
        ("blank", 1, "Навыки"),
        ("foes", 1, "Raider 2"),
        ("ious", 1, "Gunnar"),
        ("rules", 1, "40."),
    ],
)
def test_each_document_is_previewed_and_saved_on_letter_in_russian(gm, what, pages, words):
    gm.click("print")
    gm.click(f"print:{what}")
    gm.choose("paper", "letter")
    gm.choose("tongue", "ru")
    assert gm.find("preview").pageCount() == pages
    gm.click("ok")
    printed = PdfReader(gm.file(gm.folder / "out.pdf")).pages
    assert (len(printed), round(printed[0].mediabox.height), words in text_of(printed[0])) == (pages, 792, True)
    assert ("с правилами кампании" in text_of(printed[0]), "Print sheet" in gm.reads()) == (True, True)


def test_with_no_printer_the_dialog_says_so_and_offers_a_pdf(gm, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    gm.menu("party-menu", "print-all")
    gm.click("printer")
    assert gm.reads("why").startswith("No printer is set up")
    gm.key(Qt.Key.Key_Return)
    assert len(PdfReader(gm.file(gm.folder / "party.pdf")).pages) >= 4


class SystemPrintDialog(QDialog):
    """Stands for the dialog of Windows or macOS, which Qt cannot click."""

    def __init__(self, printer, parent):
        super().__init__(parent)
        self.printer = lambda: printer


def test_a_printer_gets_the_pages_that_were_asked_for(gm, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Laser"])
    if sys.platform != "linux":
        monkeypatch.setattr("gui.printing.dialog.QPrintDialog", SystemPrintDialog)
    gm.menu("party-menu", "print-all")
    gm.click("printer")
    printer = gm.front.printer()
    printer.setOutputFileName(str(gm.folder / "spool.pdf"))
    printer.setFromTo(2, 3)
    QDialog.accept(gm.front)  # the system's dialog would look for a real printer
    assert ["Gunnar" in text_of(page)[:80] for page in PdfReader(gm.folder / "spool.pdf").pages] == [True, False]
