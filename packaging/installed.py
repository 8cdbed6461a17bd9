"""Try Skjaldborg as it is installed, from another folder and with no Python on the path.

installed.py wheel     build the wheel, and install it with `uv tool`
installed.py git       install the last commit from its git URL
installed.py PROGRAM   a bundle's program
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from dev import ROOT, uv

_PATIENCE = 180  # seconds


def install(source: str, folder: Path) -> Path:
    if source == "wheel":
        subprocess.run([uv(), "build", "--quiet", "--out-dir", folder, ROOT], check=True)  # by way of the sdist
    wanted = next(folder.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    subprocess.run(
        [uv(), "tool", "install", "--quiet", "--python", sys.executable, wanted], env=os.environ | places, check=True
    )
    return Path(shutil.which("skjaldborg", path=folder / "bin") or "")


def try_out(program: Path, folder: Path) -> None:
    shutil.copytree(ROOT / "tests" / "cases", folder / "cases")
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "VIRTUAL_ENV"))}
    environment = kept | {"PATH": "", "SKJALDBORG_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}

    def run(*arguments: str, says: str = "") -> str:
        done = subprocess.run(
            [program, *arguments, "--lang", "ru"],
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode or done.stderr or says not in done.stdout:
            sys.exit(f"skjaldborg {' '.join(arguments)} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    hero, fight = "cases/characters/skald.toml", "cases/fights/shield-wall.toml"
    run("check", hero, says="Скальд")
    run("post", fight, says="Блок")
    run("replay", "cases/posts/step-and-strike.toml", says="Скарпвинд")  # it needs the Russian dictionary
    run("forecast", fight, "--runs", "20", "--workers", "2", says="20 прогонов")
    read = json.loads(run("replay", "cases/posts/whole-round.toml", "--json"))["steps"][-1]["posts"]
    if read != ["played", "played", "played", "talk"]:  # it takes the dictionary of word forms
        sys.exit(f"The posts of a round were read as {read}.")
    run("import", "сага.skjald", hero)
    run("sheet", "сага.skjald", "-o", "sheet.pdf")
    if (
        b"NotoSansRunic" not in (folder / "sheet.pdf").read_bytes()
        or not json.loads(run("export", "сага.skjald"))["characters"]
    ):
        sys.exit("The sheet lacks its fonts, or the campaign its hero.")
    # The window's first backup shows that it came up and ran its event loop.
    with subprocess.Popen([program, "сага.skjald"], cwd=folder, env=environment) as window:
        deadline = time.monotonic() + _PATIENCE
        while (
            not (up := any((folder / "home").glob("backups/*/*.skjald")))
            and window.poll() is None
            and time.monotonic() < deadline
        ):
            time.sleep(0.2)
        window.terminate()
    if not up or (folder / "home" / "errors.log").exists():
        sys.exit("The window did not come up cleanly.")


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit(__doc__)
    with TemporaryDirectory() as name:
        source, folder = arguments[0], Path(name)
        try_out(install(source, folder) if source in ("wheel", "git") else Path(source).resolve(), folder)
    print(f"Skjaldborg works as installed from {source}.")


if __name__ == "__main__":
    main(sys.argv[1:])
