import os
import subprocess
import sys

import pytest
import tomli_w
from pypdf import PdfReader

from models.campaign_file import CampaignFile
from models.sample import sample_campaign
from tests.helpers import CASES

NAME = "Рагна Þórsdóttir ᛊᚷᚾᚦᛚᛏ"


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


def test_an_output_that_cannot_be_written_is_named(qapp, run, tmp_path):
    skald = CASES / "characters" / "skald.toml"
    status, _, errors = run("sheet", skald, "-o", tmp_path / "nowhere" / "out.pdf")
    assert (status, "out.pdf: there is no such file or folder" in errors) == (2, True)
    assert run("sheet", skald, "-o", skald)[0] == 2
