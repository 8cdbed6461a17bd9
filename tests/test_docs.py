import re
from pathlib import Path

from models.exchange.characters.reader import CharacterShape
from models.exchange.fights.steps.reader import step_kind, verbs

FORMATS = (Path(__file__).parents[1] / "docs" / "formats.md").read_text("utf-8")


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
