"""The acceptance cases in `cases/`, through the command line."""

import json
import tomllib

import pytest

from tests.helpers import CASES

FOES = json.loads((CASES / "foes/expected.json").read_text("utf-8"))


def cases_of(key):
    """Those that are characters, with `expect`, or fights, with `steps`."""
    paths = (
        path
        for folder in ("characters", "fights", "deluxe", "foes", "checks")
        for path in sorted(CASES.glob(f"{folder}/*.toml"))
    )
    return [path for path in paths if key in tomllib.loads(path.read_text("utf-8"))]


def picked(got, want):
    """The part of the output that an expectation speaks of. `false` stands for null, and an absent modifier is 0."""
    if isinstance(want, dict) and isinstance(got, dict):
        return {key: picked(got.get(key, 0), value) for key, value in want.items()}
    return False if got is None else got


@pytest.mark.parametrize(
    "path", [*cases_of("expect"), *(CASES / "foes" / it for it in FOES)], ids=lambda path: path.stem
)
@pytest.mark.parametrize("language", ["en", "ru"])
def test_character(run, path, language):
    want = FOES.get(path.name) or tomllib.loads(path.read_text("utf-8"))["expect"]
    status, out, _ = run("check", path, "--json", "--lang", language)
    got = json.loads(out)
    got["problems"] = sorted({problem["code"] for problem in got["problems"]})
    assert picked(got, want) == want
    assert status == bool(got["problems"])


@pytest.mark.parametrize(
    "path",
    [*cases_of("steps"), *sorted(CASES.glob("posts/*.toml"))],
    ids=lambda path: path.stem,
)
def test_fight(run, path):
    steps = tomllib.loads(path.read_text("utf-8"))["steps"]
    status, out, _ = run("replay", path, "--json")
    played = json.loads(out)["steps"]
    for step, got in zip(steps, played, strict=True):
        want = {"refused": False, **step.get("expect", {})}
        assert picked(got, want) == want
        listed = {} if want["refused"] else want["rolls"] if step["do"] == "posts" else step.get("dice", {})
        assert {who: set(rolls) for who, rolls in got["rolls"].items()} == {who: set(it) for who, it in listed.items()}
    assert status == any(got["refused"] for got in played)
    assert run("replay", path, "--lang", "ru")[1].count(". ") >= len(steps)
