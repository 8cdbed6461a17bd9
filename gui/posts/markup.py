"""A post in each forum's markup. Whatever a user typed stays text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap

from gui.language import tr
from gui.posts.post import Post
from models.exchange.posts.rolls.reader import line_to_roll

_JOINER = "\N{WORD JOINER}"
_LONGEST_LINE = 900  # escaped and marked up, it still fits a Discord message


def _for_bbcode(words: str) -> str:
    """dm.am has no way to escape a bracket, and makes a dash of two hyphens."""
    return re.sub("-(?=-)", f"-{_JOINER}", words).replace("[", "［").replace("]", "］")


def _for_discord(words: str) -> str:
    return re.sub(r"[\\*_~|`<>#\[\]]|^[-+]|(?<=^\d)\.", r"\\\g<0>", words).replace("@", f"@{_JOINER}")


@dataclass(frozen=True, slots=True)
class Forum:
    key: str
    name: str
    escape: Callable[[str], str]
    bold: str
    dice: str
    code: tuple[str, str] | None
    longest: int | None = None
    spoiler: tuple[str, str] | None = None  # one for all the dice, where it takes a line of its own


FORUMS = {
    forum.key: forum
    for forum in (
        Forum("dm", "dm.am", _for_bbcode, "[b]{}[/b]", "{}", ("[code]", "[/code]"), None, ("[spoiler]", "[/spoiler]")),
        Forum("phpbb", "phpBB", _for_bbcode, "[b]{}[/b]", "[i]{}[/i]", ("[code]", "[/code]"), 60_000),
        Forum("discord", "Discord", _for_discord, "**{}**", "||{}||", ("```", "```"), 2000),
        Forum("plain", "", str, "{}", "  {}", None),
    )
}


def messages_of(post: Post, forum: Forum) -> list[str]:
    """More than one where the forum limits their length. They part at line ends, and each map closes its own fence."""
    messages = [""]
    for piece in _pieces(post, forum):
        if forum.longest and _length(messages[-1] + piece) > forum.longest:
            messages.append("")
        messages[-1] += piece + "\n"
    return [message.strip("\n") for message in messages]


def _length(words: str) -> int:
    """As a browser counts: an emoji is two."""
    return len(words.encode("utf-16-le", "replace")) // 2


def _pieces(post: Post, forum: Forum) -> Iterator[str]:
    def lines(words: str, pattern: str = "{}") -> list[str]:
        return [pattern.format(forum.escape(line)) for line in wrap(" ".join(words.split()), _LONGEST_LINE)]

    yield from lines(post.title, forum.bold)
    for heading, words in post.facts.items():
        first, *rest = lines(words)
        yield from (f"{forum.bold.format(forum.escape(heading))}: {first}", *rest)
    for line in post.story.lines:
        yield from lines(line, forum.bold if line in post.story.headings else "{}") or [""]
    if dice := [it for line in post.story.dice for it in lines(line, forum.dice)]:
        yield from ("", *lines(tr("Dice"), forum.bold))
        yield from ["\n".join(dice).join(forum.spoiler)] if forum.spoiler else dice
    yield ""
    yield from _as_code(post.map_rows, forum)
    for state in post.states:
        yield from lines(state)
    for prompt in post.prompts:
        yield from ("", *lines(prompt.head, forum.bold), *(it for note in prompt.notes for it in lines(note)))
        # A comment may be the name of a skill that a user made up.
        comments = (re.sub(r"[^\w ]+", " ", roll.comment).strip() for roll in prompt.rolls)
        rolls = [
            line_to_roll(forum.key, it.dice, words, it.aces) for it, words in zip(prompt.rolls, comments, strict=True)
        ]
        yield from _as_code(rolls, forum)


def _as_code(rows: Sequence[str], forum: Forum) -> Iterator[str]:
    at_once = (forum.longest - 20) // (max(map(len, rows)) + 1) if forum.longest and rows else len(rows) or 1
    for start in range(0, len(rows), at_once):
        block = "\n".join(rows[start : start + at_once])
        yield f"\n{block}\n".join(forum.code) if forum.code else block
