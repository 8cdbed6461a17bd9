"""Reading a fight file: the opening state as a campaign with one encounter, and the steps."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from models.codec import load
from models.errors import FileError
from models.exchange.character_toml import CharacterShape, gear_named, newcomer_from
from models.exchange.fight_steps.base import NO_FIGURES, FileStep, Names
from models.exchange.fight_steps.reader import read_step
from models.exchange.shapes import Many, Shape, Word, WrittenCell, checking, plain_keys, plain_word
from models.exchange.text import read_toml
from rules import limits
from rules.board.cells import Facing
from rules.board.terrain import Ground, Terrain
from rules.campaign import Campaign
from rules.catalogue.catalogue import Catalogue
from rules.character import pack
from rules.character.character import Character, Place, Role, starting_bennies
from rules.character.problems import problems_of
from rules.character.roster import Admit
from rules.dice.sources import AppDice
from rules.fight.encounter import Encounter, Figure, Side
from rules.options import CHOICES, Options
from rules.play import perform

ENCOUNTER = "fight"
_DEFAULT_SIDE = 26
_OBSTACLES = str.maketrans("OоО", "ooo")


class FighterShape(CharacterShape):
    side: Word[Side]
    at: WrittenCell
    facing: Word[Facing] = Facing.N
    leader: str = ""
    hidden: bool = False
    hands: Annotated[Many[str], Field(max_length=2)] | None = None


class FightShape(Shape):
    name: str = ""
    options: dict[str, Any] = {}
    map: str = ""
    fighters: Annotated[dict[str, dict[str, Any]], Field(min_length=1, max_length=limits.FIGURES)]
    steps: list[dict[str, Any]] = []
    expect: Any = None


@dataclass(frozen=True, slots=True)
class FightFile:
    campaign: Campaign
    steps: tuple[FileStep, ...]


def read_fight(path: Path, seed: int = 0) -> FightFile:
    return fight_from(read_toml(path), path, seed)


def fight_from(table: dict[str, Any], path: Path, seed: int = 0) -> FightFile:
    with checking(path):
        shape = FightShape.model_validate(table)
    terrain = _terrain(shape.map, path)
    campaign = Campaign(seed=seed, options=_options(shape.options, path))
    names = Names(path, list(shape.fighters), terrain)
    figures: dict[str, Figure] = {}
    for who, keys in shape.fighters.items():
        fighter = _fighter(who, keys, path, campaign.catalogue)
        campaign = _admitted(campaign, who, fighter, path)
        cell = names.cell(fighter.at)
        if not terrain.can_stand(cell):
            raise FileError(path, "in-a-wall", name=who, cell=str(cell))
        if any(other.cell == cell for other in figures.values()):
            raise FileError(path, "two-on-a-cell", cell=str(cell))
        leader = names.figure(fighter.leader) if fighter.leader else None
        figures[who] = Figure(who, fighter.side, cell, fighter.facing, leader, fighter.hidden)
    encounter = Encounter(ENCOUNTER, shape.name or path.stem, terrain, figures=figures)
    campaign = replace(_told_apart(campaign), encounters={ENCOUNTER: encounter})
    return FightFile(campaign, tuple(read_step(keys, number, names) for number, keys in enumerate(shape.steps, 1)))


def _options(table: dict[str, Any], path: Path) -> Options:
    with checking(path, "options"):
        chosen = {option: plain_word(value) for option, value in plain_keys(table).items()}
        for option in chosen.keys() - CHOICES.keys():
            raise FileError(path, "unknown-key", key=f"options.{option}")
        return load(Options, chosen)


def _terrain(drawn: str, path: Path) -> Terrain:
    rows = ["".join(line.split()).translate(_OBSTACLES) for line in drawn.splitlines() if line.strip()]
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


def _fighter(who: str, keys: dict[str, Any], path: Path, catalogue: Catalogue) -> FighterShape:
    if plain_word(who) in NO_FIGURES:
        raise FileError(path, "bad-value", key="fighters", value=repr(who))
    with checking(path, "fighters", who):
        keys = plain_keys(keys)
    model: dict[str, Any] = {}
    if like := keys.pop("like", None):
        model_path = path.parent / str(like).replace("\\", "/")
        with checking(model_path):
            model = plain_keys(read_toml(model_path))
            CharacterShape.model_validate({"name": who, **model})
    for merging in ("attributes", "skills"):
        if isinstance(keys.get(merging), dict):
            replaced = set(map(catalogue.trait_id, keys[merging]))
            kept = {
                name: die for name, die in model.get(merging, {}).items() if catalogue.trait_id(name) not in replaced
            }
            keys[merging] = kept | keys[merging]
    with checking(path, "fighters", who):
        return FighterShape.model_validate({"name": who, **model, **keys})


def _admitted(campaign: Campaign, who: str, fighter: FighterShape, path: Path) -> Campaign:
    newcomer = newcomer_from(fighter, path, campaign.catalogue)
    in_party = fighter.side is Side.PARTY
    usual = starting_bennies(wild_card=fighter.wild_card, in_party=in_party)
    bennies = usual if fighter.bennies is None else fighter.bennies
    character = replace(newcomer.character, role=Role.HERO if in_party else Role.COPY, bennies=bennies)
    campaign = perform(campaign, Admit(replace(newcomer, character=character), who), AppDice()).campaign
    # A misspelt weapon or Edge would change the fight without a word.
    for problem in problems_of(campaign.profile(who)):
        if problem.what.code == "unknown" and not problem.place.startswith("trait:"):
            raise FileError(path, "unknown-entry", key=f"fighters.{who}", name=problem.what.facts["name"])
    if fighter.hands is None:
        return campaign
    holding = _holding(campaign.characters[who], fighter.hands, path, campaign.catalogue)
    return replace(campaign, characters={**campaign.characters, who: holding})


def _holding(character: Character, hands: list[str], path: Path, catalogue: Catalogue) -> Character:
    for item in character.items:
        if item.held:
            character = pack.with_item(character, replace(item, place=Place.PACK))
    for name in hands:
        gear = gear_named(name, catalogue)
        wanted = next((it for it in character.items if not it.held and (it.gear == gear.id or it.name == name)), None)
        if not wanted or not pack.has_hand_for(character, wanted, catalogue):
            raise FileError(path, "cannot-hold", key=f"fighters.{character.id}.hands", name=name)
        character = pack.equip(character, wanted, catalogue)
    return character


def _told_apart(campaign: Campaign) -> Campaign:
    """Figures made from one file share its name; the log then calls them by their ids."""
    names = [character.name for character in campaign.characters.values()]
    characters = {
        who: replace(character, name=who) if names.count(character.name) > 1 else character
        for who, character in campaign.characters.items()
    }
    return replace(campaign, characters=characters)
