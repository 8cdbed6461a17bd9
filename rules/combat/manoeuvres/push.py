"""Pushing: back, with a shield, or off his feet. The three count as one action."""

from rules.combat.manoeuvres.base import check_shield
from rules.combat.manoeuvres.contests import (
    Contest,
    ContestAction,
    StartContest,
    hurt_by_strength,
    on_a_win,
    roll_to_win,
)
from rules.combat.movement.forced import away_from, knock_prone, push_back
from rules.combat.turns.turn import declared_turn
from rules.core.facts import Label
from rules.core.sums import Part
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Words, declare
from rules.engine.opposed import Reply
from rules.engine.play import Play
from rules.engine.steps import Steps

_RUN_UP = 3  # cells toward the foe, whatever they cost
_SHIELD_SIZES = (6, 10)  # kilograms from which a shield is medium, and large


def _rolls(scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    foe, here = scene.figure(it.target).cell, scene.figure(it.who).cell
    furthest = max(map(foe.distance, (here, *declared_turn(scene, it.who, 1).trail)))
    run_up = Part(2 * (furthest - foe.distance(here) >= _RUN_UP), "run-up")
    return roll_to_win(scene, it, "strength", run_up), scene.ask(it.target, "resist", "strength")


def _push_back(play: Play, reply: Reply, raises: int) -> Steps:
    direction = away_from(play.scene.figure(reply.target), play.scene.figure(reply.who).cell)
    push_back(play, reply.target, direction, 1 + raises)
    return ()


def _bash_back(play: Play, reply: Reply, raises: int) -> Steps:
    _push_back(play, reply, raises)
    profile = play.profile(reply.who)
    if not profile.shield:
        return ()
    size = 1 + sum(profile.gear(profile.shield).kg >= kg for kg in _SHIELD_SIZES)
    return [hurt_by_strength(play, reply, (), Part(size, "shield"))]


def _knock_prone(play: Play, reply: Reply, raises: int) -> Steps:
    knock_prone(play, reply.target)
    return ()


SHOVE = declare(
    ContestAction(
        verb=Contest.SHOVE,
        name=Label("Shove", "Толчок"),
        rolls=_rolls,
        outcome=on_a_win(_push_back),
        counts_as="push",
        reach=1,
        words=Words(
            ru="толкать, толкнуть, толчок, отталкивать, оттолкнуть, сталкивать, столкнуть, пихать, пихнуть, отпихивать",
            en="shove, push",
        ),
    )
)
SHIELD_SHOVE = declare(
    ContestAction(
        verb=Contest.SHIELD_SHOVE,
        name=Label("Shove with the shield", "Толчок щитом"),
        rolls=_rolls,
        outcome=on_a_win(_bash_back),
        counts_as="push",
        needs=check_shield,
        reach=1,
        words=Words(
            ru="толкать|толкнуть|толчок|отталкивать|оттолкнуть|сталкивать|столкнуть|пихать|таран|таранить + щитом",
            en="shield shove|push, shove|push|ram + with + shield",
        ),
    )
)
TRIP = declare(
    ContestAction(
        verb=Contest.TRIP,
        name=Label("Knock prone", "Сбить с ног"),
        rolls=_rolls,
        outcome=on_a_win(_knock_prone),
        counts_as="push",
        reach=1,
        words=Words(
            ru="подножка, подсечка, подсекать, подсечь, сбивать|сбить|валить|свалить + с + нога, повалить, "
            "опрокидывать, опрокинуть, сбивать|сбить|валить|свалить + земля|наземь",
            en="trip, knock + down|prone|over, sweep + leg",
        ),
    )
)
