"""The GM's desk: the open campaign, and the one path by which a widget changes it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from gui.pictures import check_size, picture_from
from gui.settings import Settings
from gui.wording.refusals import refusal_text
from models.campaign_file import CampaignFile
from models.errors import FileError
from rules.core.refusal import Refusal
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.engine.at_the_table import AtTheTable, Nobody
from rules.engine.entry import Outcome
from rules.engine.play import Play, perform
from rules.engine.steps import Step
from rules.saga.entering import corrected, entered
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.event import Event

if TYPE_CHECKING:  # it would load all the rules of combat at the start
    from rules.history.correction import Correction


class Desk(QObject):
    changed = Signal()
    refused = Signal(str, object)  # why, and a callable that overrules it, or None
    failed = Signal(object)  # a `FileError`
    informed = Signal(str)
    asked_for = Signal(str, object)  # a screen, and what to show there
    shown_to_players = Signal(str)  # an encounter
    handed_out = Signal(object)  # an inscription, an entry of the saga or a picture; None puts it away

    def __init__(self, file: CampaignFile, settings: Settings, hero_file: Path | None = None) -> None:
        """With `hero_file` it is a player's desk, and the campaign holds only that hero."""
        super().__init__()
        self.file, self.settings = file, settings
        self.for_player = hero_file is not None
        self.path = hero_file or file.path  # the file that the user knows
        self._chosen = self.recall("chosen")
        self.unfinished: dict[str, Any] = {}  # kept here, since another language or theme makes the screens anew
        self._pictures: dict[str, QImage | None] = {}

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def chosen(self) -> Profile | None:
        """The character on the sheet and in the shop."""
        campaign = self.campaign
        if self._chosen in campaign.characters:
            return profile_of(campaign, self._chosen)
        first = next(iter(campaign.cast(Role.HERO) + campaign.cast(Role.FOE)), None)
        return profile_of(campaign, first.id) if first else None

    def choose(self, who: str) -> None:
        if who != self._chosen:
            self._chosen = who
            self.remember("chosen", who)
            self.changed.emit()

    def remember(self, key: str, value: str) -> None:
        """Until the next start, if that opens the same campaign."""
        self.settings.set(key, f"{self.campaign.seed}/{value}")

    def recall(self, key: str) -> str:
        seed, _, value = self.settings.get(key).partition("/")
        return value if seed == str(self.campaign.seed) else ""

    def choose_newest(self) -> None:
        self.choose(list(self.campaign.characters)[-1])

    def attempt(self, command: Step, pictures: Iterable[bytes] = (), *, overrule: bool = False) -> None:
        """Play a command and store it, and only then redraw. Raises `Refusal` or `FileError`."""
        before = self.campaign
        try:
            outcome = perform(before, command, AtTheTable(before), overrule=overrule)
            self.file.commit(entered(before, [outcome]), pictures)
        finally:
            if self.campaign is not before:
                self.changed.emit()

    def do(self, command: Step, pictures: Iterable[bytes] = (), *, overrule: bool = False) -> bool:
        """As `attempt`, but the window tells what went wrong. Returns whether it was done."""
        try:
            self.attempt(command, pictures, overrule=overrule)
        except Refusal as refusal:
            again = partial(self.do, command, pictures, overrule=True)
            self.refused.emit(refusal_text(refusal), again if self.may_overrule(refusal) else None)
        except FileError as error:
            self.report(error)
        else:
            return True
        return False

    def may_overrule(self, refusal: Refusal) -> bool:
        return refusal.can_be_overruled and not self.for_player

    def why_not(self, command: Step, campaign: Campaign | None = None) -> Refusal | None:
        """Ask the rules without changing or rolling anything."""
        try:
            Play(campaign or self.campaign, Nobody()).follow([command])
        except Refusal as refusal:
            return refusal
        return None

    def report(self, error: FileError) -> None:
        self.failed.emit(error)

    def correct(self, correction: "Correction", told: Sequence[Event]) -> None:
        """Raises `FileError`."""
        campaign = corrected(self.campaign, correction.campaign, correction.encounter, correction.ending)
        self.file.commit_correction(replace(correction, campaign=campaign), told)
        self.changed.emit()

    def bring_in(self, outcomes: Sequence[Outcome], pictures: Iterable[bytes] = (), title: Event | None = None) -> None:
        """As one change. Raises `FileError`."""
        if outcomes:
            self.file.commit(entered(self.campaign, outcomes), pictures, title)
            self.changed.emit()

    def travel(self, *, back: bool) -> None:
        """Undo or redo."""
        try:
            self.file.undo() if back else self.file.redo()
        except FileError as error:
            self.report(error)
        else:
            self.changed.emit()

    def picture(self, picture_hash: str) -> QImage | None:
        """One that cannot be shown is reported once, after the drawing that asked for it."""
        if picture_hash and picture_hash not in self._pictures:
            self._pictures[picture_hash] = None
            try:
                check_size(data := self.file.picture(picture_hash), self.file.path)
                self._pictures[picture_hash] = picture_from(data)
            except FileError as error:
                QTimer.singleShot(0, self, partial(self.report, error))
        return self._pictures.get(picture_hash)
