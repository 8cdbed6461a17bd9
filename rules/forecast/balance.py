"""How many foes make an even fight: which numbers to forecast, and what the forecasts then say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from string import digits

from rules.combat.setup.placing import PlaceFigure, RemoveFigure
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.state.character import Character, Role
from rules.state.encounter import Side
from rules.tactics.approach import place_for_reserve

MOST_FOES = 40
_NEAR_ENOUGH = 0.15


class Difficulty(Enum):
    """By the party's chance to win."""

    EASY = 0.9
    EVEN = 0.5
    HARD = 0.25


@dataclass(frozen=True, slots=True)
class Band:
    """The foes whose number is to change. The rest stay as they are."""

    kinds: tuple[str, ...]  # foes on the roster, in the order in which one more is added, round and round
    present: tuple[str, ...]  # their copies on the board, of the same kinds in the same order
    fewest: int  # 0 if there are other foes to fight

    def kinds_of(self, count: int) -> list[str]:
        return [self.kinds[at % len(self.kinds)] for at in range(count)]


def _kind_of(copy: Character, roster: Sequence[Character]) -> Character | None:
    """A copy does not say whose it is, but has his name and a number, or if it was renamed still his traits."""
    names = (copy.name, copy.name.rstrip(digits).rstrip())
    kinds = (*(it for it in roster if it.name in names), *(it for it in roster if it.build == copy.build))
    return kinds[0] if kinds and copy.role is Role.COPY else None


def bands_in(scene: Scene) -> list[Band]:
    """All the kinds on the board together, if there are several; then each of them; then the rest of the roster."""
    characters = scene.campaign.characters
    roster = [it for it in scene.campaign.cast(Role.FOE) if not it.is_named]
    foes = [it.id for it in scene.not_out if it.side is Side.FOES and not it.has_fled]
    copies: dict[str, list[str]] = {it.id: [] for it in roster}
    for who in foes:
        if kind := _kind_of(characters[who], roster):
            copies[kind.id].append(who)
    bands = [Band((kind,), tuple(them), int(len(them) == len(foes))) for kind, them in copies.items()]
    bands.sort(key=lambda it: -len(it.present))
    if sum(map(bool, copies.values())) < 2:
        return bands
    # Each kind is spread evenly through the order, so that any number of them is mixed as they are now.
    mixed = sorted(((at + 0.5) / len(them), kind, who) for kind, them in copies.items() for at, who in enumerate(them))
    return [Band(tuple(it[1] for it in mixed), tuple(it[2] for it in mixed), int(len(mixed) == len(foes))), *bands]


def with_so_many(scene: Scene, band: Band, count: int) -> list[Outcome]:
    """The commands that bring the band to this number. Raises `Refusal` if one is refused, as for want of room."""
    outcomes, encounter = list[Outcome](), scene.encounter.id

    def do(command: Step) -> Scene:
        outcomes.append(perform(scene.campaign, command, AppDice()))
        return Scene(outcomes[-1].campaign, encounter)

    for who in band.present[count:]:
        scene = do(RemoveFigure(encounter, who))
    for kind in band.kinds_of(count)[len(band.present) :]:
        scene = do(PlaceFigure(encounter, kind, place_for_reserve(scene, Side.FOES)))
    return outcomes


def next_to_try(band: Band, chances: Mapping[int, float], most: int = MOST_FOES) -> int | None:
    """Given the party's chance against each number so far. None once every difficulty lies between two neighbours."""
    if not chances:
        return min(max(1, len(band.present)), most) or None
    tried = sorted(chances)
    for wanted in (Difficulty.EVEN, Difficulty.HARD, Difficulty.EASY):
        crossing = next((it for it in pairwise(tried) if chances[it[0]] >= wanted.value > chances[it[1]]), None)
        if crossing and crossing[1] - crossing[0] > 1:
            return sum(crossing) // 2
        if not crossing and chances[tried[-1]] >= wanted.value and tried[-1] < most:
            return min(most, tried[-1] + max(1, tried[-1] // 2))
        if not crossing and chances[tried[0]] < wanted.value and tried[0] > band.fewest:
            return max(band.fewest, tried[0] - max(1, tried[0] // 3))
    return None


def number_for(wanted: Difficulty, chances: Mapping[int, float]) -> int | None:
    """None if no number comes near it, as when one troll is too few and two are too many."""
    near = [count for count, chance in chances.items() if count and abs(chance - wanted.value) <= _NEAR_ENOUGH]
    return min(near, key=lambda count: (abs(chances[count] - wanted.value), -count), default=None)
