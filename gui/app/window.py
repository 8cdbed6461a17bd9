"""The one window: the rail, the screen in view, and the notices over it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import QEvent, QLibraryInfo, QMimeData, QSize, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QMenu, QStackedWidget, QWidget

from gui.app.file_menu import Campaigns
from gui.app.rail import PLAYERS_SCREENS, SCREENS, Rail
from gui.app.welcome import welcome_page
from gui.desk import Desk
from gui.language import language, later, set_language, system_language, tr
from gui.settings import Settings
from gui.theme.palette import NIGHT, SNOW, colors
from gui.theme.style import apply_theme
from gui.widgets.basics import Action, add_action, commit_typing, grown, row
from gui.widgets.fitting import resize_within_screen
from gui.widgets.keys import Command, bind
from gui.widgets.notice import Notice
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from models.campaign_file import CampaignFile
from models.errors import FileError

_BACKUP_CHECK = 60_000  # ms
# Each is loaded when it is first shown.
_SCREEN_KINDS = {
    "party": "gui.screens.party.screen:PartyScreen",
    "shop": "gui.screens.shop.screen:ShopScreen",
    "runes": "gui.screens.runes.screen:RunesScreen",
    "board": "gui.screens.board.screen:BoardScreen",
    "rules": "gui.screens.rulebook.screen:RulesScreen",
    "saga": "gui.screens.saga.screen:SagaScreen",
}


class MainWindow(QWidget):
    def __init__(self, settings: Settings, asked_language: str | None = None) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self._settings = settings
        self._campaigns = Campaigns(self, settings, self._use, self._notify, self._inform)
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
        self.setMinimumSize(1080, 540)
        self._speak(asked_language or settings.get("language") or system_language())
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        apply_theme(NIGHT if (settings.get("theme") or ("night" if dark else "snow")) == "night" else SNOW)
        if not self.restoreGeometry(settings.geometry):
            resize_within_screen(self, QSize(1366, 768))
        self._add_shortcuts()

    def start(self, campaign: Path | None = None) -> None:
        """Open that campaign or hero, or the last one, or else offer a new one and the sample."""
        path = campaign or next(iter(self._settings.recent), None)
        if not (path and self._campaigns.open(path)):
            self._rebuild()
        self.show()
        self.setFocus()

    @property
    def _for_player(self) -> bool:
        return bool(self.desk and self.desk.for_player)

    @property
    def _offered(self) -> Mapping[str, tuple[str, str]]:
        """The screens."""
        return PLAYERS_SCREENS if self._for_player else SCREENS

    def _commands(self) -> list[Command]:
        """What the quick search offers, and the shortcuts do."""
        return [
            Command(later("Undo"), partial(self._travel, back=True), "Ctrl+Z"),
            Command(later("Redo"), partial(self._travel, back=False), "Ctrl+Y"),
            *(
                Command(words, partial(self.go_to, key), f"Ctrl+{at}")
                for at, (key, (words, _)) in enumerate(self._offered.items(), 1)
            ),
            *(self._players_commands() if self._for_player else self._gms_commands()),
            Command(later("Print sheet"), partial(self._with_desk, "gui.printing.asking:ask_print"), "Ctrl+P"),
            Command(later("Snow or night"), self._switch_theme),
            Command(later("Russian or English"), self._switch_language),
            Command(self._guide_title, self._show_guide, "F1"),
            Command(later("Quit"), self.close, "Ctrl+Q"),
        ]

    def _gms_commands(self) -> list[Command]:
        return [
            Command(later("New hero"), partial(self._with_desk, "gui.screens.party.newcomers:new_hero")),
            Command(
                later("Paste a stat block"),
                lambda: self._take_in(QApplication.clipboard().mimeData() or QMimeData()),
                "Ctrl+V",
            ),
            Command(later("Import a character"), partial(self._with_desk, "gui.importing.files:ask_import"), "Ctrl+I"),
            Command(later("New campaign"), self._campaigns.ask_new, "Ctrl+N"),
            Command(later("Open a campaign"), self._campaigns.ask_open, "Ctrl+O"),
        ]

    def _players_commands(self) -> list[Command]:
        return [
            Command(later("Send to the GM"), partial(self._with_desk, "gui.importing.sending:send_to_the_gm")),
            Command(later("Take the GM's file"), partial(self._with_desk, "gui.importing.files:ask_import"), "Ctrl+I"),
            Command(later("Make my hero"), self._campaigns.ask_new_hero, "Ctrl+N"),
            Command(later("Open my hero"), self._campaigns.ask_open_hero, "Ctrl+O"),
        ]

    @property
    def _guide_title(self) -> str:
        return later("The guide") if self._for_player else later("The GM's guide")

    def _add_shortcuts(self) -> None:
        """The GM's commands have every key that a player's have."""
        keys: dict[str, Action] = {it.keys: partial(self._press, it.keys) for it in self._commands() if it.keys}
        keys |= {"Ctrl+Shift+Z": keys["Ctrl+Y"], "Ctrl+F": self._focus_search, "Ctrl+K": self._find}
        for sequence, action in keys.items():
            bind(self, sequence, action)

    def _press(self, keys: str) -> None:
        if command := next((it for it in self._commands() if it.keys == keys), None):
            command.action()

    def _with_desk(self, function: str) -> None:
        commit_typing()
        if self.desk:
            resolve_name(function)(self, self.desk)

    def _find(self) -> None:
        from gui.app.quick_search import Finder

        commit_typing()
        if self.desk:
            Finder(self, self.desk, self._commands()).open()

    def _show_guide(self) -> None:
        from gui.app.guide import show_guide

        show_guide(self)

    def _fill_help_menu(self, menu: QMenu) -> None:
        from gui.app.about import show_about

        add_action(menu, tr(self._guide_title) + "\tF1", self._show_guide, "guide")
        add_action(menu, tr("About Skjaldborg"), partial(show_about, self), "about")

    def _travel(self, *, back: bool) -> None:
        commit_typing()
        if self.desk:
            self.desk.travel(back=back)

    def _focus_search(self) -> None:
        for box in self.findChildren(QLineEdit, "search"):
            if box.isVisible():
                box.setFocus()
                box.selectAll()
                return
        self._find()

    def _use(self, file: CampaignFile, hero_file: Path | None) -> Desk:
        self.desk = desk = Desk(file, self._settings, hero_file)
        desk.changed.connect(self._clear_notice)
        desk.changed.connect(self._name_window)
        desk.refused.connect(self.complain)
        desk.failed.connect(self._report)
        desk.informed.connect(self._inform)  # Qt would hold a `partial` for good, and the window with it
        desk.asked_for.connect(self.go_to)
        desk.shown_to_players.connect(self._show_players)
        desk.handed_out.connect(self._hand_out)
        self._close_players()
        self._clear_notice()
        self._rebuild()
        return desk

    def _name_window(self) -> None:
        campaign = self.desk.campaign if self.desk else None
        heroes = [it.name for it in campaign.characters.values()] if campaign and self._for_player else []
        self.setWindowTitle(" — ".join(filter(None, (*heroes, campaign.name if campaign else "", "Skjaldborg"))))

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
        self._name_window()
        self.go_to(self._settings.get("screen"))
        if self._notice:
            self._notice.raise_()

    def _contents(self) -> QLayout:
        self._screens, self._stack = {}, QStackedWidget()
        self._rail = Rail(
            self._offered if self.desk else {},
            self.go_to,
            self._find,
            self._campaigns.fill_menu,
            self._fill_help_menu,
            self._switch_theme,
            self._switch_language,
        )
        if not self.desk:
            files = self._campaigns
            self._stack.addWidget(
                welcome_page(files.open_sample, files.ask_new, files.ask_open, files.ask_new_hero, files.ask_open_hero)
            )
        return row(self._rail, grown(self._stack), gap=0)

    def go_to(self, key: str, what: object = None) -> None:
        if not self.desk:
            return
        commit_typing()
        key = key if key in self._offered else "party"
        if key not in self._screens:
            self._screens[key] = resolve_name(_SCREEN_KINDS[key])(self.desk)
            self._screens[key].setParent(self._stack)  # while it is empty: a new parent restyles all that it holds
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

    def _drop_screens(self) -> None:
        """At once, or Qt would first tell each of their widgets of the new theme or language."""
        self._stack.hide()
        self._stack.deleteLater()
        QApplication.sendPostedEvents(self._stack, QEvent.Type.DeferredDelete)

    def _switch_language(self) -> None:
        commit_typing()
        self._drop_screens()
        self._speak("en" if language() == "ru" else "ru")
        self._settings.set("language", language())
        self._clear_notice()
        self._rebuild()

    def _switch_theme(self) -> None:
        commit_typing()
        self._drop_screens()
        apply_theme(NIGHT if colors() is SNOW else SNOW)
        self._settings.set("theme", "snow" if colors() is SNOW else "night")
        self._rebuild()

    def complain(self, why: str, overrule: Action | None = None) -> None:
        self._notify(why, (tr("Allow as GM"), overrule) if overrule else None)

    def _inform(self, words: str) -> None:
        self._notify(words, good=True)

    def _notify(self, words: str, offer: tuple[str, Action] | None = None, *, good: bool = False) -> None:
        self._clear_notice()
        self._notice = Notice(self, words, offer, good=good)

    def _clear_notice(self) -> None:
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()
            self._notice = None

    def _show_players(self, encounter: str) -> None:
        from gui.screens.board.players.window import PlayersWindow

        self._close_players()
        if self.desk:
            self._players = players = PlayersWindow(self.desk, encounter)
            players.show_beside(self)

    def _hand_out(self, what: object) -> None:
        from gui.screens.board.players.window import PlayersWindow

        if what and not (self._players and self._players.isVisible()):
            self._show_players("")
        if isinstance(self._players, PlayersWindow):
            self._players.hold_up(what)

    def _close_players(self) -> None:
        if self._players:
            self._players.close()
            self._players.deleteLater()
            self._players = None

    def _take_in(self, mime: QMimeData) -> None:
        from gui.importing.dropping import take_in

        screen = self._stack.currentWidget()
        if mime.hasUrls() or not (isinstance(screen, Screen) and screen.take_text(mime.text())):
            take_in(self, self.desk, mime, self.open_campaign)

    def open_campaign(self, path: Path) -> None:
        self._campaigns.open_or_import(path)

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
