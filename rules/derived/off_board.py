"""The scene between fights, in which the rules of damage and of powers work as they do on a board."""

from functools import lru_cache

from rules.board.cells import Cell
from rules.board.terrain import Terrain
from rules.derived.scene import Scene
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.encounter import Encounter, Figure, Side


@lru_cache(maxsize=4)
def _together(cast: tuple[tuple[str, Role], ...]) -> Encounter:
    figures = {who: Figure(who, Side.PARTY if role is Role.HERO else Side.FOES, Cell(0, 0)) for who, role in cast}
    return Encounter("", "", Terrain((".",)), round=1, figures=figures)


class OffBoard(Scene):
    """Everyone is within reach of everyone, nobody has a turn, and nothing is kept of a figure.

    It is always round 1, so a timed effect's last round is the number that it has left, here or in the next fight.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._begin_with(campaign, _together(tuple((who, it.role) for who, it in campaign.characters.items())))

    def nearest_free(self, figure: Figure) -> Cell:
        return figure.cell

    def leaders_of(self, who: str) -> list[str]:
        return []
