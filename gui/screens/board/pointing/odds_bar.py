"""An attack's odds as a bar, and beside it those of the other ways to make it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.language import tr
from gui.screens.board.pointing.card import Line
from gui.theme.palette import REACHABLE, SHAKEN, SNOW, WOOD, colors
from gui.widgets.charts import draw_shares, draw_words
from gui.wording.chances import percent
from gui.wording.odds import outcomes
from rules.combat.attack.command import Attack
from rules.combat.attack.odds import Odds, odds_of
from rules.combat.attack.plan import Plan, plan_attack
from rules.combat.manoeuvres.hook import plan_hook
from rules.derived.arms import Arm
from rules.derived.scene import Scene
from rules.dice.chances import chance_of
from rules.engine.manner import Called, Manner

_LINE, _BAR = 18, 14
_FILLS = {
    "miss": "#D3DCE4",
    "shield": WOOD,
    "split": "#8A5F2B",
    "no-effect": "#8FA3B5",
    "shaken": SHAKEN,
    "wounds-1": "#E06A72",
    "wounds-2": SNOW.blood,
    "wounds-3": "#5C0E15",
}
_Shares = Sequence[tuple[str, float]]


def _shares(odds: Odds) -> _Shares:
    return [(_FILLS[key], chance) for key, (_, chance) in outcomes(odds).items()]


def _alternatives(scene: Scene, attack: Attack, arm: Arm, plan: Plan, odds: Odds) -> Iterator[tuple[str, _Shares, str]]:
    """Each one's name, bar and the figure that it is judged by."""

    def judged(name: str, odds: Odds) -> tuple[str, _Shares, str]:
        return name, _shares(odds), tr("wounds {chance}", chance=percent(sum(odds.wounds)))

    def compared(name: str, manner: Manner) -> tuple[str, _Shares, str]:
        return judged(name, odds_of(scene, plan_attack(scene, attack.who, attack.target, arm, manner)))

    manner, shielded = attack.manner, scene.profile(attack.target).shield
    yield judged(tr("As ordered"), odds)
    if plan.blow.way.missile:
        if manner.called is Called.WEAK_SPOT:
            yield compared(tr("Plain"), replace(manner, called=None))
        elif plan.caught:
            yield compared(tr("Weak spot"), replace(manner, called=Called.WEAK_SPOT))
        return
    yield compared(tr("Plain") if manner.wild else tr("Wild Attack"), replace(manner, wild=not manner.wild))
    if shielded and scene.profile(attack.who).shield:
        ask, parry = plan_hook(scene, attack.who, attack.target, manner)
        chance = chance_of(ask, parry.total)
        yield (
            tr("Hook"),
            [(_FILLS["miss"], 1 - chance), (REACHABLE, chance)],
            tr("hooks {chance}", chance=percent(chance)),
        )


def odds_bar(scene: Scene, attack: Attack, arm: Arm, plan: Plan) -> Line:
    odds = odds_of(scene, plan)
    legend = [(_FILLS[key], words, percent(chance)) for key, (words, chance) in outcomes(odds).items() if chance > 0]
    others = list(_alternatives(scene, attack, arm, plan, odds))
    others, rows = others if others[1:] else [], (len(legend) + 1) // 2

    def draw(painter: QPainter, box: QRectF) -> None:
        theme, half = colors(), box.width() / 2 + 6
        draw_shares(painter, QRectF(0, 3, box.width(), _BAR), _shares(odds))
        for index, (fill, words, chance) in enumerate(legend):
            line = QRectF(index // rows * half, _BAR + 6 + index % rows * _LINE, half - 12, _LINE)
            draw_shares(painter, QRectF(line.left(), line.top() + 4, 10, 10), [(fill, 1)])
            draw_words(painter, line.adjusted(15, 0, 0, 0), words, theme.text)
            draw_words(painter, line, chance, theme.text, right=True, bold=True)
        for index, (name, shares, figure) in enumerate(others):
            line = QRectF(0, _BAR + 12 + (rows + index) * _LINE, box.width(), _LINE)
            draw_words(painter, line.adjusted(0, 0, -150, 0), name, theme.muted)
            draw_shares(painter, QRectF(line.right() - 150, line.top() + 5, 62, 9), shares)
            draw_words(painter, line, figure, theme.text, right=True)

    height = _BAR + 8 + rows * _LINE + (6 + len(others) * _LINE) * bool(others)
    told = [*(f"{words} {chance}" for _, words, chance in legend), *(f"{name}: {figure}" for name, _, figure in others)]
    return Line(height, draw, "odds", ", ".join(told))
