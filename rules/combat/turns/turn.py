"""House rule 17: a turn, its start, and its actions."""

from functools import lru_cache

from rules.catalogue.entries import Stat
from rules.combat import timed
from rules.combat.damage.regeneration import Regenerate
from rules.combat.damage.soak import SettleHits
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Roll
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import StillShaken, Unshaken, UnshakenDazed
from rules.events.monsters import StillStunned
from rules.events.rolls import RollForSpirit
from rules.events.turns import OtherHandUnused, Revealed, TurnBegins, TurnEnds
from rules.state.character import BURROWED, PARALYSED, STUNNED
from rules.state.encounter import RAGE, Figure, Turn

MOST_ACTIONS = 6
_EACH_FURTHER_ACTION = -2
_UPPER_HAND = Part(2, "upper-hand")


def _check_phase(play: Play, command: FigureCommand) -> None:
    scene = play.enter(command.encounter)
    if not scene.in_phase(command.who):
        name = play.name(command.who)
        if not scene.is_running:
            raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
        if scene.is_out(command.who):
            raise Refusal(No.NOT_YOUR_TURN, "is-out", who=name)
        play.forbid(No.NOT_YOUR_TURN, "not-his-phase", who=name)
    play.check_free(command.who)


@lru_cache(maxsize=256)
def _new_turn(number: int, joker: bool, aimed_at: str, second: bool) -> Turn:
    return Turn(number, joker=joker, aimed_at=aimed_at, second=second)


def _start(play: Play, who: str) -> None:
    """What lasted until his next turn ends."""
    scene = play.scene
    figure = scene.figure(who)
    hidden = figure.hidden and bool(scene.profile(who).under(BURROWED))
    if figure.hidden and not hidden:
        if figure.cell in scene.occupants:
            raise Refusal(No.BLOCKED, "cell-taken", cell=str(figure.cell))
        play.tell(Revealed(who=play.named(who)))
    turn = _new_turn(scene.round, scene.has_joker(who), figure.turn.aiming_at, scene.has_begun(who))
    play.put_figure(replace(figure, turn=turn, hooked=False, hidden=hidden))
    timed.end_with_his_turn(play, who)


def take_turn(play: Play, command: FigureCommand) -> Figure:
    """Check that it is his turn, and start it if that takes no rolls."""
    _check_phase(play, command)
    who, scene = command.who, play.scene
    if not scene.has_begun(who):
        if scene.begins_with_rolls(who):
            raise Refusal(No.NO_ACTION, "turn-not-begun", who=play.name(who))
        _start(play, who)
    return play.scene.figure(who)


def declared_turn(scene: Scene, who: str, actions: int) -> Turn:
    """His turn as it would be for an action now. Only the first action declares how many there are."""
    turn = scene.figure(who).turn
    if not scene.has_begun(who):
        turn = _new_turn(0, scene.has_joker(who), turn.aiming_at, False)
    return turn if turn.done or turn.declared == actions else replace(turn, declared=min(max(1, actions), MOST_ACTIONS))


def check_can_act(play: Play, who: str) -> None:
    if play.character(who).shaken or play.scene.figure(who).turn.dazed:
        play.forbid(No.NO_ACTION, "is-shaken", who=play.name(who))
    check_awake(play, who)


def check_awake(play: Play, who: str) -> None:
    if play.scene.figure(who).trance:
        play.forbid(No.NO_ACTION, "in-trance", who=play.name(who))
    if not play.character(who).timed:
        return
    profile = play.profile(who)
    if profile.under("slumber"):
        play.forbid(No.NO_ACTION, "asleep", who=play.name(who))
    if kept := profile.under(PARALYSED) or profile.under(BURROWED):
        play.forbid(No.NO_ACTION, "kept-by", who=play.name(who), name=kept.name)


def check_unbound(play: Play, who: str) -> None:
    """For what takes his legs, or a skill of Agility or Strength."""
    if play.profile(who).bound:
        play.forbid(No.NO_ACTION, "bound", who=play.name(who))


def check_focus(play: Play, who: str) -> None:
    if play.profile(who).under(RAGE):
        play.forbid(No.NO_ACTION, "raging", who=play.name(who))


def change_turn(play: Play, who: str, turn: Turn) -> None:
    if (figure := play.scene.figure(who)).turn is not turn:
        play.put_figure(replace(figure, turn=turn))


def use_whole_turn(play: Play, who: str, action: str, *, still: bool) -> Turn:
    """An action that leaves room for no other, and with `still` for no movement either."""
    turn = play.scene.figure(who).turn
    if turn.done or turn.run is not None or (still and turn.moved):
        play.forbid(No.NO_ACTION, "takes-whole-turn", who=play.name(who))
    else:
        use_action(play, who, action)
    turn = replace(play.scene.figure(who).turn, rooted=still, whole=True)
    change_turn(play, who, turn)
    return turn


def use_action(play: Play, who: str, action: str, actions: int = 1) -> None:
    change_turn(play, who, with_action(play, who, action, actions))


def with_action(play: Play, who: str, action: str, actions: int) -> Turn:
    """Check that he can take it, and give his turn with it taken."""
    check_can_act(play, who)
    turn = declared_turn(play.scene, who, actions)
    if len(turn.done) >= turn.declared:
        play.forbid(No.NO_ACTION, "no-actions-left", who=play.name(who))
    elif action in turn.done:
        play.forbid(No.NO_ACTION, "action-repeated", who=play.name(who))
    awaited = turn.two_fisted and len(turn.hands) == 1 and len(turn.done) + 1 == turn.declared
    if awaited and not action.startswith("attack:"):
        play.tell(OtherHandUnused(who=play.named(who)))
    return replace(turn, done=(*turn.done, action))


