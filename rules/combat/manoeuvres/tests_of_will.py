"""Taunt and Intimidation."""

from functools import partial

from rules.catalogue.entries import Stat
from rules.combat.manoeuvres.contests import (
    Contest,
    ContestAction,
    StartContest,
    on_a_win,
    roll_to_win,
    shake_on_a_raise,
)
from rules.combat.turns.turn import check_focus
from rules.core.facts import Label
from rules.core.refusal import No
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Words, declare
from rules.engine.opposed import Reply
from rules.engine.play import Play
from rules.engine.steps import Steps
from rules.engine.takes import Target
from rules.events.manoeuvres import WillWon


def _rolls(skill: str, resisted_with: str, scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    resisting = scene.profile(it.target).parts(Stat.RESIST_WILL)
    return roll_to_win(scene, it, skill), scene.ask(it.target, "resist", resisted_with, *resisting)


@on_a_win
def _gain_upper_hand(play: Play, reply: Reply, raises: int) -> Steps:
    actor = play.scene.figure(reply.who)
    play.put_figure(replace(actor, upper_hand=(*actor.upper_hand, reply.target)))
    play.tell(WillWon(**reply.names(play)))
    return shake_on_a_raise(play, reply.target, raises)


def _check_can_fear(play: Play, who: str, target: str) -> None:
    if "fear" in play.profile(target).abilities.immune:
        play.forbid(No.NO_TARGET, "fearless", target=play.name(target))


TAUNT = declare(
    ContestAction(
        verb=Contest.TAUNT,
        name=Label("Taunt", "Провокация"),
        rolls=partial(_rolls, "taunt", "smarts"),
        outcome=_gain_upper_hand,
        needs=check_focus,
        words=Words(
            ru="провоцировать, спровоцировать, провокация, дразнить, насмехаться, насмешка, высмеивать, высмеять, "
            "оскорблять, оскорбить, издеваться, глумиться, подначивать, ~поносить",
            en="taunt, mock, jeer, insult, ridicule, provoke, goad",
        ),
    )
)
INTIMIDATION = declare(
    ContestAction(
        verb=Contest.INTIMIDATION,
        name=Label("Intimidation", "Запугивание"),
        rolls=partial(_rolls, "intimidation", "spirit"),
        outcome=_gain_upper_hand,
        target=Target(check=_check_can_fear),
        words=Words(
            ru="запугивать, запугать, запугивание, пугать, напугать, испугать, устрашать, устрашить, устрашение, "
            "стращать, ~угрожать, ~грозить, ~рычать, ~реветь, ~орать",
            en="intimidate, intimidation, scare, frighten, ~threaten, ~roar, ~snarl",
        ),
    )
)
