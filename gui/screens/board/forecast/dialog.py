"""The forecast's dialog: it plays the encounter out, and lets the GM try it with more foes or fewer."""

from concurrent.futures import BrokenExecutor
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.screens.board.forecast.balance import BalanceDialog
from gui.screens.board.forecast.charts import forecast_charts
from gui.widgets.basics import (
    STRETCH,
    Piece,
    add_action,
    button,
    grown,
    menu_button,
    row,
    scrolling_column,
    styled,
    text,
)
from gui.widgets.dialogs import Dialog, form, save_file
from gui.widgets.inputs import Choice, check_box, spin_box
from gui.widgets.section import Section
from gui.widgets.unavailable import enable_if
from gui.wording.odds import winners
from gui.wording.refusals import file_error_text, refusal_text
from models.errors import FileError
from models.exchange.fights.writer import run_toml
from models.forecasting import Forecaster
from rules.combat.setup.placing import PlaceFigure, RemoveFigure
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.dice.sources import AppDice
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.forecast.balance import bands_in
from rules.forecast.run import Forecast, cast_of
from rules.forecast.tally import Tally
from rules.state.character import Role
from rules.state.encounter import Side
from rules.tactics.approach import place_for_reserve

_RUNS = 1000
_A_LOOK_EVERY = 200  # ms


class ForecastDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str) -> None:
        super().__init__(parent, tr("Forecast: {name}", name=desk.campaign.encounters[encounter].name[:60]))
        self._desk, self._encounter = desk, encounter
        self._trials: list[Outcome] = []  # nothing is stored until the GM keeps them
        self._forecaster = Forecaster()
        self._forecast: Forecast | None = None
        self._tally = Tally()
        self._before: Tally | None = None
        self._look = QTimer(self, interval=_A_LOOK_EVERY)
        self._look.timeout.connect(self._show)
        self.finished.connect(self._close_down)
        self._charts = Section()
        self._progress = styled(QProgressBar(textVisible=False), name="progress")
        self._progress.setAccessibleName(tr("Runs"))
        self._count = text("", "muted", name="count")
        self._halt = button(tr("Stop"), self._stop, name="stop")
        self._runs = Choice([(it, tr("%n run(s)", count=it)) for it in (100, _RUNS, 5000)], _RUNS, "runs").on_change(
            self._start
        )
        self._runs.setAccessibleName(tr("Runs"))
        self._runs.setMinimumWidth(150)
        self._cautious = check_box(tr("No Wild Attacks"), False, self._start, "cautious")
        more = menu_button(tr("One foe more"), self._fill_more, glyph="plus", name="more-foes")
        fewer = menu_button(tr("One fewer"), self._fill_fewer, glyph="minus", name="fewer-foes")
        hint = tr("Find how many foes make an even fight, or a hard one")
        balance = button(tr("How many foes?"), self._ask_how_many, glyph="chart", name="balance", hint=hint)
        self._keep = button(tr("Keep these foes on the board"), self._keep_trials, "main", name="keep")
        tactics = tr("Everyone keeps the wall, attacks wildly, hooks, casts and spends Bennies. Nobody tries a trick.")
        body: list[Piece] = [
            row(more, fewer, balance, STRETCH, self._cautious, self._runs),
            row(grown(self._progress), self._count, self._halt),
            grown(scrolling_column(self._charts)),
            text(tactics, "muted", wrap=True),
        ]
        save = menu_button(tr("Save a run"), self._fill_runs, glyph="file", name="save-run")
        self.lay_out(body, save, button(tr("Close"), self.reject, name="cancel"), self._keep)
        self.fit_to(860, 660)
        self._start()

    @property
    def _scene(self) -> Scene:
        return Scene(self._trials[-1].campaign if self._trials else self._desk.campaign, self._encounter)

    def _start(self, _changed: object = None) -> None:
        self._stop()
        self._before, self._tally = self._tally if self._tally.runs else self._before, Tally()
        self._keep.setVisible(bool(self._trials))
        try:
            cast_list = cast_of(self._scene.campaign, self._encounter)
        except Refusal as refusal:
            self._complain(refusal_text(refusal))
            return
        # Not the campaign's seed: a forecast must not foretell the dice.
        self._forecast = Forecast(cast_list, self._runs.value, 0, self._cautious.isChecked())
        self._forecaster.start(self._forecast)
        self._look.start()
        self._show()

    def _complain(self, why: str) -> None:
        self._charts.show_for(why, lambda: text(why, tone="blood", wrap=True, name="why"))

    def _show(self) -> None:
        finished = self._forecaster.finished
        try:
            self._tally = tally = self._forecaster.so_far()
        except BrokenExecutor:
            self._look.stop()
            self._complain(tr("A worker was stopped by the system. Start the forecast again."))
            return
        if finished:
            self._look.stop()
        enable_if(self._halt, not finished, tr("No fights are being played now."))
        self._progress.setRange(0, self._runs.value)
        self._progress.setValue(tally.runs)
        self._count.setText(tr("{done} of {total}", done=tally.runs, total=self._runs.value))
        self._charts.show_for(
            (self._forecast, tally.runs),
            lambda: (
                forecast_charts(tally, self._scene, self._before)
                if tally.runs
                else text(tr("The first fights are being played…"), "muted")
            ),
        )

    def _stop(self) -> None:
        if self._look.isActive():
            self._forecaster.stop()
            self._show()

    def _close_down(self) -> None:
        self._look.stop()
        self._forecaster.close()

    # Trying other foes

    def _fill_more(self, menu: QMenu) -> None:
        for foe in (it for it in self._desk.campaign.cast(Role.FOE) if it.id not in self._scene.encounter.figures):
            add_action(menu, foe.name, partial(self._add, foe.id), f"more:{foe.id}")
        if menu.isEmpty():
            menu.addAction(tr("The campaign has no foes yet")).setEnabled(False)

    def _fill_fewer(self, menu: QMenu) -> None:
        scene = self._scene
        for figure in (it for it in scene.not_out if it.side is Side.FOES):
            add_action(
                menu,
                scene.name(figure.id),
                partial(self._try, RemoveFigure(self._encounter, figure.id)),
                f"fewer:{figure.id}",
            )

    def _add(self, foe: str) -> None:
        self._try(PlaceFigure(self._encounter, foe, place_for_reserve(self._scene, Side.FOES)))

    def _try(self, command: Step) -> None:
        try:
            self._trials.append(perform(self._scene.campaign, command, AppDice()))
        except Refusal as refusal:
            self._stop()
            self._complain(refusal_text(refusal))
        else:
            self._start()

    def _ask_how_many(self) -> None:
        self._stop()
        if not bands_in(self._scene):
            self._complain(tr("The campaign has no foes of whom there can be several."))
            return
        cautious = self._cautious.isChecked()
        dialog = BalanceDialog(self, self._scene, self._forecaster, self._trials.extend, cautious=cautious)
        dialog.accepted.connect(self._start)
        dialog.rejected.connect(self._go_on)
        dialog.open()

    def _go_on(self) -> None:
        if self._tally.runs < self._runs.value:
            self._tally = Tally()  # cut short, it is nothing to compare with
            self._start()

    def _keep_trials(self) -> None:
        try:
            self._desk.bring_in(self._trials)
        except FileError as error:
            self._stop()
            self._complain(file_error_text(error))
        else:
            self.accept()

    # Saving a run

    def _fill_runs(self, menu: QMenu) -> None:
        results = sorted(self._tally.results, key=lambda it: it.rounds)
        for side, words in winners().items():
            if alike := [it for it in results if it.winner is side]:
                add_action(
                    menu,
                    tr("A usual run: {outcome}", outcome=words.lower()),
                    partial(self._save, alike[len(alike) // 2].number),
                    f"run:{side}",
                )
        numbered = add_action(menu, tr("By its number") + "…", self._ask_number, "run:number")
        enable_if(numbered, results, tr("No run has ended yet."))

    def _ask_number(self) -> None:
        dialog, box = Dialog(self, tr("Save a run")), spin_box(1, 1, self._tally.runs, "number")
        dialog.accepted.connect(lambda: self._save(box.value()))
        ok = button(tr("Save a run") + "…", dialog.accept, "main", name="ok")
        dialog.lay_out([form((tr("By its number"), box))], button(tr("Cancel"), dialog.reject), ok)
        dialog.open()

    def _save(self, number: int) -> None:
        if forecast := self._forecast:
            name = f"{self._scene.encounter.name} {number}"
            save_file(self, self._desk, tr("Save a run"), name, ".toml", lambda: run_toml(forecast, number).encode())
