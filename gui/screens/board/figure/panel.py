"""The chosen figure: his numbers, and what he can do."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from gui.language import local, number, tr
from gui.screens.board.figure.action_options import ActionOptions
from gui.screens.board.figure.conduct import conduct_row, conduct_words
from gui.screens.board.figure.menu import fill_figure_menu
from gui.screens.board.figure.menu_tips import tip_for
from gui.screens.board.figure.notes import figure_notes, lasting_notes
from gui.screens.board.map.orders import Orders, Tool
from gui.screens.board.map.token import Body, Look, draw_token
from gui.screens.board.steering import Steering
from gui.widgets.basics import STRETCH, Elided, Piece, button, column, grown, menu_button, row, tip
from gui.widgets.doing import Doing
from gui.widgets.explained import Explained, Tile
from gui.widgets.meters import Drawing
from gui.widgets.section import Section
from gui.widgets.tracks import track_pips
from gui.widgets.unavailable import enable_if
from gui.wording.character_text import item_text
from gui.wording.refusals import refusal_text
from rules.catalogue.entries import Stat
from rules.combat.attack.command import ATTACK
from rules.combat.attack.parry import ahead_of, front_parry
from rules.combat.damage.toughness import toughness_against
from rules.combat.manoeuvres.defense import DEFEND
from rules.combat.manoeuvres.hook import HOOK
from rules.combat.movement.move import MOVE
from rules.combat.movement.paths import pace_left
from rules.combat.movement.run import RUN
from rules.combat.orders.order import Order
from rules.combat.setup.placing import RemoveFigure
from rules.combat.shields.cover import wall_mates
from rules.core.sums import Part, Sum
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import Action
from rules.state.encounter import Figure, Stage

# Of the play reference, by the name of a tile or a button.
_TILE_TOPICS = {"parry": "melee", "toughness": "damage", "pace": "moving", "durability": "shields"}
_BUTTON_TOPICS = {"bash": "shields", "throw": "shooting", "turn": "moving"}


def _show_anew(section: Section, notes: list[Piece]) -> None:
    section.show_for(object() if notes else None, lambda: column(*notes, gap=8) if notes else None)


class FigurePanel(QWidget):
    """Each part is rebuilt only when what it shows has changed: a whole panel takes longer than a click may."""

    _scene: Scene
    _figure: Figure

    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk = steering, steering.desk
        self._title, self._power, self._buttons, self._notes, self._conduct, self._lasting = (
            Section() for _ in range(6)
        )
        self._token = Drawing(50, 50, lambda *_: None)
        self._body: Body | None = None
        self._options = ActionOptions(steering)
        self._place = Elided("", "muted")
        tiles = {
            "parry": (tr("Parry"), 5),
            "toughness": (tr("Toughness"), 6),
            "pace": (tr("Pace"), 3),
            "durability": (tr("Shield"), 4),
        }
        self._tiles = {
            name: grown(Tile(title, Explained(self._desk, "", title, Sum()), "", name, 8), share)
            for name, (title, share) in tiles.items()
        }
        head = row(self._token, grown(column(self._title, self._place, gap=0)))
        self.setLayout(
            column(
                head,
                row(*self._tiles.values(), gap=6),
                self._power,
                self._buttons,
                self._options,
                self._notes,
                self._conduct,
                self._lasting,
                gap=8,
            )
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
        profile, order = self._profile, self._orders.next
        self._show_head()
        self._show_numbers()
        points = profile.power_points, profile.bonus(Stat.POWER_POINTS)
        self._power.show_for((figure.id, points, profile.build.powers), partial(self._power_points, *points))
        playing = (
            scene.encounter.stage is Stage.RUNNING and self._orders.tool is Tool.PLAY and not profile.character.out
        )
        armed = playing, self._ids, profile.name, [(arm.id, arm.weapon) for arm in arms.ready_arms(profile)]
        self._buttons.show_for(
            (armed, scene.campaign.options, order.action, order.item, order.manner.throw),
            self._grid if playing else self._arranging,
        )
        for made in self._buttons.findChildren(Doing):
            made.ask_again()
        self._options.show_figure(scene, figure, playing=playing)
        _show_anew(self._notes, [*figure_notes(self._steering, scene, figure)])
        steered = not profile.character.out and scene.encounter.stage is not Stage.FINISHED
        conduct = steered and (self._ids, conduct_words(scene, figure))
        self._conduct.show_for(conduct, lambda: conduct_row(self._desk, scene, figure) if conduct else None)
        _show_anew(self._lasting, [*lasting_notes(self._steering, scene, figure)])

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

        if body != self._body:
            self._body = body
            self._token.redraw(draw)
        state = character.shaken, character.wounds, character.bennies, profile.build.wild_card
        self._title.show_for((character.id, character.name, state), title)
        held = ", ".join(item_text(profile, item) for item in profile.hands) or tr("unarmed")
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
            tile = self._tiles[name]
            tile.setVisible(bool(shown))
            if shown:
                title, total, aside = shown
                tile.value.show_sum(number(total.total), title, total, tip_for(_TILE_TOPICS[name], scene.campaign))
                tile.show_aside(aside)

    def _power_points(self, left: int, most: int) -> QLayout | None:
        if not (most or self._profile.build.powers):
            return None
        words = Elided(tr("Power Points {left} / {most}", left=left, most=most), "bold")
        words.setObjectName("power-points")
        return row(grown(words), track_pips(self._desk, self._profile, "power") if most else None)

    def _arranging(self) -> QLayout:
        turn = self._steering.turn
        return row(
            button("", partial(turn, -1), glyph="turn-left", name="turn-left", hint=tr("Turn left") + " (Q)"),
            button("", partial(turn, 1), glyph="turn", name="turn-right", hint=tr("Turn right") + " (E)"),
            Doing(self._desk, tr("Take off the board"), RemoveFigure(*self._ids), "remove-figure"),
            STRETCH,
            menu_button(
                tr("More"),
                lambda menu: fill_figure_menu(self._steering, self._scene, self._figure, menu),
                "link",
                glyph="down",
                name="figure-menu",
            ),
            gap=6,
        )

    def _ordering(
        self, words: str, glyph: str, name: str, action: Action[Any], item: int | None = None, *, throw: bool = False
    ) -> QPushButton:
        now, options = self._orders.next, {"contest": True} if action is HOOK else {}
        made = button(
            words,
            lambda: self._steering.begin(self._orders.next.to(action, "", item, options, throw=throw)),
            "tight",
            glyph=glyph,
            name=name,
        )
        shoots = name == "attack" and arms.ready_arms(self._profile)[0].weapon.shoots
        made.setToolTip(tip(tip_for("shooting" if shoots else _BUTTON_TOPICS.get(name, name), self._scene.campaign)))
        made.setCheckable(True)
        made.setChecked((now.action, now.item, now.manner.throw) == (action, item, throw))
        made.clicked.connect(lambda: made.setChecked(True))
        return made

    def _doing(self, action: Action[Any], glyph: str) -> Doing:
        order = Order(*self._ids, (action.make(*self._ids),))
        made = Doing(self._desk, local(action.name), order, action.verb, "tight", glyph)
        made.explain(tip_for(action.verb, self._scene.campaign))
        return made

    def _grid(self) -> QLayout:
        profile = self._profile
        arm, shield = arms.ready_arms(profile)[0], profile.shield
        bash = self._ordering(tr("Bash"), "shield", "bash", ATTACK, shield.id if shield else -1)
        hook = self._ordering(local(HOOK.name), "hook", "hook", HOOK)
        if no_shield := HOOK.why_not(self._scene, self._figure.id):
            for needs_shield in (bash, hook):
                enable_if(needs_shield, False, refusal_text(no_shield))
        defend = self._doing(DEFEND, "guard")
        buttons = (
            self._ordering(
                tr("Shoot") if arm.weapon.shoots else tr("Attack"),
                profile.gear(arm.item).icon if arm.item else "fist",
                "attack",
                ATTACK,
            ),
            bash,
            hook,
            self._ordering(tr("Throw"), "spear", "throw", ATTACK, throw=True) if arm.weapon.throws else defend,
            self._ordering(tr("Turn"), "turn", "turn", MOVE),
            self._doing(RUN, "run"),
        )
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, made in enumerate(buttons):
            grid.addWidget(made, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
        return grid
