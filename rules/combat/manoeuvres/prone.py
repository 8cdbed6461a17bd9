"""Dropping prone and standing up."""

from rules.combat.manoeuvres.stances import Stance, StanceAction, only_if
from rules.combat.movement.paths import pace_left
from rules.combat.turns.turn import check_unbound
from rules.core.facts import Label
from rules.core.refusal import No
from rules.core.values import replace
from rules.engine.actions import Words, declare
from rules.engine.play import Play
from rules.state.encounter import Figure

_STANDING_UP = 2


def _go_prone(play: Play, figure: Figure, actions: int) -> None:
    play.put_figure(replace(figure, prone=True))


def _stand(play: Play, figure: Figure, actions: int) -> None:
    check_unbound(play, figure.id)
    upright = replace(figure, prone=False)
    left = pace_left(play.scene.with_figure(upright), figure.id)
    if figure.turn.moved and left < _STANDING_UP:
        play.forbid(No.TOO_FAR, "beyond-pace", who=play.name(figure.id), cost=_STANDING_UP, left=left)
    play.put_figure(replace(upright, turn=replace(figure.turn, moved=figure.turn.moved + _STANDING_UP)))


GO_PRONE = declare(
    StanceAction(
        verb=Stance.GO_PRONE,
        name=Label("Drop prone", "Лечь"),
        rule=_go_prone,
        needs=only_if(lambda figure, profile: not figure.prone),
        words=Words(
            ru="ложиться, лечь, залегать, залечь, "
            "падать|упасть|броситься|бросаться + ничком|ниц|земля|снег|палуба|пол|плашмя",
            en="go|drop|fall prone, lie down, hit the dirt|deck|ground, drop + ground|floor",
        ),
    )
)
STAND = declare(
    StanceAction(
        verb=Stance.STAND,
        name=Label("Stand up", "Встать"),
        rule=_stand,
        needs=only_if(lambda figure, profile: figure.prone),
        words=Words(
            ru="вставать, встать, подниматься, подняться, вскакивать, вскочить, встать|вставать на нога",
            en="stand, stand up, get up, rise, get|scramble|climb + feet",
        ),
    )
)
