"""Gathering the licence of everything in a bundle, from whatever put each file on the building machine."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from gui.display import debian_package

ROOT = Path(__file__).resolve().parents[2]
_PYTHON = Path(sys.base_prefix).resolve()
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_UNPACKED = ROOT / ".tools" / "qt-libraries"  # by dev.py


class Notice(NamedTuple):
    title: str
    text: str


def write_notices(files: Iterable[Path], folder: Path) -> list[Path]:
    """A text file for each owner of these files. A file of unknown origin ends the build."""
    left = {_key(it) for it in files}
    notices = [_python()]
    for owners in (_python_packages, _conda_packages, _debian_packages):
        for notice, owned in owners(frozenset(left)):
            notices.append(notice)
            left -= owned
    if unknown := sorted(it for it in left if not any(it.is_relative_to(home) for home in (_key(ROOT), _key(_PYTHON)))):
        sys.exit("\n".join(["No licence is known for these, so they cannot be shipped:", *map(str, unknown)]))
    # Debian's notices point to its own copies of the common licences.
    common = {name for it in notices for name in re.findall(rf"{_COMMON_LICENCES.as_posix()}/([\w.-]*\w)", it.text)}
    notices += [Notice(it.name, _read([it])) for it in _COMMON_LICENCES.glob("*") if it.name in common]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for title, text in notices:
        (folder / f"{title}.txt").write_text(text, "utf-8")
    return sorted(folder.iterdir())


def _key(path: Path) -> Path:
    return Path(os.path.normcase(os.path.realpath(path)))


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", errors="replace") for path in sorted(paths))


def _python() -> Notice:
    places = (
        _PYTHON / "LICENSE.txt",
        _PYTHON / "LICENSE_PYTHON.txt",
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
    )
    if not (found := [it for it in places if it.exists()]):
        sys.exit(f"Python's licence is not in {_PYTHON}.")
    return Notice(f"Python {sys.version.split()[0]}", _read(found[:1]))


def _python_packages(files: frozenset[Path]) -> Iterator[tuple[Notice, set[Path]]]:
    for package in distributions():
        home = _key(Path(str(package.locate_file(""))))
        if package.name != "skjaldborg" and (owned := {home / it for it in package.files or ()} & files):
            yield Notice(f"{package.name} {package.version}", _package_notice(package)), owned


def _package_notice(package: Distribution) -> str:
    fields = ("Summary", "Author", "Author-email", "License", "License-Expression", "Home-page", "Project-URL")
    lines = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, ())]
    lines += [it for it in package.metadata.get_all("Classifier", ()) if it.startswith("License")]
    described = [Path(str(it.locate())) for it in package.files or () if it.parts[0].endswith(".dist-info")]
    if not (texts := [it for it in described if _LICENCE.match(it.name)]):
        lines += ["", package.metadata.json.get("description", "")]  # type: ignore[list-item]
    # A library written in Rust lists the crates that it is built from.
    crates = [
        " · ".join([f"{it['name']} {it['version']}", it.get("author", ""), *_licences_of(it)])
        for path in described
        if path.name.endswith(".cyclonedx.json")
        for it in json.loads(path.read_bytes()).get("components", ())
    ]
    return "\n".join([*lines, "", _read(texts), *(["Built from:", *crates] if crates else [])])


def _licences_of(component: dict[str, list[dict[str, str]]]) -> list[str]:
    return [it["expression"] for it in component.get("licenses", ()) if "expression" in it]


def _conda_packages(files: frozenset[Path]) -> Iterator[tuple[Notice, set[Path]]]:
    home = _key(_PYTHON)
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and (owned := {home / it for it in package["files"]} & files):
            if not (info := Path(package["link"]["source"], "info")).exists():
                sys.exit(f"conda's cache no longer holds {package['name']}, nor so its licence. Install it again.")
            texts = [it for it in info.glob("licenses/**/*") if it.is_file() and it.suffix not in (".RTF", ".DOCX")]
            text = f"License: {package['license']}\n\n{_read(texts)}"
            yield Notice(f"{package['name']} {package['version']}", text), owned


def _debian_packages(files: frozenset[Path]) -> Iterator[tuple[Notice, set[Path]]]:
    if not shutil.which("dpkg"):
        return
    for file in files:
        if file.is_relative_to(_UNPACKED):
            root, name = _UNPACKED, debian_package(re.sub(r"(\.so\.\d+).*", r"\1", file.name))
        elif (
            file.is_relative_to(ROOT)
            or (file.is_relative_to(_PYTHON) and Path("/usr") != _PYTHON)
            or ".so" not in file.name
        ):
            continue
        else:  # by a pattern, since dpkg may know /usr/lib as /lib
            asked = ["dpkg", "--search", f"*/{file.parent.name}/{file.name}"]
            root, name = (
                Path("/"),
                subprocess.run(asked, capture_output=True, text=True, check=False).stdout.split(":")[0],
            )
        if name and (found := sorted(root.glob(f"usr/share/doc/{name}*/copyright"), key=lambda it: len(str(it)))):
            yield Notice(name, _read(found[:1])), {file}
