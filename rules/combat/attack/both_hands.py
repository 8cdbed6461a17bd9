"""Attacking once with each hand: which hand it is, and what Two-Fisted covers."""

from rules.core.sums import Part
from rules.derived import arms
from rules.derived.arms import Arm
from rules.derived.profile import Profile
from rules.engine.manner import Flurry, Manner
from rules.state.character import Place
from rules.state.encounter import Turn

_HANDS = (Place.HAND, Place.OFF_HAND)


def hands_for(profile: Profile, arm: Arm, turn: Turn) -> tuple[Place, ...]:
    """Those that this attack would take. Teeth take none, and nor does a kick by one whose hands are full."""
    if arm.item:
        return _HANDS if arm.weapon.two_hands else (arm.item.place,) * arm.item.held
    if any((weapon := profile.gear(item).weapon) and weapon.two_hands for item in profile.hands):
        return ()
    taken = (*turn.hands, *(item.place for item in profile.hands))
    return tuple(hand for hand in _HANDS if hand not in taken)[:1]


def is_two_fisted(profile: Profile, arm: Arm, manner: Manner, turn: Turn) -> bool:
    """Whether Two-Fisted covers it. A first attack counts on a second, while an action is left for that."""
    if turn.declared < 2 or not profile.level("two-fisted") or manner.flurry is Flurry.RAPID:
        return False
    hands = hands_for(profile, arm, turn)
    if len(hands) != 1 or hands[0] in turn.hands:
        return False
    return bool(turn.hands) or (turn.declared - len(turn.done) > 1 and not manner.one_hand)


def hand_parts(profile: Profile, arm: Arm, manner: Manner, turn: Turn) -> list[Part]:
    """`turn` is as it stands before this attack. A lone punch is never off-hand."""
    if turn.declared < 2:
        return []
    paired = is_two_fisted(profile, arm, manner, turn)
    left_fist = not arm.item and (paired or turn.hands) and hands_for(profile, arm, turn) == (Place.OFF_HAND,)
    return [two_fisted(profile, paired), *([arms.off_hand(profile)] if left_fist else [])]


def two_fisted(profile: Profile, covered: bool) -> Part:
    return profile.edge_part("two-fisted", 2 * covered)
