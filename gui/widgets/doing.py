"""A button that does a command."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from gui.desk import Desk
from gui.widgets.basics import fit_out, tip
from gui.wording.refusals import refusal_text
from rules.engine.steps import Step


class Doing(QPushButton):
    """A refused one stays in sight, dashed, with its reason; a click lets the GM overrule."""

    def __init__(self, desk: Desk, words: str, command: Step, name: str, look: str = "", glyph: str = "") -> None:
        super().__init__()
        self._desk, self._command, self._hint = desk, command, ""
        fit_out(self, words, partial(desk.do, command), look, glyph=glyph, name=name)
        self.ask_again()

    def explain(self, hint: str) -> None:
        """What it does, for its tooltip from the next `ask_again` on."""
        self._hint = hint

    def ask_again(self) -> None:
        refusal = self._desk.why_not(self._command)
        self.setToolTip(tip("\n".join(filter(None, (refusal_text(refusal) if refusal else "", self._hint)))))
        self.setFlat(bool(refusal))  # which the style sheet draws dashed
