"""The wounds that damage deals, and going out of the fight."""

from rules.combat.damage.harm import immunity_to, invulnerability_to
from rules.combat.damage.incapacitation import fate_roll
from rules.combat.damage.reactions import react_to_harm
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.dice.roll import RAISE, Offer
from rules.engine.play import Play
from rules.events.damage import Out, Wounded
from rules.events.monsters import WoundsLast
from rules.state.character import MOST_WOUNDS, Fate
from rules.state.encounter import Cause
from rules.state.wounds import wound


def wounds_from(damage: int, toughness: int, victim: Profile, cause: Cause) -> int | None:
    """None if it has no effect, and 0 if it only leaves him Shaken."""
    if damage < toughness or immunity_to(victim, cause):
        return None
    if invulnerability_to(victim, cause):
        return 0
    return max((damage - toughness) // RAISE, int(victim.character.shaken and not victim.level("hardy")))


def take_wounds(play: Play, who: str, wounds: int, cause: Cause) -> None:
    if play.character(who).out:
        return
    abilities = play.profile(who).abilities
    regenerations = abilities.each("fast-regeneration", "slow-regeneration")
    foiled = next((it for it in regenerations if set(it.given.harms).intersection(cause.harms)), None)
    scattered = bool(abilities.swarm) * MOST_WOUNDS  # one wound scatters even a Wild Card's swarm
    character = wound(play.character(who), wounds + scattered, lasting=bool(foiled))
    play.tell(Out(who=character.named, count=wounds) if character.out else Wounded(who=character.named, count=wounds))
    if foiled:
        play.tell(WoundsLast(who=character.named, name=foiled.name))
    if not character.out:
        play.put(character)
        return
    play.put(replace(character, fate=Fate.KNOCKED_OUT if cause.nonlethal else Fate.DUE, struck=cause.place))
    play.put_figure(replace(play.scene.figure(who), hits=(), on_hold=False))
    react_to_harm(play, who, None)
    if character.build.wild_card and not cause.nonlethal:
        play.follow([fate_roll(play, who, Offer.LATER)])
