"""The parts of a pasted post's row: its words, its dice, and a button for each reading."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gui.language import signed, tr
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Piece, button, column, row, text, tip
from gui.wording.drafts import reading_text
from gui.wording.log import roll_name
from models.exchange.posts.dice import Use
from models.exchange.posts.drafts.draft import Draft, Reading, Ruling, Status
from rules.dice.faces import written_begun

_AROUND, _MOST_SHOWN = 3, {Status.TALK: 12, Status.UNSURE: 40, Status.PLAYED: 12}  # words
_LONGEST_TIP, _LINE = 1500, 36  # characters


def his_words(draft: Draft) -> QLabel | None:
    """Those that the reader leaned on are marked, with a few of those around them. The tooltip has all."""
    comments = "\n".join(roll.comment for roll in draft.post.rolls).strip()
    read_there = draft.spans and draft.spans[-1].end > len(draft.text.rstrip()) - len(comments)
    words, pieces, done = draft.text if read_there else draft.text.rstrip().removesuffix(comments), list[str](), 0
    if not words.strip():
        return None
    for start, end in draft.spans:
        gap = _shortened(words[done:start], _AROUND * bool(done), _AROUND)
        pieces += [escape(gap), f'<b style="color: {colors().ice}">{escape(words[start:end])}</b>']
        done = end
    pieces.append(escape(_shortened(words[done:], _AROUND if draft.spans else _MOST_SHOWN[draft.status], 0)))
    label = text("".join(pieces), "muted", wrap=True, name="words")
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setToolTip(tip(draft.post.text[:_LONGEST_TIP]))
    return label


def _shortened(words: str, first: int, last: int) -> str:
    """To so many of its first and last words."""
    found = re.findall(r"\s*\S{1,30}\s*", words)
    if len(found) <= first + last + 1:
        return words
    return f"{''.join(found[:first])}… {''.join(found[len(found) - last :])}"


def reading_buttons(key: str, readings: Sequence[Reading], settle: Callable[[Ruling], object]) -> Piece:
    """Short ones share a line."""
    rows: list[list[Piece]] = []
    width = _LINE
    for at, reading in enumerate(readings, 1):
        caption = reading_text(reading.label)
        short = caption if len(caption) < _LINE else f"{caption[: _LINE - 2]}…"
        if width + len(short) > _LINE:
            rows.append([])
            width = 0
        rows[-1].append(
            button(short, partial(settle, reading.ruling), "chip", name=f"reading:{key}:{at}", hint=caption)
        )
        width += len(short) + 3
    return column(*(row(*buttons, STRETCH, gap=4) for buttons in rows), gap=4, margins=(0, 4, 0, 2))


def dice_lines(draft: Draft) -> Iterator[tuple[str, str]]:
    """Each line with its tone."""
    if draft.uses:
        yield " · ".join(map(_use, draft.uses)), ""
    elif draft.post.rolls and not draft.unused:
        yield "; ".join(roll.line for roll in draft.post.rolls), ""
    for use in draft.uses:
        if use.other_modifier is not None:
            theirs, ours = signed(use.other_modifier), signed(use.ask.modifiers.total)
            yield (
                tr(
                    "{roll}: the player counts {theirs}, and the app {ours}.",
                    roll=roll_name(use.ask),
                    theirs=theirs,
                    ours=ours,
                ),
                "amber",
            )
    if draft.unused:
        yield tr("Not needed: {rolls}", rolls="; ".join(roll.line for roll in draft.unused)), ""


def _use(use: Use) -> str:
    if not use.rolls:
        return tr("{roll}: not in the post", roll=roll_name(use.ask))
    lacks = tr("{dice} not in the post", dice=", ".join(f"d{sides}" for sides in use.missing)) if use.missing else ""
    faces = written_begun(use.ask, use.faces) if any(use.faces) else use.rolls[0].line
    return f"{roll_name(use.ask)} {faces}" + f" ({lacks})" * bool(lacks)
