"""House rule 29: area templates are squares, and the cone is a strip."""

from enum import StrEnum

from rules.board.cells import Cell, Facing
from rules.core.options import Options

_CONE_LENGTH = 9


class Template(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    CONE = "cone"


_EVEN_SIDES = {Template.SMALL: 2, Template.MEDIUM: 4, Template.LARGE: 6}


def covered(template: Template, at: Cell, facing: Facing, options: Options) -> set[Cell]:
    """The cells under a square around `at`, or under the 9×3 strip that starts there."""
    if template is Template.CONE:
        # Across a diagonal the strip is a staircase, so that it has no holes.
        sideways = 3 if facing.eighths % 2 else 2
        cells: set[Cell] = set()
        for _ in range(_CONE_LENGTH):
            cells |= {at, at.toward(facing.turned(sideways)), at.toward(facing.turned(-sideways))}
            at = at.toward(facing)
        return cells
    side = _EVEN_SIDES[template] + (options.templates == "odd")
    offsets = range(-((side - 1) // 2), side // 2 + 1)
    return {Cell(at.x + dx, at.y + dy) for dx in offsets for dy in offsets}
