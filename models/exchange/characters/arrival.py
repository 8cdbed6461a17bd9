"""A character as he was read from outside, before he is admitted."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.catalogue.catalogue import Catalogue
from rules.derived.profile import Profile
from rules.sheet.roster import Newcomer
from rules.state.character import Role, starting_bennies


@dataclass(frozen=True, slots=True)
class Arrival:
    newcomer: Newcomer
    portrait: bytes = b""
    only_text: tuple[str, ...] = ()  # the entries that the rules will not apply
    source: Literal["file", "stat-block", "other-tool"] = "file"

    def profile(self, catalogue: Catalogue) -> Profile:
        """As he would be in a campaign with this catalogue."""
        newcomer = self.newcomer
        catalogue = catalogue.with_defaults(newcomer.entries)
        return Profile(newcomer.character, catalogue, owes=any(iou.borrowed for iou in newcomer.loans))

    def as_hero(self) -> "Arrival":
        character = self.newcomer.character
        bennies = starting_bennies(wild_card=character.build.wild_card, in_party=True)
        return replace(
            self, newcomer=replace(self.newcomer, character=replace(character, role=Role.HERO, bennies=bennies))
        )
