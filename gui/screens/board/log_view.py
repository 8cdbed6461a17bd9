"""The fight's log, newest at the foot."""

from collections.abc import Sequence
from itertools import islice, takewhile
from operator import eq, itemgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextImageFormat
from PySide6.QtWidgets import QTextBrowser

from gui.language import tr
from gui.theme.icons import blank_pixmap, draw_icon, smooth_painter
from gui.theme.palette import colors
from gui.widgets.basics import tip
from gui.wording.log import Line, lines_of
from rules.engine.entry import Entry
from rules.state.event import Event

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


_INDENT, _MOST_ENTRIES = 24, 200
_QUOTED, _LONGEST_TIP = 70, 1500  # characters


class _Told(NamedTuple):
    encounter: str | None
    post: str
    events: tuple[Event, ...]


def _overlap(old: Sequence[_Told], new: Sequence[_Told]) -> tuple[int, int, int]:
    """A stretch that both have, and that starts one of them: where it starts in each, and its length."""
    if not (old and new):
        return 0, 0, 0
    starts = [(at, 0) for at, it in enumerate(old) if it == new[0]]
    starts += [(0, at) for at, it in enumerate(new) if at and it == old[0]]
    lengths = (sum(takewhile(bool, map(eq, islice(old, was, None), islice(new, now, None)))) for was, now in starts)
    found = ((was, now, length) for (was, now), length in zip(starts, lengths, strict=True))
    return max(found, key=itemgetter(2), default=(0, 0, 0))


class LogView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setOpenLinks(False)
        self.setMinimumHeight(120)
        self.document().setDocumentMargin(0)
        self.document().setUndoRedoEnabled(False)
        # Every line starts a block of its own, so the first stays empty and takes no room.
        self.document().firstBlock().setVisible(False)
        self._shown: list[_Told] = []
        self._lengths: list[int] = []  # of each, in characters
        self.verticalScrollBar().rangeChanged.connect(lambda _, most: self.verticalScrollBar().setValue(most))

    def sizeHint(self) -> QSize:
        """It takes what room is left, and never makes the panel scroll for more than its least height."""
        return self.minimumSize()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """What is already laid out stays, since play and Undo change only the two ends."""
        told = [_Told(it.encounter, it.post, it.events) for it in entries if it.events or it.post]
        shown = self._shown
        was, now, length = _overlap(shown, told)
        goes_on = length and was + length == len(shown) and shown[-1].events is told[now + length - 1].events
        if was + length < len(shown) or told[now + length :]:
            self._replace(was + length, len(shown), told[now + length :])
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        if now or (was and (not goes_on or len(shown) > _MOST_ENTRIES)):
            self._replace(0, was, told[:now])

    def _replace(self, first: int, end: int, told: Sequence[_Told]) -> None:
        cursor, lengths = QTextCursor(self.document()), []
        cursor.beginEditBlock()
        cursor.setPosition(sum(self._lengths[:first]))
        cursor.setPosition(sum(self._lengths[:end]), QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for entry in told:
            start = cursor.position()
            if entry.post:
                _quote(cursor, entry.post)
            for line in lines_of(entry.events):
                _write(cursor, line)
            lengths.append(cursor.position() - start)
        self._shown[first:end], self._lengths[first:end] = told, lengths
        cursor.endEditBlock()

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
    cursor.insertBlock(block)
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
    cursor.insertBlock(block)
    look.setToolTip(tip(post[:_LONGEST_TIP]))
    quoted = words[:_QUOTED].rstrip(" .,;:—") + "…" if len(words) > _QUOTED else words
    cursor.insertText(tr("Post: {words}", words=quoted), look)


def _type(color: str, *, bold: bool) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(color))
    made.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return made
