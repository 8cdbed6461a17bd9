"""A table of catalogue entries under headings, for the shop, the pickers and the editor."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QTreeView

from gui.language import tr
from gui.theme.fonts import serif
from gui.theme.icons import icon
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, column, text, tip
from gui.widgets.people import Index
from gui.widgets.search_focus import type_into

_ROOT = QModelIndex()
_ROW_HEIGHT = 31


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    width: int = 0  # 0 shares what is left
    right: bool = False


@dataclass(frozen=True, slots=True)
class Listed:
    key: str  # empty for a heading
    cells: tuple[str, ...]
    group: str = ""
    glyph: str = ""
    tone: str = "muted"  # of the last cell
    order: tuple[float | str, ...] = ()  # what each column sorts by, where not by its text
    names: tuple[str, ...] = ()  # what a search finds it by


class _Model(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self.columns = columns
        self.rows: list[Listed] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) if index.isValid() and self.rows[index.row()].key else Qt.ItemFlag.NoItemFlags

    def _alignment(self, section: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.columns[section].right else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        return self.columns[section].title if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        listed, at = self.rows[index.row()], index.column()
        words = listed.cells[at] if at < len(listed.cells) else ""
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return words
            case Qt.ItemDataRole.SizeHintRole:
                return QSize(0, _ROW_HEIGHT)
            case Qt.ItemDataRole.ToolTipRole:
                return tip(words)
            case Qt.ItemDataRole.TextAlignmentRole:
                return self._alignment(at)
            case Qt.ItemDataRole.FontRole if not listed.key:
                return serif(16)
            case Qt.ItemDataRole.DecorationRole if listed.glyph and at == 0:
                return icon(listed.glyph, colors().muted)
            case Qt.ItemDataRole.ForegroundRole:
                tone = "text" if at == 0 else listed.tone if at == len(self.columns) - 1 else "muted"
                return QColor(getattr(colors(), tone))
        return None


class _Steering(QObject):
    """Hands the keys that walk a list to its parent."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in keys:
            return (table := self.parent()) is not None and QApplication.sendEvent(table, event)
        return False


def nothing_found() -> str:
    return tr("Nothing was found. Try another word, or the other language.")


class EntryTable(QTreeView):
    """A click on a column's title sorts by it, within each heading. With no rows it says `when_empty`."""

    picked = Signal()

    def __init__(self, columns: Sequence[Column], name: str, when_empty: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(", ".join(it.title for it in columns if it.title))
        self._model = _Model(columns)
        self._search: QLineEdit | None = None
        self._given: Sequence[Listed] = ()
        self._sorted_by: tuple[int, bool] | None = None
        self.setModel(self._model)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsClickable(True)
        header.setSectionsMovable(False)
        header.sectionClicked.connect(self._sort)
        for at, width in enumerate(it.width for it in columns):
            header.setSectionResizeMode(at, QHeaderView.ResizeMode.Fixed if width else QHeaderView.ResizeMode.Stretch)
            header.resizeSection(at, width)
        self.selectionModel().selectionChanged.connect(self.picked)
        self._empty = text(when_empty, "muted", wrap=True, name="nothing")
        self.viewport().setLayout(column(self._empty, STRETCH, margins=14))

    def steer_from(self, search: QLineEdit) -> None:
        """Up and Down walk the table while he types in the search box, and what he types on the table goes there."""
        self._search = search
        self._empty.setText(self._empty.text() or nothing_found())
        search.installEventFilter(_Steering(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not type_into(self._search, event):
            super().keyPressEvent(event)

    @property
    def rows(self) -> list[Listed]:
        return self._model.rows

    @property
    def key(self) -> str | None:
        return next((self.rows[index.row()].key for index in self.selectedIndexes()), None)

    def select(self, key: str | None) -> None:
        """That entry, or if it is not listed, the first."""
        keys = [listed.key for listed in self.rows]
        if wanted := key if key in keys else next(filter(None, keys), None):
            self.setCurrentIndex(self._model.index(keys.index(wanted), 0))

    def show_rows(self, given: Sequence[Listed]) -> None:
        """The selection and the scroll stay where they can. `picked` is not sent."""
        self._given = given
        self._empty.setVisible(not given)
        rows: list[Listed] = []
        for group, members in groupby(given, lambda listed: listed.group):
            rows += [Listed("", (group,))] * bool(group) + self._in_order(list(members))
        if rows == self.rows:
            return
        key, scroll = self.key, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
            for at in (at for at, listed in enumerate(rows) if not listed.key):
                self.setFirstColumnSpanned(at, _ROOT, True)
            self.select(key)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scroll)

    def _in_order(self, members: list[Listed]) -> list[Listed]:
        if not self._sorted_by:
            return members
        at, reverse = self._sorted_by
        return sorted(members, key=lambda listed: (listed.order or listed.cells)[at], reverse=reverse)

    def _sort(self, at: int) -> None:
        self._sorted_by = (at, self._sorted_by == (at, False))
        self.show_rows(self._given)
