"""The fight's log, newest at the foot."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextImageFormat
from PySide6.QtWidgets import QTextBrowser

from gui.language import tr
from gui.theme.icons import blank_pixmap, draw_icon, smooth_painter
from gui.theme.palette import colors
from gui.widgets.basics import tip
from gui.wording.log import Line, lines_of
from rules.engine.entry import Entry

_HARM = (
    "wounds-wait",
    "wounded",
    "out",
    "shield-split",
    "stray",
    "fate-is-dead",
    "fate-is-bleeding",
    "injured",
    "rages",
)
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


_INDENT, _MOST_LINES = 24, 400
_QUOTED, _LONGEST_TIP = 70, 1500  # characters


class LogView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setOpenLinks(False)
        self.setMinimumHeight(120)
        self.document().setDocumentMargin(0)
        self.document().setMaximumBlockCount(_MOST_LINES)
        self._last: Entry | None = None
        self.verticalScrollBar().rangeChanged.connect(lambda _, most: self.verticalScrollBar().setValue(most))

    def sizeHint(self) -> QSize:
        """It takes what room is left, and never makes the panel scroll for more than its least height."""
        return self.minimumSize()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """Only those after the last one shown are laid out, if that is still among them."""
        entries = [entry for entry in entries if entry.events or entry.post]
        known = next((at for at in range(len(entries), 0, -1) if entries[at - 1] is self._last), 0)
        if not known:
            self.clear()
        self._last = entries[-1] if entries else None
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for entry in entries[known:]:
            if entry.post:
                _quote(cursor, entry.post)
            for line in lines_of(entry.events):
                _write(cursor, line)
        cursor.endEditBlock()
        if entries[known:]:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only our own icons: nothing is ever fetched."""
        pixmap = blank_pixmap(_INDENT * 2, 32)
        with smooth_painter(pixmap) as painter:
            draw_icon(painter, QUrl(name).path(), QRectF(0, 0, 32, 32), colors().muted)
        self.document().addResource(kind, QUrl(name), pixmap)
        return pixmap


def _write(cursor: QTextCursor, line: Line) -> None:
    """One block, with its icon hanging in the margin."""
    theme, block = colors(), QTextBlockFormat()
    is_phase, is_aside = line.code.startswith("phase-"), line.code.startswith(_ASIDE) or line.code == "initiative"
    block.setTopMargin(8 if is_phase else 4)
    block.setLeftMargin(0 if is_phase else _INDENT)
    block.setTextIndent(0 if is_aside else -_INDENT)
    cursor.setBlockFormat(block) if cursor.atStart() else cursor.insertBlock(block)
    if not is_aside:
        glyph = next((name for name, codes in _GLYPHS.items() if line.code.startswith(codes)), "dice")
        sign = QTextImageFormat()
        sign.setName(f"icon:{'pencil' if line.is_ruling else glyph}")
        sign.setWidth(_INDENT)
        sign.setHeight(16)
        sign.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(sign)
    color = theme.ice if is_phase else theme.muted if is_aside else theme.blood if line.code in _HARM else theme.text
    cursor.insertText(" ".join(line.head.splitlines()), _type(color, bold=is_phase or not is_aside))
    for detail in line.details:
        cursor.insertText("\N{LINE SEPARATOR}" + detail, _type(theme.muted, bold=False))


def _quote(cursor: QTextCursor, post: str) -> None:
    """The first words of the post that an entry was read from. Its tooltip has the header and the rest."""
    from models.exchange.posts.pages.reader import posts_in  # only now: most fights start with no posts

    words = " ".join((" ".join(it.prose or it.aside for it in posts_in(post)).strip() or post).split())
    block, look = QTextBlockFormat(), _type(colors().ice, bold=False)
    block.setTopMargin(8)
    block.setLeftMargin(_INDENT)
    cursor.setBlockFormat(block) if cursor.atStart() else cursor.insertBlock(block)
    look.setToolTip(tip(post[:_LONGEST_TIP]))
    cursor.insertText(tr("Post: {words}", words=words[:_QUOTED] + "…" * (len(words) > _QUOTED)), look)


def _type(color: str, *, bold: bool) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(color))
    made.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return made
