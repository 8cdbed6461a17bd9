"""A button that does a command."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from gui.desk import Desk
from gui.reports.refusals import refusal_text
from gui.widgets.basics import button, tip
from rules.steps import Step


def doing(desk: Desk, words: str, command: Step, name: str, look: str = "", glyph: str = "") -> QPushButton:
    """A refused one stays in sight, dashed, with its reason; a click lets the GM overrule."""
    made = button(words, partial(desk.do, command), look, glyph=glyph, name=name)
    if refusal := desk.why_not(command):
        made.setProperty("refused", True)
        made.setToolTip(tip(refusal_text(refusal)))
    return made
