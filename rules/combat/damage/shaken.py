"""Becoming Shaken, and what that costs at once."""

from rules.combat.damage.reactions import react_to_harm
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.rerolls import fire_declaration
from rules.events.damage import HoldLost, UnshakenByBenny
from rules.state.encounter import Trigger


def shake(play: Play, who: str) -> None:
    """Shaken by something other than damage, which never wounds."""
    play.put(replace(play.character(who), shaken=True))
    lose_hold(play, who)
    react_to_harm(play, who, None)
    fire_unshake(play, who)


def lose_hold(play: Play, who: str) -> None:
    """He keeps it while a soak may yet undo the hit."""
    figure = play.scene.figure(who)
    if figure.on_hold and not figure.hits and play.character(who).shaken:
        play.put_figure(replace(figure, on_hold=False))
        play.tell(HoldLost(who=play.named(who)))


def fire_unshake(play: Play, who: str) -> None:
    """A declaration to end Shaken fires as soon as he is Shaken out of turn."""
    character = play.character(who)
    exposed = character.shaken and not character.out and not play.scene.in_phase(who)
    if exposed and fire_declaration(play, who, Trigger.UNSHAKE):
        play.put(replace(play.character(who), shaken=False))
        play.tell(UnshakenByBenny(who=character.named))
