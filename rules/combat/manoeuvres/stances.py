"""What stances have in common: they are what a figure does by itself, with no target."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from rules.combat.turns.turn import take_turn
from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.derived.profile import Profile
from rules.engine.actions import Action, Menu, action_of
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.state.encounter import Figure
from rules.state.event import Event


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


class TakesStance(Event, code="stance", varies_by="stance"):
    stance: Stance
    who: Named


@stored_step("adopt")
class TakeStance(FigureCommand):
    stance: Stance
    actions: int = 1

    def run(self, play: Play) -> Steps:
        figure, action = take_turn(play, self), action_of(self)
        assert isinstance(action, StanceAction)
        action.check(play, self)
        play.tell(TakesStance(stance=self.stance, who=play.named(self.who)))
        return action.rule(play, figure, self.actions) or ()


@dataclass(frozen=True, kw_only=True, eq=False)
class StanceAction(Action[TakeStance]):
    verb: Stance
    rule: Callable[[Play, Figure, int], Steps | None]  # given the figure, and how many actions he declares
    command: type[TakeStance] = TakeStance
    verb_in: str = "stance"
    menu: Menu = Menu.STANCES


def only_if(has_a_point: Callable[[Figure, Profile], object]) -> Callable[[Play, str], None]:
    def check(play: Play, who: str) -> None:
        if not has_a_point(play.scene.figure(who), play.profile(who)):
            raise Refusal(No.NO_ACTION, "no-point", who=play.name(who))

    return check
