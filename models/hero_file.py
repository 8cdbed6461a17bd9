"""A player's hero: his text file, and the campaign file of one hero that his window works in.

Every change goes to both. The second keeps the undo history, and keeps his changes if the first is replaced.
"""

from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from models.campaign_file import SUFFIX, CampaignFile, new_campaign
from models.disk import free_name
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.sent import for_the_gm
from models.exchange.text import read_bytes, reading, write_file
from rules.core import limits
from rules.engine.at_the_table import Nobody
from rules.engine.play import perform
from rules.sheet.revision.campaign_rules import CampaignRules
from rules.sheet.revision.taking import TakeUp
from rules.sheet.roster import NewCharacter
from rules.state.campaign import Campaign


def taking_up(arrival: Arrival) -> TakeUp:
    return TakeUp(arrival.newcomer, arrival.postmark, arrival.rules or CampaignRules(), arrival.link)


class HeroFile:
    """Any method may raise `FileError`."""

    def __init__(self, home: Path, path: Path) -> None:
        self.path = path.resolve()
        self._folder = home / "heroes" / f"{path.stem[:40]} {sha256(bytes(self.path)).hexdigest()[:8]}"
        self.working = self._folder / f"{path.stem[:40]}{SUFFIX}"
        self._known = self._folder / "known.toml"  # the text file as the window last read or wrote it
        self._unwritten = self._folder / "unwritten"  # is there while the text file lacks a change

    def start(self, arrival: Arrival) -> None:
        """Make the working file from the text file, which held this."""
        campaign = perform(new_campaign(""), taking_up(arrival), Nobody()).campaign
        CampaignFile.create(self.working, campaign, [arrival.portrait]).close()
        self.accept()

    def start_empty(self, name: str) -> None:
        campaign = perform(new_campaign(""), NewCharacter(name), Nobody()).campaign
        self.set_working_aside()
        CampaignFile.create(self.working, campaign).close()
        self.write(campaign, b"")

    def set_working_aside(self) -> None:
        if self.working.exists():
            with reading(self.working):
                self.working.rename(free_name(self.working))

    @property
    def is_foreign(self) -> bool:
        """Whether something else has written the text file."""
        return self.path.exists() and not (self._known.exists() and _contents(self._known) == _contents(self.path))

    @property
    def is_behind(self) -> bool:
        return self._unwritten.exists() or not self.path.exists()

    def accept(self) -> None:
        """The text file has been taken, and may be written over. A copy stays, since it may have comments."""
        write_file(free_name(self._folder / "as it came.toml"), _contents(self.path))
        write_file(self._known, _contents(self.path))

    def write(self, campaign: Campaign, portrait: bytes) -> Path | None:
        """Returns where it has put what the text file held, if that had not been taken."""
        with reading(self._unwritten):
            self._unwritten.touch()
        aside = free_name(self.path) if self.is_foreign else None
        if aside:
            write_file(aside, _contents(self.path))
        data = for_the_gm(campaign, next(iter(campaign.characters)), portrait, datetime.now(UTC)).encode()
        write_file(self.path, data)
        write_file(self._known, data)
        with reading(self._unwritten):
            self._unwritten.unlink()
        return aside


def _contents(path: Path) -> bytes:
    return read_bytes(path, limits.TEXT_FILE_BYTES)
