"""Reading a fight file: the opening state as a campaign with one encounter, and the steps."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from operator import or_
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from models.errors import FileError
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.reader import CharacterShape, is_called, newcomer_from
from models.exchange.fights.likeness import keys_like, shared_changes
from models.exchange.fights.steps.base import NO_FIGURES, FileStep, Names
from models.exchange.fights.steps.conduct import WrittenConduct, conduct_among
from models.exchange.fights.steps.reader import read_step
from models.exchange.fights.steps.sight import WrittenBox
from models.exchange.shapes import Many, Shape, Word, WrittenCell, checking, map_signs, plain_keys, plain_word
from models.exchange.text import read_toml, shown_name
from models.storage.codec import load
from rules.board.cell_sets import NO_CELLS, CellSet
from rules.board.cells import Cell, Facing
from rules.board.terrain import Between, Border, Ground, Terrain
from rules.catalogue.catalogue import Catalogue
from rules.combat.setup.encounters import AdmitEncounter
from rules.core import limits
from rules.core.options import CHOICES, Options
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.rulebook.edits import SetEntry
from rules.sheet.roster import Admit, Newcomer
from rules.state import pack
from rules.state.campaign import Campaign
from rules.state.character import MOST_WOUNDS, Character, Place, Role, starting_bennies
from rules.state.encounter import DARKNESS, Encounter, Figure, Fog, Side

ENCOUNTER = "fight"
_DEFAULT_SIDE = 26


class FighterShape(CharacterShape):
    side: Word[Side]
    at: WrittenCell | None = None
    reserve: bool = False
    prone: bool = False
    fresh_wounds: Annotated[int, Field(ge=0, le=MOST_WOUNDS)] = 0
    facing: Word[Facing] = Facing.N
    leader: str = ""
    hidden: bool = False
    conduct: WrittenConduct | None = None
    hands: Annotated[Many[str], Field(max_length=2)] | None = None


class FightShape(Shape):
    name: str = ""
    options: dict[str, Any] = {}
    map: str = ""
    borders: dict[Word[Border], Many[str]] = {}
    light: Word[Literal["day", "dim", "dark", "pitch"]] = "day"
    fires: Many[WrittenCell] = []
    fog: bool = False
    explored: Many[WrittenBox] = []
    revealed: Many[WrittenBox] = []
    covered: Many[WrittenBox] = []
    seen_open: Many[str] = []
    met: Many[str] = []
    fighters: Annotated[dict[str, dict[str, Any]], Field(min_length=1, max_length=limits.FIGURES)]
    steps: list[dict[str, Any]] = []
    expect: Any = None


@dataclass(frozen=True, slots=True)
class FightFile:
    set_up: tuple[Step, ...]  # the commands that bring its characters and its encounter into a campaign
    campaign: Campaign  # after them, and with the file's options
    encounter: str
    steps: tuple[FileStep, ...]
    names: Names
    stat_blocks: tuple[Arrival, ...]  # those that its fighters are like, whose reading may hold guesses


def read_fight(path: Path, seed: int = 0) -> FightFile:
    return fight_from(read_toml(path), path, Campaign(seed=seed))


def _free_id(wanted: str, taken: Container[str]) -> str:
    return next(it for number in count(1) if (it := wanted + f"-{number}" * (number > 1)) not in taken)


def fight_from(table: dict[str, Any], path: Path, campaign: Campaign) -> FightFile:
    """Figures keep the file's ids, where this campaign leaves them free."""
    with checking(path):
        shape = FightShape.model_validate(table)
    terrain, ids = _with_borders(_terrain(shape.map, path), shape.borders, path), dict[str, str]()
    for who in shape.fighters:
        # A campaign gives its own characters ids like c12.
        clashes = campaign.name and re.fullmatch(r"c\d+", who)
        ids[who] = _free_id(f"{who}-f" if clashes else who, {*campaign.characters, *ids.values()})
    names = Names(path, ids, terrain)
    read = {who: _fighter(who, keys, path, campaign.catalogue) for who, keys in shape.fighters.items()}
    fighters = {who: fighter for who, (fighter, _) in read.items()}
    stat_blocks = {it.newcomer.character.name: it for _, it in read.values() if it}
    called = [fighter.name for fighter in fighters.values()]
    set_up: list[Step] = []
    if not campaign.characters and any(fighter.catalogue for fighter in fighters.values()):
        everybody = [newcomer_from(it, path, campaign.catalogue) for it in fighters.values()]
        for entry in list(shared_changes(everybody, campaign.catalogue)):
            set_up.append(SetEntry(entry))
            campaign = perform(campaign, set_up[-1], AppDice()).campaign
    figures: dict[str, Figure] = {}
    for who, fighter in fighters.items():
        # Figures made from one file share its name; the log then calls them by their ids.
        named = fighter.model_copy(update={"name": who}) if called.count(fighter.name) > 1 else fighter
        set_up.append(Admit(_newcomer(who, named, path, campaign.catalogue), ids[who]))
        campaign = perform(campaign, set_up[-1], AppDice()).campaign
        if fighter.reserve:
            continue
        if not fighter.at:
            raise FileError(path, "key-missing", key=f"fighters.{who}.at")
        cell = names.cell(fighter.at)
        if not terrain.can_stand(cell):
            raise FileError(path, "in-a-wall", name=who, cell=str(cell))
        standing = (it.cell for it in figures.values() if not (it.hidden or campaign.characters[it.id].out))
        if cell in standing and not (fighter.hidden or campaign.characters[ids[who]].out):
            raise FileError(path, "two-on-a-cell", cell=str(cell))
        leader = names.figure(fighter.leader) if fighter.leader else None
        conduct = conduct_among(names, fighter.conduct)
        figures[ids[who]] = Figure(
            ids[who], fighter.side, cell, fighter.facing, leader, fighter.hidden, prone=fighter.prone, conduct=conduct
        )
    encounter_id = _free_id(ENCOUNTER, campaign.encounters)
    set_up.append(
        AdmitEncounter(
            Encounter(
                encounter_id,
                shape.name or shown_name(path.with_suffix("")),
                terrain,
                darkness=DARKNESS[shape.light],
                figures=figures,
                fog=_fog(shape, names),
                fires=tuple(sorted(set(map(names.cell, shape.fires)))),
            )
        )
    )
    campaign = replace(perform(campaign, set_up[-1], AppDice()).campaign, options=_options(shape.options, path))
    names = replace(names, campaign=campaign)
    steps = tuple(read_step(keys, number, names) for number, keys in enumerate(shape.steps, 1))
    return FightFile(tuple(set_up), campaign, encounter_id, steps, names, tuple(stat_blocks.values()))


