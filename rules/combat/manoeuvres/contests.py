"""What the manoeuvres that are opposed rolls have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from rules.catalogue.marks import BLUNT
from rules.combat.damage.harm import crushing
from rules.combat.damage.hits import Hurt
from rules.combat.damage.shaken import shake
from rules.combat.manoeuvres.base import start_action
from rules.combat.turns.turn import action_parts, use_upper_hand
from rules.core.facts import Named
from rules.core.sums import Part, Sum
from rules.derived.scene import Scene
from rules.dice.roll import RAISE, Ask
from rules.engine.actions import Action, Menu, Preview, actions
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.engine.opposed import Reply, oppose
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.damage import Shaken
from rules.events.manoeuvres import Resists
from rules.state.event import Event

_Outcome = Callable[[Play, Reply, int], Steps]


class Contest(StrEnum):
    TAUNT = "taunt"
    INTIMIDATION = "intimidation"
    AGILITY_TRICK = "agility-trick"
    SMARTS_TRICK = "smarts-trick"
    GRAPPLE = "grapple"
    CRUSH = "crush"
    ESCAPE = "escape"
    SHOVE = "shove"
    SHIELD_SHOVE = "shield-shove"
    TRIP = "trip"
    INTERRUPT = "interrupt"


class RollForContest(Event, code="contest-of"):
    who: Named
    target: Named
    contest: Contest


@stored_step("contend")
class StartContest(FigureCommand):
    target: str
    kind: Contest
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        action = _declared(self.kind)
        start_action(play, self, action.counts_as)
        test, resist = action.rolls(play.scene, self)
        if action.counts_as is not None:
            use_upper_hand(play, self.who, self.target)
        about = RollForContest(who=play.named(self.who), target=play.named(self.target), contest=self.kind)
        return oppose(ContestReply, about, self.manner.adjust(test), resist, self.kind)


@stored_step("withstand", kw_only=True)
class ContestReply(Reply):
    def outcome(self, play: Play, lead: int) -> Steps:
        return _declared(self.detail).outcome(play, self, lead)


def _preview(scene: Scene, it: StartContest) -> Preview:
    test, resist = _declared(it.kind).rolls(scene, it)
    return Preview(it.manner.adjust(test), resisted_by=resist)


@dataclass(frozen=True, kw_only=True, eq=False)
class ContestAction(Action[StartContest]):
    verb: Contest
    rolls: Callable[[Scene, StartContest], tuple[Ask, Ask]]  # his own, and the one that resists it
    outcome: _Outcome  # given how far he is ahead
    counts_as: str | None = ""  # as for `start_action`
    command: type[StartContest] = StartContest
    verb_in: str = "kind"
    menu: Menu = Menu.CONTESTS
    target: Target | None = Target()
    preview: Callable[[Scene, StartContest], Preview | None] | None = _preview
    main_roll: str = "test"


def _declared(kind: str) -> ContestAction:
    action = actions()[kind]
    assert isinstance(action, ContestAction)
    return action


def roll_to_win(scene: Scene, it: StartContest, trait: str, *parts: Part) -> Ask:
    own = action_parts(scene, it.who, it.target, it.manner.actions, struggling=it.kind is Contest.ESCAPE)
    return scene.ask(it.who, "test", trait, *own, *parts)


def on_a_win(won: _Outcome) -> _Outcome:
    """For a contest in which a tie or a loss does nothing. `won` is given the number of raises."""

    def outcome(play: Play, reply: Reply, lead: int) -> Steps:
        if lead > 0:
            return won(play, reply, lead // RAISE)
        play.tell(Resists(target=play.named(reply.target)))
        return ()

    return outcome


def shake_on_a_raise(play: Play, target: str, raises: int) -> Steps:
    if raises:
        play.tell(Shaken(target=play.named(target)))
        shake(play, target)
    return ()


def hurt_by_strength(play: Play, reply: Reply, dice: tuple[int, ...] = (), *parts: Part) -> Hurt:
    strength = play.profile(reply.who).attribute("strength")
    flat = Sum.of(Part(strength.plus, "above-d12"), crushing(play.profile(reply.who), play.profile(reply.target)))
    return Hurt(reply.who, reply.target, (strength.sides, *dice), flat.plus(*parts), marks=(BLUNT,))
