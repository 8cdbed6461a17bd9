"""Setting up the test bench: a Windows Python with the locked packages, and what Wine 8 lacks to run them."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import wine
from wine import BENCH, CHECKOUT, DRIVE_C, PYTHON, ROOT

_SITE, _SYSTEM = PYTHON / "Lib" / "site-packages", DRIVE_C / "windows" / "system32"
_MINGW, _ICU = "x86_64-w64-mingw32-", 78
# What a real Windows has and Wine 8 has not. They go into the prefix's system32, and never into a bundle.
_STAND_INS = ("bcryptprimitives.dll", "mscms.dll", "icuuc.dll", f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll")
_PROGRAMS = {
    "wine": "wine wine64 fonts-liberation",
    f"{_MINGW}ld": "binutils-mingw-w64-x86-64",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
}


def require_programs() -> None:
    if missing := [package for program, package in _PROGRAMS.items() if not shutil.which(program)]:
        sys.exit(f"Some programs are missing. On Debian: sudo apt-get install {' '.join(missing)}")
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches the Windows Python from conda-forge.")


def set_up(uv: Path) -> None:
    """Each step is done again only when what it is made from has changed."""
    lock = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))
    locked = _locked_packages(uv)
    _once("Python", b"", _install_python)
    _once("packages", locked, lambda: _install_packages(uv, locked))
    _once("stand-ins", locked, _link_stand_ins)
    _once("metadata", locked + lock, lambda: _install_metadata(uv))
    _copy_checkout()


def check_none_of_it_is_in(bundle: Path) -> None:
    """Neither a stand-in, nor a DLL of Wine's own: on Windows either would be loaded in place of the real one."""
    libraries = [it for it in bundle.rglob("*") if it.suffix.lower() in (".dll", ".drv")]
    if found := [it for it in libraries if it.name.lower() in _STAND_INS or b"Wine " in it.read_bytes()[:128]]:
        sys.exit("\n".join(["These belong to the test bench, and must not be shipped:", *map(str, found)]))
    print(f"None of the bundle's {len(libraries)} DLLs is Wine's or a stand-in.")


def _once(name: str, source: bytes, step: Callable[[], None]) -> None:
    stamp, wanted = wine.PREFIX / f"{name}.done", hashlib.sha256(source).hexdigest()
    if not (stamp.exists() and stamp.read_text() == wanted):
        print(f"Setting up {name}...", flush=True)
        step()
        stamp.write_text(wanted)


def _fetch(folder: Path, *wanted: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", "-qy", *source, "--prefix", folder, *wanted], check=True)


def _install_python() -> None:
    wine.run("winecfg", "-v", "win10")
    _fetch(PYTHON, "python=3.11")
    shutil.rmtree(PYTHON / "lib")  # laid out for Linux, and Wine would take it for `Lib`
    _bring_licences()


def _bring_licences() -> None:
    """The bundle takes each library's licence from conda's cache, which must then have a Windows path."""
    for record in PYTHON.glob("conda-meta/*.json"):
        package, cache = json.loads(record.read_bytes()), PYTHON / "pkgs" / record.stem
        shutil.copytree(Path(package["link"]["source"], "info"), cache / "info")
        package["link"]["source"] = wine.windows_path(cache)
        record.write_text(json.dumps(package))


def _locked_packages(uv: Path) -> bytes:
    command = [str(uv), "export", "--quiet", "--frozen", "--no-emit-project", "--no-header", "--no-annotate"]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def _pip(uv: Path, verb: str, *arguments: str | Path) -> None:
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.11", "--target", str(_SITE)]
    subprocess.run([uv, "--no-config", "pip", verb, "--quiet", *target, *arguments], cwd=ROOT, check=True)


def _install_packages(uv: Path, locked: bytes) -> None:
    (listed := BENCH / "requirements.txt").write_bytes(locked)
    _pip(uv, "sync", "--only-binary", ":all:", listed)


def _install_metadata(uv: Path) -> None:
    """The project's version and requirements. Its code is taken from the copy of the checkout."""
    _pip(uv, "install", "--no-deps", "--reinstall", ROOT)
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    for package in build["targets"]["wheel"]["packages"]:
        shutil.rmtree(_SITE / package)


def _link_stand_ins() -> None:
    _fetch(icu := BENCH / "icu", "--no-deps", f"icu={_ICU}")
    for name in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
        shutil.copy(icu / "Library" / "bin" / name, _SYSTEM)
    imports = subprocess.check_output([f"{_MINGW}objdump", "-p", _SITE / "PySide6" / "Qt6Core.dll"], text=True)
    converters = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    colors = ("CloseColorProfile", "GetColorProfileFromHandle", "OpenColorProfileW", "WcsCreateIccProfile")
    _link("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})  # for Rust's libraries
    _link("icuuc", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in converters})
    _link("mscms", dict.fromkeys(colors, "nothing"))  # without it Qt sees no screen


def _link(name: str, exports: dict[str, str]) -> None:
    """A DLL whose exports are forwarded to another's, or to `nothing`, which returns 0."""
    with TemporaryDirectory() as folder:
        lines = [f"LIBRARY {name}.dll", "EXPORTS", *(f"{export} = {to}" for export, to in exports.items())]
        Path(folder, "exports.def").write_text("\n".join(lines) + "\n")
        code = b".globl nothing\nnothing:\nxor %eax, %eax\nret\n"
        subprocess.run([f"{_MINGW}as", "-o", "code.o"], input=code, cwd=folder, check=True)
        linking = ["--shared", "-e", "0", "-o", str(_SYSTEM / f"{name}.dll"), "code.o", "exports.def"]
        subprocess.run([f"{_MINGW}ld", *linking], cwd=folder, check=True)


def _copy_checkout() -> None:
    """Onto drive C:, since Wine's Z: is not like a Windows disk. The files keep their times, and so their bytecode."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    before = BENCH / "copied.txt"
    for name in set(before.read_text("utf-8").splitlines() if before.exists() else ()) - names:
        (CHECKOUT / name).unlink(missing_ok=True)
    for name in names:
        (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, CHECKOUT / name)
    before.write_text("\n".join(sorted(names)), "utf-8")
