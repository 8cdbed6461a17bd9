"""All that a correction would change, with what a newer rule or entry would change set apart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout

from gui.language import tr
from gui.posts.turn_line import entry_line
from gui.screens.board.correction.fields import Amending, faces_row
from gui.widgets.basics import Piece, card, column, text
from gui.widgets.inputs import check_box
from gui.wording.changes import character_changes
from gui.wording.refusals import refusal_text
from rules.history.correction import Correction, Revised, differences
from rules.state.campaign import Campaign


def consequences(dialog: Amending, present: Campaign, correction: Correction) -> QLayout:
    changes = _changes(correction.uncorrected, correction.campaign, correction.encounter)
    since = tr("Some of this has changed again since, outside this fight. Counts add up; the rest stays as it is now.")
    return column(
        text(tr("What the correction changes"), "section"),
        text(changes or tr("By now everyone is in the same state as before."), wrap=True, name="changes"),
        text(since, "muted", wrap=True, name="since") if correction.guessed else None,
        _card(tr("A newer rule or catalogue entry changes"), list(_newer(present, correction)), "newer", "problem"),
        _card(tr("No longer fits, and is left out"), list(_misfits(dialog, correction)), "misfits", "problem"),
        _card(tr("Added"), list(_added(correction)), "added", "card"),
        _card(
            tr("New rolls: keep the app's faces, or type others"),
            list(_new_rolls(dialog, correction)),
            "new-rolls",
            "question",
        ),
        _card(tr("Goes differently"), list(_different(correction)), "different", "card"),
        gap=8,
    )


def _card(title: str, pieces: list[Piece], name: str, look: str) -> Piece:
    return card(text(title, "bold", wrap=True), *pieces, look=look, name=name) if pieces else None


def _changes(old: Campaign, new: Campaign, encounter: str) -> str:
    changes = (character_changes(old, new, encounter, who) for who in differences(old, new, encounter))
    return "\n".join(filter(None, changes))


def _newer(present: Campaign, correction: Correction) -> Iterator[Piece]:
    if changes := _changes(present, correction.uncorrected, correction.encounter):
        yield text(changes, wrap=True)
    for revised in correction.entries:
        if revised.was and (today := revised.by_newer_rule):
            was = entry_line(revised.was)
            now = entry_line(today.outcome.entry) if today.outcome else today.refusal and refusal_text(today.refusal)
            if now != was:
                yield text(tr("Was: {was}", was=was), "muted", wrap=True)
                yield text(tr("By today's rules: {now}", now=now), "muted", wrap=True)


def _misfits(dialog: Amending, correction: Correction) -> Iterator[Piece]:
    overruled = dialog.amendment.overruled
    for revised in (it for it in correction.entries if it.refusal or it.number in overruled):
        refusal, entry, forced = revised.refusal, revised.was, revised.number in overruled
        why = tr("That roll is no longer asked for.") if entry and entry.answers else refusal and refusal_text(refusal)
        allow = check_box(tr("Allow as GM"), forced, partial(_overrule, dialog, revised), "allow")
        yield column(
            text(entry_line(entry) if entry else tr("The late turn"), wrap=True),
            text(why, "muted", wrap=True) if why else None,
            allow if forced or (refusal and refusal.can_be_overruled) else None,
            gap=0,
        )


def _overrule(dialog: Amending, revised: Revised, now: bool) -> None:
    overruled = dialog.amendment.overruled - {revised.number}
    dialog.amend(replace(dialog.amendment, overruled=overruled | {revised.number} if now else overruled))


def _added(correction: Correction) -> Iterator[Piece]:
    return (text(entry_line(it.now.entry), wrap=True) for it in correction.entries if it.now and not it.was)


def _different(correction: Correction) -> Iterator[Piece]:
    """A blow that is no longer struck may leave everyone as he was, and would show nowhere else."""
    for revised in correction.entries:
        today = revised.by_newer_rule and revised.by_newer_rule.outcome
        before = today.entry if today else revised.was
        if before and revised.now and before.events != revised.now.entry.events:
            was, now = entry_line(before), entry_line(revised.now.entry)
            if was != now:
                yield column(
                    text(tr("Was: {was}", was=was), "muted", wrap=True),
                    text(tr("Now: {now}", now=now), wrap=True),
                    gap=0,
                )


def _new_rolls(dialog: Amending, correction: Correction) -> Iterator[Piece]:
    new = ((place, roll, it.now.entry) for it in correction.entries if it.now for place, roll in it.new_rolls.items())
    return (faces_row(dialog, place, roll, entry, f"new-faces:{at}") for at, (place, roll, entry) in enumerate(new, 1))
