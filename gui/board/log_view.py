"""The fight's log, newest at the foot."""

from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser

from gui.language import tr
from gui.reports.log import Line
from gui.theme.icons import icon
from gui.theme.palette import colors

_HARM = ("wounds-wait", "wounded", "out", "shield-split", "stray", "fate-dead", "fate-bleeding", "injured", "rages")
_ASIDE = ("phase-", "attacks-", "moves", "turns", "turn-", "initiative-foes", "initiative-called", "settles")
_GLYPHS = {
    "shield": ("band-shield", "shield-", "stuck", "pull"),
    "hook": ("hook", "contest"),
    "sword": ("band-", "stray"),
    "drop": ("wound", "out", "soak", "fate", "injured", "healed"),
    "bolt": ("shaken", "still-shaken", "unshaken", "hit-only"),
    "speech": ("declar", "will-"),
    "guard": ("no-effect", "stance-", "on-guard"),
    "rune": ("cast", "effect-", "upkeep", "keeps-up", "omen", "divines", "backlash"),
    "run": ("runs",),
}


class LogView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setOpenLinks(False)
        self.setMinimumHeight(120)
        self.document().setDocumentMargin(0)
        self.lines: list[Line] = []
        self.verticalScrollBar().rangeChanged.connect(lambda _, most: self.verticalScrollBar().setValue(most))

    def show_lines(self, lines: list[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.setHtml(f"<table cellspacing=0 cellpadding=0>{''.join(map(_row, lines))}</table>")
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only our own icons: nothing is ever fetched."""
        return icon(QUrl(name).path(), colors().muted).pixmap(16)


def _row(line: Line) -> str:
    theme, head = colors(), escape(line.head)
    details = "".join(f"<br><span style='color:{theme.muted}'>{escape(detail)}</span>" for detail in line.details)
    if line.code.startswith("phase-"):
        return f"<tr><td colspan=2 style='padding:8px 0 2px 0; color:{theme.ice}'><b>{head}</b></td></tr>"
    if line.code.startswith(_ASIDE) or line.code == "initiative":
        return f"<tr><td></td><td style='padding-top:4px; color:{theme.muted}'>{head}{details}</td></tr>"
    glyph = (
        "pencil"
        if line.is_ruling
        else next((name for name, codes in _GLYPHS.items() if line.code.startswith(codes)), "dice")
    )
    color = theme.blood if line.code in _HARM else theme.text
    sign = f"<td width=24 style='padding-top:5px'><img src='icon:{glyph}' width=16 height=16></td>"
    return f"<tr>{sign}<td style='padding-top:4px'><b style='color:{color}'>{head}</b>{details}</td></tr>"
