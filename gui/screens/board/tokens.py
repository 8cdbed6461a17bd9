"""All the tokens of a board, with their names and the links of their shield walls."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.drawing.geometry import CELL, middle_of
from gui.drawing.sprites import Stamper
from gui.screens.board.token import Body, Look, Plate, draw_figure
from gui.theme.palette import SNOW, WHITE
from gui.widgets.marks import ink, pen
from rules.board.walls import Point
from rules.combat.shields.cover import wall_mates
from rules.derived.scene import Scene
from rules.state.character import Character
from rules.state.encounter import Figure

_NAMES_FROM = 0.4  # zoom
# Names grow in steps, so that zooming seldom has to set them anew.
_NAME_SCALES, _NAME_STEPS = (0.75, 1, 1.4, 2), (0.8, 1.35, 2)
_LINK = QRectF(-15, -15, 30, 30)


class Tokens:
    def __init__(self) -> None:
        self._seen: dict[str, tuple[Figure, Character, object, Look]] = {}
        self._bodies: dict[Body, list[Point]] = {}
        self._plates: list[tuple[Plate, Point]] = []
        self._links: dict[int, list[Point]] = {}

    def show(self, scene: Scene, chosen: str, *, secrets: bool) -> None:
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
        for who, figure in encounter.figures.items():
            character, known, when = campaign.characters[who], self._seen.get(who), (who == chosen, moment)
            if not known or known[0] is not figure or known[1] is not character or known[2] != when or figure.held_by:
                known = figure, character, when, Look.of(scene, figure, chosen=who == chosen, secrets=secrets)
            seen[who], look, place = known, known[3], middle_of(figure.cell)
            bodies[look.body].append(place)
            if not look.body.out:
                self._plates.append((look.plate, (place[0], place[1] + look.plate.drop)))
        self._seen, self._bodies = seen, dict(sorted(bodies.items(), key=lambda it: not it[0].out))
        self._plates.sort(key=lambda it: it[0].chosen)
        self._links = defaultdict(list)
        for figure in scene.standing:
            for mate in wall_mates(scene, figure):
                if figure.cell < mate.cell:
                    middle = (figure.cell.x + mate.cell.x + 1) * CELL / 2, (figure.cell.y + mate.cell.y + 1) * CELL / 2
                    self._links[figure.facing.eighths % 4].append(middle)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        in_sight = _sight_of(area)
        with Stamper(painter) as stamper:
            for body, places in self._bodies.items():
                if seen := list(filter(in_sight, places)):
                    stamper.stamp(body, body.box, partial(draw_figure, body=body), seen)
            for eighths, places in self._links.items():
                stamper.stamp(("link", eighths), _LINK, partial(_draw_link, eighths=eighths), filter(in_sight, places))

    def draw_names(self, painter: QPainter, area: QRectF) -> None:
        in_sight = _sight_of(area)
        with Stamper(painter) as stamper:
            scale = _NAME_SCALES[bisect(_NAME_STEPS, stamper.zoom)]
            for plate, place in self._plates:
                if (stamper.zoom >= _NAMES_FROM or plate.chosen) and in_sight(place):
                    stamper.stamp(plate, plate.box, plate.draw, [place], scale)


def _sight_of(area: QRectF) -> Callable[[Point], bool]:
    left, top, right, bottom = area.left() - CELL, area.top() - CELL, area.right() + CELL, area.bottom() + CELL
    return lambda place: left < place[0] < right and top < place[1] < bottom


def _draw_link(painter: QPainter, *, eighths: int) -> None:
    painter.rotate(45 * eighths)
    for each in (pen(WHITE, 4.5), pen(SNOW.ice, 2.2)):
        ink(painter, each)
        painter.drawRoundedRect(QRectF(-11, -4, 13, 8), 4, 4)
        painter.drawRoundedRect(QRectF(-2, -4, 13, 8), 4, 4)
