"""What a figure does by itself, with no target."""

from collections.abc import Callable
from enum import StrEnum

from rules.combat import timed
from rules.combat.damage.reactions import break_trance
from rules.combat.manoeuvres.contests import wrestling_trait
from rules.combat.movement.paths import pace_left
from rules.combat.turns.turn import change_turn, check_can_act, take_turn, turn_parts, use_action, use_whole_turn
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived import arms
from rules.derived.scene import Scene
from rules.dice.roll import Roll
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import InVain, OnGuard, TakesStance
from rules.events.rolls import RollForBonds, RollForCalm, RollForDefense
from rules.state.encounter import RAGE, Figure

_STANDING_UP = 2
_BONDS = "entangle"


class Stance(StrEnum):
    DEFEND = "defend"
    FULL_DEFENSE = "full-defense"
    HOLD = "hold"
    GO_PRONE = "go-prone"
    STAND = "stand"
    RELOAD = "reload"
    CALM_DOWN = "calm-down"
    BREAK_BONDS = "break-bonds"
    BREAK_OFF = "break-off"


def stances_for(scene: Scene, figure: Figure) -> list[Stance]:
    """Those that have a point for him now."""
    profile = scene.profile(figure.id)
    only_if = {
        Stance.HOLD: not figure.on_hold,
        Stance.GO_PRONE: not figure.prone,
        Stance.STAND: figure.prone,
        Stance.RELOAD: arms.ready_arms(profile)[0].id in figure.unloaded,
        Stance.CALM_DOWN: profile.under(RAGE),
        Stance.BREAK_BONDS: profile.under(_BONDS),
        Stance.BREAK_OFF: figure.trance,
    }
    return [stance for stance in Stance if only_if.get(stance, True)]


@stored_step("adopt")
class Adopt(FigureCommand):
    stance: Stance
    actions: int = 1

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        if self.stance not in stances_for(play.scene, figure):
            raise Refusal(No.NO_ACTION, "no-point", who=play.name(self.who))
        play.tell(TakesStance(stance=self.stance, who=play.named(self.who)))
        return _STANCES[self.stance](play, figure, self.actions) or ()


def _defend(play: Play, figure: Figure, actions: int) -> None:
    """+2 Parry until his next turn. He may walk, and nothing else."""
    change_turn(play, figure.id, replace(use_whole_turn(play, figure.id, Stance.DEFEND, still=False), defending=True))


def _full_defense(play: Play, figure: Figure, actions: int) -> Steps:
    use_whole_turn(play, figure.id, Stance.FULL_DEFENSE, still=True)
    ask = play.scene.ask(figure.id, "defense", "fighting", Part(2, "full-defense"))
    return [GuardRoll(ask=ask, about=RollForDefense(who=play.named(figure.id)))]


@stored_step("guard-roll", kw_only=True)
class GuardRoll(TraitStep):
    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() > 1

    def resolve(self, play: Play, roll: Roll) -> Steps:
        change_turn(play, self.ask.roller, replace(play.scene.figure(self.ask.roller).turn, guard=roll.total))
        play.tell(OnGuard(who=play.named(self.ask.roller), count=roll.total))
        return ()


def _hold(play: Play, figure: Figure, actions: int) -> None:
    """House rule 17: he keeps his turn until his side's next phase."""
    check_can_act(play, figure.id)
    if figure.turn.done:
        play.forbid(No.NO_ACTION, "no-actions-left", who=play.name(figure.id))
    play.put_figure(replace(figure, on_hold=True))


def _go_prone(play: Play, figure: Figure, actions: int) -> None:
    play.put_figure(replace(figure, prone=True))


def _stand(play: Play, figure: Figure, actions: int) -> None:
    upright = replace(figure, prone=False)
    left = pace_left(play.scene.with_figure(upright), figure.id)
    if figure.turn.moved and left < _STANDING_UP:
        play.forbid(No.TOO_FAR, "beyond-pace", who=play.name(figure.id), cost=_STANDING_UP, left=left)
    play.put_figure(replace(upright, turn=replace(figure.turn, moved=figure.turn.moved + _STANDING_UP)))


def _reload(play: Play, figure: Figure, actions: int) -> None:
    use_action(play, figure.id, Stance.RELOAD, actions)
    held = arms.ready_arms(play.profile(figure.id))[0].id
    play.put_figure(replace(play.scene.figure(figure.id), unloaded=tuple(it for it in figure.unloaded if it != held)))


def _calm_down(play: Play, figure: Figure, actions: int) -> Steps:
    use_whole_turn(play, figure.id, Stance.CALM_DOWN, still=True)
    ask = play.scene.ask(figure.id, "calm", "smarts", play.profile(figure.id).edge_part("berserk", -2, needed=False))
    return [ThrowOff(ask=ask, about=RollForCalm(who=play.named(figure.id)), key=RAGE)]


def _break_bonds(play: Play, figure: Figure, actions: int) -> Steps:
    use_action(play, figure.id, Stance.BREAK_BONDS, actions)
    scene = play.scene
    ask = scene.ask(figure.id, "escape", wrestling_trait(scene, figure.id), *turn_parts(scene.figure(figure.id).turn))
    return [ThrowOff(ask=ask, about=RollForBonds(who=play.named(figure.id)), key=_BONDS)]


@stored_step("throw-off", kw_only=True)
class ThrowOff(TraitStep):
    """A roll that ends an effect on himself."""

    key: str

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if roll.successes():
            timed.end_where(play, lambda who, effect: (who, effect.key) == (self.ask.roller, self.key))
        else:
            play.tell(InVain(who=play.named(self.ask.roller)))
        return ()


_STANCES: dict[Stance, Callable[[Play, Figure, int], Steps | None]] = {
    Stance.DEFEND: _defend,
    Stance.FULL_DEFENSE: _full_defense,
    Stance.HOLD: _hold,
    Stance.GO_PRONE: _go_prone,
    Stance.STAND: _stand,
    Stance.RELOAD: _reload,
    Stance.CALM_DOWN: _calm_down,
    Stance.BREAK_BONDS: _break_bonds,
    Stance.BREAK_OFF: lambda play, figure, _: break_trance(play, figure.id),
}
