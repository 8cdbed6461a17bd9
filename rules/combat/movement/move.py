"""Moving, and the free attacks on the way."""

from rules.board.cells import Cell, Facing
from rules.combat.attack.roll import FreeAttack
from rules.combat.movement.paths import Walker
from rules.combat.turns.turn import check_awake, take_turn, use_action
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.engine.takes import Option
from rules.events.manoeuvres import InVain, SlipsAway
from rules.events.rolls import RollForExtraction
from rules.events.turns import MoveCutShort, Moves, Turns


@stored_step("move")
class Move(FigureCommand):
    """Walk a path, which may be empty, and then turn to `facing`."""

    path: tuple[Cell, ...] = ()
    facing: Facing | None = None
    actions: int = 1  # for one so slowed that moving is an action

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        if not self.path:
            if self.facing:
                play.tell(Turns(who=play.named(self.who), facing=self.facing))
            return [Walk(self.who, (), self.facing)]
        self._set_off(play)
        walker, name = Walker(play.scene, self.who), play.named(self.who)
        if (blocked := walker.first_blocked(self.path)) is not None:
            raise Refusal(No.BLOCKED, "step-blocked", cell=str(self.path[blocked]))
        if not walker.can_stop(self.path[-1]):
            why = "cell-taken" if play.scene.terrain.can_stand(self.path[-1]) else "cannot-stand"
            raise Refusal(No.BLOCKED, why, cell=str(self.path[-1]))
        cost = walker.cost(self.path)
        if cost > walker.pace_left:
            play.forbid(No.TOO_FAR, "beyond-pace", who=name.name, cost=cost, left=walker.pace_left)
        play.tell(Moves(who=name, start=str(figure.cell), end=str(self.path[-1]), cost=cost))
        return [Walk(self.who, self.path, self.facing)]

    def _set_off(self, play: Play) -> None:
        check_awake(play, self.who)
        if play.profile(self.who).under("slow") and "move" not in play.scene.figure(self.who).turn.done:
            use_action(play, self.who, "move", self.actions)
        for held in play.scene.standing:
            if held.held_by == self.who:
                play.put_figure(replace(held, held_by=None))


MOVE = declare(
    Action(
        verb="move",
        name=Label("Move", "Движение"),
        command=Move,
        menu=Menu.NONE,
        options=(Option("path", Cell, several=True), Option("facing", Facing)),
        words=Words(
            ru="идти, пойти, шагать, шагнуть, шаг, шажок, ходить, перейти, переходить, выйти, выходить, пройти, "
            "проходить, зайти, заходить, войти, входить, уйти, уходить, двигаться, двинуться, движение, "
            "передвигаться, передвинуться, выдвигаться, выдвинуться, продвигаться, продвинуться, сдвигаться, "
            "сдвинуться, смещаться, сместиться, перемещаться, переместиться, перемещение, перебираться, "
            "перебраться, пробираться, пробраться, обходить, обойти, прыгать, прыгнуть, прыжок, скользить, "
            "скользнуть, проскальзывать, проскользнуть, красться, прокрадываться, ползти, переползать, брести, "
            "ковылять, хромать, становиться, "
            "встать|вставать|стать на|в|за|рядом|между|перед|возле|около|слева|справа|позади|плечом|спиной, "
            "занимать|занять + место|позиция|клетка, выскакивать, выскочить, нырять, нырнуть, перекатываться, "
            "наступать, топать",
            en="move, movement, go, walk, step, stride, advance, shift, slip, slide, sidestep, "
            "head to|for|toward|towards|over, circle, crawl, creep, sneak, hop, jump, leap, duck into|to|behind, "
            "reposition, take position, take up position, limp, stalk",
        ),
    )
)


@stored_step("move-together")
class MoveTogether(Step):
    """Several figures take the same steps, each from its own cell, so that a shield wall stays one."""

    encounter: str
    group: tuple[str, ...]
    offset: Cell

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        dx, dy = self.offset
        # Those in front go first, to free their cells.
        for figure in sorted(map(scene.figure, self.group), key=lambda it: -(it.cell.x * dx + it.cell.y * dy)):
            goal = Cell(figure.cell.x + dx, figure.cell.y + dy)
            route = Walker(play.scene, figure.id).routes().get(goal)
            if route is None:
                raise Refusal(No.BLOCKED, "cannot-get-there", who=play.name(figure.id), cell=str(goal))
            play.follow([Move(self.encounter, figure.id, route.path)])
        return ()


@stored_step("walk")
class Walk(Step):
    """What is left of a move. With `paid`, the free attacks before its first step have been made."""

    who: str
    path: tuple[Cell, ...]
    facing: Facing | None
    paid: bool = False

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        if play.scene.is_out(self.who):
            return ()
        walker = Walker(play.scene, self.who)
        figure, path = walker.figure, self._still_open(play, walker)
        for index, step in enumerate(path):
            turn, attackers = figure.turn, list[str]()
            if index or not self.paid:
                turn, attackers = walker.provoked(turn, figure.cell, step)
            if attackers:
                play.put_figure(replace(figure, turn=turn))
                return [*self._before_step(play, walker, attackers, step), replace(self, path=path[index:], paid=True)]
            turn, strikers = walker.greeted(turn, figure.cell, step)
            turn = replace(turn, moved=turn.moved + walker.cost([step]), trail=(*turn.trail, figure.cell))
            figure = replace(figure, cell=step, turn=turn)
            if strikers:
                play.put_figure(figure)
                for foe in strikers:
                    play.put_figure(replace(play.scene.figure(foe), struck_first=play.scene.encounter.round))
                return [
                    *(FreeAttack(foe, self.who) for foe in strikers),
                    replace(self, path=path[index + 1 :], paid=False),
                ]
        cell = play.scene.nearest_free(figure)  # he may have been stopped inside a friend
        play.put_figure(replace(figure, cell=cell, facing=self.facing or figure.facing))
        return ()

    def _still_open(self, play: Play, walker: Walker) -> tuple[Cell, ...]:
        """The path, cut short where others have got in the way while he waited for a free attack."""
        path = self.path[: walker.first_blocked(self.path)]
        while path and not walker.can_stop(path[-1]):
            path = path[:-1]
        if path != self.path:
            play.tell(MoveCutShort(who=play.named(self.who), cell=str(path[-1] if path else walker.figure.cell)))
        return path

    def _before_step(self, play: Play, walker: Walker, attackers: list[str], step: Cell) -> Steps:
        leaving = tuple(foe for foe in attackers if walker.leaves(foe, step))
        if not leaving or not play.profile(self.who).level("extraction"):
            return [FreeAttack(foe, self.who) for foe in attackers]
        ask, about = play.scene.ask(self.who, "extraction", "agility"), RollForExtraction(who=play.named(self.who))
        return [
            ExtractionRoll(ask=ask, about=about, foes=leaving),
            *(FreeAttack(foe, self.who) for foe in attackers if foe not in leaving),
        ]


@stored_step("extraction-roll", kw_only=True)
class ExtractionRoll(TraitStep):
    """A success denies one foe his free attack; with the improved Edge, a raise denies them all."""

    foes: tuple[str, ...]

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, *self.foes)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        denied = (
            len(self.foes)
            if min(roll.successes(), play.profile(who).level("extraction")) > 1
            else min(roll.successes(), 1)
        )
        play.tell(
            SlipsAway(who=play.named(who), names=tuple(map(play.named, self.foes[:denied])))
            if denied
            else InVain(who=play.named(who))
        )
        return [FreeAttack(foe, who) for foe in self.foes[denied:]]
