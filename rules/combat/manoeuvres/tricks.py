"""Tricks of Agility and of Smarts."""

from functools import partial

from rules.catalogue.entries import Effect, Stat
from rules.combat import timed
from rules.combat.manoeuvres.contests import (
    Contest,
    ContestAction,
    StartContest,
    on_a_win,
    roll_to_win,
    shake_on_a_raise,
)
from rules.core.facts import Label
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Words, declare
from rules.engine.opposed import Reply
from rules.engine.play import Play
from rules.engine.steps import Steps
from rules.events.manoeuvres import Tricked

_TRICKED = Label("Tricked", "Уловка")


def _rolls(trait: str, scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    acrobat = [scene.profile(it.who).edge_part("acrobat", 2)] if trait == "agility" else []
    return roll_to_win(scene, it, trait, *acrobat), scene.ask(it.target, "resist", trait)


@on_a_win
def _trick(play: Play, reply: Reply, raises: int) -> Steps:
    timed.until_his_turn(play, reply.target, _TRICKED, Effect((Stat.PARRY,), -2))
    play.tell(Tricked(**reply.names(play)))
    return shake_on_a_raise(play, reply.target, raises)


AGILITY_TRICK = declare(
    ContestAction(
        verb=Contest.AGILITY_TRICK,
        name=Label("Trick of Agility", "Уловка ловкостью"),
        rolls=partial(_rolls, "agility"),
        outcome=_trick,
        reach=1,
        words=Words(
            ru="уловка|трюк|финт|обман + ловкость, ловкий уловка|трюк, ~уловка, ~трюк, ~финт",
            en="agility trick, trick + agility, ~trick, ~feint",
        ),
    )
)
SMARTS_TRICK = declare(
    ContestAction(
        verb=Contest.SMARTS_TRICK,
        name=Label("Trick of Smarts", "Уловка умом"),
        rolls=partial(_rolls, "smarts"),
        outcome=_trick,
        words=Words(
            ru="уловка|трюк|финт|обман + ум|смекалка, хитрость, ~уловка, ~трюк, ~обманывать, ~отвлекать",
            en="smarts trick, trick + smarts, ~trick, ~distract",
        ),
    )
)
