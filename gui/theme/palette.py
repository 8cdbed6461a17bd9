"""The two themes. Blood means foes, harm and a panel's main button; ice the party and selection; amber a problem."""

from dataclasses import dataclass

from PySide6.QtGui import QColor


@dataclass(frozen=True, slots=True)
class Palette:
    window: str
    panel: str
    sunken: str
    hairline: str
    edge: str
    text: str
    muted: str
    blood: str
    blood_tint: str
    button: str
    ice: str
    ice_tint: str
    on_ice: str
    amber: str
    amber_tint: str
    rail: str


SNOW = Palette(
    *("#F2F5F8", "#FFFFFF", "#E8EEF3", "#D3DCE4", "#7C8C9B", "#1B2733", "#4F6070"),
    *("#A61E2A", "#FBEAEA", "#A61E2A", "#1A608F", "#DFEDF7", "#FFFFFF", "#7A4E00", "#FCF1D4", "#1B2733"),
)
NIGHT = Palette(
    *("#111820", "#19232E", "#232F3C", "#303F4E", "#6B7D8E", "#E7EDF2", "#A2B2C0"),
    *("#F28B90", "#3A1F27", "#B72A36", "#8AC5EC", "#1B364B", "#111820", "#EDC56E", "#382F1A", "#0B1016"),
)

RAIL_TEXT = "#B4C2CE"
WOOD, WOOD_EDGE = "#D2A566", "#4A3320"
BONE, BONE_EDGE, RUNE_RED = "#E9E0CB", "#B9AB88", "#8E1B25"
SNOWFIELD, REACHABLE, SHAKEN = "#FBFCFD", "#4A9FD8", "#F4C542"
WHITE = "#FFFFFF"

_current = SNOW


def colors() -> Palette:
    return _current


def use(palette: Palette) -> None:
    global _current
    _current = palette


def faded(color: str, opacity: float) -> QColor:
    translucent = QColor(color)
    translucent.setAlphaF(opacity)
    return translucent
