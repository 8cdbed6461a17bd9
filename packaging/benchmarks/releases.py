"""Today's code and the first release, each measured in a process and an environment of its own."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

FIRST_RELEASE = "77bec8d"
HERE = Path(__file__).parent
_ROOT = HERE.parents[1]

Times = dict[str, list[float]]


class Release(NamedTuple):
    python: Path
    benchmark: Path  # the folder of its own `Board` and campaigns


TODAY = Release(Path(sys.executable), HERE)


@cache
def first_release() -> Release:
    """From git, with the libraries of its own lock file. It is installed once, into `.tools`."""
    home = _ROOT / ".tools" / f"release-{FIRST_RELEASE}"
    python, stamp = home / ".venv" / "bin" / "python", home / "installed"
    if not stamp.exists() or stamp.read_text() != str(home):
        print(f"Installing the first release into {home}...", file=sys.stderr)
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=_ROOT, stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"This part needs a git clone that has commit {FIRST_RELEASE}.")
        shutil.rmtree(home, ignore_errors=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(home)
        uv = [sys.executable, str(_ROOT / "packaging" / "dev.py"), "uv"]
        subprocess.run(
            [*uv, "sync", "--quiet", "--frozen", "--no-dev", "--project", str(home), "--python", sys.executable],
            env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(home / ".venv")},
            check=True,
        )
        subprocess.run([python, "-m", "compileall", "-q", "gui", "models", "rules", "resources"], cwd=home, check=True)
        stamp.write_text(str(home))
    return Release(python, home / "packaging")


def measured(release: Release, script: str, *arguments: object) -> Times:
    """What one of these scripts prints, in a new home."""
    with TemporaryDirectory() as home:
        environment = os.environ | {"SKJALDBORG_HOME": home, "PYTHONPATH": str(release.benchmark)}
        # -P keeps today's folder off the first release's path.
        command = [str(release.python), "-P", str(HERE / script), *map(str, arguments)]
        return dict(json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout))


def in_turn(rounds: int, *runs: tuple[Release, *tuple[object, ...]], script: str = "compared.py") -> list[Times]:
    """Each run's times from all rounds. They take turns, so that a change in the machine's load falls on all."""
    pooled: list[Times] = [defaultdict(list) for _ in runs]
    for _ in range(rounds):
        for times, (release, *arguments) in zip(pooled, runs, strict=True):
            for name, taken in measured(release, script, *arguments).items():
                times[name] += taken
    return pooled
