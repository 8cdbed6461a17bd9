"""What the GM does to a check's rolls all at once: throw them, let them stand, or ask for them in a post."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.posts.checks import checks_post
from gui.widgets.post_dialog import ReadyPostDialog
from gui.wording.refusals import refusal_text
from models.errors import FileError
from rules.core.refusal import Refusal
from rules.engine.at_the_table import AtTheTable
from rules.engine.awaited import throw_these
from rules.engine.entry import Outcome
from rules.engine.play import Answer, perform
from rules.events.checks import RollsKept
from rules.events.turns import AwaitedThrown
from rules.saga.checks.typed import typed_check
from rules.state.checks import Check, Task
from rules.state.event import Event
from rules.state.question import Question


def throw_all(desk: Desk, belongs: Callable[[Question], bool]) -> None:
    _store(desk, throw_these(desk.campaign, belongs), AwaitedThrown())


def throw_typed(desk: Desk, who: str, typed: str) -> bool:
    """Returns False for a text that is no trait's name. The dice box throws, whoever is set to roll."""
    before = desk.campaign
    try:
        if not (call := typed_check(before, who, typed)):
            return False
        called = perform(before, call, AtTheTable(before))
    except Refusal as refusal:
        desk.refused.emit(refusal_text(refusal), None)
    else:
        _store(desk, [called, *throw_these(called.campaign, lambda it: it.id not in before.questions)])
    return True


def keep_all(desk: Desk, offers: Sequence[Question]) -> None:
    campaign, outcomes = desk.campaign, list[Outcome]()
    for offer in offers:
        outcomes.append(perform(campaign, Answer(offer.id, decline=True), AtTheTable(campaign)))
        campaign = outcomes[-1].campaign
    _store(desk, outcomes, RollsKept())


def _store(desk: Desk, outcomes: Sequence[Outcome], title: Event | None = None) -> None:
    try:
        desk.bring_in(outcomes, title=title)
    except FileError as error:
        desk.report(error)


def ask_post(parent: QWidget, desk: Desk, kept: Check | Task) -> None:
    """A task's post tells its last round, and a round's post its task's score."""
    campaign = desk.campaign
    if isinstance(kept, Task):
        post = checks_post(campaign, [it for it in campaign.checks.values() if it.task == kept.id][-1:], task=kept)
    else:
        post = checks_post(campaign, [kept], task=campaign.tasks.get(kept.task))
    ReadyPostDialog(parent, desk, post).open()
