"""Which figure the words mean, on the board as it stands."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from models.exchange.posts.orders.order import Deed, Order, Whom
from rules.board.cells import Facing
from rules.combat.attack.reach import in_reach
from rules.derived.scene import Scene

_SPOKEN = ("taunt", "intimidation")  # his speech is the deed itself


class Meant(NamedTuple):
    figures: Sequence[str]  # the likeliest first
    sure: bool = False


def meant_by(
    scene: Scene, who: str, order: Order, deed: Deed, pool: Sequence[str], reach: int, *, walks: bool
) -> Meant:
    """`pool` is those that it could be done to, `reach` 0 for no limit, and `walks` that he says he goes up to one."""
    here = scene.figure(who).cell
    pool = sorted(pool, key=lambda it: here.distance(scene.figure(it).cell))
    near = [it for it in pool if reach and in_reach(scene, here, scene.figure(it).cell, reach)]
    whom = deed.whom if deed.whom and not deed.whom.pronoun else None
    if whom and len(whom.figures) == 1:
        (named,) = whom.figures
        is_friend = scene.figure(named).side is scene.figure(who).side
        return Meant([named], True) if named in pool or not is_friend else Meant([*pool, named])
    fitting = [it for it in pool if not whom or it in whom.figures]
    if deed.strange or not fitting:
        return Meant(pool)
    if whom and (whom.which or whom.beside):
        described = _described(scene, who, whom, fitting)
        if len(described) != 1 and (len(fitting) > 1 or whom.which != {"described"}):
            return Meant(sorted(fitting, key=lambda it: it not in described))
        if "described" not in whom.which:
            return Meant(described, True)
    told, firmly = _told_of(order, deed, fitting)
    if len(told) == 1 and (firmly or not near or near == told) and (firmly or near or deed.whom or len(fitting) == 1):
        return Meant(told, True)
    within = [it for it in near if it in (told or fitting)]
    fallen = any(
        scene.is_out(it) and reach and here.distance(scene.figure(it).cell) <= reach
        for it in (whom.figures if whom else ())
    )
    if len(fitting) == 1 and not (fallen and not near):
        return Meant(fitting, True)
    spoken = order.spoken_of.intersection(fitting)
    if len(spoken) == 1 and not told and deed.verb in _SPOKEN:
        return Meant([*spoken], True)
    only = len(within) == 1 and not walks and (not spoken or within[0] in spoken)
    if only and (whom or len(near) == 1 or firmly) and not _names_another(order, fitting, within[0]):
        return Meant(within, True)
    return Meant(sorted(fitting, key=lambda it: (it not in told, it not in near)))


def _told_of(order: Order, deed: Deed, fitting: Sequence[str]) -> tuple[list[str], bool]:
    """Those that the rest of the story points to, and whether it leaves no doubt that the deed is meant for them."""

    def among(mentions: Sequence[Whom]) -> list[Whom]:
        return [it for it in mentions if not it.figures.isdisjoint(fitting) and not it.figures.issuperset(fitting)]

    mentions, heeded = among(order.mentioned), among(order.heeded)
    if deed.whom and deed.whom.pronoun:
        earlier = [it for it in order.mentioned if it.span < deed.whom.span and not it.figures.isdisjoint(fitting)]
        if earlier and not re.search(r"[.!?\n]", order.text[earlier[-1].span.end : deed.whom.span.start]):
            return [it for it in fitting if it in earlier[-1].figures], True
    for told in (heeded, mentions):
        if told:
            figures = reduce(frozenset.intersection, (it.figures for it in told))
            return [it for it in fitting if it in figures], told is heeded and bool(figures)
    return [], False


def _names_another(order: Order, fitting: Sequence[str], target: str) -> bool:
    return any(target not in it.figures and not it.figures.isdisjoint(fitting) for it in order.heeded)


def _described(scene: Scene, who: str, whom: Whom, fitting: Sequence[str]) -> list[str]:
    figure = scene.figure(who)

    def bearing(other: str) -> int:
        return figure.facing.bearing(figure.cell.direction_to(scene.figure(other).cell))

    def least(figures: list[str], measure: Callable[[str], float]) -> list[str]:
        return [it for it in figures if measure(it) == min(map(measure, figures))]

    def distance(other: str) -> int:
        return figure.cell.distance(scene.figure(other).cell)

    found = list(fitting)
    if whom.beside:
        found = [it for it in found if scene.figure(it).cell.distance(scene.figure(whom.beside).cell) == 1]
    if "hurt" in whom.which:
        found = [it for it in found if (hurt := scene.campaign.characters[it]).shaken or hurt.wounds]
    if ("ahead" in whom.which and not whom.beside) or ("ahead" in whom.which and whom.beside == who):
        found = least(least([it for it in found if abs(bearing(it)) <= 1], distance), lambda it: abs(bearing(it)))
    if "behind" in whom.which:
        found = [it for it in found if abs(bearing(it)) >= 3]
    for side, sign in (("left", -1), ("right", 1)):
        if side in whom.which:
            # His left is the map's only when he faces north. With two foes beside him, it is one of those.
            beside = [it for it in found if distance(it) == 1]
            pair = beside if len(beside) > 1 else found
            outermost = least(pair, lambda it, sign=sign: -sign * scene.figure(it).cell.x)  # type: ignore[misc]
            found = outermost if figure.facing is Facing.N and (len(pair) == 2 or outermost == beside) else []
    if "nearest" in whom.which and whom.beside in ("", who):
        found = least(found, distance)
    return [] if "unknown" in whom.which else found
