"""Defend and Full Defense."""

from rules.combat.attack.modifiers import lying
from rules.combat.manoeuvres.stances import Stance, StanceAction
from rules.combat.turns.turn import change_turn, check_unbound, use_whole_turn
from rules.core.facts import Label
from rules.core.sums import Part
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.actions import Words, declare
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import OnGuard
from rules.events.rolls import RollForDefense
from rules.state.encounter import Figure


def _defend(play: Play, figure: Figure, actions: int) -> None:
    """+2 Parry until his next turn. He may walk, and nothing else."""
    change_turn(play, figure.id, replace(use_whole_turn(play, figure.id, Stance.DEFEND, still=False), defending=True))


def _full_defense(play: Play, figure: Figure, actions: int) -> Steps:
    use_whole_turn(play, figure.id, Stance.FULL_DEFENSE, still=True)
    ask = play.scene.ask(figure.id, "defense", "fighting", Part(2, "full-defense"), lying(figure))
    return [FullDefenseRoll(ask=ask, about=RollForDefense(who=play.named(figure.id)))]


@stored_step("guard-roll", kw_only=True)
class FullDefenseRoll(TraitStep):
    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() > 1

    def resolve(self, play: Play, roll: Roll) -> Steps:
        change_turn(play, self.ask.roller, replace(play.scene.figure(self.ask.roller).turn, guard=roll.total))
        play.tell(OnGuard(who=play.named(self.ask.roller), count=roll.total))
        return ()


DEFEND = declare(
    StanceAction(
        verb=Stance.DEFEND,
        name=Label("Defend", "Оборона"),
        rule=_defend,
        words=Words(
            ru="оборона, обороняться, защищаться, защита, "
            "уйти|уходить|встать|вставать|стать|становиться|стоять|перейти|переходить в оборона|защита, "
            "защитный|оборонительный стойка, деф, ~прикрываться, ~прикрыться, ~закрываться, ~закрыться, "
            "~заслоняться, ~укрываться, ~прикрывать, ~защищать",
            en="defend, defense, defence, defensive, defensively, ~on guard, ~hunker, ~brace, ~guard + up",
        ),
    )
)
FULL_DEFENSE = declare(
    StanceAction(
        verb=Stance.FULL_DEFENSE,
        name=Label("Full Defense", "Глухая оборона"),
        rule=_full_defense,
        needs=check_unbound,
        main_roll="defense",
        words=Words(
            ru="полный|глухой оборона|защита, "
            "уйти|уходить|встать|вставать|стать|стоять|перейти|переходить в полный|глухой оборона|защита",
            en="full|total defense|defence|defend|defensive",
        ),
    )
)
