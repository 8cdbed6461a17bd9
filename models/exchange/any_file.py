"""Telling what a file holds, by its contents and not its name."""

from dataclasses import dataclass, replace
from pathlib import Path

from models.errors import FileError
from models.exchange.characters import foundry, savaged
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.reader import character_from
from models.exchange.characters.stat_block import attributes_missing, stat_blocks
from models.exchange.characters.stat_block_foe import foe_from
from models.exchange.loose_json import Loose, json_of, looks_like_json
from models.exchange.maps import uvtt
from models.exchange.maps.uvtt import BattleMap
from models.exchange.text import is_database, read_text, toml_of
from models.storage.codec import Data
from rules.catalogue.catalogue import ATTRIBUTES, Catalogue
from rules.core import limits
from rules.core.facts import Label
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.sheet.roster import Admit
from rules.state.campaign import Campaign

EXPORT_FORMAT = "skjaldborg-campaign"


@dataclass(frozen=True, slots=True)
class FightTable:
    """A fight file. It is read further only against the campaign that it goes into."""

    path: Path
    table: Data


@dataclass(frozen=True, slots=True)
class CampaignExport:
    path: Path
    data: Data


Found = Arrival | FightTable | BattleMap | CampaignExport


def read_any(path: Path, catalogue: Catalogue) -> list[Found]:
    """Never empty: a file with nothing in it that we know raises `FileError`."""
    if is_database(path):
        raise FileError(path, "is-a-campaign")
    return found_in(read_text(path, limits.EXPORT_BYTES), path, catalogue)


def found_in(text: str, path: Path, catalogue: Catalogue) -> list[Found]:
    """TOML is tried before stat blocks, since a foe's notes may hold one."""
    if looks_like_json(text) or (path.suffix.lower() == ".json" and not text.strip()[:1].isalpha()):
        data = json_of(text, path) or None
        if isinstance(data, list) and len(data) > limits.STAT_BLOCKS:
            raise FileError(path, "too-many-blocks", most=limits.STAT_BLOCKS)
        return [_in_json(each, path, catalogue) for each in (data if isinstance(data, list) else [data])]
    if len(text) > limits.TEXT_FILE_BYTES:
        raise FileError(path, "too-large", megabytes=limits.TEXT_FILE_BYTES // 1_000_000)
    try:
        table = toml_of(text, path)
    except FileError as error:
        looks_like_toml = "=" in text
        if error.why.code != "not-toml" or (looks_like_toml and path.suffix.lower() == ".toml"):
            raise
        if blocks := stat_blocks(text, path):
            return [foe_from(block, catalogue, path) for block in blocks]
        raise error if looks_like_toml else _no_stat_block(text, path) from None
    if "fighters" in map(str.lower, table):
        return [FightTable(path, table)]
    return [character_from(table, path, catalogue)]


def _no_stat_block(text: str, path: Path) -> FileError:
    missing = [ATTRIBUTES[attribute] for attribute in attributes_missing(text)]
    if 0 < len(missing) < len(ATTRIBUTES):
        names = Label(", ".join(it.en for it in missing), ", ".join(it.ru for it in missing))
        return FileError(path, "attributes-missing", names=names)
    return FileError(path, "no-stat-block")


def _in_json(data: object, path: Path, catalogue: Catalogue) -> Found:
    loose = Loose(data)
    if isinstance(data, dict) and data.get("format") == EXPORT_FORMAT:
        return CampaignExport(path, data)
    if uvtt.recognises(loose):
        return uvtt.battle_map(loose, path)
    for tool in (savaged, foundry):
        if tool.recognises(loose):
            return replace(foe_from(tool.stat_block(loose, path), catalogue, path), source="other-tool")
    raise FileError(path, "strange-json")


def read_alone(path: Path) -> tuple[Campaign, Arrival]:
    """A campaign of this one character, and he as he came."""
    found, *others = read_any(path, Catalogue())
    if not isinstance(found, Arrival):
        raise FileError(path, "not-a-character")
    if others:
        raise FileError(path, "several-characters")
    return perform(Campaign(), Admit(found.newcomer), AppDice()).campaign, found
