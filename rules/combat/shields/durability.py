"""House rules 4 and 8 to 10: damage to a shield, and what sticks in it."""

from rules.combat.ground import let_fall, take_from
from rules.core.values import replace
from rules.engine.play import Play
from rules.events.attacks import ShieldDamaged, ShieldSplit, Sticks
from rules.state import pack
from rules.state.character import Place


def damage_shield(play: Play, bearer: str, damage: int) -> bool:
    """House rule 4. Returns whether the shield still stands."""
    profile = play.profile(bearer)
    if not (shield := profile.shield):
        return False
    before = profile.durability_left(shield)
    shield = replace(shield, damage=shield.damage + min(before, max(0, damage)))
    after = profile.durability_left(shield)
    if after:
        play.put(pack.with_item(profile.character, shield))
        play.tell(ShieldDamaged(target=profile.named, before=before, after=after))
    else:
        take_from(play, bearer, shield.id)
        let_fall(play, play.scene.figure(bearer).cell, replace(shield, stuck=()), *shield.stuck)
        play.tell(ShieldSplit(target=profile.named))
    return bool(after)


def stick(play: Play, who: str, item_id: int, bearer: str) -> None:
    """House rules 8 to 10."""
    shield = play.profile(bearer).shield
    if shield and (item := take_from(play, who, item_id)):
        stuck = (*shield.stuck, replace(item, place=Place.PACK))
        play.put(pack.with_item(play.character(bearer), replace(shield, stuck=stuck)))
        bonus = play.profile(bearer).shield_bonus.total
        play.tell(Sticks(item=pack.item_name(item, play.catalogue), target=play.named(bearer), bonus=f"{bonus:+}"))
