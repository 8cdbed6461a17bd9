"""Correcting an old entry of a fight, with a preview of all that would change."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import Piece, button, card, column, frame, grown, row, scrolling_column, text
from gui.widgets.dialogs import Dialog
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import Choice, check_box, committing, line_edit
from gui.widgets.section import Section
from gui.wording.changes import character_changes
from gui.wording.log import headline, lines_of
from gui.wording.numbers import dice_of
from gui.wording.refusals import file_error_text, refusal_text
from models.errors import FileError
from rules.core.refusal import Refusal
from rules.dice.faces import written
from rules.dice.roll import Roll
from rules.engine.entry import Entry
from rules.events.rulings import Changed, Corrected
from rules.history.correction import Amendment, Correction, Revised, correct, differences
from rules.history.record import Record
from rules.history.rerun import RollPlace, rolls_of
from rules.state.event import Secret


def ask_correction(parent: QWidget, desk: Desk, encounter: str) -> None:
    if record := desk.file.record(encounter):
        _CorrectionDialog(parent, desk, encounter, record).open()
    else:
        desk.informed.emit(tr("The fight has not begun. Until it has, use Undo."))


def _summary(entry: Entry) -> str:
    return "; ".join(line.head for line in lines_of(entry.events)) or tr("A roll is turned down")


class _CorrectionDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, encounter: str, record: Record) -> None:
        super().__init__(parent, tr("Correct the past"))
        self._desk, self._encounter, self._record = desk, encounter, record
        self._entries = {it.number: it.entry for it in record.entries}
        self._amendment = Amendment()
        self._correction: Correction | None = None
        self._editor, self._preview = Section(), Section()
        own = [(number, entry) for number, entry in self._entries.items() if entry.command]
        self._table = EntryTable([Column(tr("Entry")), Column(tr("Dice"), 110, right=True)], "entries")
        self._table.show_rows(
            [
                Listed(str(number), (_summary(entry), " · ".join(map(written, rolls_of(number, entry).values()))))
                for number, entry in own
            ]
        )
        self._table.select(str(own[-1][0]))
        self._table.picked.connect(self._start_over)
        self._ok = button(tr("Correct"), self._submit, "main", name="ok")
        side = frame(column(scrolling_column(self._editor, self._preview, gap=12)), width=440)
        self.lay_out([grown(row(grown(self._table), side, gap=16))], button(tr("Cancel"), self.reject), self._ok)
        self.fit_to(1080, 620)
        self._start_over()

    @property
    def _number(self) -> int:
        return int(self._table.key or 0)

    def _start_over(self) -> None:
        if self._number:
            self._editor.show_for(self._number, self._fields)
            self._amend(Amendment())

    def _fields(self) -> QLayout:
        number = self._number
        entry = self._entries[number]
        pieces: list[Piece] = [text(_summary(entry), "bold", wrap=True)]
        pieces += [
            self._faces_row(place, roll, entry, f"old-faces:{at}")
            for at, (place, roll) in enumerate(rolls_of(number, entry).items(), 1)
        ]
        if target := getattr(entry.command, "target", None):
            campaign = self._desk.campaign
            figures = [(who, campaign.characters[who].name) for who in campaign.encounters[self._encounter].figures]
            choice = Choice(figures, target, "target", tr("Target")).on_change(
                lambda who: self._amend(replace(self._amendment, commands={number: replace(entry.command, target=who)}))  # type: ignore
            )
            pieces.append(row(text(tr("Target"), "muted"), grown(choice)))
        if number != next(iter(self._entries)):  # without its initiative there would be no fight

            def remove(now: bool) -> None:
                self._amend(replace(self._amendment, removed=frozenset([number] if now else [])))

            pieces.append(check_box(tr("Remove this entry"), False, remove, "remove-entry"))
        return column(*pieces)

    def _faces_row(self, place: RollPlace, roll: Roll, entry: Entry, name: str) -> QLayout:
        about = next(event for event in entry.events if event.roll is roll)
        faces = committing(line_edit(written(roll), tr("Dice"), name), partial(self._type, place))
        faces.setFixedWidth(130)
        return row(grown(text(f"{headline(about)}, {dice_of(roll.ask)}", wrap=True)), faces)

    def _type(self, place: RollPlace, typed: str) -> None:
        self._amend(replace(self._amendment, faces={**self._amendment.faces, place: typed}))

    def _overrule(self, number: int, now: bool) -> None:
        overruled = self._amendment.overruled
        self._amend(replace(self._amendment, overruled=overruled | {number} if now else overruled - {number}))

    def _amend(self, amendment: Amendment) -> None:
        self._amendment, self._correction = amendment, None
        note = text(
            tr(
                "Retype a roll and press Enter, change the target, or remove the entry. "
                "All that followed is played again with its own dice."
            ),
            "muted",
            wrap=True,
        )
        if amendment != Amendment():
            try:
                self._correction = correct(self._record, self._desk.campaign, amendment)
            except Refusal as refusal:
                note = text(refusal_text(refusal), tone="blood", wrap=True, name="why")
                self._amendment = replace(amendment, faces=dict(list(amendment.faces.items())[:-1]))
        correction = self._correction
        self._ok.setEnabled(bool(correction))
        self._preview.show_for(object(), lambda: column(*self._consequences(correction), gap=8) if correction else note)

    def _consequences(self, correction: Correction) -> Iterator[Piece]:
        present = self._desk.campaign
        changes = [
            words
            for who in differences(present, correction.campaign, self._encounter)
            if (words := character_changes(present, correction.campaign, self._encounter, who))
        ]
        yield text(tr("What would change"), "section")
        yield text("\n".join(changes) or tr("Nobody ends up differently."), wrap=True, name="changes")
        misfits = [rerun for rerun in correction.entries if rerun.refusal or rerun.number in self._amendment.overruled]
        if misfits:
            yield card(
                text(tr("No longer fits, and is left out"), "bold"),
                *map(self._misfit, misfits),
                look="problem",
                name="misfits",
            )
        new = [
            (place, roll, rerun.now.entry)
            for rerun in correction.entries
            if rerun.now
            for place, roll in rerun.new_rolls.items()
        ]
        if new:
            rows = (
                self._faces_row(place, roll, entry, f"new-faces:{at}") for at, (place, roll, entry) in enumerate(new, 1)
            )
            yield card(
                text(tr("New rolls: keep the app's faces, or type others"), "bold", wrap=True), *rows, look="question"
            )

    def _misfit(self, rerun: Revised) -> QLayout:
        assert rerun.was
        refusal, forced = rerun.refusal, rerun.number in self._amendment.overruled
        allow = (
            check_box(tr("Allow as GM"), forced, partial(self._overrule, rerun.number), "allow")
            if forced or (refusal and refusal.can_be_overruled)
            else None
        )
        why = tr("That roll is no longer asked for.") if rerun.was.answers else refusal_text(refusal) if refusal else ""
        return column(
            text(_summary(rerun.was), wrap=True), text(why, "muted", wrap=True) if why else None, allow, gap=0
        )

    def _submit(self) -> None:
        if not self._correction:
            return
        entry = self._entries[self._number]
        what = entry.events[0].plain if entry.events else Changed()
        told = (Corrected(what=what, secrets=(Secret.ALL,)),)
        try:
            self._desk.correct(self._correction, told)
        except FileError as error:
            self._preview.show_for(error, partial(text, file_error_text(error), tone="blood", wrap=True))
        else:
            self.accept()
