"""All that a correction would change, with what a newer rule or entry would change set apart."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout

from gui.language import tr
from gui.posts.turn_line import entry_line
from gui.screens.board.correction.fields import Amending, faces_row
from gui.widgets.basics import STRETCH, Piece, button, card, column, row, text
from gui.widgets.inputs import check_box
from gui.wording.changes import character_changes
from gui.wording.refusals import refusal_text
from rules.history.correction import Correction, Revised, differences
from rules.state.campaign import Campaign

_AT_FIRST = 3
_Row = Callable[[], Piece]


def consequences(dialog: Amending, present: Campaign, correction: Correction, unfolded: set[str]) -> QLayout:
    """A long card shows only its first rows, so that the next is in sight, unless its name is in `unfolded`."""

    def unfold(name: str) -> None:
        unfolded.add(name)
        dialog.amend(dialog.amendment)

    def listed(title: str, rows: Iterable[_Row], name: str, look: str) -> Piece:
        every = list(rows)
        shown = every if name in unfolded or len(every) <= _AT_FIRST + 1 else every[:_AT_FIRST]
        pieces = [make() for make in shown]
        if rest := len(every) - len(shown):
            more = button(tr("Show %n more", count=rest), partial(unfold, name), "link", name=f"more:{name}")
            pieces.append(row(more, STRETCH))
        return card(text(title, "bold", wrap=True), *pieces, look=look, name=name) if pieces else None

    changes = _changes(correction.uncorrected, correction.campaign, correction.encounter)
    since = tr("Some of this has changed again since, outside this fight. Counts add up; the rest stays as it is now.")
    new_rolls = _new_rolls(dialog, correction)
    return column(
        text(tr("What the correction changes"), "section"),
        text(changes or tr("By now everyone is in the same state as before."), wrap=True, name="changes"),
        text(since, "muted", wrap=True, name="since") if correction.guessed else None,
        listed(tr("A newer rule or catalogue entry changes"), _newer(present, correction), "newer", "problem"),
        listed(tr("No longer fits, and is left out"), _misfits(dialog, correction), "misfits", "problem"),
        listed(tr("Added"), _added(correction), "added", "card"),
        listed(tr("New rolls: keep the app's faces, or type others"), new_rolls, "new-rolls", "question"),
        listed(tr("Goes differently"), _different(correction), "different", "card"),
        gap=8,
    )


def _changes(old: Campaign, new: Campaign, encounter: str) -> str:
    changes = (character_changes(old, new, encounter, who) for who in differences(old, new, encounter))
    return "\n".join(filter(None, changes))


def _was_and_now(was: str, now: str) -> QLayout:
    return column(text(tr("Was: {was}", was=was), "muted", wrap=True), text(now, wrap=True), gap=0)


def _newer(present: Campaign, correction: Correction) -> Iterator[_Row]:
    if changes := _changes(present, correction.uncorrected, correction.encounter):
        yield partial(text, changes, wrap=True)
    for revised in correction.entries:
        if revised.was and (today := revised.by_newer_rule):
            was = entry_line(revised.was)
            now = entry_line(today.outcome.entry) if today.outcome else today.refusal and refusal_text(today.refusal)
            if now != was:
                yield partial(_was_and_now, was, tr("By today's rules: {now}", now=now))


def _misfits(dialog: Amending, correction: Correction) -> Iterator[_Row]:
    overruled = dialog.amendment.overruled
    return (partial(_misfit, dialog, it) for it in correction.entries if it.refusal or it.number in overruled)


def _misfit(dialog: Amending, revised: Revised) -> QLayout:
    refusal, entry, forced = revised.refusal, revised.was, revised.number in dialog.amendment.overruled
    why = tr("That roll is no longer asked for.") if entry and entry.answers else refusal and refusal_text(refusal)
    may_allow = forced or (refusal and refusal.can_be_overruled)
    return column(
        text(entry_line(entry) if entry else tr("The late turn"), wrap=True),
        text(why, "muted", wrap=True) if why else None,
        check_box(tr("Allow as GM"), forced, partial(_overrule, dialog, revised), "allow") if may_allow else None,
        gap=0,
    )


def _overrule(dialog: Amending, revised: Revised, now: bool) -> None:
    overruled = dialog.amendment.overruled - {revised.number}
    dialog.amend(replace(dialog.amendment, overruled=overruled | {revised.number} if now else overruled))


def _added(correction: Correction) -> Iterator[_Row]:
    return (partial(text, entry_line(it.now.entry), wrap=True) for it in correction.entries if it.now and not it.was)


def _different(correction: Correction) -> Iterator[_Row]:
    """A blow that is no longer struck may leave everyone as he was, and would show nowhere else."""
    for revised in correction.entries:
        today = revised.by_newer_rule and revised.by_newer_rule.outcome
        before = today.entry if today else revised.was
        if before and revised.now and before.events != revised.now.entry.events:
            was, now = entry_line(before), entry_line(revised.now.entry)
            if was != now:
                yield partial(_was_and_now, was, tr("Now: {now}", now=now))


def _new_rolls(dialog: Amending, correction: Correction) -> Iterator[_Row]:
    new = ((place, roll, it.now.entry) for it in correction.entries if it.now for place, roll in it.new_rolls.items())
    return (partial(faces_row, dialog, *it, f"new-faces:{at}") for at, it in enumerate(new, 1))
