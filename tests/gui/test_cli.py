import json
import os
import subprocess
import sys

import pytest
import tomli_w

from gui.display import debian_package, missing_libraries_advice
from tests.helpers import CASES


def python(*arguments, **environment):
    bare = {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    return subprocess.run(
        [sys.executable, *arguments], env=bare | environment, capture_output=True, encoding="utf-8", check=False
    )


@pytest.mark.parametrize(
    ("command", "case"), [("check", "characters/skald.toml"), ("replay", "fights/shield-wall.toml")]
)
def test_check_and_replay_load_no_widgets_and_no_database(command, case):
    done = python(
        "-X",
        "importtime",
        "-m",
        "gui",
        command,
        CASES / case,
        "--lang",
        "ru",
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONCOERCECLOCALE="0",
    )
    assert (done.returncode, "Блок" in done.stdout) == (0, True)
    assert [name for name in ("rules.engine.play", "QtWidgets", "QtGui", "sqlalchemy") if name in done.stderr] == [
        "rules.engine.play"
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_says_what_to_do():
    done = python("-m", "gui")
    assert (done.returncode, "xvfb-run" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_traced_to_its_package(library, package):
    assert debian_package(library) == package


def test_a_failed_import_of_qt_becomes_advice():
    assert "sudo apt-get install lib" in missing_libraries_advice("libEGL.so.1: cannot open shared object file")
    assert missing_libraries_advice("No module named 'x'") is None


def test_the_seed_decides_the_unlisted_rolls(run, tmp_path):
    (tmp_path / "f.toml").write_text('fighters.a = { side = "party", at = "A1" }\n[[steps]]\ndo = "initiative"')
    first, again, other = (run("replay", tmp_path / "f.toml", "--json", "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other


def test_import_and_export_work_in_any_folder_and_locale(tmp_path):
    folder = tmp_path / "Пользователь" / ("Blóð #1" if os.name == "nt" else "Blóð #1?")  # Windows allows no "?"
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    sources = CASES / "characters" / "skald.toml", CASES / "fights" / "shield-wall.toml"
    assert python("-m", "gui", "import", folder / "сага.skjald", *sources, **narrow).returncode == 0
    first = python("-m", "gui", "export", folder / "сага.skjald", **narrow).stdout
    (folder / "сага.json").write_text(first, encoding="utf-8")
    assert python("-m", "gui", "import", folder / "two.skjald", folder / "сага.json", **narrow).returncode == 0
    assert json.loads(python("-m", "gui", "export", folder / "two.skjald").stdout) == json.loads(first)
    checked = json.loads(python("-m", "gui", "check", sources[0], "--json").stdout)
    assert (json.loads(first)["name"], json.loads(first)["characters"][0]) == ("сага", checked)


def test_replay_says_why_a_post_was_not_played(run, tmp_path):
    fighters = {f"r{at[1]}": {"name": f"Raider {at[1]}", "side": "foes", "at": at} for at in ("A1", "B2")}
    steps = [{"do": "initiative", "first": "party"}, {"do": "posts", "text": "Helgi attacks a raider."}]
    fight = {"fighters": {"helgi": {"name": "Helgi", "side": "party", "at": "A2"}, **fighters}, "steps": steps}
    (path := tmp_path / "fight.toml").write_text(tomli_w.dumps(fight), "utf-8")
    status, printed, _ = run("replay", path)
    assert (status, printed.splitlines()[-1].startswith("  2. Post 1 is not played. ")) == (0, True)
