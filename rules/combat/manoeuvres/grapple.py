"""Grappling: taking hold, crushing, and breaking out."""

from rules.combat.attack.modifiers import fighting_parts, lying, sight_parts
from rules.combat.manoeuvres.contests import (
    Contest,
    ContestAction,
    StartContest,
    hurt_by_strength,
    on_a_win,
    roll_to_win,
    shake_on_a_raise,
)
from rules.combat.turns.turn import check_unbound
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Words, declare
from rules.engine.opposed import Reply
from rules.engine.play import Play
from rules.engine.steps import Steps
from rules.engine.takes import Target
from rules.events.manoeuvres import BreaksFree, Grappled


def wrestling_trait(scene: Scene, who: str) -> str:
    """Each side picks Strength or Agility, and so takes its better."""
    return max(("strength", "agility"), key=scene.profile(who).attribute)


def _fighting(scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    attacker, victim = scene.figure(it.who), scene.figure(it.target)
    parts = *fighting_parts(scene, attacker, victim), *sight_parts(scene, attacker, victim, it.manner, missile=False)
    return roll_to_win(scene, it, "fighting", *parts), scene.ask(it.target, "resist", "fighting", lying(victim))


def _wrestling(scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    mine, theirs = wrestling_trait(scene, it.who), wrestling_trait(scene, it.target)
    return roll_to_win(scene, it, mine), scene.ask(it.target, "resist", theirs)


def _check_holds(play: Play, holder: str, held: str) -> None:
    if play.scene.holder_of(held) != holder:
        raise Refusal(No.NO_ACTION, "not-held", who=play.name(holder), target=play.name(held))


@on_a_win
def _take_hold(play: Play, reply: Reply, raises: int) -> Steps:
    play.put_figure(replace(play.scene.figure(reply.target), held_by=reply.who))
    play.tell(Grappled(**reply.names(play)))
    return shake_on_a_raise(play, reply.target, raises)


@on_a_win
def _crush(play: Play, reply: Reply, raises: int) -> Steps:
    return [hurt_by_strength(play, reply, (6,) * bool(raises))]


@on_a_win
def _break_out(play: Play, reply: Reply, raises: int) -> Steps:
    actor = play.scene.figure(reply.who)
    done = actor.turn.done[:-1] if raises else actor.turn.done  # a raise gives the action back
    play.put_figure(replace(actor, held_by=None, turn=replace(actor.turn, done=done)))
    play.tell(BreaksFree(**reply.names(play)))
    return ()


GRAPPLE = declare(
    ContestAction(
        verb=Contest.GRAPPLE,
        name=Label("Grapple", "Захват"),
        rolls=_fighting,
        outcome=_take_hold,
        needs=check_unbound,
        reach=1,
        words=Words(
            ru="захват, хватать, схватить, обхватывать, обхватить, скручивать, скрутить, бороться, борьба",
            en="grapple, grab, wrestle, seize, tackle",
        ),
    )
)
CRUSH = declare(
    ContestAction(
        verb=Contest.CRUSH,
        name=Label("Crush in the hold", "Сдавить в захвате"),
        rolls=_wrestling,
        outcome=_crush,
        counts_as=Contest.GRAPPLE,  # so it comes in a later turn than the hold
        target=Target(check=_check_holds),
        reach=1,
        words=Words(ru="душить, задушить, сдавливать, сдавить, стискивать", en="crush, choke, squeeze, strangle"),
    )
)
ESCAPE = declare(
    ContestAction(
        verb=Contest.ESCAPE,
        name=Label("Break out of the hold", "Вырваться из захвата"),
        rolls=_wrestling,
        outcome=_break_out,
        target=Target(check=lambda play, who, target: _check_holds(play, target, who)),
        reach=1,
        words=Words(
            ru="вырываться, вырваться, высвобождаться, высвободиться", en="escape, break|wriggle|struggle free"
        ),
    )
)
