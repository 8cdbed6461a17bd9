"""All the rolls in a text, whichever forum threw them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from models.exchange.posts.rolls import avrae, by_hand, dice_maiden, dm, paizo, phpbb, roll20, rpol, rusff, savagebot
from models.exchange.posts.rolls.formula import CUT, DIE
from models.exchange.posts.rolls.roll import Doubt, Flaw, Found

_LEFT_OVER = re.compile(
    rf"(?<!\w)(?<!на )(?<!to )(?:(?-i:(?![DKДК])){DIE}|(?-i:s)[0-9]{{1,2}}(?=[:+]))"
    rf"[^\s:=⇒]{{0,20}}(?: [+-] [0-9]{{1,3}})? ?[:=⇒→(\[][ (\[*]{{0,4}}[0-9]"
    rf"[^\n{CUT}]{{0,80}}|(?:Request|Total): ?[^\n{CUT}]{{0,80}}|\[dice=[^\n{CUT}]{{0,80}}|\brolling \S?[0-9]*d[0-9]+",
    re.I,
)
_MARKDOWN = re.compile(r"\*\*([^*\n]{0,80}[^*\s(])\*\*(?![0-9*])")
_PLAIN = str.maketrans(
    dict.fromkeys("\xad\u200b\u200e\u200f\u2060\u2068\u2069\ufeff\ufe0f`" + CUT, "")
    | dict.fromkeys("\xa0\u2009\u202f\t", " ")
    | dict.fromkeys("\r\u2028\u2029", "\n")
    | {"−": "-"}
)


def _left_over(text: str) -> Iterator[Found]:
    return (Found(*line.span(), doubts=(Doubt(Flaw.UNREADABLE, line[0]),)) for line in _LEFT_OVER.finditer(text))


# The stricter shapes come first: each reader sees only what those before it left.
_READERS: tuple[Callable[[str], Iterable[Found]], ...] = (
    dice_maiden.rolls,
    rpol.rolls,
    roll20.rolls,
    rusff.rolls,
    paizo.rolls,
    avrae.rolls,
    phpbb.rolls,
    phpbb.the_rest,
    dm.old_rolls,
    dm.numbered_rolls,
    dm.the_rest,
    savagebot.repeats,
    savagebot.rolls,
    dm.dm3_rolls,
    by_hand.sized_rolls,
    _left_over,
    by_hand.unsized_rolls,
    by_hand.stray_numbers,
)
_WRITERS = {
    "dm": dm.line_to_roll,
    "phpbb": phpbb.line_to_roll,
    "discord": savagebot.line_to_roll,
    "plain": by_hand.line_to_roll,
}


def line_to_roll(forum: str, dice: Sequence[int], comment: str, aces: bool = True) -> str:
    """What a player pastes on this forum (`dm`, `phpbb`, `discord` or `plain`) to throw these dice."""
    return _WRITERS[forum](dice, comment, aces)


def tidied(text: str) -> str:
    """Without soft hyphens, odd spaces and a chat's emphasis: what the readers expect."""
    text = _MARKDOWN.sub(r"\1", text.replace("\r\n", "\n").translate(_PLAIN).replace("~~", ""))
    return "\n".join(" ".join(line.split()) for line in text.split("\n"))


def rolls_in(text: str) -> tuple[list[Found], str]:
    """What a tidied text says of dice, in its order, and the text with `CUT` in place of all that."""
    everything = list[Found]()
    for reader in _READERS:
        pieces, done = list[str](), 0
        for found in sorted(reader(text), key=lambda found: found.start):
            start = max(done, found.start)
            pieces += [text[done:start], CUT * (found.end - start)]
            done = max(done, found.end)
            everything.append(found)
        text = "".join(pieces) + text[done:]
    return sorted(everything, key=lambda found: found.start), text
