"""Play the foes: the button, and the draft of their phase that it opens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.language import tr
from gui.screens.board.encounters import ask_end_phase
from gui.screens.board.figure.conduct import fill_conduct_menu
from gui.screens.board.map.sketches import Sketch
from gui.screens.board.steering import Steering
from gui.widgets.basics import Elided, add_action, button, column, grown, menu_button, row
from gui.widgets.draft_list import DraftList, DraftRow
from gui.widgets.inputs import check_box
from gui.widgets.section import Section
from gui.wording.plans import conduct_text, plan_text, plan_warning
from models.errors import FileError
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.hook import Hook
from rules.combat.movement.run import Run
from rules.combat.setup.conduct import conduct_of
from rules.derived.scene import Scene
from rules.engine.awaited import awaited, throw_awaited
from rules.engine.entry import Outcome
from rules.events.turns import AwaitedThrown, FoesPlayed
from rules.state.encounter import Side, Stage
from rules.state.event import Event
from rules.tactics.approach import as_far_as
from rules.tactics.draft import Plan, PlayedBy, Wish, draft_phase, foes_due
from rules.tactics.playing import held_up_by, play_phase

_NAME = "foes-draft"


class FoesPanel(Section):
    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk = steering, steering.desk
        self._open_in: tuple[str, int] | None = None  # an encounter and a round
        self._wishes: dict[str, Wish] = {}
        self._then_end = True

    @property
    def is_drafting(self) -> bool:
        return bool(self._open_in)

    def refresh(self, scene: Scene) -> None:
        encounter = scene.encounter
        theirs = encounter.phase is Side.FOES
        if self._open_in and (self._open_in != (encounter.id, encounter.round) or not theirs or not foes_due(scene)):
            self._forget_draft()
        if self._open_in:
            self.show_for((scene.campaign, dict(self._wishes)), partial(self._draft, scene))
        else:
            offered, rolls = _can_play_foes(scene), len(awaited(scene.campaign, encounter.id))
            self.show_for((offered, theirs, rolls), partial(self._buttons, offered, theirs, rolls))

    def play(self) -> None:
        """Open the draft, first ending the party's phase if it is still that."""
        scene = self._steering.scene
        if not _can_play_foes(scene):
            return
        if scene.encounter.phase is Side.FOES:
            self._open()
        else:
            ask_end_phase(self._steering, self._open)

    def _open(self) -> None:
        encounter = self._steering.scene.encounter
        self._open_in = (encounter.id, encounter.round)
        self._steering.choose("")
        self._take_focus()

    def _take_focus(self) -> None:
        if drafts := [it for it in self.findChildren(DraftList) if it.isVisibleTo(self)]:
            drafts[0].setFocus()

    def _forget_draft(self) -> None:
        self._open_in, self._wishes = None, {}
        self._steering.view.show_sketches(_NAME, ())

    def _close(self) -> None:
        self._forget_draft()
        self._steering.changed.emit()

    def _buttons(self, offered: bool, theirs: bool, rolls: int) -> QLayout | None:
        hint = tr("Draft their whole phase, and look it over before any die is thrown") + " (F)"
        words = tr("Play the foes") if theirs or rolls else tr("End the phase and play the foes")
        look = "main" if theirs and not rolls else ""
        play = grown(button(words, self.play, look, glyph="next", name="play-foes", hint=hint)) if offered else None
        return row(play, self._throw_button(rolls), gap=6) if offered or rolls else None

    def _throw_button(self, rolls: int) -> QWidget | None:
        if not rolls:
            return None
        hint = tr("The app throws every awaited roll, and those that follow from it. It spends no Benny.")
        words = tr("Throw all ({count})", count=rolls)
        return grown(button(words, self._throw_awaited, glyph="dice", name="throw-awaited", hint=hint))

    def _throw_awaited(self) -> None:
        self._store(throw_awaited(self._desk.campaign, self._steering.orders.encounter), AwaitedThrown())

    def _store(self, outcomes: Sequence[Outcome], title: Event) -> bool:
        try:
            self._desk.bring_in(outcomes, title=title)
        except FileError as error:
            self._desk.report(error)
            return False
        return True

    # The draft

    def _draft(self, scene: Scene) -> QLayout:
        plans, view = draft_phase(scene, self._wishes), self._steering.view
        view.show_sketches(_NAME, [_sketch(scene, it) for it in plans])
        ours = [it for it in plans if it.played_by is PlayedBy.APP]
        ready = [it for it in ours if not held_up_by(scene, it)]
        ends = check_box(tr("and end the phase"), self._then_end, self._set_then_end, "then-end")
        could_end = ready == ours and all(it.played_by is not PlayedBy.GM for it in plans)
        accept = partial(self._accept, scene, plans) if ready or could_end else None
        made = DraftList(
            _NAME,
            tr("The foes' turns"),
            [self._row(scene, it) for it in plans],
            (tr("Accept ({count})", count=len(ready)), accept),
            self._close,
            ends if could_end else self._throw_button(len(awaited(scene.campaign, scene.encounter.id))),
        )
        made.pointed.connect(view.light_sketch)
        return column(made)  # inside, where the section looks for what had the focus

    def _set_then_end(self, wanted: bool) -> None:
        self._then_end = wanted

    def _accept(self, scene: Scene, plans: Sequence[Plan]) -> None:
        if not self._store(play_phase(scene, plans, then_end=self._then_end), FoesPlayed()):
            return
        now = self._steering.scene
        left = {it.id for it in foes_due(now)} if now.encounter.phase is Side.FOES else set()
        if not any(it.who in left for it in plans if it.played_by is PlayedBy.APP):
            self._forget_draft()
            self._steering.choose(next((it.who for it in plans if it.who in left and it.played_by is PlayedBy.GM), ""))

    def _row(self, scene: Scene, plan: Plan) -> DraftRow:
        conduct, fill = conduct_of(scene, plan.who), partial(self._fill_menu, scene, plan)
        beside = (
            Elided(conduct_text(scene, conduct).lower(), "muted") if conduct and not conduct.target else None,
            menu_button(tr("Change"), fill, "link", glyph="down", name=f"change:{plan.who}"),
        )
        words, warning = plan_text(scene, plan), plan_warning(scene, plan)
        return DraftRow(plan.who, scene.name(plan.who), words, warning, beside, idle=plan.played_by is not PlayedBy.APP)

    def _fill_menu(self, scene: Scene, plan: Plan, menu: QMenu) -> None:
        figure, wish, playing = plan.figure, plan.wish, replace(plan.wish, played_by=PlayedBy.APP)

        def add(to: QMenu, words: str, new: Wish, name: str, checked: bool) -> None:
            add_action(to, words, partial(self._wish, figure.id, new), name, checked=checked)

        for played_by, words in (
            (PlayedBy.APP, tr("Reveal him and play him") if figure.hidden else tr("The app plays him")),
            (PlayedBy.GM, tr("I play him myself")),
            (PlayedBy.NOBODY, tr("He stays hidden") if figure.hidden else tr("He skips his turn")),
        ):
            add(
                menu,
                words,
                replace(wish, played_by=played_by),
                f"by:{played_by.name.lower()}",
                plan.played_by is played_by,
            )
        menu.addSeparator()
        targets = menu.addMenu(tr("Target for this turn"))
        add(targets, tr("His own choice"), replace(wish, target=""), "target:", not wish.target)
        for hero in (it.id for it in scene.standing if it.side is not figure.side):
            add(targets, scene.name(hero), replace(playing, target=hero), f"target:{hero}", hero == wish.target)
        fill_conduct_menu(self._desk, scene, figure, conduct := menu.addMenu(tr("Conduct")))
        conduct.triggered.connect(lambda: self._wish(figure.id, replace(wish, target="")))
        if wish.cautious or ((attack := plan.first(Attack) or plan.first(Hook)) and attack.manner.wild):
            add(menu, tr("No Wild Attack"), replace(wish, cautious=not wish.cautious), "cautious", wish.cautious)

    def _wish(self, who: str, wish: Wish) -> None:
        self._wishes[who] = wish
        self._steering.choose(who if wish.played_by is PlayedBy.GM else "")
        self._take_focus()


def _can_play_foes(scene: Scene) -> bool:
    encounter = scene.encounter
    if encounter.stage is not Stage.RUNNING or scene.is_decided:
        return False
    return encounter.phase is Side.PARTY or bool(foes_due(scene))


def _sketch(scene: Scene, plan: Plan) -> Sketch:
    walked = as_far_as(scene.with_figures({plan.who: scene.figure(plan.who)}), plan.who, plan.path)
    targets = tuple(scene.figure(it).cell for it in plan.targets)
    name = scene.name(plan.who)
    return Sketch(plan.who, name, plan.figure.cell, plan.path, len(walked) if plan.first(Run) else None, targets)
