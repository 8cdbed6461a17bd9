"""The chosen figure: his numbers, and what he can do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QPushButton, QWidget

from gui.board.figure_menu import fill_figure_menu, pulls_for
from gui.board.orders import Deed, Order, Tool
from gui.board.steering import Steering
from gui.board.token import Look, draw_token
from gui.language import local, number, tr
from gui.reports.numbers import modifier_list, plus, reason
from gui.reports.refusals import refusal_text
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
    text,
    tip,
)
from gui.widgets.explained import Explained, tile
from gui.widgets.inputs import check_box
from gui.widgets.meters import Drawing
from gui.widgets.tracks import track_pips
from rules.catalogue.entries import Weapon
from rules.character import arms
from rules.fight.bennies import Settle, Unshake, Withdraw
from rules.fight.defence import ahead_of, front_parry, toughness_against, wall_mates
from rules.fight.encounter import Figure, Stage
from rules.fight.hands import Defend
from rules.fight.move import Run
from rules.fight.paths import Walker
from rules.fight.plan import way_of
from rules.fight.prepare import RemoveFigure
from rules.fight.scene import Scene
from rules.fight.turn import MOST_ACTIONS, BeginTurn, declared_turn, turn_parts
from rules.reasons import Part, Sum
from rules.steps import Step


class FigurePanel:
    def __init__(self, steering: Steering, scene: Scene, figure: Figure) -> None:
        self._steering, self._desk, self._orders = steering, steering.desk, steering.orders
        self._scene, self._figure, self._profile = scene, figure, scene.profile(figure.id)
        self._ids = (scene.encounter.id, figure.id)

    def layout(self) -> QLayout:
        playing = self._scene.encounter.stage is Stage.RUNNING and self._orders.tool is Tool.PLAY
        controls = self._turn_controls() if playing and not self._profile.character.out else self._arranging()
        return column(self._head(), self._numbers(), *controls, gap=8)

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
        parry, toughness = front_parry(scene, figure), toughness_against(scene, figure, ahead_of(figure), Weapon())
        left = Walker(scene, figure.id).pace_left if scene.in_phase(figure.id) else profile.pace.total
        numbers = [
            ("parry", tr("Parry"), parry, tr("in the wall") if wall_mates(scene, figure) else "", 5),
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
            self._doing(tr("Take off the board"), RemoveFigure(*self._ids), "remove-figure"),
            STRETCH,
            self._more(),
            gap=6,
        )

    def _doing(self, words: str, command: Step, name: str, look: str = "", glyph: str = "") -> QPushButton:
        """A refused control stays in sight, dashed, with its reason; a click lets the GM overrule."""
        made = button(words, partial(self._desk.do, command), look, glyph=glyph, name=name)
        if refusal := self._desk.why_not(command):
            made.setProperty("refused", True)
            made.setToolTip(tip(refusal_text(refusal)))
        return made

    def _ordering(
        self, words: str, glyph: str, name: str, deed: Deed, weapon: int | None = None, *, throw: bool = False
    ) -> QPushButton:
        now = self._orders.order
        order = replace(now, deed=deed, weapon=weapon, manner=replace(now.manner, throw=throw), armed=True)
        made = button(words, partial(self._order, order), "tight", glyph=glyph, name=name)
        made.setCheckable(True)
        made.setChecked((now.deed, now.weapon, now.manner.throw) == (deed, weapon, throw))
        made.clicked.connect(lambda: made.setChecked(True))
        return made

    def _order(self, order: Order) -> None:
        self._steering.give(self._orders.ordering(order))
        self._steering.view.setFocus()

    def _turn_controls(self) -> Iterator[Piece]:
        profile = self._profile
        arm, shield = arms.ready_arms(profile)[0], profile.shield
        bash = self._ordering(tr("Bash"), "shield", "bash", Deed.ATTACK, shield.id if shield else -1)
        hook = self._ordering(tr("Hook"), "hook", "hook", Deed.HOOK)
        for needs_shield in () if shield else (bash, hook):
            needs_shield.setEnabled(False)
            needs_shield.setToolTip(tip(tr("{who} holds no shield.", who=profile.name)))
        defend = self._doing(tr("Defend"), Defend(*self._ids), "defend", "tight", "guard")
        buttons = (
            self._ordering(
                tr("Shoot") if arm.weapon.shoots else tr("Attack"),
                profile.gear(arm.item).icon if arm.item else "fist",
                "attack",
                Deed.ATTACK,
            ),
            bash,
            hook,
            self._ordering(tr("Throw"), "spear", "throw", Deed.ATTACK, throw=True) if arm.weapon.throws else defend,
            self._ordering(tr("Turn"), "turn", "turn", Deed.TURN),
            self._doing(tr("Run"), Run(*self._ids), "run", "tight", "run"),
        )
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, made in enumerate(buttons):
            grid.addWidget(made, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
        yield grid
        yield row(self._option(), STRETCH, self._actions(), self._more(), gap=4)
        yield from self._notes()
        yield from self._pressing()

    def _option(self) -> Piece:
        orders, give = self._orders, self._steering.give
        order, manner = orders.order, orders.order.manner
        arm = arms.ready_arm(self._profile, order.weapon)
        if order.deed is Deed.HOOK:
            return check_box(
                tr("Wrestle for it too"),
                order.contest,
                lambda now: give(orders.ordering(replace(order, contest=now))),
                "contest",
            )
        if order.deed is not Deed.ATTACK or not arm:
            return None
        if way_of(arm, manner).missile:
            return check_box(
                tr("Weak spot −2"),
                manner.weak_spot,
                lambda now: give(orders.in_manner(replace(manner, weak_spot=now))),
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

    def _notes(self) -> Iterator[Piece]:
        """What a click on the map will do, where that is not plain."""
        scene, who, order = self._scene, self._figure.id, self._orders.order
        arm = arms.ready_arm(self._profile, order.weapon)
        notes = {
            tr("Click the cell to face."): order.deed is Deed.TURN,
            tr("Click whom to taunt."): order.deed is Deed.TAUNT,
            tr("Click whom to intimidate."): order.deed is Deed.INTIMIDATION,
            tr("Weapon: {item}", item=arm.name if arm else ""): order.weapon is not None and arm and not arm.bash,
            modifier_list(Sum.of(*order.manner.added)): order.manner.added,
            tr(
                "Switched off: {names}", names=", ".join(reason(Part(0, it)) for it in order.manner.switched_off)
            ): order.manner.switched_off,
            tr("%n figure(s) will move together.", count=len(self._orders.group) + 1): self._orders.group,
            tr("{who} does not act in this phase.", who=self._profile.name): not scene.in_phase(who),
            tr("The Joker: acts at any moment, at +2."): scene.has_joker(who),
            tr("The shield is hooked until his next turn."): self._figure.hooked,
        }
        return (text(note, "muted", wrap=True) for note, applies in notes.items() if applies and note)

    def _pressing(self) -> Iterator[Piece]:
        """Buttons that appear only when there is call for them."""
        scene, figure, character = self._scene, self._figure, self._profile.character
        if not scene.campaign.question_holding(figure.id):
            if scene.in_phase(figure.id) and scene.begins_with_rolls(figure.id):
                yield self._doing(
                    tr("Begin the turn: soak") if figure.hits else tr("Begin the turn: shake off Shaken"),
                    BeginTurn(*self._ids),
                    "begin",
                    "main",
                )
            elif figure.hits:
                yield self._doing(
                    tr("Soak %n waiting wound(s) now", count=figure.pending),
                    Settle(*self._ids),
                    "settle",
                    glyph="clock",
                )
            if character.shaken and character.bennies:
                yield self._doing(tr("End Shaken for a Benny"), Unshake(*self._ids), "unshake", glyph="bolt")
            if scene.in_phase(figure.id) and not scene.has_acted(figure.id):
                for words, pull in pulls_for(scene, figure, self._orders)[:1]:
                    yield self._doing(words, pull, "pull", "tight")
        for index, declaration in enumerate(figure.declarations):
            use = (
                None
                if declaration.kind
                else button(
                    tr("Spend"),
                    partial(self._desk.do, Withdraw(*self._ids, index, used=True)),
                    "link",
                    name=f"use:{index}",
                )
            )
            withdraw = button(
                "",
                partial(self._desk.do, Withdraw(*self._ids, index)),
                "quiet",
                glyph="close",
                name=f"withdraw:{index}",
                hint=tr("Withdraw"),
            )
            yield row(grown(text(tr("Declared: “{text}”", text=declaration.text), wrap=True)), use, withdraw, gap=2)
