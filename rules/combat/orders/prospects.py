"""Whom a figure could attack in his turn, with what he has in hand."""

from typing import NamedTuple

from rules.board.cells import Cell, apart
from rules.combat.attack.command import Attack
from rules.combat.attack.odds import plain_attack, why_out_of_reach
from rules.combat.attack.plan import Plan
from rules.combat.movement.paths import Walker
from rules.combat.orders.walking_up import route_for
from rules.core.values import replace
from rules.derived.scene import Scene


class Prospect(NamedTuple):
    plan: Plan
    walks_to: Cell | None


def prospects(scene: Scene, who: str) -> list[Prospect]:
    """The foes in his reach or range, the nearest first; or with none, those whom he can walk up to."""
    figure = scene.figure(who)
    foes = sorted(
        (it for it in scene.standing if it.side is not figure.side), key=lambda it: apart(figure.cell, it.cell)
    )
    plans = (plain_attack(scene, who, foe.id) for foe in scene.foes_beside(figure) or foes)
    if in_reach := [Prospect(plan, None) for plan in plans if not why_out_of_reach(scene, plan)]:
        return in_reach
    routes = Walker(scene, who).routes()
    ways = ((foe.id, route_for(scene, Attack(scene.encounter.id, who, foe.id), routes)) for foe in foes)
    return [
        Prospect(plain_attack(scene.with_figure(replace(figure, cell=route.path[-1])), who, foe), route.path[-1])
        for foe, route in ways
        if route and route.path
    ]
