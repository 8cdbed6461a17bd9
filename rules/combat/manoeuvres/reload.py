"""Reloading."""

from rules.combat.manoeuvres.stances import Stance, StanceAction, only_if
from rules.combat.turns.turn import use_action
from rules.core.facts import Label
from rules.core.values import replace
from rules.derived import arms
from rules.engine.actions import Words, declare
from rules.engine.play import Play
from rules.state.encounter import Figure


def _reload(play: Play, figure: Figure, actions: int) -> None:
    use_action(play, figure.id, Stance.RELOAD, actions)
    held = arms.ready_arms(play.profile(figure.id))[0].id
    play.put_figure(replace(play.scene.figure(figure.id), unloaded=tuple(it for it in figure.unloaded if it != held)))


RELOAD = declare(
    StanceAction(
        verb=Stance.RELOAD,
        name=Label("Reload", "Перезарядить"),
        rule=_reload,
        needs=only_if(lambda figure, profile: arms.ready_arms(profile)[0].id in figure.unloaded),
        words=Words(ru="перезаряжать, перезарядить, перезарядка, заряжать, зарядить, взводить, взвести", en="reload"),
    )
)
