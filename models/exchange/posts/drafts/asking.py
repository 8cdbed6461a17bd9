"""Stopping a draft where the words allow several things."""

from collections.abc import Mapping, Sequence
from typing import TypeVar, cast

from models.exchange.posts.drafts.draft import Question
from models.exchange.posts.orders.reasons import Reason
from rules.core.facts import Phrase

T = TypeVar("T")


class UnclearError(Exception):
    def __init__(self, reason: Reason, question: Question, options: Sequence[tuple[Phrase, object]]) -> None:
        super().__init__(reason)
        self.reason, self.question, self.options = reason, question, options


def ask(
    answers: Mapping[Question, object], question: Question, reason: Reason, options: Sequence[tuple[Phrase, T]]
) -> T:
    """The GM's answer, if he has given one that is still among the options."""
    if question in answers and any(answers[question] == value for _, value in options):
        return cast(T, answers[question])
    raise UnclearError(reason, question, options)
