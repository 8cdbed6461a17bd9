"""A story tells of one blow in several verbs. These are made one deed."""

from models.exchange.posts.orders.order import ATTACK, CAST, FACE, MOVE, Deed, Whom
from rules.engine.actions import actions


def merged(deeds: list[Deed], rolled: frozenset[str]) -> list[Deed]:
    if "cast" in rolled and rolled.isdisjoint(("fighting", "shooting", "throwing")):
        for deed in (it for it in deeds if it.verb == ATTACK):  # «стрела срывается с посоха и бьёт»
            deed.noun = True
    acts = next((at for at, it in enumerate(deeds) if it.verb not in (MOVE, FACE) and not it.faint), len(deeds))
    early = [it for it in deeds[acts:] if it.verb == MOVE and it.beforehand and not it.afterwards]
    kept = _merged_moves([*deeds[:acts], *early, *(it for it in deeds[acts:] if it not in early)])
    # The plainest telling comes first, and the rest are laid over it.
    for deed in sorted(kept, key=_vagueness, reverse=True):
        hosts = [it for it in kept if it is not deed and _retells(deed, it)]
        if hosts:
            _add(min(hosts, key=_vagueness), deed)
            kept = [it for it in kept if it is not deed]
    return kept


def _vagueness(deed: Deed) -> tuple[bool, ...]:
    return (
        deed.guessed,
        deed.faint,
        deed.verb == "aim",
        deed.verb == ATTACK and deed.noun,
        not deed.whom,
        bool(deed.rivals),
    )


def _merged_moves(deeds: list[Deed]) -> list[Deed]:
    """Moves with no action between them are one, which passes through each cell that they name."""
    kept: list[Deed] = []
    for deed in deeds:
        last = next((it for it in reversed(kept) if it.verb != FACE and not it.faint), None)
        if deed.verb != MOVE or not last or last.verb != MOVE:
            kept.append(deed)
        elif not deed.faint:
            if last.cells and deed.cells and last.cells[-1] != deed.cells[-1] and not deed.afterwards:
                last.other_cells = deed.cells
            else:
                last.cells += deed.cells if deed.cells[-1:] != last.cells[-1:] else ()
            last.ways |= deed.ways
            last.whom = last.whom or deed.whom
            last.aimless |= deed.aimless
            if deed.direction:
                twice = last.steps and deed.steps
                last.direction, last.steps = ("aside", 0) if twice else (deed.direction, deed.steps)
    return kept


def _retells(deed: Deed, host: Deed) -> bool:
    if {deed.verb, host.verb} & {MOVE, FACE} or _vagueness(host) > _vagueness(deed):
        return False
    if not _same_target(deed.whom, host.whom):
        return False
    if deed.verb == host.verb or deed.verb in host.rivals or host.verb in deed.rivals:
        same_item = not (deed.items and host.items) or not set(deed.items).isdisjoint(host.items)
        return (same_item or deed.faint) and (not (deed.power and host.power) or deed.power == host.power)
    if deed.verb == "aim":
        return host.verb in (ATTACK, CAST)
    if (deed.verb, host.verb) in (("defend", "full-defense"), ("shove", "shield-shove")):
        return True
    # «Зацеп, атака с +1», «швыряет ему снег в глаза: уловка».
    is_vague = deed.verb == ATTACK and (deed.noun or deed.guessed or (deed.faint and not deed.insistent))
    return is_vague and bool(actions()[host.verb].target) and not host.faint


def _same_target(one: Whom | None, other: Whom | None) -> bool:
    return not (one and other) or bool(one.and_also(other).figures) or one.figures == other.figures


def _add(host: Deed, deed: Deed) -> None:
    if deed.whom:
        host.whom = host.whom.and_also(deed.whom) if host.whom else deed.whom
    host.strange = None if host.whom or not host.faint else host.strange or deed.strange
    if deed.verb == host.verb:
        host.items = deed.items if host.items is None else host.items
        host.ways |= set() if deed.faint and not host.faint else deed.ways
        host.power, host.cells = host.power or deed.power, host.cells or deed.cells
        host.past = host.past and (deed.past or deed.faint)
        host.insistent |= deed.insistent
    host.retold += [deed.span, *deed.retold]
