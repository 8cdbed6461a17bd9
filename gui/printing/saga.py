"""The saga on paper: its entries from the first, then its people and places."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from gui.language import tr
from gui.printing.blocks import GREY, Block, Flow, Text, face, lines, run_in, title
from gui.printing.pages import Document
from gui.wording.saga.dates import date_text
from gui.wording.saga_text import ATTITUDES, SUBJECT_KINDS, subject_heading, title_of, told_lines
from rules.catalogue.names import folded
from rules.saga.entries import in_order
from rules.state.campaign import Campaign
from rules.state.saga import SagaEntry, Subject, SubjectKind

Pictures = Callable[[str], QImage | None]
_GAP = 8


def saga_pages(campaign: Campaign, picture: Pictures, *, for_players: bool) -> Document:
    return Document(f"{campaign.name} — {tr('Saga')}", [partial(_lay_out, campaign, picture, for_players)])


def _lay_out(campaign: Campaign, picture: Pictures, for_players: bool, flow: Flow) -> None:
    width = flow.area.width()
    flow.add(lines(Text(campaign.name or tr("Saga"), width, face(26, serif=True))))
    if not for_players:
        flow.add(lines(Text(tr("The GM's copy, with the secrets"), width, face(), color=GREY)))
    for entry in in_order(campaign, for_players=for_players):
        flow.add([Block(_GAP), *_entry(campaign, entry, picture, width)])
    known = [it for it in campaign.subjects.values() if not (for_players and it.secret)]
    for kind, heading in SUBJECT_KINDS.items():
        subjects = sorted((it for it in known if it.kind is kind), key=lambda it: folded(it.name))
        blocks = [block for it in subjects for block in _subject(it, picture, width, for_players)]
        flow.add([Block(2 * _GAP), *title(tr(heading)), *blocks] if blocks else [])


def _entry(campaign: Campaign, entry: SagaEntry, picture: Pictures, width: float) -> Iterator[Block]:
    date, secret = date_text(campaign, entry.hour), tr("Secret") * entry.secret
    yield from title(title_of(entry) or date, " · ".join(filter(None, (secret, date * bool(title_of(entry))))))
    yield from _prose(entry.text, width)
    yield from _pictures([it for it in map(picture, entry.pictures) if it], width, 220)
    for line in told_lines(campaign, entry):
        yield from lines(Text(line, width, face(14), color=GREY))


def _subject(subject: Subject, picture: Pictures, width: float, for_players: bool) -> Iterator[Block]:
    attitude = tr(ATTITUDES[subject.attitude]) * (not for_players and subject.kind is SubjectKind.PERSON)
    heading = " · ".join(filter(None, (subject_heading(subject), attitude, tr("Secret") * subject.secret)))
    yield from (
        Block(it.height, it.draw, keep_with_next=True) for it in lines(Text(heading, width, face(14, bold=True)))
    )
    yield from _prose(subject.text, width)
    if subject.notes and not for_players:
        yield from run_in(tr("Notes") + ":", subject.notes, width, 14)
    yield from _pictures([image] if (image := picture(subject.picture)) else [], width, 130)
    yield Block(_GAP)


def _prose(words: str, width: float) -> Iterator[Block]:
    for paragraph in filter(str.strip, words.splitlines()):
        yield from lines(Text(paragraph, width, face(14)))
        yield Block(4)


def _pictures(images: Sequence[QImage], width: float, height: float) -> Iterator[Block]:
    """Side by side, in one strip."""
    room = QSizeF(width / max(1, len(images)) - _GAP, height)
    sizes = [it.size().toSizeF().scaled(room, Qt.AspectRatioMode.KeepAspectRatio) for it in images]

    def draw(painter: QPainter, box: QRectF) -> None:
        left = box.left()
        for image, size in zip(images, sizes, strict=True):
            painter.drawImage(QRectF(left, box.top() + _GAP / 2, size.width(), size.height()), image)
            left += size.width() + _GAP

    if images:
        yield Block(max(it.height() for it in sizes) + _GAP, draw)
