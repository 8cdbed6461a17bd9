"""What was read, and what accepting it would do."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.desk import Desk
from gui.drawing.geometry import bounds_of
from gui.drawing.ground import GroundPainter
from gui.importing.foe_card import FoeCard
from gui.importing.hero_card import HeroCard
from gui.language import tr
from gui.pictures import check_size, picture_from
from gui.widgets.basics import Piece, card, column, scroll_to, text
from gui.widgets.dialogs import form
from gui.widgets.inputs import Choice
from gui.widgets.meters import Drawing
from gui.widgets.section import Section
from gui.wording.checking import import_notes
from gui.wording.refusals import file_error_text, refusal_text
from models.errors import FileError
from models.exchange.any_file import Found
from models.exchange.characters.arrival import Account, Arrival
from models.exchange.importing import Import
from models.exchange.maps.uvtt import BattleMap
from rules.core.refusal import Refusal
from rules.state.event import Event

_THUMBNAIL = 300
_SHOWN_IN_FULL = 3  # stat blocks


class Preview(Section):
    """Cards for all that was found, with the GM's choices on them."""

    _refused: QLabel

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._takers: list[Callable[[Import], object]] = []

    def show_found(self, found: Sequence[Found]) -> None:
        """Raises `FileError` for what cannot be brought in after all."""
        self._takers = []
        cards = [self._card(it, folded=len(found) > _SHOWN_IN_FULL) for it in found]
        self._refused = text("", tone="blood", wrap=True, name="why")
        self._refused.hide()
        self.show_for(object(), lambda: column(self._refused, *cards))

    def show_why_not(self, why: str) -> None:
        self._takers = []
        self.show_for(object(), lambda: text(why, tone="muted", wrap=True, name="why"))

    def _refuse(self, why: str) -> None:
        """Above the cards, which keep the GM's choices for another try."""
        self._refused.setText(why)
        self._refused.show()
        QTimer.singleShot(0, self._refused, partial(scroll_to, self._refused))

    def accept(self, title: Event | None = None) -> bool:
        """All of it as one change. The window then shows what came."""
        desk, before = self._desk, self._desk.campaign
        brought = Import(before)
        try:
            for take in self._takers:
                take(brought)
            desk.bring_in(brought.outcomes, brought.pictures, title)
        except (FileError, Refusal) as error:
            self._refuse(file_error_text(error) if isinstance(error, FileError) else refusal_text(error))
            return False
        if encounters := [it for it in desk.campaign.encounters if it not in before.encounters]:
            desk.asked_for.emit("board", encounters[-1])
        elif came := [who for who, it in desk.campaign.characters.items() if it is not before.characters.get(who)]:
            desk.choose(came[-1])
            desk.asked_for.emit("party", None)
        return True

    def _card(self, found: Found, *, folded: bool) -> QWidget:
        if isinstance(found, Arrival):
            return self._foe_card(found, found.account, folded=folded) if found.account else self._hero_card(found)
        if isinstance(found, BattleMap):
            return self._map_card(found)
        self._takers.append(lambda brought: brought.take(found))
        trial = Import(self._desk.campaign).take(found)
        *_, fight = trial.campaign.encounters.values()
        names = ", ".join(trial.campaign.characters[who].name for who in fight.figures)
        warning = text(tr("Some of its steps are refused, and are left out."), tone="amber", wrap=True)
        notes = [it for taken in trial.taken for it in import_notes(*taken)]
        return card(
            text(fight.name, "section", wrap=True),
            text(names, wrap=True),
            warning if trial.flagged else None,
            text("\n".join(notes), tone="amber", wrap=True, name="guesses") if notes else None,
            name="fight",
        )

    def _foe_card(self, arrival: Arrival, account: Account, *, folded: bool) -> QWidget:
        foe = FoeCard(arrival, account, self._desk.campaign.catalogue, folded=folded)
        self._takers.append(lambda brought: brought.take(foe.arrival))
        return foe

    def _map_card(self, found: BattleMap) -> QFrame:
        drawn, versions = Section(), {"windows": found, "doors": found.with_open_doors()}
        kinds = [("windows", tr("Windows: one can see and shoot through them")), ("doors", tr("Open doors"))]
        openings = Choice(kinds, name="openings")

        def draw(kind: str) -> None:
            drawn.show_for(kind, lambda: column(*_map(versions[kind])))

        draw(openings.on_change(draw).value)
        self._takers.append(lambda brought: brought.take(versions[openings.value]))
        asked = form((tr("Openings that are not shut"), openings)) if found.encounter.terrain.windows else None
        return card(text(found.encounter.name, "section", wrap=True), asked, drawn, name="battle-map")

    def _hero_card(self, arrival: Arrival) -> QFrame:
        hero = HeroCard(self._desk, arrival)
        self._takers.append(hero.take)
        return hero


def _map(found: BattleMap) -> list[Piece]:
    check_size(found.picture, Path(found.encounter.name))
    encounter, picture = found.encounter, picture_from(found.picture)
    terrain = encounter.terrain
    facts = tr(
        "{width}×{height} cells. Lengths of wall: {walls}. Doors: {doors}. Windows: {windows}.",
        width=terrain.width,
        height=terrain.height,
        walls=len(terrain.partitions - terrain.doors - terrain.windows),
        windows=len(terrain.windows),
        doors=len(terrain.doors),
    )

    def draw(painter: QPainter, box: QRectF) -> None:
        bounds = bounds_of(terrain)
        painter.scale(*[min(box.width() / bounds.width(), box.height() / bounds.height())] * 2)
        GroundPainter(encounter, picture).draw(painter, bounds)

    unread = text(tr("Its picture cannot be read."), tone="amber") if found.picture and not picture else None
    return [text(facts, wrap=True), unread, Drawing(0, _THUMBNAIL, draw)]
