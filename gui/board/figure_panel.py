"""The chosen figure: his numbers, and what he can do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QPushButton, QWidget

from gui.board.action_menus import fill_manner_menu, fill_manoeuvre_menu, fill_power_menu
from gui.board.figure_menu import fill_figure_menu
from gui.board.figure_notes import figure_notes
from gui.board.orders import Intent, Order, Tool
from gui.board.steering import Steering
from gui.board.token import Look, draw_token
from gui.language import local, number, tr
from gui.reports.numbers import plus
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Piece,
    add_action,
    button,
    column,
    grown,
    menu_button,
    row,
    tip,
)
from gui.widgets.doing import doing
from gui.widgets.explained import Explained, tile
from gui.widgets.inputs import check_box
from gui.widgets.meters import Drawing
from gui.widgets.tracks import track_pips
from rules.character import arms
from rules.fight.defence import ahead_of, front_parry, toughness_against, wall_mates
from rules.fight.encounter import Figure, Stage
from rules.fight.manner import Called
from rules.fight.move import Run
from rules.fight.paths import pace_left
from rules.fight.plan import way_of
from rules.fight.prepare import RemoveFigure
from rules.fight.scene import Scene
from rules.fight.stances import Adopt, Stance
from rules.fight.turn import MOST_ACTIONS, declared_turn, turn_parts
from rules.reasons import Part, Sum


class FigurePanel:
    def __init__(self, steering: Steering, scene: Scene, figure: Figure) -> None:
        self._steering, self._desk, self._orders = steering, steering.desk, steering.orders
        self._scene, self._figure, self._profile = scene, figure, scene.profile(figure.id)
        self._ids = (scene.encounter.id, figure.id)

    def layout(self) -> QLayout:
        playing = self._scene.encounter.stage is Stage.RUNNING and self._orders.tool is Tool.PLAY
        controls = self._turn_controls() if playing and not self._profile.character.out else self._arranging()
        return column(
            self._head(), self._numbers(), *controls, *figure_notes(self._steering, self._scene, self._figure), gap=8
        )

    def _head(self) -> QLayout:
        profile, look = self._profile, Look.of(self._scene, self._figure)

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.translate(box.center())
            painter.scale(0.85, 0.85)
            draw_token(painter, replace(look, stuck=0))

        pips = [track_pips(self._desk, profile, track, most=5) for track in ("shaken", "wounds", "bennies")]
        held = ", ".join(local(profile.item_name(item)) for item in profile.hands) or tr("unarmed")
        lines = column(
            row(grown(Elided(profile.name, "title")), *pips, gap=4),
            Elided(f"{self._figure.cell} · {held}", "muted"),
            gap=0,
        )
        return row(Drawing(50, 50, draw), grown(lines))

    def _numbers(self) -> QLayout:
        desk, scene, figure, profile = self._desk, self._scene, self._figure, self._profile
        parry, toughness = front_parry(scene, figure), toughness_against(scene, figure, ahead_of(figure))
        left = pace_left(scene, figure.id) if scene.in_phase(figure.id) else profile.pace.total
        numbers = [
            ("parry", tr("Parry"), parry, tr("in wall") if wall_mates(scene, figure) else "", 5),
            ("toughness", tr("Toughness"), toughness, tr("shielded") if profile.shield_armor.value else "", 5),
            ("pace", tr("Pace"), profile.pace, f"→ {left}" if left != profile.pace.total else "", 3),
        ]
        if shield := profile.shield:
            whole = profile.gear(shield).durability
            numbers.append(
                (
                    "durability",
                    tr("Shield"),
                    Sum.of(Part(whole, "durability", 4), Part(-shield.damage, "damage")),
                    f"/ {whole}",
                    4,
                )
            )
        return row(
            *(
                grown(tile(title, Explained(desk, number(total.total), title, total), aside, name, 8), share)
                for name, title, total, aside, share in numbers
            ),
            gap=6,
        )

    def _more(self) -> QWidget:
        return menu_button(
            tr("More"),
            partial(fill_figure_menu, self._steering, self._scene, self._figure),
            "link",
            glyph="down",
            name="figure-menu",
        )

    def _arranging(self) -> Iterator[Piece]:
        turn = self._steering.turn
        yield row(
            button("", partial(turn, -1), glyph="turn-left", name="turn-left", hint=tr("Turn left") + " (Q)"),
            button("", partial(turn, 1), glyph="turn", name="turn-right", hint=tr("Turn right") + " (E)"),
            doing(self._desk, tr("Take off the board"), RemoveFigure(*self._ids), "remove-figure"),
            STRETCH,
            self._more(),
            gap=6,
        )

    def _ordering(
        self, words: str, glyph: str, name: str, intent: Intent, weapon: int | None = None, *, throw: bool = False
    ) -> QPushButton:
        now = self._orders.order
        order = now.to(intent, weapon=weapon, throw=throw)
        made = button(words, partial(self._order, order), "tight", glyph=glyph, name=name)
        made.setCheckable(True)
        made.setChecked((now.intent, now.weapon, now.manner.throw) == (intent, weapon, throw))
        made.clicked.connect(lambda: made.setChecked(True))
        return made

    def _order(self, order: Order) -> None:
        self._steering.give(self._orders.ordering(order))
        self._steering.view.setFocus()

    def _turn_controls(self) -> Iterator[Piece]:
        profile = self._profile
        arm, shield = arms.ready_arms(profile)[0], profile.shield
        bash = self._ordering(tr("Bash"), "shield", "bash", Intent.ATTACK, shield.id if shield else -1)
        hook = self._ordering(tr("Hook"), "hook", "hook", Intent.HOOK)
        for needs_shield in () if shield else (bash, hook):
            needs_shield.setEnabled(False)
            needs_shield.setToolTip(tip(tr("{who} holds no shield.", who=profile.name)))
        defend = doing(self._desk, tr("Defend"), Adopt(*self._ids, Stance.DEFEND), "defend", "tight", "guard")
        buttons = (
            self._ordering(
                tr("Shoot") if arm.weapon.shoots else tr("Attack"),
                profile.gear(arm.item).icon if arm.item else "fist",
                "attack",
                Intent.ATTACK,
            ),
            bash,
            hook,
            self._ordering(tr("Throw"), "spear", "throw", Intent.ATTACK, throw=True) if arm.weapon.throws else defend,
            self._ordering(tr("Turn"), "turn", "turn", Intent.TURN),
            doing(self._desk, tr("Run"), Run(*self._ids), "run", "tight", "run"),
        )
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, made in enumerate(buttons):
            grid.addWidget(made, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
        yield grid
        menus = (self._steering, self._scene, self._figure)
        how = menu_button(
            tr("How"), partial(fill_manner_menu, self._steering, profile), "link", glyph="down", name="manner-menu"
        )
        ploys = menu_button(
            tr("Manoeuvres"), partial(fill_manoeuvre_menu, *menus), "link", glyph="down", name="manoeuvres"
        )
        powers = menu_button(tr("Powers"), partial(fill_power_menu, *menus), "link", glyph="down", name="powers")
        yield column(
            row(self._option(), STRETCH, how, self._actions(), gap=4),
            row(ploys, powers if profile.build.powers else None, STRETCH, self._more(), gap=4),
            gap=0,
        )

    def _option(self) -> Piece:
        orders, give = self._orders, self._steering.give
        order, manner = orders.order, orders.order.manner
        arm = arms.ready_arm(self._profile, order.weapon)
        if order.intent is Intent.HOOK:
            return check_box(
                tr("Wrestle for it too"),
                order.contest,
                lambda now: give(orders.ordering(replace(order, contest=now))),
                "contest",
            )
        if order.intent is not Intent.ATTACK or not arm:
            return None
        if way_of(arm, manner).missile:
            return check_box(
                tr("Weak spot −2"),
                manner.called is Called.WEAK_SPOT,
                lambda now: give(orders.in_manner(replace(manner, called=Called.WEAK_SPOT if now else None))),
                "weak-spot",
            )
        wild = check_box(
            tr("Wild Attack"), manner.wild, lambda now: give(orders.in_manner(replace(manner, wild=now))), "wild"
        )
        wild.setToolTip(tip(tr("+2 to hit and damage; Parry −2 until his next turn")))
        return wild

    def _actions(self) -> QWidget:
        orders, manner = self._orders, self._orders.order.manner
        turn = declared_turn(self._scene, self._figure.id, manner.actions)

        def fill(menu: QMenu) -> None:
            for count in range(1, MOST_ACTIONS + 1):
                words = (
                    tr("%n action(s)", count=count) + f"\t{plus(turn_parts(replace(turn, declared=count))[0].value)}"
                )
                add_action(
                    menu,
                    words,
                    partial(self._steering.give, orders.in_manner(replace(manner, actions=count))),
                    f"actions:{count}",
                    checked=count == turn.declared,
                )

        made = menu_button(
            tr("%n action(s)", count=turn.declared),
            fill,
            "quiet" if turn.done else "link",
            glyph="down",
            name="actions",
        )
        made.setEnabled(not turn.done)
        return made
