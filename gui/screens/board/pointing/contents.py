"""What the pointing card says: an action's modifiers and bands before it is rolled, or a path's risks."""

from collections.abc import Iterator
from dataclasses import replace

from gui.language import tr
from gui.screens.board.map.aim import Aim
from gui.screens.board.pointing.action_card import action_lines
from gui.screens.board.pointing.card import Line, words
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


def pointing_lines(scene: Scene, mover: Figure | None, aim: Aim) -> list[Line]:
    lines = [*action_lines(aim), *(_risks(scene, mover, aim.route) if mover and aim.route else ())]
    if mover and aim.there and (behind := shield_away_words(aim.there, aim.there.figure(mover.id))):
        lines.append(words(behind, "amber", name="own-shield-away"))
    if aim.why_not:
        lines.append(words(refusal_text(aim.why_not), "amber", bold=True, name="why-not"))
    elif mover and aim.command:
        if aim.turns:
            lines.append(words(tr("Turns {facing} first", facing=term(FACINGS, aim.turns)), "muted", name="turns"))
        if scene.begins_with_rolls(mover.id):
            lines.append(words(tr("His turn begins with a roll; the rest follows if it still can."), "muted"))
        if aim.action:
            lines.append(words(tr("Click to walk up and do it") if aim.route else tr("Click to do it"), "muted"))
    return lines


def shield_away_words(scene: Scene, figure: Figure) -> str:
    names = ", ".join(scene.name(it.id) for it in scene.foes_beside(figure) if faces_away(scene, figure, it.cell))
    return names and tr(
        "{who}: the shield faces away from: {names}", who=short_name(scene.name(figure.id)), names=names
    )


def _risks(scene: Scene, mover: Figure, route: Route) -> Iterator[Line]:
    for index, who in route.provokes:
        start, end = (mover.cell, *route.path)[index : index + 2]
        said = tr("Free attack: {who}, on the step to {cell}", who=scene.name(who), cell=str(end))
        yield words(said, "blood", bold=True, name="risk", sign="warning")
        # First Strike meets him where the step ends.
        there = scene.with_figure(replace(mover, cell=start if start in zone_of(scene, scene.figure(who)) else end))
        odds = odds_of(
            there, plan_attack(there, who, mover.id, arms.melee_arm(there.profile(who)), Manner(), free=True)
        )
        harm = percent(odds.shaken + sum(odds.wounds))
        yield words(
            tr("On the shield {shield}, Shaken or worse {harm}", shield=percent(odds.shield), harm=harm), "muted"
        )
