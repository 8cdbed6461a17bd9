"""Telling what a file holds, by its contents and not its name."""

from dataclasses import dataclass
from pathlib import Path

from models.errors import FileError
from models.exchange.characters import foundry, savaged
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.sent import arrival_from
from models.exchange.characters.stat_block_foe import foe_from
from models.exchange.characters.stat_blocks.block import Section, Stretch
from models.exchange.characters.stat_blocks.parting import attributes_missing, stat_blocks
from models.exchange.loose_json import Loose, json_of, looks_like_json
from models.exchange.maps import uvtt
from models.exchange.maps.uvtt import BattleMap
from models.exchange.text import check_values, is_database, read_text, reading, size_of, toml_of
from models.storage.codec import Data
from rules.catalogue.catalogue import ATTRIBUTES, Catalogue
from rules.core import limits
from rules.core.facts import Label
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.sheet.roster import Admit
from rules.state.campaign import Campaign
from rules.state.character import Role

EXPORT_FORMAT = "skjaldborg-campaign"
_READ_AT_ONCE = 3_000_000  # bytes of JSON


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
    with reading(path):
        if (size := size_of(path, limits.EXPORT_BYTES)) > limits.TEXT_FILE_BYTES and not _begins_as_json(path):
            raise _too_large_for_text(path)
        if size > _READ_AT_ONCE and (data := _large_json(path, size)):
            return _all_in_json(data, path, catalogue)
        return found_in(read_text(path, limits.EXPORT_BYTES), path, catalogue, size)


def _begins_as_json(path: Path) -> bool:
    """In any of the encodings, once byte order marks and the zeros of UTF-16 are left out."""
    with path.open("rb") as file:
        start = file.read(limits.TEXT_FILE_BYTES).replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    return not start or looks_like_json(start) or (path.suffix.lower() == ".json" and start[0] == "[")


def _large_json(path: Path, size: int) -> object:
    """None if it is to be read as a small one is, which forgives a code page or a code fence."""
    from models.exchange.large_json import as_utf_8, parsed  # few files need it

    try:
        return parsed(as_utf_8(path), path, EXPORT_FORMAT)
    except (ValueError, RecursionError) as error:
        if size > limits.EXPORT_PIECE_BYTES:
            raise FileError(path, "not-json", detail=str(error)[:80]) from None
        return None


def _too_large_for_text(path: Path) -> FileError:
    return FileError(path, "too-large", megabytes=limits.TEXT_FILE_BYTES // 1_000_000)


def _all_in_json(data: object, path: Path, catalogue: Catalogue) -> list[Found]:
    if isinstance(data, list) and len(data) > limits.STAT_BLOCKS:
        raise FileError(path, "too-many-blocks", most=limits.STAT_BLOCKS)
    return [_in_json(each, path, catalogue) for each in (data if isinstance(data, list) else [data])]


def found_in(text: str, path: Path, catalogue: Catalogue, size: int = 0) -> list[Found]:
    """`size` is its file's, in bytes. TOML is tried before stat blocks, since a foe's notes may hold one."""
    if looks_like_json(text) or (path.suffix.lower() == ".json" and not text.strip()[:1].isalpha()):
        check_values(text, path)
        return _all_in_json(json_of(text, path) or None, path, catalogue)
    if (size or len(text.encode(errors="replace"))) > limits.TEXT_FILE_BYTES:
        raise _too_large_for_text(path)
    try:
        table = toml_of(text, path)
    except FileError as error:
        looks_like_toml = "=" in text
        if error.why.code != "not-toml" or (looks_like_toml and path.suffix.lower() == ".toml"):
            raise
        if blocks := stat_blocks(text, catalogue, path):
            return [foe_from(block, catalogue, path) for block in blocks]
        raise error if looks_like_toml else _no_stat_block(text, path) from None
    if "fighters" in map(str.lower, table):
        return [FightTable(path, table)]
    return [arrival_from(table, path, catalogue)]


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
            return foe_from(tool.stat_block(loose, path), catalogue, path)
    raise FileError(path, "strange-json")


def _one_block(found: list[Found]) -> list[Found]:
    """Where only one stat block is whole, the scraps of its neighbours are text beside it."""
    blocks = [it.account for it in found if isinstance(it, Arrival) and it.account]
    whole = [it for it in blocks if it.block.whole]
    if len(blocks) == 1 or len(whole) != 1:
        return found
    scraps = [Stretch(Section.NOTES, it.block.text, "another-figure") for it in blocks if not it.block.whole]
    block = whole[0].block
    return [foe_from(block.mended(len(block.stretches), scraps), Catalogue(), whole[0].source)]


def read_alone(path: Path) -> tuple[Campaign, Arrival]:
    """A campaign of this one character, and he as he came."""
    found, *others = _one_block(read_any(path, Catalogue()))
    if not isinstance(found, Arrival):
        raise FileError(path, "not-a-character")
    if others:
        raise FileError(path, "several-characters")
    campaign = Campaign()
    if rules := found.rules:
        campaign = Campaign(
            rules.name, options=rules.options, catalogue=Catalogue([*rules.entries, *found.newcomer.entries])
        )
    return perform(campaign, Admit(found.newcomer), AppDice()).campaign, found


def read_hero(path: Path, catalogue: Catalogue) -> Arrival:
    """A hero's character file, and nothing else."""
    found, *_ = read_any(path, catalogue)
    if not isinstance(found, Arrival) or found.account or found.newcomer.character.role is not Role.HERO:
        raise FileError(path, "not-a-hero")
    return found
