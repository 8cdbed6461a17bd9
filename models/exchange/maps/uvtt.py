"""A Universal VTT map: its picture, its grid, and its walls, doors and windows as borders between cells."""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor
from pathlib import Path

from models.errors import FileError
from models.exchange.loose_json import Loose
from models.exchange.text import shown_name
from models.storage.blobs import blob_hash
from rules.board.terrain import Between, Border, Terrain
from rules.board.walls import Point, borders_along, gaps_in, widened
from rules.core import limits
from rules.state.encounter import Encounter

_PICTURE_MARKS = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)
_MOST_SEGMENTS = 100_000


@dataclass(frozen=True, slots=True)
class BattleMap:
    encounter: Encounter  # with no id yet
    picture: bytes

    def with_open_doors(self) -> "BattleMap":
        """The format does not tell a window from an open door. They are read as windows, until the GM says."""
        terrain = self.encounter.terrain
        terrain = terrain.bordered(dict.fromkeys(terrain.windows, Border.OPEN_DOOR))
        return replace(self, encounter=replace(self.encounter, terrain=terrain))


def recognises(data: Loose) -> bool:
    return any(data[key].value is not None for key in ("resolution", "line_of_sight", "portals"))


def battle_map(data: Loose, path: Path) -> BattleMap:
    size, origin = data["resolution.map_size"], data["resolution.map_origin"]
    width, height = size["x"].real, size["y"].real
    if width is None or height is None:
        raise FileError(path, "key-missing", key="resolution.map_size")
    if min(width, height) < 1:
        raise FileError(path, "bad-value", key="resolution.map_size", value=f"{width:g}×{height:g}")
    # The picture's own grid lies on whole coordinates, and a cropped one may begin inside a cell.
    x, y = origin["x"].real or 0, origin["y"].real or 0
    left, top = floor(x), floor(y)
    box = (x - left, y - top, width, height)
    across, down = ceil(round(x + width - left, 2)), ceil(round(y + height - top, 2))
    if max(across, down) > limits.BOARD_SIDE:
        raise FileError(path, "map-too-large", most=limits.BOARD_SIDE)

    def lines(rows: Iterable[Loose]) -> list[list[Point]]:
        drawn = [list(_points(line, left, top, path)) for line in rows]
        if sum(map(len, drawn)) > _MOST_SEGMENTS:
            raise FileError(path, "too-many-walls", most=_MOST_SEGMENTS)
        return drawn

    def borders(segments: Iterable[tuple[Point, Point]], border: Border) -> dict[Between, Border]:
        return {between: border for ends in segments for between in borders_along(*ends, across, down)}

    def openings(*, shut: bool) -> Iterator[tuple[Point, Point]]:
        bounds = lines(it["bounds"] for it in data["portals"].rows if (it["closed"].value is not False) == shut)
        return (widened(line[0], line[-1]) for line in bounds if line)

    walls = lines([*data["line_of_sight"].rows, *data["objects_line_of_sight"].rows])
    portals = borders(openings(shut=False), Border.WINDOW) | borders(openings(shut=True), Border.DOOR)
    terrain = Terrain.open(across, down).bordered(
        borders((ends for wall in walls for ends in pairwise(wall)), Border.WALL)
        | borders((widened(*gap) for gap in gaps_in(walls)), Border.NONE)
        | portals
    )
    picture = _picture(data["image"], path)
    name = shown_name(path.with_suffix(""))
    return BattleMap(Encounter("", name, terrain, blob_hash(picture), box), picture)


def _points(line: Loose, left: int, top: int, path: Path) -> Iterator[tuple[float, float]]:
    for point in line.rows:
        x, y = point["x"].real, point["y"].real
        if x is None or y is None:
            raise FileError(path, "bad-value", key="line_of_sight", value=ascii(point.value)[:60])
        yield x - left, y - top


def _picture(image: Loose, path: Path) -> bytes:
    """A map may come without one."""
    written = image.value if isinstance(image.value, str) else ""
    start = written.rfind(",") + 1
    if (len(written) - start - sum(map(written.count, "\r\n="))) * 3 // 4 > limits.MAP_PICTURE_BYTES:
        raise FileError(path, "map-picture-too-large", megabytes=limits.MAP_PICTURE_BYTES // 1_000_000)
    try:
        picture = base64.b64decode(written[start:] + "==")
    except ValueError as error:
        raise FileError(path, "map-picture") from error
    if image and not _PICTURE_MARKS.match(picture):
        raise FileError(path, "map-picture")
    return picture
