"""Test, build, install and play Skjaldborg for Windows, under Wine. With no stage named, all of them run.

python3 packaging/dev.py windows setup         set up Wine and a Windows Python in .tools/windows; each stage does so
python3 packaging/dev.py windows test [ARGS]   run the tests
python3 packaging/dev.py windows bundle        build the bundle
python3 packaging/dev.py windows installer     pack the bundle into dist/skjaldborg-VERSION-setup.exe
python3 packaging/dev.py windows install       try installing, upgrading and uninstalling, and the command line
python3 packaging/dev.py windows evening       play the evening on the installed build
"""

import os
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

sys.path.extend(str(Path(__file__).resolve().parents[1] / folder) for folder in ("", "bundle"))

import bench
import installing
import wine
from dev import uv
from installer import make_installer
from wine import BUNDLE, ICON, ROOT

_INSTALLER = ROOT / "dist" / f"skjaldborg-{version('skjaldborg')}-setup.exe"


def test(*arguments: str) -> None:
    wine.python("-m", "pytest", "-rfEs", *arguments)


def bundle() -> None:
    wine.python("packaging/bundle/build.py", "--unpacked")
    bench.check_none_of_it_is_in(BUNDLE)


def installer() -> None:
    bench.check_none_of_it_is_in(_made(BUNDLE, "bundle"))
    _INSTALLER.parent.mkdir(exist_ok=True)
    make_installer(BUNDLE, version("skjaldborg"), ICON, _INSTALLER.parent)
    print(f"{_INSTALLER}: {_INSTALLER.stat().st_size / 1e6:.0f} MB")


def install() -> None:
    installing.try_out(_made(_INSTALLER, "installer"), version("skjaldborg"))


def evening() -> None:
    """A window of this system's leads on a display of its own, and the installed build follows on Wine's."""
    program = installing.install(_made(_INSTALLER, "installer")) / "skjaldborg.exe"
    with wine.display() as leader:
        wanted = {"BUNDLE": str(program), "BUNDLE_DISPLAY": os.environ["DISPLAY"], "DISPLAY": leader}
        environment = os.environ | wine.ENVIRONMENT | wanted | {"QT_QPA_PLATFORM": "xcb"}
        command = [sys.executable, "-m", "pytest", "tests/gui/test_bundle.py", "--basetemp", wine.DRIVE_C / "evening"]
        if subprocess.run(list(map(str, command)), cwd=ROOT, env=environment, check=False).returncode:
            sys.exit("The installed build did not get through the evening.")


def _made(path: Path, stage: str) -> Path:
    if not path.exists():
        sys.exit(f"There is no {path.name} yet. Run the stage `{stage}` first.")
    return path


def main(arguments: list[str]) -> None:
    stages = {stage.__name__: stage for stage in (test, bundle, installer, install, evening)}
    name, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if name not in ("", "setup", *stages) or (rest and name != "test"):
        sys.exit(__doc__)
    bench.require_programs()
    with wine.running():
        bench.set_up(uv())
        for stage in (it for it in stages if name in ("", it)):
            started = time.monotonic()
            stages[stage](*rest)
            print(f"Under Wine, `{stage}` passed in {time.monotonic() - started:.0f} s.", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
