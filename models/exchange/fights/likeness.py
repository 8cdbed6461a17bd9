"""What a fighter's `like` names, and the entries that the fighters of one file share."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from models.errors import FileError
from models.exchange.any_file import read_alone
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.reader import CharacterShape
from models.exchange.characters.sent import ENVELOPE
from models.exchange.characters.writer import character_table
from models.exchange.shapes import checking, plain_keys
from models.exchange.text import read_toml
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Entry
from rules.derived.entries_used import entries_used
from rules.sheet.own_entries import clashing
from rules.sheet.roster import Newcomer


def keys_like(path: Path, who: str) -> tuple[dict[str, Any], Arrival | None]:
    """The keys of a character file; or of a stat block or another tool's export, and how that was read."""
    try:
        table = read_toml(path)
    except FileError:
        campaign, arrival = read_alone(path)  # which names the fault of a broken TOML file too
        table = character_table(campaign, next(iter(campaign.characters)))
        return {key: value for key, value in table.items() if key != "bennies"}, arrival  # they go by his side
    with checking(path):
        keys = {key: value for key, value in plain_keys(table).items() if key not in ENVELOPE}
        CharacterShape.model_validate({"name": who, **keys})
    return keys, None


def shared_changes(fighters: Sequence[Newcomer], catalogue: Catalogue) -> Iterator[Entry]:
    """The changed entries that all who use them bring alike, as in a fight exported from a campaign."""
    uses = [entries_used(it.character, catalogue.as_seen_with(it.entries)) for it in fighters]
    for entry in dict.fromkeys(clashing((entry for it in fighters for entry in it.entries), catalogue)):
        users = (it for it, used in zip(fighters, uses, strict=True) if (entry.section, entry.id) in used)
        if all(entry in it.entries for it in users):
            yield entry
