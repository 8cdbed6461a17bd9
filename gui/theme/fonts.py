"""The bundled fonts. No system font has runes, and a bare system has no fonts at all."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from resources import ROOT

_FALLBACKS = ["Noto Sans", "Noto Sans Runic", "Skjaldborg Signs"]
SERIF = ", ".join(f'"{family}"' for family in ("Noto Serif", *_FALLBACKS))


@cache
def load_fonts() -> None:
    for path in sorted((ROOT / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def sans(pixels: int, *, bold: bool = False) -> QFont:
    font = QFont(_FALLBACKS)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def serif(pixels: int) -> QFont:
    font = sans(pixels, bold=True)
    font.setFamilies(["Noto Serif", *_FALLBACKS])
    return font
