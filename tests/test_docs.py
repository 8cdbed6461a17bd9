import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from models.exchange.characters.reader import CharacterShape
from models.exchange.fights.steps.reader import step_kind, verbs

ROOT = Path(__file__).parents[1]
FORMATS = (ROOT / "docs" / "formats.md").read_text("utf-8")


def test_the_examples_work(run, tmp_path):
    for command, example in zip(("check", "replay"), re.findall(r"```toml\n(.*?)```", FORMATS, re.DOTALL), strict=True):
        (tmp_path / "example.toml").write_text(example, "utf-8")
        status, out, _ = run(command, tmp_path / "example.toml")
        assert status == 0, out


def test_every_step_and_key_is_described():
    keys = {
        it.alias or key
        for shape in (CharacterShape, *map(step_kind, verbs()))
        for key, it in shape.model_fields.items()
    }
    assert [name for name in (*verbs(), *keys) if not re.search(rf"`{name}\b", FORMATS)] == []


@pytest.mark.parametrize(("tongue", "part"), [("en", "source"), ("ru", "translation")])
def test_the_guide_calls_each_button_by_its_name(tongue, part):
    guide = " ".join((ROOT / "resources" / "guide" / f"{tongue}.md").read_text("utf-8").split())
    names = {it.text for it in ElementTree.parse(ROOT / "resources" / "translations" / "ru.ts").iter(part)}
    assert {*re.findall(r"\*\*(.+?)\*\*", guide)} - names == {"+"}


def test_every_link_leads_to_a_page_and_its_heading():
    broken = []
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("resources/guide/*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8")) if anchor and target.exists() else []
            anchors = {"", *(re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings)}
            broken += [] if target.exists() and anchor in anchors else [f"{page.name}: {name}#{anchor}"]
    assert broken == []
