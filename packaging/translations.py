"""Bring the Qt Linguist files up to date with the interface's strings, and compile them.

lupdate cannot be given the source itself: it misses a `tr` inside an f-string, and takes neither
`tr("%n cell(s)", count=3)` nor a `later` for a plural. So it is given a list of the strings, in calls that it knows.
"""

import ast
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from gui.language import CONTEXT

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
# With no heuristics, which would lend a new string the translation of one like it.
_LUPDATE = "-no-obsolete -sort-messages -locations none -disable-heuristic sametext -disable-heuristic similartext"


def strings_in_source() -> list[tuple[str, str]]:
    """Each string, with the meaning that tells it from a twin."""
    found = set()
    for path in (ROOT / "gui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "later"):
                texts = [str(argument.value) for argument in node.args if isinstance(argument, ast.Constant)]
                if texts:
                    found.add((texts[0], "".join(texts[1:])))
    return sorted(found)


def update(path: Path, strings: list[tuple[str, str]]) -> None:
    calls = []
    for text, meaning in strings:
        arguments = [json.dumps(it, ensure_ascii=False) for it in (CONTEXT, text, meaning)]
        calls.append(f"translate({', '.join([*arguments, 'n'] if '%n' in text else arguments)})\n")
    with TemporaryDirectory() as folder:
        listed = Path(folder, "strings.py")
        listed.write_text("".join(calls), "utf-8")
        _run("lupdate", *_LUPDATE.split(), listed, "-ts", path)
    _run("lrelease", path)


def _run(tool: str, *arguments: str | Path) -> None:
    """By its entry point, since only in a virtual environment does its script lie beside Python."""
    entry_point = f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"
    subprocess.run([sys.executable, "-c", entry_point, *arguments], check=True)


if __name__ == "__main__":
    everything = strings_in_source()
    update(FOLDER / "ru.ts", everything)
    update(FOLDER / "en.ts", [(text, meaning) for text, meaning in everything if "%n" in text])  # only its plurals
