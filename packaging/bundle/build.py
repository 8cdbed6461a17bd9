"""Build the self-contained bundle for this system in `dist`, and pack it, unless told `--unpacked`."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from installer import make_installer
from PySide6.QtGui import QGuiApplication

from gui.theme.icons import app_picture

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ICONS, DIST = ROOT / "build" / "icons", ROOT / "dist"
# On Windows, pefile collects garbage after each DLL that it reads, which would take most of the build's time.
_PYINSTALLER = "import gc; gc.disable(); gc.collect = int; from PyInstaller.__main__ import run; run()"


def main() -> None:
    _app, system = QGuiApplication(["bundle", "-platform", "offscreen"]), platform.system()
    ICONS.mkdir(parents=True, exist_ok=True)
    for suffix, side in (("png", 256), ("ico", 256), ("icns", 512)):
        if not app_picture(side).save(str(ICONS / f"skjaldborg.{suffix}")):
            sys.exit(f"Qt could not write the .{suffix} icon.")
    recipe = [str(HERE / "skjaldborg.spec"), "--noconfirm", "--log-level=WARN"]
    subprocess.run([sys.executable, "-c", _PYINSTALLER, *recipe], cwd=ROOT, check=True)
    folder, name = (
        DIST / "skjaldborg",
        DIST / f"skjaldborg-{version('skjaldborg')}-{system}-{platform.machine()}".lower(),
    )
    extras = [ROOT / "LICENSE", ROOT / "docs" / "credits.md"]
    if system == "Linux":
        extras += [*(HERE / "linux").iterdir(), ICONS / "skjaldborg.png"]
    for extra in extras:
        shutil.copy(extra, folder)
    if "--unpacked" in sys.argv:
        return
    if system == "Darwin":  # ditto keeps the links inside an app, which zipfile does not
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Skjaldborg.app", f"{name}.zip"], check=True)
    elif system == "Windows" and shutil.which("makensis"):
        print(make_installer(folder, version("skjaldborg"), ICONS / "skjaldborg.ico", DIST))
    else:
        print(shutil.make_archive(str(name), "gztar" if system == "Linux" else "zip", DIST, folder.name))


if __name__ == "__main__":
    main()
