"""A forecast's figures as charts."""

from collections import Counter
from collections.abc import Callable, Iterable
from decimal import Decimal

from PySide6.QtWidgets import QLayout

from gui.language import tr
from gui.theme.palette import WOOD, colors
from gui.widgets.basics import STRETCH, Piece, column, grown, row, text
from gui.widgets.charts import bar_chart, draw_shares, histogram
from gui.widgets.meters import Drawing
from gui.wording.chances import percent
from gui.wording.odds import winners
from rules.derived.scene import Scene
from rules.forecast.tally import Tally
from rules.state.encounter import Side


def forecast_charts(tally: Tally, scene: Scene, before: Tally | None) -> QLayout:
    """`before` is the forecast that the GM is comparing with."""
    theme = colors()
    fills = {Side.PARTY: theme.ice, None: theme.edge, Side.FOES: theme.blood}
    shares = [(fill, tally.share(side)) for side, fill in fills.items()]
    verdict = row(
        text(percent(tally.share(Side.PARTY)), "huge", "ice", name="party-wins"),
        text(f"± {percent(tally.margin, 1)}  {tr('The party wins').lower()}", "trait"),
        text(tr("It was {chance}.", chance=percent(before.share(Side.PARTY))), "bold", name="was") if before else None,
        STRETCH,
        text(" · ".join(f"{winners()[side]} {percent(tally.share(side))}" for side in (None, Side.FOES)), "muted"),
        gap=10,
    )
    lengths = Counter((it.rounds, it.winner) for it in tally.results)
    stacks = {rounds: [(fill, lengths[rounds, side]) for side, fill in fills.items()] for rounds, _ in lengths}
    mean = tr("Rounds, on average: {rounds}", rounds=round(Decimal(tally.rounds), 1))
    rounds = histogram(stacks, 120, "rounds")
    rounds.setAccessibleName(mean)
    figures = scene.encounter.figures
    party = [who for who in figures if figures[who].side is Side.PARTY]
    bearers = [who for who in figures if scene.profile(who).shield]

    def chart(title: str, chance: Callable[[str], float], people: Iterable[str], fill: str, name: str) -> list[Piece]:
        bars = [(scene.name(who), chance(who), percent(chance(who))) for who in people]
        return [text(title, "section"), bar_chart(bars, fill, name)] if bars else []

    lost = {
        side: round(Decimal(sum(tally.loses_shield(who) for who in bearers if figures[who].side is side)), 1)
        for side in Side
    }
    shields = tr(
        "Shields lost, on average: {ours} by the party, {theirs} by the foes.",
        ours=lost[Side.PARTY],
        theirs=lost[Side.FOES],
    )
    return column(
        verdict,
        Drawing(0, 18, lambda painter, box: draw_shares(painter, box, shares)),
        8,
        row(
            grown(column(*chart(tr("Risk of falling"), tally.falls, party, theme.blood, "falls"), STRETCH)),
            grown(
                column(
                    *chart(
                        tr("Risk of losing the shield"),
                        tally.loses_shield,
                        (it for it in bearers if it in party),
                        WOOD,
                        "shields",
                    ),
                    STRETCH,
                )
            ),
            gap=24,
        ),
        text(shields, "muted", wrap=True) if bearers else None,
        8,
        text(mean, "section"),
        rounds,
    )
