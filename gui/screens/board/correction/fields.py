"""What can be changed in one entry: its dice, its target, manner and path, and whether it happened at all."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QLayout

from gui.language import later, tr
from gui.posts.turn_line import entry_line
from gui.widgets.basics import Piece, column, grown, row, text
from gui.widgets.dialogs import form
from gui.widgets.dice_field import DiceField
from gui.widgets.inputs import Choice, check_box, committing, line_edit, spin_box
from gui.wording.log import headline
from gui.wording.numbers import REASONS, capital, dice_of
from gui.wording.refusals import refusal_text
from gui.wording.terms import term
from rules.board.cells import Cell
from rules.combat.movement.paths import Walker
from rules.combat.turns.turn import MOST_ACTIONS
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.dice.faces import written
from rules.dice.roll import Roll
from rules.engine.commands import Choices, FigureCommand
from rules.engine.entry import Entry
from rules.engine.manner import Called, Manner
from rules.history.correction import Amendment, manner_heeded
from rules.history.record import Record, Recorded
from rules.history.rerun import RollPlace, rolls_of

_SWITCHES = {
    "wild": later("Wild Attack"),
    "throw": later("Thrown"),
    "nonlethal": later("To knock out, not to kill"),
    "drop": later("The Drop +4"),
}


class Amending(Protocol):
    record: Record
    amendment: Amendment

    def amend(self, amendment: Amendment) -> None: ...

    def complain(self, why: str) -> None: ...


def entry_fields(dialog: Amending, recorded: Recorded) -> QLayout:
    number, entry = recorded.number, recorded.entry
    pieces: list[Piece] = [text(entry_line(entry), "bold", wrap=True)]
    pieces += [
        faces_row(dialog, place, roll, entry, f"old-faces:{at}")
        for at, (place, roll) in enumerate(rolls_of(number, entry).items(), 1)
    ]
    if isinstance(entry.command, FigureCommand):
        pieces += _ActionFields(dialog, recorded, entry.command).pieces()
    if recorded is not dialog.record.entries[0]:  # without its initiative there would be no fight

        def remove(now: bool) -> None:
            dialog.amend(replace(dialog.amendment, removed=frozenset([number] if now else [])))

        pieces.append(check_box(tr("Remove this entry"), False, remove, "remove-entry"))
    return column(*pieces)


def faces_row(dialog: Amending, place: RollPlace, roll: Roll, entry: Entry, name: str) -> QLayout:
    about, field = next(event for event in entry.events if event.roll is roll), DiceField(roll.ask, name, written(roll))

    def typed(_text: str) -> None:
        try:
            faces = {**dialog.amendment.faces, place: field.typed()}
        except Refusal as refusal:
            dialog.complain(refusal_text(refusal))
        else:
            dialog.amend(replace(dialog.amendment, faces=faces))

    committing(field, typed).setFixedWidth(130)
    return row(grown(text(f"{headline(about)}, {dice_of(roll.ask)}", wrap=True)), field)


class _ActionFields:
    def __init__(self, dialog: Amending, recorded: Recorded, command: FigureCommand) -> None:
        self._dialog, self._number, self._original = dialog, recorded.number, command
        self._scene = Scene(recorded.before, command.encounter)

    @property
    def _command(self) -> FigureCommand:
        command = self._dialog.amendment.commands.get(self._number)
        return command if isinstance(command, FigureCommand) else self._original

    def pieces(self) -> Iterator[Piece]:
        choices, heeded, fields = self._original.choices, manner_heeded(self._original), list[tuple[str, Any]]()
        if choices.target:
            figures = [(who, self._scene.name(who)) for who in self._scene.encounter.figures]
            target = Choice(figures, choices.target, "target").on_change(lambda who: self._change(Choices(target=who)))
            fields.append((tr("Target"), target))
        if choices.path is not None:
            path = line_edit(" ".join(map(str, choices.path)), tr("its last cell, or every cell"), "path")
            fields.append((tr("Path"), committing(path, self._walk)))
        if choices.manner and "called" in heeded:
            shots = [(None, "—"), *((it, capital(term(REASONS, f"called-{it}"))) for it in Called)]
            called = Choice(shots, choices.manner.called, "called").on_change(partial(self._in_manner, "called"))
            fields.append((tr("Called shot"), called))
        if choices.manner:
            actions = spin_box(choices.manner.actions, 1, MOST_ACTIONS, "actions")
            actions.valueChanged.connect(lambda count: self._set(self._command.declaring(count)))
            fields.append((tr("Actions"), actions))
        yield form(*fields)
        for switch, words in _SWITCHES.items() if choices.manner else ():
            if switch in heeded:
                on = getattr(choices.manner, switch)
                yield check_box(tr(words), on, partial(self._in_manner, switch), f"manner:{switch}")

    def _in_manner(self, field: str, value: Any) -> None:
        self._change(Choices(manner=replace(self._command.choices.manner or Manner(), **{field: value})))

    def _walk(self, typed: str) -> None:
        try:
            path = tuple(map(Cell.parse, re.findall(r"[^\s,;→>-]+", typed)))
        except ValueError as error:
            self._dialog.complain(tr("“{text}” is not a cell. Write it as C4.", text=str(error)))
            return
        route = Walker(self._scene, self._original.who).routes().get(path[0]) if len(path) == 1 else None
        self._change(Choices(path=route.path if route else path))

    def _change(self, to: Choices) -> None:
        self._set(self._command.changed(to))

    def _set(self, command: FigureCommand) -> None:
        commands = {} if command == self._original else {self._number: command}
        self._dialog.amend(replace(self._dialog.amendment, commands=commands))
