"""Keeping a player's text file in step with his window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gui.desk import Desk
from gui.importing.files import preview_files
from gui.language import tr
from gui.settings import Settings
from gui.widgets.basics import Action
from gui.wording.refusals import file_error_text
from models.errors import FileError
from models.exchange.any_file import read_hero
from models.exchange.characters.arrival import Arrival
from models.hero_file import HeroFile, taking_up
from rules.sheet.revision.comparison import link_of
from rules.state.link import Sender

_LOOK_EVERY = 1000  # ms


def home_of(settings: Settings, arrival: Arrival) -> Path | None:
    """The file in which this player already keeps the hero that the GM has sent."""
    postmark = arrival.postmark
    names = (postmark.to, postmark.origin) if postmark and postmark.sender is Sender.GM else ()
    paths = (Path(known) for name in names if (known := settings.get(f"heroes/{name}")))
    return next((it for it in paths if HeroFile(settings.folder, it).working.exists()), None)


class OwnHero(QObject):
    def __init__(
        self, window: QWidget, desk: Desk, file: HeroFile, complain: Callable[[str, tuple[str, Action] | None], None]
    ) -> None:
        super().__init__(window)
        self._window, self._desk, self.file, self._complain = window, desk, file, complain
        self._written = desk.campaign
        self._seen: tuple[int, int] | None = None
        self._failed = False
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        desk.changed.connect(self._save)
        self._note_where()
        QTimer.singleShot(0, self, self._catch_up)

    def stop(self) -> None:
        self._timer.stop()
        self._desk.changed.disconnect(self._save)
        self.deleteLater()

    def _note_where(self) -> None:
        link = link_of(self._desk.campaign, next(iter(self._desk.campaign.characters)))
        for name in filter(None, (link.me, link.other)):
            self._desk.settings.set(f"heroes/{name}", str(self.file.path))

    def _catch_up(self) -> None:
        self.look()
        with suppress(FileError):  # `look` has told of it
            if self.file.is_behind and not self.file.is_foreign:
                self._write()

    def _save(self) -> None:
        if self._desk.campaign is not self._written:
            self._written = self._desk.campaign
            self._note_where()
            self._write()

    def _write(self) -> None:
        campaign = self._desk.campaign
        (hero,) = campaign.characters.values()
        try:
            aside = self.file.write(campaign, self._desk.file.picture(hero.portrait))
        except FileError as error:
            if not self._failed:
                kept = tr("Your changes are kept in the app's own copy, and “Send to the GM” has them all.")
                self._complain(f"{file_error_text(error)}. {kept}", None)
            self._failed = True
            return
        self._failed = False
        if aside:
            words = tr("Another file had taken your hero's place. It is kept as {name}.", name=aside.name)
            self._complain(words, (tr("Open it"), partial(self.preview, aside)))

    def preview(self, path: Path) -> None:
        try:
            preview_files(self._window, self._desk, [path])
        except FileError as error:
            self._complain(file_error_text(error), None)

    def look(self) -> None:
        """The GM's file is previewed. Any other is his own, edited or synced from another computer, and is taken."""
        path = self.file.path
        if QApplication.activeModalWidget() or not path.is_file():
            return
        seen, self._seen = self._seen, ((stat := path.stat()).st_mtime_ns, stat.st_size)
        try:
            if seen == self._seen or not self.file.is_foreign:
                return
            arrival = read_hero(path, self._desk.campaign.catalogue)
            if arrival.postmark and arrival.postmark.sender is Sender.GM:
                preview_files(self._window, self._desk, [path], self._accept)
                return
            self.file.accept()
        except FileError as error:
            self._complain(file_error_text(error), None)
            return
        self._desk.changed.disconnect(self._save)  # it stays as he typed it until he changes something here
        if self._desk.do(taking_up(arrival), [arrival.portrait]):
            words = tr("The file was changed outside this window, and the hero is now as it says.")
            self._complain(words, (tr("Undo"), partial(self._desk.travel, back=True)))
        self._written = self._desk.campaign
        self._desk.changed.connect(self._save)

    def _accept(self) -> None:
        with suppress(FileError):  # it is then kept beside the hero's
            self.file.accept()
