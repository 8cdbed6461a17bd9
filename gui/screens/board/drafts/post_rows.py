"""One post's draft as a row of a list: its words, dice and outcome, or its doubts with a button for each reading."""

from collections.abc import Callable, Sequence

from gui.language import local, tr
from gui.posts.turn_line import turn_line
from gui.screens.board.figure.action_menus import manner_words
from gui.widgets.basics import Piece, text
from gui.widgets.draft_list import DraftRow
from gui.widgets.post_parts import dice_lines, his_words, reading_buttons
from gui.wording.drafts import reason_text
from gui.wording.log import headline
from gui.wording.numbers import capital
from gui.wording.terms import FACINGS, term
from models.exchange.posts.drafts.draft import Draft, Ruling, Status
from rules.combat.movement.move import Move
from rules.combat.turns.turn import BeginTurn
from rules.derived.scene import Scene
from rules.engine.actions import find_action
from rules.engine.commands import FigureCommand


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
    below: list[Piece] = [his_words(draft)]
    if draft.status is Status.TALK:
        why = tr("skipped") if skipped else tr("talk")
        return DraftRow(key, title, "", beside=(text(why, "muted"), aside), below=below, idle=True)
    below.append(text(order_text(scene, draft.commands), wrap=True) if draft.commands else None)
    below += (text(words, "muted", tone, wrap=True) for words, tone in dice_lines(draft))
    if draft.status is Status.PLAYED:
        below.append(text(_outcome(draft), "bold", wrap=True, name="outcome"))
    else:
        below += (text(reason_text(reason), tone="amber", wrap=True) for reason in draft.reasons)
        below.append(reading_buttons(key, [it for it in draft.readings if not it.ruling.skip], settle))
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


def _outcome(draft: Draft) -> str:
    before, after = draft.outcomes[0].before, draft.outcomes[-1].campaign
    told = turn_line(before.characters[draft.who].named, draft.events)
    asked = (it.step.about for key, it in after.questions.items() if key not in before.questions)
    return " ".join(filter(None, (told, *(tr("A roll is awaited ({what}).", what=headline(about)) for about in asked))))
