"""The board as text."""

from collections.abc import Sequence

from gui.language import tr
from gui.wording.sight import BORDERS
from rules.board.cells import Cell, Facing, column_name
from rules.board.terrain import Border, Ground
from rules.derived.scene import Scene
from rules.history.players_view import UNKNOWN, PlayersScene
from rules.state.encounter import Figure

_FALLEN, _FIRE, _REMEMBERED = "†", "^", ","
_MAP_MARGIN = 3
# Beside a cell, and under it.
_BORDERS = {Border.NONE: "  ", Border.WALL: "|-", Border.DOOR: "++", Border.OPEN_DOOR: "::", Border.WINDOW: "!="}


def map_rows(scene: Scene, figures: Sequence[Figure], marks: dict[str, str]) -> list[str]:
    """The ground around the figures, one narrow character a cell."""
    if not figures:
        return []
    terrain = scene.encounter.terrain
    columns, rows = (
        range(max(0, min(places) - _MAP_MARGIN), min(size, max(places) + _MAP_MARGIN + 1))
        for places, size in (
            ([it.cell.x for it in figures], terrain.width),
            ([it.cell.y for it in figures], terrain.height),
        )
    )
    standing_last = sorted(figures, key=lambda figure: not scene.is_out(figure.id))
    placed = {figure.cell: _FALLEN if scene.is_out(figure.id) else marks[figure.id] for figure in standing_last}
    placed = dict.fromkeys(scene.encounter.fires, _FIRE) | placed
    names = [column_name(x).rjust(len(column_name(columns[-1]))) for x in columns]
    drawn = ["    " + " ".join(letters) for letters in zip(*names, strict=True)]
    for y in rows:
        cells = [Cell(x, y) for x in columns]
        east, south = (
            [_BORDERS[terrain.border(it, it.toward(side))][side is Facing.S] for it in cells]
            for side in (Facing.E, Facing.S)
        )
        signs = [(placed.get(cell) or _ground(scene, cell)) + border for cell, border in zip(cells, east, strict=True)]
        drawn.append(f"{y + 1:>3} " + "".join(signs)[:-1])
        if y != rows[-1] and "".join(south).strip():
            drawn.append("    " + " ".join(south))
    return drawn


def _ground(scene: Scene, cell: Cell) -> str:
    ground, sight = scene.terrain.at(cell), scene.sight if isinstance(scene, PlayersScene) else None
    return _REMEMBERED if sight and ground == Ground.OPEN and cell not in sight.cells else ground


def map_key(rows: Sequence[str]) -> list[str]:
    """A line on those signs of the fog and of thin walls that the map has."""
    meanings = {UNKNOWN: tr("not seen yet"), _REMEMBERED: tr("out of sight now"), _FIRE: tr("a fire")}
    meanings |= {sign: tr(BORDERS[it]).lower() for it in Border if it is not Border.NONE for sign in _BORDERS[it]}
    used = [f"({sign}) {words}" for sign, words in meanings.items() if any(sign in row for row in rows)]
    return ["; ".join(used)] if used else []
