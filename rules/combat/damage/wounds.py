"""The wounds that damage deals, and going out of the fight."""

from rules.combat.damage.incapacitation import fate_roll
from rules.combat.damage.reactions import react_to_harm
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.dice.roll import RAISE, Offer
from rules.engine.play import Play
from rules.events.damage import Out, Wounded
from rules.state.character import Fate
from rules.state.encounter import Cause
from rules.state.wounds import wound


def wounds_from(damage: int, toughness: int, victim: Profile) -> int | None:
    """None if it has no effect, and 0 if it only leaves him Shaken."""
    if damage < toughness:
        return None
    return max((damage - toughness) // RAISE, int(victim.character.shaken and not victim.level("hardy")))


def take_wounds(play: Play, who: str, wounds: int, cause: Cause) -> None:
    if play.character(who).out:
        return
    character = wound(play.character(who), wounds)
    play.tell(Out(who=character.named, count=wounds) if character.out else Wounded(who=character.named, count=wounds))
    if not character.out:
        play.put(character)
        return
    play.put(replace(character, fate=Fate.KNOCKED_OUT if cause.nonlethal else Fate.DUE, struck=cause.place))
    play.put_figure(replace(play.scene.figure(who), hits=(), on_hold=False))
    react_to_harm(play, who, None)
    if character.build.wild_card and not cause.nonlethal:
        play.follow([fate_roll(play, who, Offer.LATER)])
