"""Running Windows programs under Wine, in a prefix and on displays of the project's own."""

import fcntl
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BENCH = ROOT / ".tools" / "windows"
PREFIX = BENCH / "prefix"
DRIVE_C = PREFIX / "drive_c"
PYTHON, CHECKOUT = DRIVE_C / "python", DRIVE_C / "skjaldborg"
BUNDLE, ICON = CHECKOUT / "dist" / "skjaldborg", CHECKOUT / "build" / "icons" / "skjaldborg.ico"

ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No Mono, no Gecko, no entries in this machine's own menu, and the stand-in for mscms.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms=n",
    "LC_ALL": "C.UTF-8",
}


def windows_path(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE_C).parts)


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """Nothing of this machine's Python or Qt may reach a Windows program."""
    kept = {key: os.environ[key] for key in ("PATH", "HOME", "USER", "DISPLAY") if key in os.environ}
    return kept | ENVIRONMENT | dict(extra or {})


def run(*command: str | Path, cwd: Path = DRIVE_C, extra: Mapping[str, str] | None = None, quiet: bool = False) -> str:
    """Gives what the program printed, and ends this one if it failed. Under Wine, Python's streams must be pipes."""
    with subprocess.Popen(
        ["wine", *map(str, command)],
        cwd=cwd,
        env=environment(extra),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as program:
        lines = []
        for line in program.stdout or ():
            lines.append(line)
            if not quiet:
                print(line, end="", flush=True)
    if program.returncode:
        sys.exit(f"{''.join(lines) if quiet else ''}{' '.join(map(str, command))} ended with {program.returncode}.")
    return "".join(lines)


def python(*arguments: str, quiet: bool = False) -> str:
    """The Windows Python, in the copy of the checkout."""
    home = windows_path(PYTHON)
    extra = {
        "WINEPATH": f"{home};{home}\\Library\\bin",
        "PYTHONPATH": windows_path(CHECKOUT),
        "PYTHONIOENCODING": "utf-8",
        "PYTHONUNBUFFERED": "1",
    }
    return run(windows_path(PYTHON / "python.exe"), *arguments, cwd=CHECKOUT, extra=extra, quiet=quiet)


@contextmanager
def display() -> Iterator[str]:
    """A virtual screen, and its name."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip() if screen.stdout else ''}"
        finally:
            screen.terminate()


@contextmanager
def running() -> Iterator[None]:
    """Wine's services are started first, or they would inherit the first program's pipe and hold it open."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    with (BENCH / "lock").open("w") as lock, display() as name:
        fcntl.flock(lock, fcntl.LOCK_EX)  # one run's end would stop the other's Wine
        os.environ["DISPLAY"] = name
        try:
            for command in (["wineserver", "-p"], ["wine", "wineboot"]):
                silent = subprocess.DEVNULL
                subprocess.run(command, env=environment(), stdin=silent, stdout=silent, stderr=silent, check=True)
            yield
        finally:
            for option in ("-k", "-w"):  # only this prefix's server
                subprocess.run(["wineserver", option], env=environment(), check=False)
