"""Pasted posts that answer the awaited rolls, until the GM has accepted or closed them."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLayout

from gui.desk import Desk
from gui.importing.pasting import can_be_imported
from gui.language import tr
from gui.widgets.basics import Action, Piece, button, column, text
from gui.widgets.draft_list import DraftList, DraftRow
from gui.widgets.post_parts import dice_lines, his_words, reading_buttons
from gui.widgets.section import Section
from gui.wording.drafts import reason_text
from gui.wording.log import headline, lines_of
from gui.wording.refusals import refusal_text
from models.errors import FileError
from models.exchange.posts.drafts.answers import Answers, answers_in, posts_of
from models.exchange.posts.drafts.draft import Draft, Ruling, Status
from rules.core.refusal import Refusal
from rules.events.checks import PostsTaken
from rules.state.campaign import Campaign
from rules.state.question import Question

_NAME = "answers"
_LOOKED_BACK = 500  # entries


def holds_posts(pasted: str, campaign: Campaign) -> bool:
    """More than the one roll that a dice field takes."""
    try:
        posts = posts_of(pasted, campaign)
    except Refusal:
        return True  # too long, which pasting it will say
    return any(it.header for it in posts) or sum(bool(it.rolls) for it in posts) > 1


class PastedAnswers(Section):
    def __init__(self, desk: Desk, belongs: Callable[[Question], bool], redraw: Action) -> None:
        super().__init__()
        self._desk, self._belongs, self._redraw = desk, belongs, redraw
        self._pasted, self._rulings, self._accepted = "", dict[int, Ruling](), set[int]()
        self._seen: list[str] = []

    @property
    def is_open(self) -> bool:
        return bool(self._pasted)

    def paste(self, pasted: str) -> bool:
        desk = self._desk
        if can_be_imported(pasted, desk):
            return False
        seen = [entry.post for entry in desk.file.last_entries(None, _LOOKED_BACK)]
        try:
            found = answers_in(pasted, desk.campaign, self._belongs, seen).drafts
        except Refusal as refusal:
            desk.refused.emit(refusal_text(refusal), None)
            return True
        if not any(it.post.header or it.post.rolls or it.status is not Status.TALK for it in found):
            return False
        if not any(map(self._belongs, desk.campaign.questions.values())):
            desk.informed.emit(tr("No roll is awaited. Call for the check first, then paste the posts."))
            return True
        self._pasted, self._seen, self._rulings, self._accepted = pasted, seen, {}, set()
        self.forget()
        self._show_again()
        return True

    def _show_again(self) -> None:
        self._redraw()
        for shown in (it for it in self.findChildren(DraftList) if it.isVisibleTo(self)):
            shown.setFocus()

    def _close(self) -> None:
        self._pasted = ""
        self._redraw()

    def refresh(self) -> None:
        key = (self._pasted, self._desk.campaign, dict(self._rulings))
        self.show_for(key, self._list)

    def _list(self) -> QLayout | None:
        if not self._pasted:
            return None
        found = answers_in(self._pasted, self._desk.campaign, self._belongs, self._seen, self._rulings)
        left = {place: it for place, it in enumerate(found.drafts) if place not in self._accepted}
        shown = {place: it for place, it in left.items() if place in self._rulings or _matters(it)}
        sure = sum(it.status is Status.PLAYED for it in shown.values())
        seen = sum(it.status is Status.SEEN for it in left.values())
        talk = len(left) - len(shown) - seen
        notes = [tr("Read before: {number}.", number=seen)] * bool(seen)
        notes += [tr("With no roll to take: {number}.", number=talk)] * (talk > 0)
        made = DraftList(
            _NAME,
            tr("Rolls from the posts"),
            [self._row(place, it) for place, it in shown.items()],
            (tr("Accept ({count})", count=sure), partial(self._accept, found) if sure else None),
            self._close,
        )
        return column(made, text(" ".join(notes), "muted", wrap=True, name="seen") if notes else None)

    def _row(self, place: int, draft: Draft) -> DraftRow:
        header, characters = draft.post.header, self._desk.campaign.characters
        title = characters[draft.who].name if draft.who else header.names if header else tr("Whose?")
        again = button(tr("Choose again"), partial(self._settle, place, None), "link", name=f"again:{place}")
        skip = button(tr("Skip"), partial(self._settle, place, Ruling(skip=True)), "link", name=f"skip:{place}")
        below: list[Piece] = [his_words(draft)]
        if draft.uses or not (draft.unused and draft.reasons):  # or the reasons quote them
            below += (text(words, "muted", tone, wrap=True) for words, tone in dice_lines(draft))
        below += (text(reason_text(reason), tone="amber", wrap=True) for reason in draft.reasons)
        if draft.status is Status.PLAYED:
            below.append(text("\n".join(_outcome(draft)), "bold", wrap=True, name="outcome"))
        elif readings := [it for it in draft.readings if not it.ruling.skip]:
            below.append(reading_buttons(str(place), readings, partial(self._settle, place)))
        idle = draft.status not in (Status.PLAYED, Status.UNSURE)
        aside = again if place in self._rulings else None if idle else skip
        return DraftRow(str(place), title, "", beside=(aside,), below=below, idle=idle)

    def _settle(self, place: int, ruling: Ruling | None) -> None:
        self._rulings.pop(place, None)
        self._rulings |= {place: ruling} if ruling else {}
        self._show_again()

    def _accept(self, found: Answers) -> None:
        """As one change. What is still in doubt stays."""
        before = self._pasted, dict(self._rulings), set(self._accepted)
        played = {place for place, it in enumerate(found.drafts) if it.status is Status.PLAYED}
        self._accepted |= played
        self._rulings |= dict.fromkeys(played, Ruling(skip=True))
        if all(it.status is not Status.UNSURE for it in found.drafts):
            self._pasted = ""
        try:
            self._desk.bring_in(found.outcomes, title=PostsTaken())
        except FileError as error:
            self._pasted, self._rulings, self._accepted = before
            self._desk.report(error)


def _matters(draft: Draft) -> bool:
    return draft.status in (Status.PLAYED, Status.UNSURE) or (draft.status is Status.TALK and bool(draft.unused))


def _outcome(draft: Draft) -> Iterator[str]:
    before, after = draft.outcomes[0].before, draft.outcomes[-1].campaign
    if spent := max(0, before.characters[draft.who].bennies - after.characters[draft.who].bennies):
        yield tr("Bennies spent: {number}", number=spent)
    yield from (line.head for line in lines_of(event for event in draft.events if not event.roll))
    for question in (it for key, it in after.questions.items() if key not in before.questions):
        yield tr("A roll is awaited ({what}).", what=headline(question.step.about))
