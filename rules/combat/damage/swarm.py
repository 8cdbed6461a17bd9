"""A swarm's bites, which take no roll to hit."""

from itertools import product

from rules.board.cells import Cell, Facing
from rules.board.templates import Template, covered
from rules.catalogue.marks import PIERCING
from rules.combat.damage.harm import afflictions_of
from rules.combat.damage.hits import Hurt
from rules.derived.scene import Scene
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.monsters import SwarmBites

BITES = "attack:swarm"
"""Among the actions of its turn."""


def under_swarm(scene: Scene, who: str, target: str = "") -> list[str]:
    """A template with an even side has no middle cell, so it lies where it covers the target and the most enemies."""
    swarm, ability = scene.figure(who), scene.profile(who).abilities.swarm
    template = Template.SMALL if ability and ability.entry.id == "small-swarm" else Template.MEDIUM
    shifts = (0,) if scene.options.templates == "odd" else (0, -1)
    areas = [
        covered(template, Cell(swarm.cell.x + dx, swarm.cell.y + dy), Facing.N, scene.options)
        for dx, dy in product(shifts, shifts)
    ]
    prey = [
        it
        for it in scene.standing
        if not scene.profile(it.id).abilities.swarm and scene.terrain.in_sight(swarm.cell, it.cell)
    ]
    caught = max(
        ([it for it in prey if it.cell in area] for area in areas),
        key=lambda under: (
            any(it.id == target for it in under),
            sum(it.side is not swarm.side for it in under),
            -len(under),
        ),
    )
    return [it.id for it in caught]


def bite_of(scene: Scene, who: str, victim: str) -> Hurt:
    profile = scene.profile(who)
    dice = swarm.given.dice if (swarm := profile.abilities.swarm) else ()
    carries = afflictions_of(profile, natural=True)
    return Hurt(who, victim, dice, marks=(PIERCING,), carries=carries, least_armored=True)


@stored_step("swarm-over")
class SwarmOver(Step):
    who: str
    target: str = ""

    def run(self, play: Play) -> Steps:
        victims = [
            it for it in under_swarm(play.scene, self.who, self.target) if not play.campaign.question_holding(it)
        ]
        if victims:
            play.tell(SwarmBites(who=play.named(self.who), names=tuple(map(play.named, victims))))
        return [bite_of(play.scene, self.who, victim) for victim in victims]
