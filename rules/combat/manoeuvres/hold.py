"""Going on Hold, and interrupting from it."""

from rules.combat.manoeuvres.contests import Contest, ContestAction, StartContest
from rules.combat.manoeuvres.stances import Stance, StanceAction, only_if
from rules.combat.turns.turn import check_can_act
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.actions import Words, declare
from rules.engine.opposed import Reply
from rules.engine.play import Play
from rules.engine.steps import Steps
from rules.events.manoeuvres import ActsAfter, ActsTogether, Interrupts
from rules.state.encounter import Figure


def _hold(play: Play, figure: Figure, actions: int) -> None:
    """House rule 17: he keeps his turn until his side's next phase."""
    check_can_act(play, figure.id)
    if figure.turn.done:
        play.forbid(No.NO_ACTION, "no-actions-left", who=play.name(figure.id))
    play.put_figure(replace(figure, on_hold=True))


HOLD = declare(
    StanceAction(
        verb=Stance.HOLD,
        name=Label("Hold", "Наготове"),
        rule=_hold,
        needs=only_if(lambda figure, profile: not figure.on_hold),
        words=Words(
            ru="откладывать|отложить|придерживать|придержать|задерживать|задержать + ход|действие, "
            "держать|приберегать|приберечь|сохранять + ход|действие, "
            "наготове, выжидать, ожидание, холд, ~ждать, ~подождать",
            en="hold + action|turn, on hold, ~hold, delay, ready + action, ~wait",
        ),
    )
)


def _check_on_hold(play: Play, who: str) -> None:
    if not play.scene.figure(who).on_hold:
        raise Refusal(No.NO_ACTION, "not-on-hold", who=play.name(who))


def _rolls(scene: Scene, it: StartContest) -> tuple[Ask, Ask]:
    """It is no action, so nothing that bears on his actions counts."""
    return scene.ask(it.who, "test", "agility"), scene.ask(it.target, "resist", "agility")


def _who_is_first(play: Play, reply: Reply, lead: int) -> Steps:
    names = reply.names(play)
    play.tell(Interrupts(**names) if lead > 0 else ActsTogether(**names) if lead == 0 else ActsAfter(**names))
    return ()


INTERRUPT = declare(
    ContestAction(
        verb=Contest.INTERRUPT,
        name=Label("Interrupt", "Прервать чужое действие"),
        rolls=_rolls,
        outcome=_who_is_first,
        counts_as=None,
        needs=_check_on_hold,
        words=Words(ru="прерывать, прервать, прерывание, опережать, опередить", en="interrupt"),
    )
)
