"""The dice box, and the last roll made off the board that is no check's: a check has a card of its own."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QLayout

from gui.desk import Desk
from gui.language import number, signed, tr
from gui.widgets.basics import STRETCH, Elided, Piece, button, column, grown, row, styled, text, tip
from gui.widgets.inputs import line_edit
from gui.widgets.section import Section
from gui.wording.log import headline, plain_log
from gui.wording.numbers import capital, faces_of, reason, verdict
from rules.dice.roll import Count
from rules.events.checks import RollForCheck, RollForHelp, RollForSuit
from rules.events.days import Journeyed, SetsOut
from rules.sheet.rolls import RollDice
from rules.state.event import Event

_LOOKED_BACK = 30


def _is_shown(event: Event) -> bool:
    return bool(event.roll) and not isinstance(event, RollForCheck | RollForHelp | RollForSuit)


def _is_for_the_tray(events: tuple[Event, ...]) -> bool:
    """A journey's scores of rolls have their card in the saga."""
    return any(map(_is_shown, events)) and not any(isinstance(it, SetsOut | Journeyed) for it in events)


class DiceTray(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "card")
        self._desk = desk
        self._last = Section()
        self._box = line_edit("", tr("2d6+1, Persuasion+2"), "dice-box")
        self._box.setToolTip(
            tip(tr("Dice: 1d100, 2d6+1. Damage: Strength+d3. His trait: Notice−1 tracks in the snow."))
        )
        self._box.returnPressed.connect(self._roll)
        roll = button("", self._roll, glyph="dice", name="roll-dice", hint=tr("Roll"))
        self.setLayout(
            column(
                text(tr("Dice"), "section"), row(grown(self._box), roll, gap=6), self._last, margins=(14, 12, 14, 12)
            )
        )

    def _roll(self) -> None:
        from gui.checks.acting import throw_typed  # only now, since it loads the rules of the fight

        typed, chosen = self._box.text(), self._desk.chosen
        who = chosen.character.id if chosen else None
        if not (who and throw_typed(self._desk, who, typed)):
            self._desk.do(RollDice(typed, who))

    def refresh(self) -> None:
        entries = [events for events in self._desk.file.log(None, _LOOKED_BACK) if _is_for_the_tray(events)]
        events = entries[-1] if entries else ()
        self._last.show_for(events, partial(self._last_roll, events))

    def _last_roll(self, events: tuple[Event, ...]) -> QLayout | None:
        event = next((event for event in reversed(events) if event.roll), None)
        if not event or not (roll := event.roll):
            return None
        trait_roll = roll.ask.count is Count.BEST
        words = column(Elided(headline(event), "bold"), text(verdict(roll), "muted") if trait_roll else None, gap=0)
        pieces: list[Piece] = [
            row(text(number(roll.total), "huge", name="last-roll"), grown(words), gap=10),
            text(faces_of(roll), "muted", wrap=True),
            *(
                row(Elided(capital(reason(part))), STRETCH, text(signed(part.value), "bold"))
                for part in roll.ask.modifiers.parts
            ),
            *(text(headline(told), "bold", wrap=True) for told in events[events.index(event) :] if not told.roll),
        ]
        post = "\n".join(plain_log(events))
        copy = button(
            "",
            lambda: QGuiApplication.clipboard().setText(post),
            "link",
            glyph="copy",
            name="copy-roll",
            hint=tr("Copy"),
        )
        return column(*pieces, row(STRETCH, copy), gap=2)
