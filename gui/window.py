"""The one window: the rail, the screen in view, and the notices over it."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import QLibraryInfo, QMimeData, QSize, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QStackedWidget, QWidget

from gui.campaigns import Campaigns
from gui.desk import Desk
from gui.language import language, set_language, system_language, tr
from gui.paper.asking import ask_print
from gui.rail import SCREENS, Rail
from gui.settings import Settings
from gui.theme.palette import NIGHT, SNOW, colors
from gui.theme.style import apply_theme
from gui.welcome import welcome_page
from gui.widgets.basics import Action, commit_typing, grown, row
from gui.widgets.notice import Notice
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from models.campaign_file import CampaignFile
from models.errors import FileError

_BACKUP_CHECK = 60_000  # ms
# Each is loaded when it is first shown.
_SCREEN_KINDS = {
    "party": "gui.sheet.screen:PartyScreen",
    "shop": "gui.shop.screen:ShopScreen",
    "runes": "gui.runes.screen:RunesScreen",
    "board": "gui.board.screen:BoardScreen",
    "rules": "gui.rulebook.screen:RulesScreen",
}


class MainWindow(QWidget):
    def __init__(self, settings: Settings, asked_language: str | None = None) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self._settings = settings
        self._campaigns = Campaigns(self, settings, self._use, self._notify, partial(self._notify, good=True))
        self._backing_up = QTimer(self, interval=_BACKUP_CHECK)
        self._backing_up.timeout.connect(self._campaigns.back_up)
        self._backing_up.start()
        self._qt_words = QTranslator(self)
        self._screens: dict[str, Screen] = {}
        self._notice: Notice | None = None
        self._players: QWidget | None = None
        self.setAcceptDrops(True)
        self._body = Section()
        contents = row(self._body)
        contents.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # nothing shown may push it past the screen
        self.setLayout(contents)
        self.setMinimumSize(1024, 560)
        self._speak(asked_language or settings.get("language") or system_language())
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        apply_theme(NIGHT if (settings.get("theme") or ("night" if dark else "snow")) == "night" else SNOW)
        if not self.restoreGeometry(settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 768)))
        self._add_shortcuts()

    def start(self, campaign: Path | None = None) -> None:
        """Open that campaign, or the last one, or else offer a new one and the sample."""
        path = campaign or next(iter(self._settings.recent), None)
        if not (path and self._campaigns.open(path)):
            self._rebuild()
        self.show()
        self.setFocus()

    def _add_shortcuts(self) -> None:
        keys: dict[str, Action] = {
            "Ctrl+Z": partial(self._travel, back=True),
            "Ctrl+Y": partial(self._travel, back=False),
            "Ctrl+Shift+Z": partial(self._travel, back=False),
            "Ctrl+F": self._focus_search,
            "Ctrl+N": self._campaigns.ask_new,
            "Ctrl+O": self._campaigns.ask_open,
            "Ctrl+V": lambda: self._take_in(QApplication.clipboard().mimeData()),
            "Ctrl+P": lambda: ask_print(self, self.desk) if self.desk else None,
            "Ctrl+Q": self.close,
            **{f"Ctrl+{number}": partial(self.go_to, key) for number, key in enumerate(SCREENS, 1)},
        }
        for sequence, action in keys.items():
            QShortcut(QKeySequence(sequence), self).activated.connect(action)

    def _travel(self, *, back: bool) -> None:
        commit_typing()
        if self.desk:
            self.desk.travel(back=back)

    def _focus_search(self) -> None:
        for box in self.findChildren(QLineEdit, "search"):
            if box.isVisible():
                box.setFocus()
                box.selectAll()

    def _use(self, file: CampaignFile) -> None:
        self.desk = desk = Desk(file, self._settings)
        desk.changed.connect(self._clear_notice)
        desk.refused.connect(self.complain)
        desk.failed.connect(self._report)
        desk.informed.connect(partial(self._notify, good=True))
        desk.asked_for.connect(self.go_to)
        desk.shown_to_players.connect(self._show_players)
        self._close_players()
        self._clear_notice()
        self._rebuild()

    def _report(self, error: FileError) -> None:
        """A box that was ticked or typed in must not go on showing what was not stored."""
        for section in self._stack.findChildren(Section):
            section.forget()
        if self.desk:
            self.desk.changed.emit()
        self._campaigns.report(error)

    def _rebuild(self) -> None:
        """Everything is made anew for another campaign, language or theme."""
        self._body.show_for(object(), self._contents)
        self.setFocus()
        self.setWindowTitle(f"{self.desk.campaign.name} — Skjaldborg" if self.desk else "Skjaldborg")
        self.go_to(self._settings.get("screen"))
        if self._notice:
            self._notice.raise_()

    def _contents(self) -> QLayout:
        self._screens, self._stack = {}, QStackedWidget()
        go_to = self.go_to if self.desk else None
        self._rail = Rail(go_to, self._campaigns.fill_menu, self._switch_theme, self._switch_language)
        if not self.desk:
            self._stack.addWidget(
                welcome_page(self._campaigns.open_sample, self._campaigns.ask_new, self._campaigns.ask_open)
            )
        return row(self._rail, grown(self._stack), gap=0)

    def go_to(self, key: str, what: object = None) -> None:
        if not self.desk:
            return
        commit_typing()
        key = key if key in SCREENS else "party"
        if key not in self._screens:
            self._screens[key] = resolve_name(_SCREEN_KINDS[key])(self.desk)
            self._screens[key].prepare()
            self._stack.addWidget(self._screens[key])
        self._stack.setFocus()
        self._stack.setCurrentWidget(self._screens[key])
        self._rail.mark(key)
        self._settings.set("screen", key)
        if what is not None:
            self._screens[key].reveal(what)

    def _speak(self, tongue: str) -> None:
        set_language(tongue)
        QApplication.removeTranslator(self._qt_words)
        if self._qt_words.load(f"qtbase_{tongue}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QApplication.installTranslator(self._qt_words)

    def _switch_language(self) -> None:
        commit_typing()
        self._speak("en" if language() == "ru" else "ru")
        self._settings.set("language", language())
        self._clear_notice()
        self._rebuild()

    def _switch_theme(self) -> None:
        commit_typing()
        apply_theme(NIGHT if colors() is SNOW else SNOW)
        self._settings.set("theme", "snow" if colors() is SNOW else "night")
        self._rebuild()

    def complain(self, why: str, overrule: Action | None = None) -> None:
        self._notify(why, (tr("Allow as GM"), overrule) if overrule else None)

    def _notify(self, words: str, offer: tuple[str, Action] | None = None, *, good: bool = False) -> None:
        self._clear_notice()
        self._notice = Notice(self, words, offer, good=good)

    def _clear_notice(self) -> None:
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()
            self._notice = None

    def _show_players(self, encounter: str) -> None:
        from gui.board.public import PlayersWindow

        self._close_players()
        if self.desk:
            self._players = players = PlayersWindow(self.desk, encounter)
            players.show_beside(self)

    def _close_players(self) -> None:
        if self._players:
            self._players.close()
            self._players.deleteLater()
            self._players = None

    def _take_in(self, mime: QMimeData) -> None:
        from gui.intake.dropping import take_in

        take_in(self, self.desk, mime, self._campaigns.open_or_import)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # on a move, a file manager would delete the file
        event.accept()
        self._take_in(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_players()
        self._settings.geometry = self.saveGeometry()
        self.hide()  # a large campaign's last backup takes a while
        self._campaigns.close()
