"""The panel beside the map: whatever wants the GM's eye, the log, the order line, and the way to the post."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QMenu, QWidget

from gui.checks.menu import add_checks
from gui.checks.rolls import Rolls, check_of
from gui.language import tr
from gui.screens.board.bars import finish_link, next_step_of
from gui.screens.board.drafts.foes import FoesPanel
from gui.screens.board.drafts.order_line import OrderLine
from gui.screens.board.figure.panel import FigurePanel
from gui.screens.board.log_view import LogView
from gui.screens.board.map.orders import Tool
from gui.screens.board.named_foes import NamedFoes
from gui.screens.board.posting import FightPostDialog
from gui.screens.board.steering import Steering
from gui.screens.party.newcomers import pick_foe
from gui.widgets.basics import (
    STRETCH,
    add_action,
    button,
    column,
    frame,
    grown,
    heading,
    menu_button,
    row,
    scrolling,
    styled,
    text,
)
from gui.widgets.doing import Doing
from gui.widgets.people import People
from gui.widgets.section import Section
from gui.wording.terms import OPTIONS
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.turns.turn import BeginTurns
from rules.core.options import CHOICES
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.rulebook.edits import SetOption
from rules.state.character import Role
from rules.state.encounter import Stage
from rules.state.question import Question

_SHOWN_ENTRIES = 60


class SidePanel(QFrame):
    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk = steering, steering.desk
        desk = steering.desk
        self._advice, self._batch, self._figure = Section(), Section(), FigurePanel(steering)
        self._log, self.foes, self.order = LogView(), FoesPanel(steering), OrderLine(steering)
        self.questions = Rolls(
            desk,
            self._belongs,
            lambda check: check.encounter == steering.orders.encounter,
            1,
            takes_paste=self.order.paste_page,
        )
        self._bench = People("bench", self._take_in_hand)
        self._bench.setAccessibleName(tr("Place figures"))
        pick = partial(pick_foe, self, desk, self._take_in_hand)
        more_foes = button(tr("A ready foe") + "…", pick, "link", glyph="plus", name="ready-foe")
        advice = text(tr("Choose one, then click cells on the board."), "muted", wrap=True)
        self._returning, self._fates = NamedFoes(desk), NamedFoes(desk)
        self._placing = frame(column(heading(tr("Place figures"), more_foes), advice, self._bench, STRETCH))
        dice = menu_button(tr("Dice"), self._fill_dice_menu, "link", glyph="down", name="dice-menu")
        post = button(
            tr("Post"), lambda: FightPostDialog(self, desk, steering.orders.encounter).open(), "link", name="post-round"
        )
        amend = button(
            tr("Correct"),
            self._ask_correction,
            "link",
            glyph="pencil",
            name="correct",
        )
        self._finish = Section()
        self._record = frame(column(heading(tr("Log"), self._finish), grown(self._log), gap=2))
        pieces = column(
            self.order.drafts,
            self.questions.drafts,
            self._advice,
            self._figure,
            self._batch,
            self._fates,
            self.questions,
            self.foes,
            grown(self._placing),
            grown(self._record),
            gap=10,
            margins=(14, 12, 14, 8),
        )
        # Outside what scrolls, so that they are always in the same place.
        record_keeping = frame(row(dice, STRETCH, amend, post, gap=2, margins=(8, 0, 12, 0)), "foot", height=48)
        returning = row(self._returning, margins=(14, 0, 14, 0))
        self.setLayout(
            column(grown(scrolling(pieces)), returning, self.order, record_keeping, gap=0, margins=(1, 0, 0, 0))
        )
        styled(self, "side")
        self.setFixedWidth(368)

    def _take_in_hand(self, who: str) -> None:
        self._steering.give(replace(self._steering.orders, placing=who))

    def _belongs(self, question: Question) -> bool:
        """A check that is called before initiative or after the fight is no part of it, but was asked for here."""
        check = check_of(self._desk.campaign, question)
        return (check or question).encounter == self._steering.orders.encounter

    def take_text(self, pasted: str) -> bool:
        if self.order.isVisible():
            return self.order.paste(pasted)
        return bool(self.questions.awaited) and self.questions.take_text(pasted)

    def refresh(self, scene: Scene) -> None:
        orders, encounter, campaign = self._steering.orders, scene.encounter, scene.campaign
        placing, figure = orders.tool is Tool.PLACE, encounter.figures.get(orders.chosen)
        self.foes.refresh(scene)
        # Neither while placing, or the list would move under the pointer.
        busy = placing or bool(figure) or self.foes.is_drafting or self.order.is_drafting
        self._advice.show_for((encounter.stage, busy), partial(self._advise, encounter.stage, busy))
        self._figure.show_figure(scene, None if placing else figure)
        self._batch.show_for(object(), partial(self._batch_button, scene))
        self._fates.show_fates(scene)
        self._returning.show_returning(campaign.characters.get(orders.placing) if placing else None)
        self._finish.show_for(next_step_of(scene), partial(finish_link, self._steering, scene))
        self.questions.refresh()
        self.order.refresh(scene)
        self._placing.setVisible(placing)
        self._record.setVisible(not placing)
        if placing:
            bench = [it for it in campaign.cast(Role.HERO) + campaign.cast(Role.FOE) if it.id not in encounter.figures]
            self._bench.show_people([profile_of(campaign, it.id) for it in bench], orders.placing)
        else:
            self._log.show_entries(self._desk.file.last_entries(encounter.id, _SHOWN_ENTRIES))

    def _advise(self, stage: Stage, busy: bool) -> QLayout | None:
        steering = self._steering
        if busy:
            return None
        advice = {
            Stage.PREPARING: tr("Drag figures into place, add more, then roll initiative."),
            Stage.RUNNING: tr(
                "Click a figure, then a cell to move or a foe to attack. A right click gives all else that it can do."
            ),
            Stage.FINISHED: tr("The fight is over. Wounds, Bennies and shields are on the sheets."),
        }[stage]
        place = button(
            tr("Place figures"),
            lambda: steering.give(replace(steering.orders, tool=Tool.PLACE)),
            glyph="plus",
            name="place",
        )
        return column(text(advice, "muted", wrap=True), place if stage is Stage.PREPARING else None, gap=8)

    def _batch_button(self, scene: Scene) -> QWidget | None:
        if scene.encounter.stage is Stage.FINISHED:
            fallen = FaceFate(tuple(scene.encounter.figures), scene.encounter.id)
            return (
                None
                if self._desk.why_not(fallen)
                else Doing(self._desk, tr("Roll for the fallen"), fallen, "fates", glyph="drop")
            )
        due = [
            it
            for it in scene.yet_to_act
            if scene.begins_with_rolls(it.id) and not scene.campaign.question_holding(it.id)
        ]
        words = tr("Recovery rolls for all ({count})", count=len(due))
        return (
            button(words, partial(self._desk.do, BeginTurns(scene.encounter.id)), glyph="bolt", name="begin-all")
            if len(due) > 1
            else None
        )

    def _ask_correction(self) -> None:
        from gui.screens.board.correction.dialog import ask_correction  # only now: it loads the reader of posts

        ask_correction(self, self._desk, self._steering.orders.encounter)

    def _fill_dice_menu(self, menu: QMenu) -> None:
        add_checks(menu, self, self._desk, self._steering.orders.encounter)
        menu.addSeparator()
        for option in ("app_rolls", "offer_rerolls"):
            for value in CHOICES[option]:
                chosen = getattr(self._desk.campaign.options, option) == value
                add_action(
                    menu,
                    tr(OPTIONS[option][value]),
                    partial(self._desk.do, SetOption(option, value)),
                    f"{option}:{value}",
                    checked=chosen,
                )
            menu.addSeparator()
