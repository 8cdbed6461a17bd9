"""The round and the phase, as the GM's bar and the players' window show them."""

from gui.language import tr
from gui.widgets.basics import Piece, text
from gui.wording.terms import SIDES, term
from rules.state.encounter import Side


def round_and_phase(number: int, side: Side) -> list[Piece]:
    phase = text(term(SIDES, side), f"phase-{side}", name="phase")
    phase.setFixedHeight(28)
    return [text(tr("Round {number}", number=number), "section", name="round"), phase]