def _options(table: dict[str, Any], path: Path) -> Options:
    with checking(path, "options"):
        chosen = {option: plain_word(value) for option, value in plain_keys(table).items()}
        for option in chosen.keys() - CHOICES.keys():
            raise FileError(path, "unknown-key", key=f"options.{option}")
        return load(Options, chosen)


def _terrain(drawn: str, path: Path) -> Terrain:
    rows = [map_signs(line) for line in drawn.splitlines() if line.strip()]
    if not rows:
        return Terrain.open(_DEFAULT_SIDE, _DEFAULT_SIDE)
    if max(len(rows), len(rows[0])) > limits.BOARD_SIDE:
        raise FileError(path, "map-too-large", most=limits.BOARD_SIDE)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise FileError(path, "map-ragged", line=number)
        if strange := set(row) - set(Ground):
            raise FileError(path, "map-sign", line=number, value=min(strange))
    return Terrain(tuple(rows))


def _between(pair: str, terrain: Terrain, path: Path, key: str) -> Between:
    fault = FileError(path, "not-side-by-side", key=key, value=repr(pair)[:60])
    try:
        one, other = sorted(map(Cell.parse, re.split("[-–—|]", pair)))
    except ValueError:
        raise fault from None
    if not terrain.has_border(one, other):
        raise fault
    return one, other


def _with_borders(terrain: Terrain, written: Mapping[Border, list[str]], path: Path) -> Terrain:
    return terrain.bordered(
        {_between(it, terrain, path, f"borders.{border}"): border for border, pairs in written.items() for it in pairs}
    )


def _fog(shape: FightShape, names: Names) -> Fog:
    explored, revealed, covered = (
        reduce(or_, (CellSet.box(*map(names.cell, corners)) for corners in boxes), NO_CELLS)
        for boxes in (shape.explored, shape.revealed, shape.covered)
    )
    doors = {_between(it, names.terrain, names.path, "seen_open") for it in shape.seen_open}
    met = set(map(names.figure, shape.met))
    return Fog(shape.fog, explored, revealed - covered, covered, tuple(sorted(doors)), tuple(sorted(met)))


def _fighter(who: str, keys: dict[str, Any], path: Path, catalogue: Catalogue) -> tuple[FighterShape, Arrival | None]:
    if plain_word(who) in NO_FIGURES:
        raise FileError(path, "bad-value", key="fighters", value=repr(who))
    with checking(path, "fighters", who):
        keys = plain_keys(keys)
    like = keys.pop("like", None)
    model, arrival = keys_like(path.parent / str(like).replace("\\", "/"), who) if like else ({}, None)
    for merging in ("attributes", "skills"):
        if isinstance(keys.get(merging), dict):
            replaced = set(map(catalogue.trait_id, keys[merging]))
            kept = {
                name: die for name, die in model.get(merging, {}).items() if catalogue.trait_id(name) not in replaced
            }
            keys[merging] = kept | keys[merging]
    with checking(path, "fighters", who):
        return FighterShape.model_validate({"name": who, **model, **keys}), arrival


def _newcomer(who: str, fighter: FighterShape, path: Path, catalogue: Catalogue) -> Newcomer:
    newcomer = newcomer_from(fighter, path, catalogue)
    catalogue = catalogue.as_seen_with(newcomer.entries)
    in_party = fighter.side is Side.PARTY
    usual = starting_bennies(wild_card=fighter.wild_card, in_party=in_party)
    bennies = usual if fighter.bennies is None else fighter.bennies
    character = replace(newcomer.character, id=who, role=Role.HERO if in_party else Role.COPY, bennies=bennies)
    character = replace(character, fresh_wounds=min(fighter.fresh_wounds, character.wounds))
    # A misspelt weapon or Edge would change the fight without a word.
    for problem in problems_of(Profile(character, catalogue)):
        if problem.what.code == "unknown" and not problem.place.startswith("trait:"):
            raise FileError(path, "unknown-entry", key=f"fighters.{who}", name=problem.what.facts["name"])
    if fighter.hands is not None:
        character = _holding(character, fighter.hands, path, catalogue)
    return replace(newcomer, character=character)


def _holding(character: Character, hands: list[str], path: Path, catalogue: Catalogue) -> Character:
    for item in character.items:
        if item.held:
            character = pack.with_item(character, replace(item, place=Place.PACK))
    for name in hands:
        wanted = next((it for it in character.items if not it.held and is_called(it, name, catalogue)), None)
        if not wanted or not pack.has_hand_for(character, wanted, catalogue):
            raise FileError(path, "cannot-hold", key=f"fighters.{character.id}.hands", name=name)
        character = pack.equip(character, wanted, catalogue)
    return character
