"""The chosen figure: his numbers, and what he can do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QPushButton, QWidget

from gui.language import local, number, tr
from gui.screens.board.action_menus import fill_manner_menu, fill_manoeuvre_menu, fill_power_menu
from gui.screens.board.figure_menu import fill_figure_menu
from gui.screens.board.figure_notes import figure_notes
from gui.screens.board.orders import Intent, Order, Orders, Tool
from gui.screens.board.steering import Steering
from gui.screens.board.token import Look, draw_token
from gui.widgets.basics import STRETCH, Elided, Piece, add_action, button, column, grown, menu_button, row, tip
from gui.widgets.doing import Doing
from gui.widgets.explained import Explained, tile
from gui.widgets.inputs import check_box
from gui.widgets.meters import Drawing
from gui.widgets.section import Section
from gui.widgets.tracks import track_pips
from gui.wording.numbers import plus
from rules.combat.attack.parry import ahead_of, front_parry
from rules.combat.attack.plan import way_of
from rules.combat.damage.toughness import toughness_against
from rules.combat.manoeuvres.stances import Stance, TakeStance
from rules.combat.movement.paths import pace_left
from rules.combat.movement.run import Run
from rules.combat.setup.placing import RemoveFigure
from rules.combat.shields.cover import wall_mates
from rules.combat.turns.turn import MOST_ACTIONS, declared_turn, turn_parts
from rules.core.sums import Part, Sum
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.manner import Called
from rules.state.encounter import Figure, Stage


class FigurePanel(QWidget):
    """Each part is rebuilt only when what it shows has changed: a whole panel takes longer than a click may."""

    _scene: Scene
    _figure: Figure

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk = steering, steering.desk
        self._token, self._title, self._buttons, self._options, self._notes = (Section() for _ in range(5))
        self._place = Elided("", "muted")
        shares = {"parry": 5, "toughness": 5, "pace": 3, "durability": 4}
        self._tiles = {name: grown(Section(), share) for name, share in shares.items()}
        head = row(self._token, grown(column(self._title, self._place, gap=0)))
        self.setLayout(
            column(head, row(*self._tiles.values(), gap=6), self._buttons, self._options, self._notes, gap=8)
        )

    @property
    def _orders(self) -> Orders:
        return self._steering.orders

    @property
    def _profile(self) -> Profile:
        return self._scene.profile(self._figure.id)

    @property
    def _ids(self) -> tuple[str, str]:
        return self._scene.encounter.id, self._figure.id

    def show_figure(self, scene: Scene, figure: Figure | None) -> None:
        self.setVisible(bool(figure))
        if not figure:
            return
        self._scene, self._figure = scene, figure
        profile, order = self._profile, self._orders.order
        self._show_head()
        self._show_numbers()
        playing = (
            scene.encounter.stage is Stage.RUNNING and self._orders.tool is Tool.PLAY and not profile.character.out
        )
        armed = playing, self._ids, profile.name, [(arm.id, arm.weapon) for arm in arms.ready_arms(profile)]
        self._buttons.show_for(
            (armed, order.intent, order.weapon, order.manner.throw), self._grid if playing else self._arranging
        )
        for made in self._buttons.findChildren(Doing):
            made.ask_again()
        turn = declared_turn(scene, figure.id, order.manner.actions)
        self._options.show_for(
            (armed, order, turn.declared, bool(turn.done), profile.build.powers),
            lambda: self._menus() if playing else None,
        )
        notes = list(figure_notes(self._steering, scene, figure))
        self._notes.show_for(object(), lambda: column(*notes, gap=8) if notes else None)

    def _show_head(self) -> None:
        profile, body = self._profile, Look.of(self._scene, self._figure).body._replace(stuck=0)
        character = profile.character

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.translate(box.center())
            painter.scale(0.85, 0.85)
            draw_token(painter, body)

        def title() -> QLayout:
            pips = [track_pips(self._desk, profile, track, most=5) for track in ("shaken", "wounds", "bennies")]
            return row(grown(Elided(profile.name, "title")), *pips, gap=4)

        self._token.show_for(body, lambda: Drawing(50, 50, draw))
        state = character.shaken, character.wounds, character.bennies, profile.build.wild_card
        self._title.show_for((character.id, character.name, state), title)
        held = ", ".join(local(profile.item_name(item)) for item in profile.hands) or tr("unarmed")
        self._place.setText(f"{self._figure.cell} · {held}")

    def _show_numbers(self) -> None:
        scene, figure, profile = self._scene, self._figure, self._profile
        parry, toughness = front_parry(scene, figure), toughness_against(scene, figure, ahead_of(figure))
        left = pace_left(scene, figure.id) if scene.in_phase(figure.id) else profile.pace.total
        whole = profile.gear(profile.shield).durability if profile.shield else 0
        durability = Sum.of(
            Part(whole, "durability", 4), Part(-profile.shield.damage if profile.shield else 0, "damage")
        )
        numbers = {
            "parry": (tr("Parry"), parry, tr("in wall") if wall_mates(scene, figure) else ""),
            "toughness": (tr("Toughness"), toughness, tr("shielded") if profile.shield_armor.value else ""),
            "pace": (tr("Pace"), profile.pace, f"→ {left}" if left != profile.pace.total else ""),
            "durability": (tr("Shield"), durability, f"/ {whole}") if whole else None,
        }
        for name, shown in numbers.items():
            self._tiles[name].show_for(shown, partial(self._tile, name, shown))

    def _tile(self, name: str, shown: tuple[str, Sum, str] | None) -> QWidget | None:
        if not shown:
            return None
        title, total, aside = shown
        return tile(title, Explained(self._desk, number(total.total), title, total), aside, name, 8)

    def _menu(self, words: str, fill: Callable[[Steering, Scene, Figure, QMenu], None], name: str) -> QWidget:
        return menu_button(
            words, lambda menu: fill(self._steering, self._scene, self._figure, menu), "link", glyph="down", name=name
        )

    def _arranging(self) -> QLayout:
        turn = self._steering.turn
        return row(
            button("", partial(turn, -1), glyph="turn-left", name="turn-left", hint=tr("Turn left") + " (Q)"),
            button("", partial(turn, 1), glyph="turn", name="turn-right", hint=tr("Turn right") + " (E)"),
            Doing(self._desk, tr("Take off the board"), RemoveFigure(*self._ids), "remove-figure"),
            STRETCH,
            self._menu(tr("More"), fill_figure_menu, "figure-menu"),
            gap=6,
        )

    def _ordering(
        self, words: str, glyph: str, name: str, intent: Intent, weapon: int | None = None, *, throw: bool = False
    ) -> QPushButton:
        now = self._orders.order
        made = button(
            words,
            lambda: self._order(self._orders.order.to(intent, weapon=weapon, throw=throw)),
            "tight",
            glyph=glyph,
            name=name,
        )
        made.setCheckable(True)
        made.setChecked((now.intent, now.weapon, now.manner.throw) == (intent, weapon, throw))
        made.clicked.connect(lambda: made.setChecked(True))
        return made

    def _order(self, order: Order) -> None:
        self._steering.give(self._orders.ordering(order))
        self._steering.view.setFocus()

    def _grid(self) -> QLayout:
        profile = self._profile
        arm, shield = arms.ready_arms(profile)[0], profile.shield
        bash = self._ordering(tr("Bash"), "shield", "bash", Intent.ATTACK, shield.id if shield else -1)
        hook = self._ordering(tr("Hook"), "hook", "hook", Intent.HOOK)
        for needs_shield in () if shield else (bash, hook):
            needs_shield.setEnabled(False)
            needs_shield.setToolTip(tip(tr("{who} holds no shield.", who=profile.name)))
        defend = Doing(self._desk, tr("Defend"), TakeStance(*self._ids, Stance.DEFEND), "defend", "tight", "guard")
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
            Doing(self._desk, tr("Run"), Run(*self._ids), "run", "tight", "run"),
        )
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, made in enumerate(buttons):
            grid.addWidget(made, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
        return grid

    def _menus(self) -> QLayout:
        profile = self._profile
        how = menu_button(
            tr("How"),
            lambda menu: fill_manner_menu(self._steering, self._profile, menu),
            "link",
            glyph="down",
            name="manner-menu",
        )
        ploys = self._menu(tr("Manoeuvres"), fill_manoeuvre_menu, "manoeuvres")
        powers = self._menu(tr("Powers"), fill_power_menu, "powers") if profile.build.powers else None
        return column(
            row(self._option(), STRETCH, how, self._actions(), gap=4),
            row(ploys, powers, STRETCH, self._menu(tr("More"), fill_figure_menu, "figure-menu"), gap=4),
            gap=0,
        )

    def _option(self) -> Piece:
        order, manner, give = self._orders.order, self._orders.order.manner, self._steering.give
        arm = arms.ready_arm(self._profile, order.weapon)
        if order.intent is Intent.HOOK:
            return check_box(
                tr("Wrestle for it too"),
                order.contest,
                lambda now: give(self._orders.ordering(replace(order, contest=now))),
                "contest",
            )
        if order.intent is not Intent.ATTACK or not arm:
            return None
        if way_of(arm, manner).missile:
            return check_box(
                tr("Weak spot −2"),
                manner.called is Called.WEAK_SPOT,
                lambda now: give(self._orders.in_manner(replace(manner, called=Called.WEAK_SPOT if now else None))),
                "weak-spot",
            )
        wild = check_box(
            tr("Wild Attack"), manner.wild, lambda now: give(self._orders.in_manner(replace(manner, wild=now))), "wild"
        )
        wild.setToolTip(tip(tr("+2 to hit and damage; Parry −2 until his next turn")))
        return wild

    def _actions(self) -> QWidget:
        manner = self._orders.order.manner
        turn = declared_turn(self._scene, self._figure.id, manner.actions)

        def fill(menu: QMenu) -> None:
            for count in range(1, MOST_ACTIONS + 1):
                words = (
                    tr("%n action(s)", count=count) + f"\t{plus(turn_parts(replace(turn, declared=count))[0].value)}"
                )
                add_action(
                    menu,
                    words,
                    partial(self._steering.give, self._orders.in_manner(replace(manner, actions=count))),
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
