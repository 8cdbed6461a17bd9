"""Set up and run Skjaldborg from a checkout, with nothing but Python 3.11 or later.

python3 packaging/dev.py run [ARGS]     start skjaldborg
python3 packaging/dev.py test [ARGS]    run the tests
python3 packaging/dev.py oldest [ARGS]  run them on the oldest libraries that pyproject.toml allows
python3 packaging/dev.py lint           run ruff, mypy and import-linter
python3 packaging/dev.py benchmark      measure speed and memory against their targets
python3 packaging/dev.py screenshots    retake every screen and dialog, and the guide's pictures
python3 packaging/dev.py bundle         build the self-contained bundle in dist
python3 packaging/dev.py installed WHAT try it as installed from: wheel, git, or a bundle's program
python3 packaging/dev.py windows [...]  test, build, install and play it for Windows, under Wine
python3 packaging/dev.py translate      update and compile the translations
python3 packaging/dev.py uv [ARGS]      run the pinned uv, as in `uv lock`
"""

import hashlib
import io
import json
import os
import platform
import shutil
import subprocess
import sys
import urllib.parse
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
UV_VERSION = "0.13.15"
# As an installer does. Where Python may not write bytecode by itself, each start would take a second longer.
COMPILE = [str(SCRIPTS / "python"), "-m", "compileall", "-q", "gui", "models", "rules", "resources"]
_DEEPEST_DEPENDENCY = 6

sys.path.insert(0, str(ROOT))


def uv() -> Path:
    home = TOOLS / f"uv-{UV_VERSION}"
    program = home / "bin" / ("uv.exe" if os.name == "nt" else "uv")
    if not program.exists():
        print(f"Fetching uv {UV_VERSION}...", file=sys.stderr)
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--upgrade",
            "--target",
            str(home),
            f"uv=={UV_VERSION}",
        ]
        subprocess.run(pip, capture_output=True, check=False)
    if not program.exists():
        download_uv(program)  # Debian's Python comes without pip
    return program


def download_uv(program: Path) -> None:
    machine = platform.machine().lower()
    system = {"linux": "manylinux", "darwin": "macosx"}.get(sys.platform, "win")
    request = urllib.request.Request(
        "https://pypi.org/simple/uv/", headers={"Accept": "application/vnd.pypi.simple.v1+json"}
    )
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            files = json.load(response)["files"]
        wanted = (f"uv-{UV_VERSION}-", system, f"{machine}.")
        wheel = next(file for file in files if all(part in file["filename"] for part in wanted))
        with urllib.request.urlopen(urllib.parse.urljoin(request.full_url, wheel["url"]), timeout=300) as response:
            data = response.read()
    except (OSError, ValueError, StopIteration) as error:
        sys.exit(f"Could not fetch uv {UV_VERSION} ({error!r}). The first start needs the internet.")
    if hashlib.sha256(data).hexdigest() != wheel["hashes"]["sha256"]:
        sys.exit("The download of uv was damaged. Try again.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        member = next(name for name in archive.namelist() if name.endswith(f"/scripts/{program.name}"))
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_bytes(archive.read(member))
    program.chmod(0o755)


def sync() -> None:
    """Bring `.venv` in line with the lock file. Once it is, no network and no uv are needed."""
    stamp = VENV / "synced"
    wanted = hashlib.sha256(
        b"".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))])
    )
    if stamp.exists() and stamp.read_text() == wanted.hexdigest() and shutil.which("python", path=SCRIPTS):
        return
    # --frozen takes the lock file as it is, whatever package index this machine is set to.
    command = [str(uv()), "sync", "--frozen", "--project", str(ROOT), "--python", sys.executable]
    if subprocess.run(
        command, env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}, stdout=sys.stderr, check=False
    ).returncode:
        sys.exit("Could not set up .venv; see above. The first start needs the internet.")
    subprocess.run(COMPILE, cwd=ROOT, check=False)
    stamp.write_text(wanted.hexdigest())


def environment_with_qt_libraries() -> dict[str, str]:
    """Unpack the Debian packages that Qt lacks into `.tools`. If that fails, the app says what to install."""
    from gui.display import debian_package, missing_libraries

    qt = next(VENV.glob("lib/python*/site-packages/PySide6/Qt"), None)
    if sys.platform != "linux" or not qt:
        return dict(os.environ)
    unpacked = TOOLS / "qt-libraries"
    tried: set[str] = set()
    for _ in range(_DEEPEST_DEPENDENCY):
        folders = sorted({str(library.parent) for library in unpacked.rglob("*.so*")})
        path = os.pathsep.join(filter(None, (os.environ.get("LD_LIBRARY_PATH"), *folders)))
        environment = {**os.environ, "LD_LIBRARY_PATH": path} if path else dict(os.environ)
        packages = set(map(debian_package, missing_libraries(qt, environment))) - tried
        if not packages or not (shutil.which("apt-get") and shutil.which("dpkg")):
            break
        print(f"Fetching libraries for Qt: {' '.join(sorted(packages))}", file=sys.stderr)
        fetch_packages(packages, unpacked)
        tried |= packages
    return environment


def fetch_packages(packages: set[str], into: Path) -> None:
    downloads = TOOLS / "apt"
    (downloads / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    own_lists = ["-o", f"Dir::State::Lists={downloads / 'lists'}", "-o", f"Dir::Cache={downloads}"]

    def apt(*arguments: str) -> bool:
        return not subprocess.run(["apt-get", *arguments], cwd=downloads, capture_output=True, check=False).returncode

    if not apt("download", *packages):
        # The system's package lists are missing or stale, and updating them takes root. So keep lists of our own.
        apt(*own_lists, "update")
        for package in packages:
            _ = apt(*own_lists, "download", package) or apt(*own_lists, "download", f"{package}t64")
    for archive in downloads.glob("*.deb"):
        subprocess.run(["dpkg", "-x", str(archive), str(into)], check=False)
        archive.unlink()


def main(arguments: list[str]) -> int:
    verb, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    jobs = {
        "run": [["skjaldborg", *rest]],
        "test": [["pytest", *(rest or ["-n", "auto", "--maxprocesses", "4"])]],
        "oldest": [["python", "packaging/oldest.py", *rest]],
        "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
        "benchmark": [COMPILE, ["python", "packaging/benchmarks/run.py", *rest]],
        "screenshots": [["python", "packaging/screenshots.py"]],
        "bundle": [["python", "packaging/bundle/build.py", *rest]],
        "installed": [["python", "packaging/installed.py", *rest]],
        "windows": [["python", "packaging/windows/stages.py", *rest]],
        "translate": [["python", "packaging/translations.py"]],
    }
    if verb == "uv":
        return subprocess.run([str(uv()), *rest], check=False).returncode
    if verb not in jobs:
        sys.exit(__doc__)
    sync()
    environment = environment_with_qt_libraries()
    for program, *options in jobs[verb]:
        command = [str(SCRIPTS / program), *options]
        if verb == "run" and os.name == "posix":
            os.execve(command[0], command, environment)  # so that a signal to this process reaches the app
        if status := subprocess.run(
            command, cwd=None if verb == "run" else ROOT, env=environment, check=False
        ).returncode:
            return status
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets an old Python
        sys.exit("Skjaldborg needs Python 3.11 or later.")
    sys.exit(main(sys.argv[1:]))
