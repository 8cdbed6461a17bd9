"""The map: it draws an encounter, and says which cell is pointed at, clicked or dragged over."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from gui.drawing.geometry import bounds_of, box_of, cell_under, spans_in
from gui.drawing.ground import GroundPainter
from gui.drawing.veil import Veil
from gui.language import tr
from gui.screens.board.map import overlay
from gui.screens.board.map.aim import Aim, Aiming
from gui.screens.board.map.orders import Tool
from gui.screens.board.map.rulers import RULER_HEIGHT, RULER_WIDTH, draw_rulers
from gui.screens.board.map.sketches import Sketch, draw_sketches
from gui.screens.board.map.tokens import Pictures, Tokens
from gui.theme.palette import SNOW, colors, faded
from gui.widgets.marks import pen
from rules.board.cells import Cell, Facing
from rules.board.terrain import cells_between

_LEAST_ZOOM, _MOST_ZOOM = 0.03, 4
_ZOOM_RESTS = 80  # ms
_ARROWS = {Qt.Key.Key_Up: Facing.N, Qt.Key.Key_Right: Facing.E, Qt.Key.Key_Down: Facing.S, Qt.Key.Key_Left: Facing.W}


class BoardView(QGraphicsView):
    pointed = Signal()
    clicked = Signal(object, object)  # a cell, and the keyboard's modifiers
    dragged = Signal(object)  # the cells passed over, in order
    menu_asked = Signal(object, QPoint)
    zoomed = Signal()

    def __init__(self, most_fitted: float = 1.6) -> None:
        super().__init__()
        self._most_fitted = most_fitted
        self.setObjectName("map")
        self.setAccessibleName(tr("Board"))
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)  # the window takes them
        self.pointer: Cell | None = None
        self.stroke: list[Cell] = []
        self._aiming: Aiming | None = None
        self._aim, self._refused = Aim(), False
        self._marked: set[Cell] = set()
        self._ground: GroundPainter | None = None
        self._veil: Veil | None = None
        self._secrets = True
        self.tokens = Tokens()
        self._reach: set[Cell] = set()
        self._panning_from: QPoint | None = None
        self._fitted = True
        self._sketches: dict[str, Sequence[Sketch]] = {}
        self._lit_sketch = ""
        self._background: object = None  # all that the kept background depends on
        # Placing hundreds of names takes longer than a frame, so they keep their places while the wheel turns.
        self._names_zoom = 1.0
        self._zooming = QTimer(self, singleShot=True, interval=_ZOOM_RESTS)
        self._zooming.timeout.connect(self.place_names)

    # Showing

    def show_board(self, aiming: Aiming, pictures: Pictures, *, secrets: bool = True) -> None:
        scene, old = aiming.scene, self._aiming.scene if self._aiming else None
        self._aiming, self._secrets, self._veil = aiming, secrets, Veil(scene)
        picture = pictures(scene.encounter.background)
        if not self._ground or not self._ground.fits(scene.encounter, picture):
            self._ground = GroundPainter(scene.encounter, picture, self._ground)
        if (background := (self._ground, self._veil.picture)) != self._background:
            self._background = background
            self.resetCachedContent()
        self.tokens.show(scene, aiming.orders.chosen, pictures, secrets=secrets)
        self._reach = set(aiming.routes).union(*(route.path for route in aiming.routes.values()))
        if not old or old.encounter.id != scene.encounter.id or bounds_of(old.terrain) != bounds_of(scene.terrain):
            self.fit()
        self.viewport().update()

    def show_aim(self, aim: Aim, marked: set[Cell], *, refused: bool = False) -> None:
        self._aim, self._marked, self._refused = aim, marked, refused
        self.viewport().update()

    def show_sketches(self, owner: str, sketches: Sequence[Sketch]) -> None:
        """In the place of those that this owner showed before."""
        self._sketches[owner] = sketches
        self.light_sketch("")

    def light_sketch(self, key: str) -> None:
        self._lit_sketch = key
        self.viewport().update()

    def place_of(self, cell: Cell) -> QRect:
        return self.mapFromScene(box_of(cell)).boundingRect()

    def bring_into_view(self, cell: Cell) -> None:
        if not self._fitted:
            self.ensureVisible(box_of(cell), 40, 40)

    # Zoom

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def zoom_by(self, factor: float) -> None:
        self._set_zoom(self.zoom * factor, fitted=False)

    def fit(self) -> None:
        if self._aiming:
            bounds = bounds_of(self._aiming.scene.terrain)
            across, down = self.width() - RULER_WIDTH, self.height() - RULER_HEIGHT
            self._set_zoom(min(across / bounds.width(), down / bounds.height(), self._most_fitted), fitted=True)

    def _set_zoom(self, zoom: float, *, fitted: bool) -> None:
        if not self._aiming:
            return
        zoom, self._fitted = min(max(zoom, _LEAST_ZOOM), _MOST_ZOOM), fitted
        bars = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if fitted else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        self.setSceneRect(
            bounds_of(self._aiming.scene.terrain).adjusted(-RULER_WIDTH / zoom, -RULER_HEIGHT / zoom, 0, 0)
        )
        self.setTransform(QTransform.fromScale(zoom, zoom))
        if fitted:
            self.place_names()
        else:
            self._zooming.start()
        self.zoomed.emit()

    def place_names(self) -> None:
        self._names_zoom = self.zoom
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.0015 ** event.angleDelta().y())
        else:
            super().wheelEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value())
            return True
        if event.type() == QEvent.Type.Leave:
            self.point_at(None)
        return super().viewportEvent(event)

    # Pointer and keys

    def _cell_at(self, point: QPoint) -> Cell | None:
        cell = cell_under(self.mapToScene(point))
        on_ruler = point.x() < RULER_WIDTH or point.y() < RULER_HEIGHT
        return cell if self._aiming and cell in self._aiming.scene.terrain and not on_ruler else None

    def point_at(self, cell: Cell | None) -> None:
        if cell != self.pointer:
            self.pointer = cell
            if cell and self.stroke:
                self.stroke += [*cells_between(self.stroke[-1], cell), cell]
            self.pointed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.point_at(self._cell_at(event.position().toPoint()))
        if event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = event.position().toPoint()
        elif event.button() == Qt.MouseButton.LeftButton and self.pointer:
            self.stroke = [self.pointer]

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: its second click would strike again, or choose the target."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._panning_from is not None:
            shift, self._panning_from = point - self._panning_from, point
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - shift.x())
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() - shift.y())
        self.point_at(self._cell_at(point))
        super().mouseMoveEvent(event)  # keeps the anchor for zooming

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.point_at(self._cell_at(event.position().toPoint()))
        stroke, self.stroke, self._panning_from = self.stroke, [], None
        if len(set(stroke)) > 1:
            self.dragged.emit(stroke)
        elif stroke:
            self.clicked.emit(stroke[0], event.modifiers())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if cell := self._cell_at(event.pos()) if by_mouse else self.pointer:
            self.menu_asked.emit(cell, self.viewport().mapToGlobal(self.place_of(cell).center()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, aiming = Qt.Key(event.key()), self._aiming
        if aiming and key in _ARROWS:
            start = self.pointer or (aiming.figure.cell if aiming.figure else Cell(0, 0))
            if (cell := start.toward(_ARROWS[key])) in aiming.scene.terrain:
                self.bring_into_view(cell)
                self.point_at(cell)
        elif self.pointer and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit(self.pointer, event.modifiers())
        else:
            event.ignore()

    # Painting

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self.resetCachedContent()  # as for another theme

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        aiming, area = self._aiming, QRectF(rect)
        if not aiming or not bounds_of(aiming.scene.terrain).contains(area):
            painter.fillRect(rect, QColor(colors().window))
        if self._ground:
            self._ground.draw(painter, area, self._veil)

    def _draw_under_tokens(self, painter: QPainter, aiming: Aiming) -> None:
        scene = aiming.scene
        overlay.draw_fires(painter, scene)
        if self._secrets and scene.encounter.fog.on:
            overlay.draw_fog_rulings(painter, scene)
        if aiming.orders.tool is Tool.PLAY and len(aiming.routes) > 1:
            overlay.draw_reach(painter, self._reach)
        for who in {aiming.orders.chosen, *aiming.orders.group} & scene.encounter.figures.keys():
            overlay.draw_chosen(painter, scene.figure(who).cell)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not (aiming := self._aiming):
            return
        scene, theme = aiming.scene, colors()
        self._draw_under_tokens(painter, aiming)
        if aiming.figure:
            overlay.draw_aim(painter, scene, aiming.figure.cell, self._aim, refused=self._refused)
        self.tokens.draw(painter, QRectF(rect))
        overlay.draw_lying(painter, scene)
        if self.pointer and not self._aim.target:
            overlay.draw_area(painter, {self.pointer}, pen(theme.edge, 1.5))
        self.tokens.draw_names(painter, QRectF(rect), self._names_zoom)
        if self._secrets:
            draw_sketches(painter, [it for shown in self._sketches.values() for it in shown], self._lit_sketch)
        overlay.draw_area(painter, self._marked, pen(theme.amber, 2, Qt.PenStyle.DashLine), faded(theme.amber, 0.18))
        lit = {self.pointer: SNOW.blood if self._aim.target else SNOW.edge} if self.pointer else {}
        if aiming.figure:
            lit[aiming.figure.cell] = SNOW.ice
        to_view = painter.transform()
        painter.resetTransform()
        draw_rulers(
            painter,
            QRectF(self.viewport().rect()),
            spans_in(scene.terrain, QRectF(rect)),
            to_view,
            lit,
        )
