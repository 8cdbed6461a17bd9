"""Run the tests on the oldest version of each library that `pyproject.toml` allows, in an environment of their own.

`uv sync --resolution lowest-direct` would rewrite the lock file, and take the oldest pytest there is.
"""

import os
import subprocess
import sys

from dev import ROOT, SCRIPTS, TOOLS, uv

_HOME = TOOLS / "oldest"


def main(arguments: list[str]) -> int:
    install = ["pip", "install", "--no-compile-bytecode", "--python", str(_HOME)]
    for step in (
        ["venv", "--quiet", "--clear", "--python", sys.executable, str(_HOME)],
        [*install, "--resolution", "lowest-direct", "--requirements", "pyproject.toml"],
        [*install, "--quiet", "--editable", ".", "--group", "dev"],  # which leaves alone what is there
    ):
        subprocess.run([uv(), *step], cwd=ROOT, check=True)
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    tests = [str(_HOME / SCRIPTS.name / "python"), "-m", "pytest", *arguments]
    return subprocess.run(tests, cwd=ROOT, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
