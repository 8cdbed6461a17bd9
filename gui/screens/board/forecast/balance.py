"""How many of these foes make an even fight, or a hard one: a short forecast for each number that matters."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from gui.language import later, tr
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, button, column, grown, lined, scrolling_column, text
from gui.widgets.charts import bar_chart
from gui.widgets.dialogs import Dialog, form
from gui.widgets.inputs import Choice
from gui.widgets.section import Section
from gui.wording.chances import percent
from gui.wording.refusals import refusal_text
from models.forecasting import Forecaster
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.entry import Outcome
from rules.forecast.balance import MOST_FOES, Band, Difficulty, bands_in, next_to_try, number_for, with_so_many
from rules.forecast.run import Forecast, cast_of
from rules.state.encounter import Side

RUNS = 200
_A_LOOK_EVERY = 50  # ms
_DIFFICULTIES = {
    Difficulty.EASY: later("An easy fight"),
    Difficulty.EVEN: later("An even fight"),
    Difficulty.HARD: later("A hard fight"),
}


class BalanceDialog(Dialog):
    """It borrows the forecast's workers. `chosen` is given the commands that bring the foes to the number picked."""

    def __init__(
        self,
        parent: QWidget,
        scene: Scene,
        forecaster: Forecaster,
        chosen: Callable[[Sequence[Outcome]], None],
        *,
        cautious: bool,
    ) -> None:
        super().__init__(parent, tr("How many foes?"))
        self._scene, self._forecaster, self._chosen, self._cautious = scene, forecaster, chosen, cautious
        self._chances: dict[int, float] = {}
        self._trying: int | None = None
        self._most, self._why = MOST_FOES, ""
        self._look = QTimer(self, interval=_A_LOOK_EVERY)
        self._look.timeout.connect(self._take_result)
        self.finished.connect(self._stop)
        self._bands = Choice([(it, self._band_name(it)) for it in bands_in(scene)], name="band", about=tr("Foes"))
        self._bands.on_change(self._start)
        self._answer, self._status = Section(), text("", "muted", wrap=True, name="balance-status")
        self.lay_out(
            [form((tr("Foes"), self._bands)), grown(scrolling_column(self._answer)), self._status],
            button(tr("Close"), self.reject, name="close-balance"),
        )
        self.fit_to(640, 600)
        self._start()

    def _band_name(self, band: Band) -> str:
        names = ", ".join(map(self._scene.name, dict.fromkeys(band.kinds)))
        return tr("Mixed as now: {names}", names=names) if band.kinds[1:] else names

    def _start(self, _changed: object = None) -> None:
        self._chances, self._most, self._why = {}, MOST_FOES, ""
        self._try_next()

    def _stop(self) -> None:
        if self._look.isActive():
            self._look.stop()
            self._forecaster.stop()

    def _try_next(self) -> None:
        self._stop()
        band, scene = self._bands.value, self._scene
        while (count := next_to_try(band, self._chances, self._most)) is not None:
            try:
                changes = with_so_many(scene, band, count)
                cast = cast_of(changes[-1].campaign if changes else scene.campaign, scene.encounter.id)
            except Refusal as refusal:
                self._why = refusal_text(refusal)
                if count <= max((len(band.present), *self._chances)):
                    count = None
                    break
                self._most = count - 1  # there is no room for more
            else:
                self._forecaster.start(Forecast(cast, RUNS, 0, self._cautious))
                self._look.start()
                break
        self._trying = count
        self._show()

    def _take_result(self) -> None:
        if not self._forecaster.finished or self._trying is None:
            return
        try:
            self._chances[self._trying] = self._forecaster.so_far().share(Side.PARTY)
        except BrokenExecutor:
            self._stop()
            self._trying, self._why = None, tr("A worker was stopped by the system. Start the forecast again.")
            self._chances = {}
            self._show()
        else:
            self._try_next()

    def _show(self) -> None:
        if self._trying is None:
            scene, band = self._scene, self._bands.value
            others = [it.id for it in scene.not_out if it.side is Side.FOES and it.id not in band.present]
            notes = (
                self._why,
                tr("They fight beside: {names}.", names=", ".join(map(scene.name, others))) if others else "",
                tr("Each chance is from {runs} fights, and may be off by seven points.", runs=RUNS),
            )
            self._status.setText(" ".join(filter(None, notes)) if self._chances else self._why)
        else:
            self._status.setText(tr("Trying it with {count}…", count=self._trying))
        self._answer.show_for((self._bands.value, dict(self._chances), self._trying is None), self._findings)

    def _findings(self) -> QLayout:
        present = len(self._bands.value.present)
        bars = [
            (tr("{count} (now)", count=count) if count == present else str(count), chance, percent(chance))
            for count, chance in sorted(self._chances.items())
        ]
        return column(
            *map(self._verdict, Difficulty),
            12,
            text(tr("The party's chance, by their number"), "section"),
            bar_chart(bars, colors().ice, "chances") if bars else None,
            STRETCH,
            gap=2,
        )

    def _verdict(self, wanted: Difficulty) -> QWidget:
        key, title = wanted.name.lower(), text(tr(_DIFFICULTIES[wanted]), "bold")
        title.setMinimumSize(124, 44)
        count = number_for(wanted, self._chances) if self._trying is None else None
        if count is None:
            words = tr("No number of them comes near it") if self._trying is None and self._chances else "…"
            return lined(title, grown(text(words, "muted", wrap=True, name=f"number:{key}")))
        kinds = Counter(self._bands.value.kinds_of(count))
        foes = ", ".join(f"{self._scene.name(kind)} × {many}" for kind, many in kinds.items())
        chance = tr("The party wins {chance} of the time", chance=percent(self._chances[count]))
        return lined(
            title,
            grown(column(text(foes, wrap=True, name=f"number:{key}"), Elided(chance, "muted"), gap=0)),
            button(tr("Try it"), partial(self._choose, count), name=f"try:{key}"),
        )

    def _choose(self, count: int) -> None:
        self._chosen(with_so_many(self._scene, self._bands.value, count))
        self.accept()
