"""Making and opening campaigns: the welcome page and the File menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from secrets import randbits

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from gui.language import language, tr
from gui.reports.refusals import file_error_text
from gui.settings import Settings
from gui.theme.icons import draw_emblem
from gui.widgets.basics import STRETCH, add_action, button, column, frame, row, text
from gui.widgets.dialogs import Dialog, choose_file
from gui.widgets.meters import Drawing
from models.campaign_file import SUFFIX, CampaignFile
from models.errors import FileError
from models.sample import sample_campaign
from rules.campaign import Campaign

_SEED_BITS = 48


class Campaigns:
    def __init__(
        self, window: QWidget, settings: Settings, use: Callable[[CampaignFile], None], complain: Callable[[str], None]
    ) -> None:
        self._window, self._settings, self._use, self._complain = window, settings, use, complain

    def _take(self, make: Callable[[], CampaignFile]) -> bool:
        try:
            file = make()
        except FileError as error:
            self._complain(file_error_text(error))
            return False
        self._settings.opened(file.path)
        self._use(file)
        return True

    def open(self, path: Path) -> bool:
        return self._take(partial(CampaignFile, path))

    def _create(self, path: Path) -> None:
        self._settings.set("screen", "party")
        path = path if path.suffix == SUFFIX else path.with_name(path.name + SUFFIX)
        self._take(partial(CampaignFile.create, path, Campaign(path.stem, randbits(_SEED_BITS))))

    def open_sample(self) -> None:
        """Each time a fresh one, so that nothing played in an earlier sample is lost."""
        self._settings.set("screen", "party")
        campaign, pictures = sample_campaign(language(), randbits(_SEED_BITS))
        self._take(partial(CampaignFile.create, self._settings.free_path(tr("Sample"), SUFFIX), campaign, pictures))

    def ask_new(self) -> None:
        with suppress(OSError):  # the dialog then starts elsewhere
            self._settings.campaigns.mkdir(parents=True, exist_ok=True)
        start = self._settings.free_path(tr("My campaign"), SUFFIX)
        choose_file(self._window, tr("New campaign"), f"Skjaldborg (*{SUFFIX})", self._create, start, overwrites=False)

    def ask_open(self) -> None:
        choose_file(self._window, tr("Open a campaign"), f"Skjaldborg (*{SUFFIX})", self.open)

    def fill_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("New campaign") + "…\tCtrl+N", self.ask_new, "new-campaign")
        add_action(menu, tr("Open a campaign") + "…\tCtrl+O", self.ask_open, "open-campaign")
        add_action(menu, tr("Open the sample campaign"), self.open_sample, "sample")
        menu.addSeparator()
        for path in self._settings.recent:
            add_action(menu, f"{path.stem} — {path.parent}", partial(self.open, path))
        menu.addSeparator()
        add_action(menu, tr("About Skjaldborg"), self._about, "about")

    def welcome(self) -> QWidget:
        labels = (
            text("Skjaldborg", "huge"),
            text(tr("Heroes, gear, runes and fights for «Blóð í snjónum»."), "trait", wrap=True),
            text(tr("A campaign is one file. All is saved as it happens, and all can be undone."), "muted", wrap=True),
        )
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        page = column(
            Drawing(0, 84, draw_emblem),
            *labels,
            14,
            button(tr("Open the sample campaign"), self.open_sample, "main", name="sample"),
            button(tr("New campaign") + "…", self.ask_new, glyph="plus", name="new-campaign"),
            button(tr("Open a campaign") + "…", self.ask_open, glyph="folder", name="open-campaign"),
            gap=8,
            margins=36,
        )
        return frame(column(STRETCH, row(STRETCH, frame(page, "card", width=480), STRETCH), STRETCH))

    def _about(self) -> None:
        dialog = Dialog(self._window, f"Skjaldborg {version('skjaldborg')}")
        notice = tr(
            "An unofficial fan tool. Savage Worlds and its marks belong to Pinnacle Entertainment Group, and playing "
            "takes the Deluxe rulebook."
        )
        licences = tr("The program is under the MIT licence, the Noto fonts under the SIL OFL, and Qt under the LGPL.")
        dialog.lay_out(
            [text(notice, wrap=True), text(licences, "muted", wrap=True)], button(tr("Close"), dialog.accept)
        )
        dialog.open()
