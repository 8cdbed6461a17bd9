"""Telling a post that was played before, and what has been added to it since."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from models.exchange.posts.pages.post import Post
from models.exchange.posts.pages.reader import posts_in
from rules.core.refusal import Refusal

_ALIKE = 0.6  # of the words of a post and of its rewriting
_DATED = re.compile(r"[0-9]{4}|[0-9]+[./][0-9]+[./][0-9]+")


class News(NamedTuple):
    post: Post | None  # what is still to be read, if anything is
    grown: bool = False  # it is the rest of a post that was played
    rewritten: Post | None = None  # that post, if its words or dice are no longer what they were


class Seen:
    """A post is known by its author, time, words and dice; not by its edit notes, rating or number."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._posts = [post for text in dict.fromkeys(texts) if text for post in _parsed(text)]

    def add(self, post: Post) -> None:
        self._posts.append(post)

    def news_in(self, post: Post) -> News:
        if not post.key:
            # With no time to tell them apart, «Гуннар в оборону» is a new order in each round. Dice do tell them apart.
            twins = (it for it in self._posts if post.rolls and _dice(it) == _dice(post) and _words(it) == _words(post))
            return News(None if any(twins) else post)
        for old in reversed(self._posts):
            if old.key != post.key:
                if post.rolls and post.text.strip() in old.text:  # the paste starts later in the same chat
                    return News(None)
            elif _starts_with(old, post):
                return News(None)
            elif _starts_with(post, old):
                return News(_rest(post, old), grown=True)
            elif _is_rewriting(post, old):
                return News(post, rewritten=old)
        return News(post)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> list[Post]:
    with suppress(Refusal):
        return posts_in(text)
    return []


def _parts(post: Post) -> tuple[list[str], ...]:
    return post.prose.split(), post.aside.split(), post.private.split()


def _words(post: Post) -> list[str]:
    return [word for part in _parts(post) for word in part]


def _dice(post: Post) -> list[object]:
    return [(tuple((die.sides, die.faces) for die in roll.dice), roll.total) for roll in post.rolls]


def _starts_with(post: Post, start: Post) -> bool:
    words = all(part[: len(begun)] == begun for part, begun in zip(_parts(post), _parts(start), strict=True))
    return words and _dice(post)[: len(start.rolls)] == _dice(start)


def _rest(post: Post, old: Post) -> Post:
    def after(text: str, begun: str) -> str:
        return re.sub(rf"\A\s*(?:\S+\s*){{{len(begun.split())}}}", "", text)

    return replace(
        post,
        prose=after(post.prose, old.prose),
        aside=after(post.aside, old.aside),
        private=after(post.private, old.private),
        rolls=post.rolls[len(old.rolls) :],
        doubts=tuple(doubt for doubt in post.doubts if doubt not in old.doubts),
    )


def _is_rewriting(post: Post, old: Post) -> bool:
    """A chat shows only the clock, so the same minute may be another day's."""
    if old.rolls and _dice(post)[: len(old.rolls)] == _dice(old):
        return True
    dated = post.header and _DATED.search(post.header.time)
    return bool(dated) or (not old.rolls and SequenceMatcher(None, _words(post), _words(old)).ratio() > _ALIKE)
