"""A pasted text as posts."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from models.exchange.posts.pages import furniture
from models.exchange.posts.pages.chats import COMMAND, MENTION, Exchange, exchanges_of
from models.exchange.posts.pages.headers import Kind, headings_in
from models.exchange.posts.pages.post import Header, Post
from models.exchange.posts.rolls import dm
from models.exchange.posts.rolls.formula import CUT
from models.exchange.posts.rolls.reader import rolls_in, tidied
from models.exchange.posts.rolls.roll import Doubt, Flaw, Found, PostedRoll
from rules.core import limits
from rules.core.refusal import No, Refusal


def posts_in(text: str) -> list[Post]:
    """The posts of a copied page or chat, in order. With no headers, each line is one, with the rolls that follow it.

    Raises `Refusal` past the limits `PASTE`, `PASTE_NUMBERS` and `POSTS`, and never otherwise.
    """
    if len(text) > limits.PASTE:
        raise Refusal(No.IMPOSSIBLE, "paste-too-long", most=limits.PASTE)
    if len(re.findall("[0-9]+", text)) > limits.PASTE_NUMBERS:
        raise Refusal(No.IMPOSSIBLE, "too-many-numbers", most=limits.PASTE_NUMBERS)
    return [*map(_within_limit, _posts(tidied(text)))]


def _within_limit(post: Post) -> Post:
    if len(post.rolls) <= limits.POST_ROLLS:
        return post
    first_unread = Doubt(Flaw.UNREADABLE, post.rolls[limits.POST_ROLLS].line)
    return replace(post, rolls=post.rolls[: limits.POST_ROLLS], doubts=(*post.doubts, first_unread))


def _posts(page: str) -> list[Post]:
    headings = headings_in(page)
    if not headings:
        return _lines(page)
    _check_count(len(headings))
    ends = [*(heading.start for heading in headings[1:]), len(page)]
    posts, said = _cut_off(page[: headings[0].start]), set[str]()
    for kind, run in groupby(zip(headings, ends, strict=True), key=lambda pair: pair[0].kind):
        messages = [(head.header, page[head.start : head.end], page[head.end : end]) for head, end in run]
        if kind is Kind.CHAT:
            posts += map(_in_chat, exchanges_of(messages))
            continue
        for header, heading, body in messages:
            read = _on_dm if kind is Kind.DM else _post
            posts.append(read(header, (heading + body).strip(), furniture.own_words(body, said)))
            said.update(body.split("\n"))
    return posts


def _check_count(posts: int) -> None:
    if posts > limits.POSTS:
        raise Refusal(No.IMPOSSIBLE, "too-many-posts", most=limits.POSTS)


def _rolls(found: Sequence[Found]) -> tuple[PostedRoll, ...]:
    return tuple(roll for each in found for roll in each.rolls)


def _doubts(found: Sequence[Found]) -> tuple[Doubt, ...]:
    return tuple(doubt for each in found for doubt in each.doubts)


def _post(header: Header | None, text: str, body: str) -> Post:
    found, rest = rolls_in(body)
    return _assembled(header, text, found, rest)


def _assembled(header: Header | None, text: str, found: Sequence[Found], rest: str, after: str = "") -> Post:
    """`rest` is the body without its rolls, and `after` is more of it that is known to be out of character."""
    rest, private = furniture.parted_from_private(furniture.without_notes(rest))
    after, more_private = furniture.parted_from_private(furniture.without_notes(after))
    prose, aside = furniture.parted_from_asides(rest)
    doubts = _doubts(found)
    if furniture.SPOILER in text and not found:
        doubts += (Doubt(Flaw.CLOSED_SPOILER, furniture.SPOILER),)
    parts = map(furniture.as_prose, (prose, f"{aside}\n{after}", f"{private}\n{more_private}"))
    return Post(header, text, next(parts), next(parts), next(parts), _rolls(found), doubts)


def _on_dm(header: Header, text: str, body: str) -> Post:
    """The forum's own rolls stand together after the prose. Any others were typed by the player."""
    found, rest = rolls_in(body)
    starts = [block.start() for block in dm.BLOCK.finditer(body)]
    if not starts:
        forged = [roll for roll in _rolls(found) if dm.looks_like_ours(roll.line)]
        return _doubting(_assembled(header, text, found, rest), forged)
    headings = [start for start in starts if body.startswith("Результаты", start)]
    start = headings[-1] if headings else starts[0]
    end = len(rest) - len(rest[start:].lstrip(f"{CUT} \n.…"))
    # Players often retell their rolls in the comment under the block.
    found = [each for each in found if each.start < end or not all(roll.typed for roll in each.rolls) or each.doubts]
    forged = [roll for each in found if not start <= each.start < end for roll in each.rolls]
    post = _assembled(header, text, found, rest[:start], rest[end:])
    return _doubting(replace(post, rolls=_rolls([each for each in found if start <= each.start < end])), forged)


def _doubting(post: Post, forged: Sequence[PostedRoll]) -> Post:
    return replace(post, doubts=(*post.doubts, *(Doubt(Flaw.LOOK_ALIKE, roll.line) for roll in forged)))


def _in_chat(exchange: Exchange) -> Post:
    said = furniture.own_words("\n".join(exchange.said), ())
    post = _post(exchange.header, "\n".join(exchange.text), MENTION.sub(_unless_words, COMMAND.sub("", said)))
    found, _ = rolls_in("\n".join(exchange.answers))
    thrown = tuple(replace(roll, typed=False) for roll in _rolls(found))
    doubts = (*post.doubts, *_doubts(found))
    unanswered = COMMAND.findall(said)[len(found) + len(post.rolls) :]
    doubts += tuple(Doubt(Flaw.NO_RESULT, command) for command in unanswered)
    # Beside a bot's rolls, a lone number such as "урон 8" only retells one of them.
    typed = [roll for roll in post.rolls if not thrown or sum(len(die.faces) for die in roll.dice) > 1]
    return _doubting(replace(post, rolls=(*thrown, *typed), doubts=doubts), typed if thrown else ())


def _unless_words(mention: re.Match[str]) -> str:
    """A mention on a line of its own heads a bot's answer that was copied without its header."""
    return "" if mention.string[mention.end() : mention.end() + 1] in "\n" else mention[0]


def _cut_off(lead: str) -> list[Post]:
    """What stands above the first header is the site's own, unless it has rolls."""
    post = _post(None, lead.strip(), lead)
    if all(roll.typed for roll in post.rolls):
        return []
    return [replace(post, doubts=(Doubt(Flaw.NO_HEADER, post.text.partition("\n")[0]), *post.doubts))]


def _lines(page: str) -> list[Post]:
    found, rest = rolls_in(page)
    starts = [*_line_starts(rest)]
    _check_count(len(starts))
    if not starts and not found:
        return []
    starts[:1] = [0]
    shares: list[list[Found]] = [[] for _ in starts]
    for each in found:
        shares[bisect_right(starts, each.start) - 1].append(each)
    return [
        _assembled(None, page[start:end].strip(), share, MENTION.sub(_unless_words, COMMAND.sub("", rest[start:end])))
        for start, end, share in zip(starts, [*starts[1:], len(page)], shares, strict=True)
    ]


def _line_starts(rest: str) -> Iterator[int]:
    """Of the lines that have words of their own."""
    for line in re.finditer(r"[^\n]+", rest):
        words = furniture.without_notes(MENTION.sub(_unless_words, COMMAND.sub("", line[0])))
        if re.search(r"[^\W\d_]", words):
            yield line.start()
