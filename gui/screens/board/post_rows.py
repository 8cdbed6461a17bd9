"""One post's draft as a row of a list: its words, dice and outcome, or its doubts with a button for each reading."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gui.language import local, signed, tr
from gui.posts.turn_line import turn_line
from gui.screens.board.action_menus import manner_words
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Piece, button, column, row, text, tip
from gui.widgets.draft_list import DraftRow
from gui.wording.drafts import reading_text, reason_text
from gui.wording.log import headline, roll_name
from gui.wording.numbers import capital
from gui.wording.terms import FACINGS, term
from models.exchange.posts.dice import Use
from models.exchange.posts.drafts.draft import Draft, Reading, Ruling, Status
from rules.combat.movement.move import Move
from rules.combat.turns.turn import BeginTurn
from rules.derived.scene import Scene
from rules.dice.faces import written_begun
from rules.engine.actions import find_action
from rules.engine.commands import FigureCommand

_AROUND, _MOST_SHOWN = 3, {Status.TALK: 12, Status.UNSURE: 40, Status.PLAYED: 12}  # words
_LONGEST_TIP, _LINE = 1500, 36  # characters


def draft_row(
    scene: Scene,
    key: str,
    draft: Draft,
    settle: Callable[[Ruling], object],
    aside: Piece = None,
    *,
    skipped: bool = False,
) -> DraftRow:
    title = author_text(scene, draft)
    below: list[Piece] = [_his_words(draft)]
    if draft.status is Status.TALK:
        why = tr("skipped") if skipped else tr("talk")
        return DraftRow(key, title, "", beside=(text(why, "muted"), aside), below=below, idle=True)
    below.append(text(order_text(scene, draft.commands), wrap=True) if draft.commands else None)
    below += (text(words, "muted", tone, wrap=True) for words, tone in _dice(draft))
    if draft.status is Status.PLAYED:
        below.append(text(_outcome(draft), "bold", wrap=True, name="outcome"))
    else:
        below += (text(reason_text(reason), tone="amber", wrap=True) for reason in draft.reasons)
        below.append(_readings(key, [it for it in draft.readings if not it.ruling.skip], settle))
    return DraftRow(key, title, "", beside=(aside,), below=below)


def author_text(scene: Scene, draft: Draft) -> str:
    header = draft.post.header
    return scene.name(draft.who) if draft.who else header.names if header else tr("Whose?")


def order_text(scene: Scene, commands: Sequence[FigureCommand]) -> str:
    """What it was read as: `To E5, attack → Raider 2 (Wild Attack).`"""

    def words(command: FigureCommand) -> str:
        if isinstance(command, Move):
            way = [tr("goes to {cell}", cell=str(command.path[-1]))] if command.path else []
            return ", ".join(way + [tr("facing {facing}", facing=term(FACINGS, it)) for it in [command.facing] if it])
        action, manner = find_action(command), command.choices.manner
        how = [tr("Wild Attack")] * manner.wild + [tr("Thrown")] * manner.throw + manner_words(manner) if manner else []
        targets = ", ".join(scene.name(who) for who in command.aimed_at if who != command.who)
        name = local(action.name).lower() if action else ""
        return name + f" → {targets}" * bool(targets) + f" ({', '.join(how).lower()})" * bool(how)

    deeds = [it for it in commands if not isinstance(it, BeginTurn)] or commands
    return capital(", ".join(filter(None, map(words, deeds)))) + "."


def _his_words(draft: Draft) -> QLabel | None:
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


def _readings(key: str, readings: Sequence[Reading], settle: Callable[[Ruling], object]) -> Piece:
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


def _dice(draft: Draft) -> Iterator[tuple[str, str]]:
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


def _outcome(draft: Draft) -> str:
    before, after = draft.outcomes[0].before, draft.outcomes[-1].campaign
    told = turn_line(before.characters[draft.who].named, draft.events)
    asked = (it.step.about for key, it in after.questions.items() if key not in before.questions)
    return " ".join(filter(None, (told, *(tr("A roll is awaited ({what}).", what=headline(about)) for about in asked))))
