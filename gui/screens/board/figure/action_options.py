"""Under a figure's buttons: how he makes his next action, and the menus of the rarer ones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from gui.language import tr
from gui.screens.board.figure.action_menus import fill_manner_menu, fill_manoeuvre_menu, fill_power_menu
from gui.screens.board.figure.menu import fill_figure_menu
from gui.screens.board.figure.menu_tips import tip_for
from gui.screens.board.map.orders import Orders
from gui.screens.board.steering import Steering
from gui.widgets.basics import STRETCH, Piece, add_action, column, grown, menu_button, row, text, tip
from gui.widgets.inputs import check_box
from gui.widgets.section import Section
from gui.widgets.unavailable import enable_if
from gui.wording.numbers import offer_text, plus
from rules.combat.attack.command import ATTACK
from rules.combat.attack.plan import offers_for, way_of
from rules.combat.manoeuvres.hook import HOOK
from rules.combat.turns.turn import MOST_ACTIONS, declared_turn, turn_parts
from rules.derived import arms
from rules.derived.effects import ActiveEffect
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.manner import Called
from rules.state.encounter import Figure, Turn


class ActionOptions(Section):
    _scene: Scene
    _figure: Figure
    _count: QPushButton

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering = steering

    @property
    def _orders(self) -> Orders:
        return self._steering.orders

    @property
    def _profile(self) -> Profile:
        return self._scene.profile(self._figure.id)

    def show_figure(self, scene: Scene, figure: Figure, *, playing: bool) -> None:
        self._scene, self._figure, wanted = scene, figure, self._orders.next
        turn, powers = declared_turn(scene, figure.id, wanted.manner.actions), self._profile.build.powers
        key = playing, figure.id, self._arm(), wanted, powers, self._offers(), scene.options
        self.show_for(key, lambda: self._menus() if playing else None)
        if playing:
            self._count.setText((words := tr("%n action(s)", count=turn.declared)) + " ")
            self._count.setAccessibleName(words)
            enable_if(
                self._count, not turn.done, tr("He has begun to act. Several actions are declared before the first.")
            )

    def _menu(self, words: str, fill: Callable[[Steering, Scene, Figure, QMenu], None], name: str) -> QWidget:
        return menu_button(
            words, lambda menu: fill(self._steering, self._scene, self._figure, menu), "link", glyph="down", name=name
        )

    def _menus(self) -> QLayout:
        profile, hint = self._profile, tip_for("actions", self._scene.campaign)
        self._count = menu_button("", self._fill_actions, "link", glyph="down", name="actions", hint=hint)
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
            row(self._option(), STRETCH, how, self._count, gap=4),
            *map(self._offer_box, self._offers()),
            row(ploys, powers, STRETCH, self._menu(tr("More"), fill_figure_menu, "figure-menu"), gap=4),
            gap=0,
        )

    def _arm(self) -> arms.Arm | None:
        """What his next attack is made with."""
        profile, wanted = self._profile, self._orders.next
        drawn = (arms.arm_of(profile, it) for it in profile.character.items if wanted.draws and it.id == wanted.item)
        return next(drawn, None) or arms.ready_arm(profile, wanted.item)

    def _offers(self) -> list[ActiveEffect]:
        wanted, arm = self._orders.next, self._arm()
        return offers_for(self._profile, arm, wanted.manner) if arm and wanted.action is ATTACK else []

    def _offer_box(self, offer: ActiveEffect) -> QLayout:
        manner = self._orders.next.manner

        def tick(now: bool) -> None:
            others = tuple(part for part in manner.added if part != offer.part)
            self._steering.give(self._orders.in_manner(replace(manner, added=others + (offer.part,) * now)))

        box = check_box("", offer.part in manner.added, tick, "offer")
        box.setAccessibleName(offer_text(offer))
        return row(box, grown(text(offer_text(offer), wrap=True)), gap=2)

    def _option(self) -> Piece:
        order, manner, give = self._orders.next, self._orders.next.manner, self._steering.give
        arm = self._arm()
        if order.action is HOOK:
            return self._explained_box(
                "hook",
                tr("Wrestle for it too"),
                bool(order.options["contest"]),
                lambda now: give(self._orders.ordering(replace(order, options={"contest": now}))),
                "contest",
            )
        if order.action is not ATTACK or not arm:
            return None
        if way_of(arm, manner).missile:
            return self._explained_box(
                "called-shot",
                tr("Weak spot −2"),
                manner.called is Called.WEAK_SPOT,
                lambda now: give(self._orders.in_manner(replace(manner, called=Called.WEAK_SPOT if now else None))),
                "weak-spot",
            )
        return self._explained_box(
            "wild-attack",
            tr("Wild Attack"),
            manner.wild,
            lambda now: give(self._orders.in_manner(replace(manner, wild=now))),
            "wild",
        )

    def _explained_box(
        self, topic: str, words: str, checked: bool, toggled: Callable[[bool], object], name: str
    ) -> QWidget:
        box = check_box(words, checked, toggled, name)
        box.setToolTip(tip(tip_for(topic, self._scene.campaign)))
        return box

    def _fill_actions(self, menu: QMenu) -> None:
        manner = self._orders.next.manner
        declared = declared_turn(self._scene, self._figure.id, manner.actions).declared
        for count in range(1, MOST_ACTIONS + 1):
            parts = turn_parts(Turn(declared=count))
            add_action(
                menu,
                tr("%n action(s)", count=count) + f"\t{plus(sum(it.value for it in parts))}",
                partial(self._steering.give, self._orders.in_manner(replace(manner, actions=count))),
                f"actions:{count}",
                checked=count == declared,
            )
