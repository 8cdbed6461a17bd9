"""When the app hooks a shield, and what it does about weapons that have stuck in one."""

from collections.abc import Iterator

from rules.combat.attack.modifiers import WILD
from rules.combat.attack.parry import parry_against
from rules.combat.manoeuvres.hands import PICK_UP, PickUp
from rules.combat.manoeuvres.pull import Pull
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.derived.zones import threatens
from rules.dice.chances import chance_of
from rules.state import pack
from rules.state.character import Item
from rules.state.encounter import Figure


@remembered
def _chance(profile: Profile, needed: int) -> float:
    return chance_of(profile.ask("attack", "fighting"), needed)


def is_worth_hooking(scene: Scene, figure: Figure, foe: Figure, *, cautious: bool) -> bool:
    """Whether a hook should win his friends more hits this phase than his own blow would."""
    profile = scene.profile(figure.id)
    if foe.hooked or not profile.shield or not scene.profile(foe.id).shield:
        return False
    around = scene.foes_beside(foe)
    if len(around) < 2 or figure not in around:
        return False
    modifiers, gained = len(around) - 1 + (0 if cautious else WILD.value), 0.0
    for friend in around:
        if friend.id != figure.id and not scene.has_acted(friend.id) and scene.in_phase(friend.id):
            parry, bonus = parry_against(scene, foe, friend.cell)
            if bonus > 0 and threatens(scene, friend):
                striker, needed = scene.profile(friend.id), parry.total - modifiers
                gained += _chance(striker, needed - bonus) - _chance(striker, needed)
    if not gained:
        return False
    parry, bonus = parry_against(scene, foe, figure.cell)
    bare = parry.total - max(0, bonus)
    return _chance(profile, bare - modifiers) * gained > _chance(profile, parry.total - modifiers)


def clearing_his_shield(scene: Scene, who: str) -> Pull | None:
    shield = scene.profile(who).shield
    return Pull(scene.id, who, who) if shield and shield.stuck else None


def ways_to_rearm(scene: Scene, who: str) -> Iterator[Pull | PickUp]:
    """For one who has no weapon left: one that lies at his feet, or is stuck in his own shield or one beside him."""
    profile, ids = scene.profile(who), (scene.id, who)

    def will_do(item: Item) -> bool:
        weapon = profile.gear(item).weapon
        return bool(weapon and not weapon.shoots) and pack.has_hand_for(profile.character, item, profile.catalogue)

    yield from (PickUp(*ids, item.id) for _, item in PICK_UP.items(scene, who) if will_do(item))
    for bearer in (scene.figure(who), *scene.beside(scene.figure(who).cell)):
        shield = scene.profile(bearer.id).shield
        yield from (Pull(*ids, bearer.id, item.id) for item in (shield.stuck if shield else ()) if will_do(item))
