"""Measure every figure of docs/speed.md against its target. It needs a display of 1920×1080, as under Xvfb.

python3 packaging/dev.py benchmark [start|board|past|switches|posts|paint|odds|forecast|imports ...]
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication
from targets import PARTS


def main(wanted: list[str]) -> int:
    if set(wanted) - PARTS.keys():
        sys.exit(__doc__)
    _app, missed = QApplication([]), 0
    with TemporaryDirectory() as folder:
        os.environ["SKJALDBORG_HOME"] = folder
        for name in wanted or PARTS:
            for what, figure, most in PARTS[name](Path(folder)):
                missed += (over := most is not None and figure > most)
                target = "" if most is None else f"{'MISSES' if over else 'within'} {most:.3g}"
                print(f"{what:<52}{figure:>8.2f}  {target}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
