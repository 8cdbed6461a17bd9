"""The characters in a file, whether it is TOML or stat blocks."""

from pathlib import Path

from models.errors import FileError
from models.exchange.character_toml import read_character
from models.exchange.stat_block import stat_blocks
from models.exchange.stat_block_foe import foe_from
from models.exchange.text import is_json, read_text, shown_name
from rules.campaign import Campaign
from rules.catalogue.catalogue import Catalogue
from rules.character.roster import Admit, Newcomer
from rules.dice.sources import AppDice
from rules.play import perform


def read_characters(path: Path, catalogue: Catalogue) -> list[tuple[Newcomer, bytes]]:
    """Each with his portrait. TOML is tried first, since a foe's notes may hold a stat block."""
    try:
        return [read_character(path, catalogue)]
    except FileError as error:
        if error.why.code != "not-toml":
            raise
        text = read_text(path)
        looks_like_toml = "=" in text and not is_json(path)
        if looks_like_toml and path.suffix.lower() == ".toml":
            raise
        if blocks := stat_blocks(text, path):
            return [(foe_from(block, catalogue, path.with_name(shown_name(path))).newcomer, b"") for block in blocks]
        raise error if looks_like_toml else FileError(path, "no-stat-block") from None


def read_alone(path: Path) -> tuple[Campaign, bytes]:
    """A campaign of this one character, and his portrait."""
    (newcomer, portrait), *others = read_characters(path, Catalogue())
    if others:
        raise FileError(path, "several-characters")
    return perform(Campaign(), Admit(newcomer), AppDice()).campaign, portrait
