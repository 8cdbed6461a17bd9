"""A character as he was read from outside, before he is admitted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from models.exchange.characters.stat_blocks.block import Section, StatBlock, Stretch
from models.exchange.characters.stat_blocks.readings import Reading
from rules.catalogue.catalogue import Catalogue
from rules.core.facts import Phrase
from rules.derived.profile import Profile
from rules.sheet.revision.campaign_rules import CampaignRules
from rules.sheet.roster import Newcomer
from rules.state.character import Role, starting_bennies
from rules.state.link import Link, Postmark


@dataclass(frozen=True, slots=True)
class Account:
    """What became of a stat block, or of another tool's export, which is read as one."""

    block: StatBlock
    readings: tuple[Reading, ...]  # one for each stretch
    doubts: tuple[Phrase, ...]  # those about no one stretch
    source: Path

    @property
    def rows(self) -> list[tuple[int, Stretch, Reading]]:
        """The stretches that say something, each with its place in the block."""
        rows = zip(range(len(self.readings)), self.block.stretches, self.readings, strict=True)
        return [row for row in rows if row[1].section is not Section.LABEL]

    @property
    def as_text(self) -> Iterator[str]:
        """All that the rules will not apply. A stretch of which only a part is live is given whole."""
        return (stretch.words for _, stretch, reading in self.rows if reading.rest or not reading.live)


@dataclass(frozen=True, slots=True)
class Arrival:
    newcomer: Newcomer
    portrait: bytes = b""
    account: Account | None = None  # a character file needs none
    # Of a file that a GM or a player sent.
    postmark: Postmark | None = None
    rules: CampaignRules | None = None
    link: Link | None = None  # as his player's window has it

    def profile(self, catalogue: Catalogue) -> Profile:
        """As he would be in a campaign with this catalogue."""
        newcomer = self.newcomer
        catalogue = catalogue.as_seen_with(newcomer.entries)
        return Profile(newcomer.character, catalogue, owes=any(iou.borrowed for iou in newcomer.loans))

    def as_hero(self) -> "Arrival":
        character = self.newcomer.character
        bennies = starting_bennies(wild_card=character.build.wild_card, in_party=True)
        return replace(
            self, newcomer=replace(self.newcomer, character=replace(character, role=Role.HERO, bennies=bennies))
        )
