"""The timed effects that a power leaves on a figure."""

from rules.catalogue.entries import Effect
from rules.combat import timed
from rules.combat.magic.spell import Spell
from rules.core.facts import Label
from rules.core.values import replace
from rules.derived import arms
from rules.derived.profile import BLINDED
from rules.derived.traits import CHOSEN
from rules.engine.play import Play
from rules.events.magic import EffectBegins
from rules.state.character import Timed

_BLINDED = Label("Blinded", "Слепота")
_UNSEEING = Effect(("fighting", "shooting", "throwing", "notice"), -6)


def linger(play: Play, spell: Spell, victim: str, *, raised: bool) -> None:
    working, name = spell.working, spell.name
    chosen = working.raised if raised and working.raised else working.effects
    effects = tuple(
        replace(it, on=tuple(spell.choice if target == CHOSEN else target for target in it.on)) for it in chosen
    )
    if working.choice:
        name = name.joined(
            (play.catalogue.edge_name if working.choice == "edge" else play.catalogue.trait_name)(spell.choice)
        )
    arm = arms.ready_arms(play.profile(victim))[0]
    effect = Timed(
        *(spell.id, name, effects, spell.power),
        last_round=play.scene.encounter.round + spell.rounds - 1 if spell.rounds else None,
        until_turn=working.until_turn,
        caster=spell.caster,
        upkeep=spell.upkeep,
        period=spell.period,
        each=spell.each,
        raised=raised,
        edge=spell.choice if working.choice == "edge" else "",
        item=arm.id if spell.power == "smite" and arm.item else None,
        doubles_pace=working.deed == "hasten",
    )
    character = play.character(victim)
    earlier = [] if spell.adds_up else [it for it in character.timed if _is_recast(it, effect, spell)]
    if not spell.rounds and any(it.raised > raised for it in earlier):
        return  # fresh bonds do not loosen tighter ones
    play.put(replace(character, timed=(*(it for it in character.timed if it not in earlier), effect)))
    play.tell(EffectBegins(who=character.named, name=name))


def _is_recast(earlier: Timed, effect: Timed, spell: Spell) -> bool:
    """The same power, whichever way it was cast, unless it is for another trait, Edge or weapon."""
    if earlier.item != effect.item and None not in (earlier.item, effect.item):
        return False
    return earlier.name == effect.name or (earlier.key == effect.key and not spell.working.choice)


def blind(play: Play, victim: str) -> None:
    """He is Shaken, and sees nothing until that ends."""
    play.put(replace(play.character(victim), shaken=True))
    timed.put_on(play, victim, Timed(play.new_id(), _BLINDED, (_UNSEEING,), BLINDED, while_shaken=True))
    play.tell(EffectBegins(who=play.named(victim), name=_BLINDED))
