"""The strips above and below the map."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.board.encounters import STAGES, ask_end_phase, ask_loot, fill_encounter_menu
from gui.board.orders import Tool
from gui.board.phase import round_and_phase
from gui.board.steering import Steering
from gui.language import later, tr
from gui.reports.terms import short_name
from gui.theme.fonts import serif
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, add_action, button, menu_button, row, text
from gui.widgets.inputs import Segments
from gui.widgets.marks import Mark, draw_mark
from gui.widgets.meters import Drawing
from rules.board.templates import Template
from rules.fight.encounter import Side, Stage
from rules.fight.rounds import FinishFight, RollInitiative
from rules.fight.scene import Scene

_TOOLS = {
    Tool.PLAY: (later("Play"), ""),
    Tool.PLACE: (later("Place figures"), "plus"),
    Tool.ARRANGE: (later("Move a figure freely"), "move"),
    Tool.WALL: (later("Paint walls"), "wall"),
    Tool.OBSTACLE: (later("Paint obstacles"), "rock"),
    Tool.DIFFICULT: (later("Paint difficult ground"), "drift"),
    Tool.ERASE: (later("Clear the ground"), "eraser"),
    Tool.TEMPLATE: (later("Lay a template"), "template"),
}
_TEMPLATES = {
    Template.SMALL: later("Small"),
    Template.MEDIUM: later("Medium"),
    Template.LARGE: later("Large"),
    Template.CONE: later("Cone"),
}
_TITLE_WIDTH = 250
_MOST_CHIPS = 3
_LONGEST_CHIP = 10


def where_things_stand(steering: Steering, scene: Scene) -> QLayout:
    encounter = scene.encounter
    name = QFontMetrics(serif(20)).elidedText(encounter.name, Qt.TextElideMode.ElideRight, _TITLE_WIDTH)
    title = menu_button(
        name, partial(fill_encounter_menu, steering, encounter), "heading", glyph="down", name="encounter-menu"
    )
    if not encounter.phase:
        return row(title, text(tr(STAGES[encounter.stage]), "muted"), gap=12)
    return row(title, *round_and_phase(encounter.round, encounter.phase), *_yet_to_act(steering, scene), gap=8)


def _yet_to_act(steering: Steering, scene: Scene) -> list[Piece]:
    waiting = [figure.id for figure in scene.yet_to_act()]
    if not waiting:
        return [Elided(tr("All have acted"), "muted")]
    shown = waiting if len(waiting) <= _MOST_CHIPS else waiting[: _MOST_CHIPS - 1]
    pieces: list[Piece] = [Elided(tr("Yet to act:"), "muted")]
    for who in shown:
        glyph = "clock" if scene.campaign.question_holding(who) else ""
        chip = button(
            short_name(scene.name(who))[:_LONGEST_CHIP],
            partial(steering.choose, who),
            "chip",
            glyph=glyph,
            name=f"chip:{who}",
        )
        chip.setCheckable(True)
        chip.setChecked(who == steering.orders.chosen)
        pieces.append(chip)

    def fill(menu: QMenu) -> None:
        for who in waiting[len(shown) :]:
            add_action(menu, scene.name(who), partial(steering.choose, who), f"chip:{who}")

    return [
        *pieces,
        menu_button(f"+{len(waiting) - len(shown)}", fill, "chip", name="more-chips") if shown != waiting else None,
    ]


def next_step(steering: Steering, scene: Scene) -> QWidget:
    """The one button that moves the fight on."""
    do, encounter = steering.desk.do, scene.encounter
    if encounter.stage is Stage.PREPARING:
        return button(tr("Roll initiative"), partial(_start, steering), "dark", glyph="dice", name="initiative")
    if encounter.stage is Stage.FINISHED:
        return button(tr("Share the spoils") + "…", partial(ask_loot, steering), "dark", glyph="sack", name="loot")
    if len({figure.side for figure in encounter.figures.values() if not scene.is_out(figure.id)}) < len(Side):
        return button(
            tr("Finish the fight"), partial(do, FinishFight(encounter.id)), "dark", glyph="check", name="finish"
        )
    return button(tr("End phase"), partial(ask_end_phase, steering), "dark", glyph="next", name="end-phase")


def _start(steering: Steering) -> None:
    if steering.desk.do(RollInitiative(steering.orders.encounter)):
        steering.choose_first()


def tools(steering: Steering) -> QLayout:
    orders = steering.orders
    names, glyphs = (
        {str(it): tr(words) for it, (words, _) in _TOOLS.items()},
        {str(it): glyph for it, (_, glyph) in _TOOLS.items()},
    )
    kit = Segments(
        names, orders.tool, lambda tool: steering.give(replace(steering.orders, tool=Tool(tool))), "tool", glyphs
    )
    if orders.tool is Tool.TEMPLATE:
        sizes = {str(template): tr(words) for template, words in _TEMPLATES.items()}
        choice = Segments(
            sizes,
            orders.template,
            lambda it: steering.give(replace(steering.orders, template=Template(it))),
            "template",
        )
        return row(kit, choice, Elided(tr("Q and E turn the cone"), "muted"), STRETCH)
    return row(
        kit, 8, *(_legend() if orders.tool is Tool.PLAY else [Elided(names[orders.tool], "muted")]), STRETCH, gap=4
    )


def _legend() -> list[Piece]:
    def sign(mark: Mark) -> QWidget:
        return Drawing(18, 18, lambda painter, box: draw_mark(painter, mark, box, colors()))

    signs = {
        tr("Shaken"): sign(Mark.SHAKEN),
        tr("wound"): sign(Mark.WOUND),
        tr("awaits a soak"): sign(Mark.WAITING),
        tr("shield wall"): Glyph("link", colors().ice),
    }
    return [piece for words, made in signs.items() for piece in (made, Elided(words.lower(), "muted"), 6)]