def turn_parts(turn: Turn) -> list[Part]:
    """What a turn's several actions and its run do to each action."""
    several = [Part(_EACH_FURTHER_ACTION * (turn.declared - 1), "several-actions", 17)] if turn.declared > 1 else []
    return [*several, *turn.run_penalty]


def action_parts(scene: Scene, who: str, target: str, actions: int = 1, *, struggling: bool = False) -> list[Part]:
    """The modifiers of any action of his against this figure."""
    figure, parts = scene.figure(who), turn_parts(declared_turn(scene, who, actions))
    if target in figure.upper_hand:
        parts.append(_UPPER_HAND)
    return [*parts, _held(scene, who)] if figure.held_by and not struggling else parts


def carried_parts(scene: Scene, who: str) -> list[Part]:
    """House rule 32: the modifiers of a free attack."""
    return [*turn_parts(scene.figure(who).turn), _held(scene, who)]


def _held(scene: Scene, who: str) -> Part:
    return Part(-4 * bool(scene.holder_of(who)), "grappled")


def use_upper_hand(play: Play, who: str, target: str) -> None:
    figure = play.scene.figure(who)
    if target in figure.upper_hand:
        play.put_figure(replace(figure, upper_hand=tuple(other for other in figure.upper_hand if other != target)))


def has_second_turn(scene: Scene, who: str) -> bool:
    return scene.has_begun(who) and not scene.figure(who).turn.second and bool(scene.profile(who).under("quickness"))


@stored_step("begin-turn")
class BeginTurn(FigureCommand):
    """Start a turn: waiting hits are settled, then he tries to shake off Shaken."""

    def run(self, play: Play) -> Steps:
        _check_phase(play, self)
        BEGIN.check(play, self)
        play.tell(TurnBegins(who=play.named(self.who)))
        _start(play, self.who)
        heals = play.profile(self.who).level("fast-regeneration") and not play.scene.figure(self.who).turn.second
        regeneration = [Regenerate(self.who)] if heals else []
        return [SettleHits(self.who), *regeneration, Recover(self.who)]


def _check_not_begun(play: Play, who: str) -> None:
    if play.scene.has_begun(who) and not has_second_turn(play.scene, who):
        raise Refusal(No.NO_ACTION, "turn-begun", who=play.name(who))


BEGIN = declare(
    Action(
        verb="begin",
        name=Label("Begin the turn", "Начать ход"),
        command=BeginTurn,
        menu=Menu.NONE,
        in_turn=False,
        needs=_check_not_begun,
        main_roll="soak-1",
    )
)


@stored_step("begin-turns")
class BeginTurns(Step):
    """Start the turn of everyone in this phase who has a roll to make first."""

    encounter: str

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        for figure in scene.yet_to_act:
            if scene.begins_with_rolls(figure.id) and not play.campaign.question_holding(figure.id):
                play.follow([BeginTurn(self.encounter, figure.id)])
        return ()


@stored_step("end-turn")
class EndTurn(FigureCommand):
    """Tick him off as done. It forbids nothing: the GM ends the phase."""

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        play.put_figure(replace(figure, turn=replace(figure.turn, over=True)))
        play.tell(TurnEnds(who=play.named(self.who)))
        return ()


END_TURN = declare(
    Action(
        verb="end-turn",
        name=Label("Done for this turn", "Ход окончен"),
        command=EndTurn,
        menu=Menu.NONE,
        words=Words(
            ru="пропускать|пропустить|пропуск + ход|раунд, пропускаю, пас, пасовать, ничего не делать, "
            "бездействовать, скип, скипать",
            en="pass|skip + turn|round, i pass, do nothing",
        ),
    )
)


@stored_step("recover")
class Recover(Step):
    who: str

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        if character.out or not character.shaken:
            return ()
        if play.profile(self.who).under(STUNNED):
            play.tell(StillStunned(who=character.named))
            return ()
        scene = play.scene
        urged = max(
            scene.leadership(self.who, "command", 1), scene.leadership(self.who, "inspire", 2), key=lambda it: it.value
        )
        ask = scene.ask(self.who, "spirit", "spirit", *play.profile(self.who).parts(Stat.UNSHAKE), urged)
        return [SpiritRoll(ask=ask, about=RollForSpirit(who=character.named))]


@stored_step("spirit-roll", kw_only=True)
class SpiritRoll(TraitStep):
    def second_try(self, play: Play, best: Roll) -> None:
        """None: the same Benny ends Shaken with no roll at all."""

    def resolve(self, play: Play, roll: Roll) -> Steps:
        character = play.character(self.ask.roller)
        if not roll.successes():
            play.tell(StillShaken(who=character.named))
            return ()
        play.put(replace(character, shaken=False))
        if play.scene.options.unshake == "raise" and roll.successes() == 1:
            figure = play.scene.figure(character.id)
            play.put_figure(replace(figure, turn=replace(figure.turn, dazed=True)))
            play.tell(UnshakenDazed(who=character.named))
        else:
            play.tell(Unshaken(who=character.named))
        return ()
