"""The card beside the pointer: an action's modifiers and bands before it is rolled, or a path's risks."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from gui.language import tr
from gui.screens.board.action_card import action_pieces
from gui.screens.board.aim import Aim
from gui.theme.palette import colors
from gui.widgets.basics import Glyph, Piece, card, grown, row, text
from gui.wording.chances import percent
from gui.wording.refusals import refusal_text
from gui.wording.terms import FACINGS, short_name, term
from rules.combat.attack.odds import odds_of
from rules.combat.attack.plan import plan_attack
from rules.combat.movement.paths import Route
from rules.combat.shields.cover import faces_away
from rules.derived import arms
from rules.derived.scene import Scene
from rules.derived.zones import zone_of
from rules.engine.manner import Manner
from rules.state.encounter import Figure

_WIDTH = 310


def pointing_card(scene: Scene, mover: Figure | None, aim: Aim) -> QWidget | None:
    pieces = [*action_pieces(aim), *(_risks(scene, mover, aim.route) if mover and aim.route else ())]
    if mover and aim.there and (behind := shield_away_words(aim.there, aim.there.figure(mover.id))):
        pieces.append(text(behind, tone="amber", wrap=True, name="own-shield-away"))
    if aim.why_not:
        pieces.append(text(refusal_text(aim.why_not), "bold", "amber", wrap=True, name="why-not"))
    elif mover and aim.command:
        if aim.turns:
            pieces.append(text(tr("Turns {facing} first", facing=term(FACINGS, aim.turns)), "muted", name="turns"))
        if scene.begins_with_rolls(mover.id):
            pieces.append(
                text(tr("His turn begins with a roll; the rest follows if it still can."), "muted", wrap=True)
            )
        if aim.action:
            pieces.append(text(tr("Click to walk up and do it") if aim.route else tr("Click to do it"), "muted"))
    return floating(*pieces) if pieces else None


def shield_away_words(scene: Scene, figure: Figure) -> str:
    names = ", ".join(scene.name(it.id) for it in scene.foes_beside(figure) if faces_away(scene, figure, it.cell))
    return names and tr(
        "{who}: the shield faces away from: {names}", who=short_name(scene.name(figure.id)), names=names
    )


def floating(*pieces: Piece) -> QWidget:
    made = card(*pieces, look="floating", gap=4, name="pointing")
    made.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return made


def put_beside(card: QWidget, parent: QWidget, cell: QRect, away_from: QRect) -> None:
    """On the side of the cell that does not hide the actor, as long as it fits."""
    card.setParent(parent)
    card.ensurePolished()
    height = card.heightForWidth(_WIDTH) if card.hasHeightForWidth() else card.sizeHint().height()
    right, left = cell.right() + 14, cell.left() - 14 - _WIDTH
    sides = (right, left) if away_from.left() <= cell.left() else (left, right)
    x = next((x for x in sides if 0 <= x <= parent.width() - _WIDTH), max(0, parent.width() - _WIDTH))
    card.setGeometry(x, max(4, min(cell.top(), parent.height() - height - 4)), _WIDTH, height)
    card.show()


def _risks(scene: Scene, mover: Figure, route: Route) -> Iterator[Piece]:
    for index, who in route.provokes:
        start, end = (mover.cell, *route.path)[index : index + 2]
        words = tr("Free attack: {who}, on the step to {cell}", who=scene.name(who), cell=str(end))
        yield row(
            Glyph("warning", colors().blood, 16), grown(text(words, "bold", "blood", wrap=True, name="risk")), gap=6
        )
        # First Strike meets him where the step ends.
        there = scene.with_figure(replace(mover, cell=start if start in zone_of(scene, scene.figure(who)) else end))
        odds = odds_of(
            there, plan_attack(there, who, mover.id, arms.melee_arm(there.profile(who)), Manner(), free=True)
        )
        harm = percent(odds.shaken + sum(odds.wounds))
        yield text(
            tr("On the shield {shield}, Shaken or worse {harm}", shield=percent(odds.shield), harm=harm), "muted"
        )
