"""Making, opening, copying and restoring campaigns: the File menu. What a start can do without is loaded late."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from gui.app.file_guard import LOCKED, Keeper
from gui.app.file_watch import FileWatch
from gui.desk import Desk
from gui.language import language, tr
from gui.settings import Settings
from gui.widgets.basics import Action, add_action, commit_typing
from gui.widgets.dialogs import choose_file
from gui.wording.refusals import doubt_text, file_error_text
from models.backups import Backup, Backups
from models.campaign_file import SUFFIX, CampaignFile, Work, new_campaign, new_seed
from models.errors import FileError
from models.exchange.text import shown_name, write_file
from models.storage.spare import Spare

if TYPE_CHECKING:
    from gui.app.own_hero import OwnHero
    from models.hero_file import HeroFile

HERO_SUFFIX = ".toml"
_A_BACKUP_HELPS = ("damaged", "not-a-campaign", "missing", "newer", "changed-elsewhere")
_BEYOND_USE = ("damaged", "not-a-campaign", "newer")
_A_COPY_HELPS = ("vanished", "no-permission", "disk-full", "system")

_FIRST_BACKUP_AFTER = 1000  # ms, so that it does not slow the opening
Notify = Callable[[str, tuple[str, Action] | None], None]


class Campaigns(QObject):
    """Owns the open file. `use` is called with each one that is opened, and with a player's text file."""

    def __init__(
        self,
        window: QWidget,
        settings: Settings,
        use: Callable[[CampaignFile, Path | None], Desk],
        complain: Notify,
        inform: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._use, self._complain, self._inform = window, settings, use, complain, inform
        self._open: tuple[CampaignFile, Keeper, FileWatch] | None = None
        self._hero: OwnHero | None = None

    # Opening

    def _take(
        self,
        path: Path,
        make: Callable[[Path], None] | None = None,
        *,
        anyway: bool = False,
        hero: "HeroFile | None" = None,
    ) -> bool:
        """`make` makes the file first. With `hero`, it is that player's working file."""
        keeper = None
        try:
            keeper = Keeper(self._settings.folder, path, anyway=anyway)
            if make:
                make(path)
                Spare(keeper.spare).discard()  # of a campaign that once had this name
            file = CampaignFile(path, keeper.spare, self._upgrading)
        except FileError as error:
            if keeper:
                keeper.release()
            if error.why.code in LOCKED:
                again = partial(self._take, path, make, anyway=True, hero=hero)
                error.path = hero.path if hero else error.path
                self._complain(file_error_text(error), (tr("Open anyway"), again))
            elif hero and not make and error.why.code in _BEYOND_USE and hero.path.is_file():
                hero.set_working_aside()  # the text file has all but the undo history
                return self.open_hero(hero.path)
            else:
                self.report(error)
            return False
        self.close()
        self._open = (file, keeper, watch := FileWatch(self._window, file, keeper))
        watch.troubled.connect(self.report)
        watch.mended.connect(self._inform)
        watch.gave_way.connect(self._open_anew)
        watch.found_conflicted_copy.connect(self._point_out)
        self._settings.opened(hero.path if hero else path)
        desk = self._use(file, hero.path if hero else None)
        if hero:
            from gui.app.own_hero import OwnHero

            self._hero = OwnHero(self._window, desk, hero, self._complain)
        QTimer.singleShot(_FIRST_BACKUP_AFTER, watch, self.back_up)
        if file.storage.trouble:
            QTimer.singleShot(0, watch, watch.look)  # once the window is shown
        return True

    def _upgrading(self, work: Work) -> None:
        from gui.app.busy import patiently

        note = tr("It was made by an older Skjaldborg. This is done once, and a long campaign may take a few minutes.")
        patiently(self._window, tr("Upgrading the campaign"), note, work)

    def open(self, path: Path) -> bool:
        if path.suffix.lower() == HERO_SUFFIX:
            return self.open_hero(path)
        if self._open and self._open[0].path.resolve() == path.resolve():
            if trouble := self._open[0].storage.look():
                self.report(trouble)
            return True
        return self._take(path)

    def open_hero(self, path: Path) -> bool:
        """The GM's file of a hero whom the player has already is previewed over that hero."""
        from gui.app.own_hero import home_of
        from models.exchange.any_file import read_hero
        from models.hero_file import HeroFile
        from rules.catalogue.catalogue import Catalogue

        hero = HeroFile(self._settings.folder, path)
        if self._open and self._open[0].path == hero.working:
            return True
        if hero.working.exists():
            return self._take(hero.working, hero=hero)
        try:
            arrival = read_hero(path, Catalogue())
        except FileError as error:
            self._complain(file_error_text(error), None)
            return False
        if not (home := home_of(self._settings, arrival)):
            self._settings.set("screen", "party")
            return self._take(hero.working, lambda _: hero.start(arrival), hero=hero)
        if self.open_hero(home) and self._hero:
            QTimer.singleShot(0, self._hero, partial(self._hero.preview, path))
            return True
        return False

    def _open_hero_anew(self, hero: "HeroFile") -> None:
        """From the text file, which has all but the undo history."""
        self.close()
        try:
            hero.set_working_aside()
        except FileError as error:
            self._complain(file_error_text(error), None)
        self.open_hero(hero.path)

    def _create_hero(self, path: Path) -> None:
        from models.hero_file import HeroFile

        path = path if path.suffix.lower() == HERO_SUFFIX else path.with_name(path.name + HERO_SUFFIX)
        if path.exists():
            self.report(FileError(path, "exists"))
            return
        hero = HeroFile(self._settings.folder, path)
        self._settings.set("screen", "party")
        self._take(hero.working, lambda _: hero.start_empty(shown_name(path.with_suffix(""))), hero=hero)

    def ask_new_hero(self) -> None:
        self._ask_where(tr("Make my hero"), tr("My hero"), self._create_hero, HERO_SUFFIX)

    def ask_open_hero(self) -> None:
        choose_file(self._window, tr("Open my hero"), f"Skjaldborg (*{HERO_SUFFIX})", self.open_hero)

    def _open_anew(self, ours: Path) -> None:
        """The GM has chosen the file's version, and the window's is now at `ours`."""
        if self._open:
            (file, keeper, watch), self._open = self._open, None
            watch.stop()
            keeper.release()
            if self._take(file.path, anyway=True):
                self._inform(tr("The other version is kept as {name}.", name=ours.name))
            elif self._take(ours):
                self._complain(
                    tr("{name} could not be opened, so this is the window's own version.", name=file.path.name), None
                )

    def close(self) -> None:
        commit_typing()
        if self._hero:
            self._hero.stop()
            self._hero = None
        if self._open:
            (file, keeper, watch), self._open = self._open, None
            watch.stop()
            keeper.close(file)

    def back_up(self) -> None:
        if self._open:
            self._open[1].back_up(self._open[0])

    def report(self, error: FileError, lead: str = "") -> None:
        """Say what is wrong, and offer a choice of versions, a backup or a copy where one helps."""
        ours = self._open is not None and error.path == self._open[0].path
        backups, choose = Backups(self._settings.folder, error.path), self._open and self._open[2].offer_choice(error)
        offer: tuple[str, Action] | None = None
        if self._hero and ours:  # the other offers would open the working file as a campaign
            choose, offer = None, (tr("Open my hero again"), partial(self._open_hero_anew, self._hero.file))
        elif choose:
            offer = (tr("Choose a version") + "…", choose)
        elif ours and error.why.code in _A_COPY_HELPS:
            offer = (tr("Go on in a copy") + "…", partial(self._ask_copy, then_open=True))
        elif error.why.code in _A_BACKUP_HELPS and (backups.listed() or backups.spare.exists() or ours):
            offer = (tr("Restore a backup") + "…", partial(self._ask_restore, error.path))
        self._complain(f"{lead} {file_error_text(error)}".strip(), offer)
        if choose and not lead:
            choose()

    def _point_out(self, copy: Path) -> None:
        words = tr(
            "A sync tool has left a conflicted copy beside this campaign: {name}. "
            "It may hold play that this one lacks.",
            name=copy.name,
        )
        self._complain(words, (tr("Open it"), partial(self.open, copy)))

    def _create(self, path: Path) -> None:
        self._settings.set("screen", "party")
        self._take(_suffixed(path), lambda path: CampaignFile.create(path, new_campaign(path.stem)).close())

    def open_sample(self) -> None:
        """Each time a fresh one, so that nothing played in an earlier sample is lost."""
        from models.sample import sample_campaign

        self._settings.set("screen", "party")
        campaign, pictures = sample_campaign(language(), new_seed())
        self._take(
            self._settings.free_path(tr("Sample"), SUFFIX),
            lambda path: CampaignFile.create(path, campaign, pictures).close(),
        )

    def _ask_where(self, title: str, name: str, chosen: Callable[[Path], object], suffix: str = SUFFIX) -> None:
        with suppress(OSError):  # the dialog then starts elsewhere
            self._settings.campaigns.mkdir(parents=True, exist_ok=True)
        path = self._settings.free_path(name, suffix)
        choose_file(self._window, title, f"Skjaldborg (*{suffix})", chosen, path, overwrites=False)

    def ask_new(self) -> None:
        self._ask_where(tr("New campaign"), tr("My campaign"), self._create)

    def ask_open(self) -> None:
        choose_file(self._window, tr("Open a campaign"), f"Skjaldborg (*{SUFFIX} *.json)", self.open_or_import)

    def open_or_import(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            self._import(path)
        else:
            self.open(path)

    def _import(self, export: Path) -> None:
        from gui.app.busy import patiently
        from models.exchange.campaign_json import create_from_json, read_export

        doubts: list[str] = []

        def create(path: Path) -> None:
            create_from_json(read_export(export), path, doubts.extend).close()

        def make(path: Path) -> None:
            note = tr("Every entry is being checked. A long campaign may take a few minutes.")
            patiently(self._window, tr("Importing the campaign"), note, partial(create, path))

        if self._take(self._settings.free_path(export.stem, SUFFIX), make) and doubts:
            self._complain(doubt_text(doubts), None)

    # Copies

    def _writing(self, write: Callable[[CampaignFile], object], path: Path) -> bool:
        try:
            if self._open:
                write(self._open[0])
        except FileError as error:
            self.report(error)
            return False
        self._inform(tr("Saved: {path}", path=str(path)))
        return True

    def _ask_copy(self, *, then_open: bool = False) -> None:
        def copy(path: Path) -> None:
            if self._writing(lambda file: file.copy_to(_suffixed(path)), _suffixed(path)) and then_open:
                self.open(_suffixed(path))

        if self._open:
            self._ask_where(tr("Save a copy"), tr("{name} (copy)", name=self._open[0].path.stem), copy)

    def _ask_export(self, campaign: Path) -> None:
        from gui.wording.checking import check_json
        from models.exchange.campaign_json import campaign_json

        def export(path: Path) -> None:
            def write(file: CampaignFile) -> None:
                if path.suffix == SUFFIX:
                    raise FileError(path, "same-file")
                write_file(path, campaign_json(file, check_json))

            self._writing(write, path)

        choose_file(self._window, tr("Export as JSON"), "*.json", export, campaign.with_suffix(".json"))

    def _ask_restore(self, campaign: Path) -> None:
        from gui.app.restoring import ask_restore

        sound = False
        if self._open and self._open[0].path == campaign:
            self.back_up()
            self._open[1].wait()
            sound = not self._open[0].storage.look()
        backups = Backups(self._settings.folder, campaign)

        def restore(backup: Backup) -> None:
            folder = campaign.parent if os.access(campaign.parent, os.W_OK) else self._settings.campaigns
            try:
                self.open(backups.restore(backup, folder))
            except FileError as error:
                self.report(error)

        ask_restore(self._window, backups.to_restore(with_spare=not sound), restore)

    def _add_campaigns(self, menu: QMenu) -> None:
        new, old = ("", "") if self._hero else ("\tCtrl+N", "\tCtrl+O")
        add_action(menu, tr("New campaign") + "…" + new, self.ask_new, "new-campaign")
        add_action(menu, tr("Open a campaign") + "…" + old, self.ask_open, "open-campaign")
        add_action(menu, tr("Open the sample campaign"), self.open_sample, "sample")
        menu.addSeparator()

    def _add_heroes(self, menu: QMenu) -> None:
        new, old = ("\tCtrl+N", "\tCtrl+O") if self._hero else ("", "")
        add_action(menu, tr("Make my hero") + "…" + new, self.ask_new_hero, "new-hero")
        add_action(menu, tr("Open my hero") + "…" + old, self.ask_open_hero, "open-hero")
        menu.addSeparator()

    def fill_menu(self, menu: QMenu) -> None:
        for add in (self._add_heroes, self._add_campaigns) if self._hero else (self._add_campaigns, self._add_heroes):
            add(menu)
        for path in self._settings.recent:
            add_action(menu, f"{path.stem} — {path.parent}", partial(self.open, path))
        menu.addSeparator()
        if self._open and not self._hero:
            add_action(menu, tr("Save a copy") + "…", self._ask_copy, "save-copy")
            add_action(menu, tr("Export as JSON") + "…", partial(self._ask_export, self._open[0].path), "export-json")
            add_action(menu, tr("Restore a backup") + "…", partial(self._ask_restore, self._open[0].path), "restore")


def _suffixed(path: Path) -> Path:
    return path if path.suffix == SUFFIX else path.with_name(path.name + SUFFIX)
