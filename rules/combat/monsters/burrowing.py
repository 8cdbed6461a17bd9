"""Going under the ground, and coming up beside a victim."""

from rules.board.cells import Cell, apart
from rules.board.ways import ways_of
from rules.catalogue.entries import Effect, Stat
from rules.combat import timed
from rules.combat.manoeuvres.base import start_action
from rules.combat.monsters.base import needs_ability
from rules.combat.turns.turn import take_turn
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import RAISE
from rules.engine.actions import Action, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.opposed import Reply, oppose
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target, check_target
from rules.events.magic import EffectBegins
from rules.events.manoeuvres import Resists
from rules.events.monsters import Burrows, Emerges, RollForSurprise
from rules.state.character import BURROWED, Timed

_UNDERGROUND = Label("Underground", "Под землёй")
_SURPRISE = Label("Attack from below", "Удар из-под земли")


@stored_step("burrow")
class Burrow(FigureCommand):
    """It is hidden until it comes up."""

    actions: int = 1

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        play.tell(Burrows(who=play.named(self.who)))
        play.put_figure(replace(play.scene.figure(self.who), hidden=True, held_by=None))
        timed.put_on(play, self.who, Timed(play.new_id(), _UNDERGROUND, key=BURROWED))
        return ()


def way_up(scene: Scene, who: str, target: str) -> Cell | None:
    """The nearest free cell beside the target, if it is within range. With no range of its own, that is its Pace."""
    profile, start = scene.profile(who), scene.figure(who).cell
    ability = profile.abilities.one("burrowing")
    furthest = (ability and ability.given.number) or profile.pace.total
    beside = ways_of(scene.terrain).beside(scene.figure(target).cell)
    free = (it for it in beside if scene.terrain.can_stand(it) and it not in scene.occupants)
    return min(
        (it for it in free if start.distance(it) <= furthest), key=lambda it: (apart(start, it), it), default=None
    )


@stored_step("emerge")
class Emerge(FigureCommand):
    """Come up beside `target`, or with none where it went under. It takes no action."""

    targets: tuple[str, ...] = ()

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        EMERGE.check(play, self)
        if BURROW.verb in figure.turn.done:
            play.forbid(No.NO_ACTION, "just-burrowed", who=play.name(self.who))
        cell: Cell | None = play.scene.nearest_free(figure)
        for target in self.targets[:1]:
            check_target(play, self.who, target)
            cell = way_up(play.scene, self.who, target)
        if not cell:
            raise Refusal(No.TOO_FAR, "cannot-emerge", target=play.name(self.targets[0]))
        timed.end_where(play, lambda bearer, effect: (bearer, effect.key) == (self.who, BURROWED), told=False)
        play.put_figure(replace(figure, cell=cell, hidden=False))
        play.tell(Emerges(who=play.named(self.who), cell=str(cell)))
        if not self.targets:
            return ()
        scene, target = play.scene, self.targets[0]
        about = RollForSurprise(who=play.named(self.who), target=play.named(target))
        return oppose(NoticeRoll, about, scene.ask(self.who, "test", "stealth"), scene.ask(target, "resist", "notice"))


@stored_step("notice-burrower", kw_only=True)
class NoticeRoll(Reply):
    def outcome(self, play: Play, lead: int) -> Steps:
        if lead <= 0:
            play.tell(Resists(target=play.named(self.target)))
            return ()
        surprise = Effect(("fighting", Stat.MELEE_DAMAGE), 4 if lead >= RAISE else 2)
        timed.until_his_turn(play, self.who, _SURPRISE, surprise)
        play.tell(EffectBegins(who=play.named(self.who), name=_SURPRISE))
        return ()


def _check_burrowed(play: Play, who: str) -> None:
    if not play.profile(who).under(BURROWED):
        raise Refusal(No.NO_ACTION, "not-burrowed", who=play.name(who))


BURROW = declare(
    Action(
        verb="burrow",
        name=Label("Go under the ground", "Уйти под землю"),
        command=Burrow,
        needs=needs_ability("burrowing"),
        words=Words(ru="зарываться, зарыться, закапываться, закопаться", en="burrow, dig + underground"),
    )
)
EMERGE = declare(
    Action(
        verb="emerge",
        name=Label("Come up from the ground", "Выйти на поверхность"),
        command=Emerge,
        target=Target(several=True),
        needs=_check_burrowed,
        words=Words(ru="выкапываться, выкопаться", en="burst|erupt + ground"),
    )
)
