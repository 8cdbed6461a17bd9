"""Retake every screen and dialog into `build/screenshots`, and the guide's pictures from among them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHOTS, PICTURES = ROOT / "build" / "screenshots", ROOT / "resources" / "guide" / "pictures"
# In Qt's pixels, with the scale: a laptop, the same at 125%, and a 4K screen at 200%.
SCREENS = {"1366x697": "1", "1093x543": "1.25", "1920x1080": "2"}
IN_THE_GUIDE = ("party", "board", "posts", "saga", "forecast")


def main() -> int:
    shutil.rmtree(SHOTS, ignore_errors=True)
    failed = 0
    for size, scale in SCREENS.items():
        wanted = {"SHOTS": str(SHOTS), "SIZE": size, "QT_SCALE_FACTOR": scale}
        tour = [sys.executable, "-m", "pytest", "-n", "auto", "tests/gui/test_tour.py"]
        failed |= subprocess.run(tour, cwd=ROOT, env=os.environ | wanted, check=False).returncode
    for language in ("ru", "en"):
        for name in IN_THE_GUIDE:
            shutil.copy(SHOTS / f"1366x697-{language}-snow" / f"{name}.png", PICTURES / f"{name}.{language}.png")
    return failed


if __name__ == "__main__":
    sys.exit(main())
