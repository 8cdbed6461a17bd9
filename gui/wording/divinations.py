"""What the runes answered."""

from gui.language import later, tr
from gui.wording.events import RUNES
from gui.wording.terms import term
from rules.state.runes import Omen

ANSWERS = {"yes": later("Yes"), "no": later("No"), "maybe": later("Maybe")}


def answer_text(omen: Omen, answer: str) -> str:
    if omen in (Omen.SILENCE, Omen.BROKEN):
        return tr(RUNES[f"omen-{omen}"])
    return term(ANSWERS, answer) or "…"
