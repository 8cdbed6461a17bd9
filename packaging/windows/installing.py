"""Trying the installer under Wine: an old version, an upgrade, the installed program, and its removal."""

import hashlib
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import wine
from installer import make_installer
from wine import BUNDLE, DRIVE_C, ICON, windows_path

_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Skjaldborg"
_SUFFIX, _KIND = r"Software\Classes\.skjald", r"Software\Classes\Skjaldborg.Campaign"
_RUSSIAN = {"LC_ALL": "ru_RU.UTF-8"}
# Wine's desktop is woken first, or it would inherit a command's pipe and hold it open.
_TRY_THE_COMMANDS = (
    "import ctypes, sys; ctypes.windll.user32.GetDesktopWindow(); "
    "sys.path.append('packaging'); import installed; installed.main(sys.argv[1:])"
)
_PATIENCE = 180  # seconds


def install(installer: Path, extra: dict[str, str] | None = None) -> Path:
    wine.run(installer, "/S", extra=extra)
    home = _user() / "AppData" / "Local" / "Programs" / "Skjaldborg"
    if not (home / "skjaldborg.exe").exists():
        sys.exit(f"{installer.name} put no program into {home}.")
    return home


def try_out(installer: Path, version: str) -> None:
    _expect(b'level="asInvoker"' in installer.read_bytes(), "it asks for no administrator")
    home = _install_an_old_version()
    _expect(_registry(_KIND) == "Skjaldborg campaign", "it speaks English")
    (home / "_internal" / "saved here by mistake.skjald").write_bytes(b"a campaign")
    strays = {name: mark for name, mark in _contents(home).items() if name.endswith(".skjald")}

    install(installer, _RUSSIAN)
    _expect(_registry(_KIND) == "Кампания Skjaldborg", "it speaks Russian")
    now = {name: mark for name, mark in _contents(home).items() if name != "uninstall.exe"}
    _expect(now == _contents(BUNDLE) | strays, "an upgrade leaves the new files, the campaign and nothing else")
    _expect(_registry(_ENTRY, "DisplayVersion") == version and bool(_shortcuts()), "it is listed, and in the menu")
    _expect("skjald" not in _machine_registry(), "it writes nothing to the machine's registry")
    wine.python("-c", _TRY_THE_COMMANDS, windows_path(home / "skjaldborg-cli.exe"))

    settings, campaign = _user() / "AppData" / "Local" / "skjaldborg", _user() / "Моя сага" / "Сага 1.skjald"
    for folder in (settings, campaign.parent):
        shutil.rmtree(folder, ignore_errors=True)
    campaign.parent.mkdir()
    hero = wine.CHECKOUT / "tests" / "cases" / "characters" / "skald.toml"
    wine.run(home / "skjaldborg-cli.exe", "import", windows_path(campaign), windows_path(hero), quiet=True)
    with _double_clicked(campaign):
        _expect(_appears(settings, "**/backups/*/*.skjald"), "the command for .skjald opens the campaign")
        refused = subprocess.run(["wine", installer, "/S"], env=wine.environment(), check=False).returncode
        _expect(bool(refused) and now.items() <= _contents(home).items(), "it leaves a running program alone")

    kept = [_contents(it) for it in (settings, campaign.parent)]
    install(installer)
    _uninstall(home)
    _expect(_contents(home) == strays, "uninstalling removes the program's files, and no others")
    _expect(
        not (_shortcuts() or any(map(_registry, (_SUFFIX, _KIND))) or _registry(_ENTRY, "DisplayName")),
        "and its entries",
    )
    _expect(any(name.endswith("settings.ini") for name in kept[0]), "there were settings to keep")
    _expect(kept == [_contents(it) for it in (settings, campaign.parent)], "campaigns, settings and backups stay")
    shutil.rmtree(home)


def _expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"The installer fails this: {what}.")
    print(f"ok: {what}", flush=True)


def _install_an_old_version() -> Path:
    """With a file that the new one has too, and some that it has not."""
    with TemporaryDirectory() as name:
        for file in ("skjaldborg.exe", "old.txt", "_internal/old.dll", "_internal/old/library.pyd"):
            (path := Path(name, "bundle", file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"old")
        return install(make_installer(Path(name, "bundle"), "0.0.1", ICON, Path(name)))


def _uninstall(home: Path) -> None:
    """Left to itself, the uninstaller would start a copy of itself and return at once."""
    copy = shutil.copy(home / "uninstall.exe", DRIVE_C)
    wine.run(copy, "/S", f"_?={windows_path(home)}")


@contextmanager
def _double_clicked(campaign: Path) -> Iterator[None]:
    """Runs what the registry names, as Explorer would. Wine's own shell does not read a user's file types."""
    command = _registry(rf"Software\Classes\{_registry(_SUFFIX)}\shell\open\command")
    words = [it.replace("%1", windows_path(campaign)) for it in command.strip('"').split('" "')]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        ["wine", *words], cwd=DRIVE_C, env=wine.environment(), stdin=pipe, stdout=pipe, stderr=pipe
    ) as window:
        try:
            yield
            wine.run("taskkill", "/im", "skjaldborg.exe", quiet=True)  # as its close button does, in this prefix only
            window.wait(_PATIENCE)
        finally:
            window.kill()


def _appears(folder: Path, pattern: str) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not (found := any(folder.glob(pattern))) and time.monotonic() < deadline:
        time.sleep(0.5)
    return found


def _user() -> Path:
    return next(it for it in (DRIVE_C / "users").iterdir() if it.name != "Public")


def _shortcuts() -> list[Path]:
    return list((_user() / "AppData" / "Roaming").rglob("Skjaldborg.lnk"))


def _contents(folder: Path) -> dict[str, str]:
    files = (it for it in folder.rglob("*") if it.is_file())
    return {it.relative_to(folder).as_posix(): hashlib.sha256(it.read_bytes()).hexdigest() for it in files}


def _registry(key: str, name: str = "") -> str:
    """A value of the user's, or nothing if it is not there."""
    script = (
        "import contextlib, sys, winreg\n"
        "with contextlib.suppress(FileNotFoundError):\n"
        "    print(winreg.QueryValueEx(winreg.OpenKey(winreg.HKEY_CURRENT_USER, sys.argv[1]), sys.argv[2])[0])"
    )
    return wine.python("-c", script, key, name, quiet=True).strip()


def _machine_registry() -> str:
    wine.run("reg", "export", r"HKLM\Software", windows_path(exported := DRIVE_C / "machine.reg"), "/y", quiet=True)
    return exported.read_text("utf-16").lower()
