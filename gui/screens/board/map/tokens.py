"""All the tokens of a board, with their names and the links of their shield walls."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gui.drawing.geometry import CELL, middle_of
from gui.drawing.sprites import Stamper
from gui.screens.board.map.labels import Label, lay_out
from gui.screens.board.map.token import Body, Look, Plate, draw_figure
from gui.theme.palette import SNOW, WHITE
from gui.widgets.marks import ink, pen
from rules.board.cells import Cell
from rules.board.terrain import Terrain
from rules.board.walls import Point
from rules.combat.shields.cover import wall_links
from rules.derived.scene import Scene
from rules.derived.sight import unseen_in
from rules.state.character import Character
from rules.state.encounter import Figure

_NAMES_FROM = 0.4  # zoom
# Names grow in steps, so that zooming seldom has to set them anew.
_NAME_SCALES, _NAME_STEPS = (0.75, 1, 1.4, 2), (0.8, 1.35, 2)
_LINK = QRectF(-15, -15, 30, 30)
Pictures = Callable[[str], QImage | None]


class Tokens:
    def __init__(self) -> None:
        self._seen: dict[str, tuple[Figure, Character, object, Look, Point]] = {}
        self._moment: object = None
        self._bodies: dict[Body, list[Point]] = {}
        self._plates: list[tuple[Plate, Cell]] = []
        self._terrain = Terrain(())
        self._laid_out: tuple[float, list[Label]] | None = None  # at this zoom
        self._portraits: dict[str, QImage | None] = {}
        self._links: dict[int, list[Point]] = {}

    def show(self, scene: Scene, chosen: str, pictures: Pictures, *, secrets: bool) -> None:
        encounter, campaign = scene.encounter, scene.campaign
        moment = (
            encounter.id,
            encounter.round,
            encounter.phase,
            encounter.joker,
            campaign.questions,
            campaign.catalogue,
            secrets,
        )
        seen, bodies, self._plates = {}, defaultdict[Body, list[Point]](list), []
        unseen = unseen_in(scene) if secrets else ()
        earlier, characters, self._moment = self._seen if moment == self._moment else {}, campaign.characters, moment
        for who, figure in encounter.figures.items():
            character, known, marked = characters[who], earlier.get(who), (who == chosen, who in unseen)
            if not known or known[0] is not figure or known[1] is not character or known[2] != marked or figure.held_by:
                look = Look.of(scene, figure, chosen=who == chosen, secrets=secrets, unseen=who in unseen)
                known = figure, character, marked, look, middle_of(figure.cell)
            seen[who], (body, plate) = known, known[3]
            bodies[body].append(known[4])
            if not body.out:
                self._plates.append((plate, figure.cell))
        self._seen, self._bodies = seen, dict(sorted(bodies.items(), key=lambda it: not it[0].out))
        self._terrain, self._laid_out = scene.terrain, None
        self._portraits = {it.portrait: pictures(it.portrait) for it in bodies if it.portrait}
        self._links = defaultdict(list)
        for figure, mate in wall_links(scene):
            middle = (figure.cell.x + mate.x + 1) * CELL / 2, (figure.cell.y + mate.y + 1) * CELL / 2
            self._links[figure.facing.eighths % 4].append(middle)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        in_sight = _sight_of(area)
        with Stamper(painter) as stamper:
            for body, places in self._bodies.items():
                if seen := list(filter(in_sight, places)):
                    draw = partial(draw_figure, body=body, portrait=self._portraits.get(body.portrait))
                    stamper.stamp(body, body.box, draw, seen)
            for eighths, places in self._links.items():
                stamper.stamp(("link", eighths), _LINK, partial(_draw_link, eighths=eighths), filter(in_sight, places))

    def draw_names(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        """In the places and the size that they have at that zoom."""
        in_sight = _sight_of(area)
        with Stamper(painter) as stamper:
            for plate, place, _ in self.labels(zoom):
                if in_sight(place):
                    stamper.stamp(plate, plate.box, plate.draw, [place], _name_scale(zoom))

    def labels(self, zoom: float) -> list[Label]:
        if not self._laid_out or self._laid_out[0] != zoom:
            plates = (it for it in self._plates if zoom >= _NAMES_FROM or it[0].chosen)
            self._laid_out = zoom, lay_out(plates, self._terrain, _name_scale(zoom) / zoom)
        return self._laid_out[1]


def _name_scale(zoom: float) -> float:
    return _NAME_SCALES[bisect(_NAME_STEPS, zoom)]


def _sight_of(area: QRectF) -> Callable[[Point], bool]:
    left, top, right, bottom = area.left() - CELL, area.top() - CELL, area.right() + CELL, area.bottom() + CELL
    return lambda place: left < place[0] < right and top < place[1] < bottom


def _draw_link(painter: QPainter, *, eighths: int) -> None:
    painter.rotate(45 * eighths)
    for each in (pen(WHITE, 4.5), pen(SNOW.ice, 2.2)):
        ink(painter, each)
        painter.drawRoundedRect(QRectF(-11, -4, 13, 8), 4, 4)
        painter.drawRoundedRect(QRectF(-2, -4, 13, 8), 4, 4)
