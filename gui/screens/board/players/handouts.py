"""What the GM holds up to the players in the place of the board: an inscription, a picture, an entry of the saga."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.pictures import LONGEST_SIDE, picture_from
from gui.screens.runes.drawings import handout
from gui.theme.icons import smooth_painter
from gui.widgets.basics import STRETCH, Action, Elided, add_action, button, column, grown, row, scrolling_column, text
from gui.widgets.dialogs import choose_picture
from gui.wording.saga_text import heading_of, told_lines
from rules.saga.entries import in_order
from rules.state.runes import Inscription
from rules.state.saga import SagaEntry

_LISTED = 8  # the newest of each kind
_LONGEST = 60  # letters of a line in the menu


@dataclass(frozen=True, slots=True)
class Handout:
    title: str = ""
    words: str = ""
    pictures: tuple[QImage, ...] = ()


def as_it_is_now(desk: Desk, what: object) -> object:
    """None once it has been deleted or made secret."""
    if isinstance(what, SagaEntry):
        entry = desk.campaign.saga.get(what.id)
        return entry if entry and not entry.secret else None
    return desk.campaign.inscriptions.get(what.id) if isinstance(what, Inscription) else what


def handout_of(desk: Desk, what: object) -> Handout:
    """An inscription is only its runes: reading them takes a roll."""
    if isinstance(what, Inscription):
        return Handout(tr("Inscription"), pictures=(handout(what.text),))
    if isinstance(what, SagaEntry):
        words = "\n".join(filter(None, (what.text, *told_lines(desk.campaign, what))))
        return Handout(heading_of(desk.campaign, what), words, tuple(filter(None, map(desk.picture, what.pictures))))
    return Handout(pictures=(what,) if isinstance(what, QImage) else ())


class _Picture(QWidget):
    """Whole, and as large as there is room for."""

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image
        self.setObjectName("picture")
        self.setAccessibleName(tr("Picture"))

    def paintEvent(self, event: QPaintEvent) -> None:
        keep = Qt.AspectRatioMode.KeepAspectRatio
        size = self._image.size().scaled(self.size(), keep).expandedTo(QSize(1, 1))
        box = QRectF(0, 0, size.width(), size.height())
        box.moveCenter(QRectF(self.rect()).center())
        sharp = self._image.scaled(size * self.devicePixelRatioF(), keep, Qt.TransformationMode.SmoothTransformation)
        with smooth_painter(self) as painter:
            painter.drawImage(box, sharp)


def handout_page(shown: Handout, put_away: Action) -> QLayout:
    close = button("", put_away, "quiet", glyph="close", name="put-away", hint=tr("Put the handout away"))
    pictures = row(*(grown(_Picture(it)) for it in shown.pictures), gap=16) if shown.pictures else None
    words = scrolling_column(text(shown.words, "aloud", wrap=True, name="handout-words")) if shown.words else None
    return column(
        row(grown(Elided(shown.title, "title")), close),
        grown(pictures, 2) if pictures else None,
        grown(words) if words else None if pictures else STRETCH,
        gap=12,
        margins=24,
    )


def fill_handout_menu(owner: QWidget, desk: Desk, menu: QMenu) -> None:
    campaign, show = desk.campaign, desk.handed_out.emit

    def add(words: str, what: object, name: str) -> None:
        words = " ".join(words.split())
        add_action(menu, words[:_LONGEST] + "…" * (len(words) > _LONGEST), partial(show, what), name)

    choose = partial(choose_picture, owner, desk, LONGEST_SIDE, lambda data: show(picture_from(data)))
    add_action(menu, tr("A picture from a file") + "…", choose, "hand-out:picture")
    menu.addSeparator()
    for inscription in list(campaign.inscriptions.values())[::-1][:_LISTED]:
        add(tr("Inscription: “{text}”", text=inscription.text), inscription, f"hand-out:inscription:{inscription.id}")
    menu.addSeparator()
    for entry in [it for it in in_order(campaign) if not it.secret][::-1][:_LISTED]:
        add(heading_of(campaign, entry), entry, f"hand-out:entry:{entry.id}")
    menu.addSeparator()
    add(tr("Put the handout away"), None, "hand-out:nothing")
