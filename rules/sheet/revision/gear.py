"""A hero's things, after a file has had its say. One that he did not have before has the id 0."""

from collections.abc import Iterator, Sequence

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.versions import original
from rules.core import limits
from rules.core.values import replace
from rules.sheet.revision.outline import ASPECTS, GEAR, by_kind
from rules.state.character import Item
from rules.state.link import Outline


def revised_items(
    had: Sequence[Item], sent: Sequence[Item], ours: Outline, theirs: Outline, wanted: Outline, catalogue: Catalogue
) -> Iterator[Item]:
    """In the order that he had them, and then the new."""
    old, new, kinds = by_kind(had), by_kind(sent), dict[str, list[Item]]()
    for gear in {**old, **new}:
        count, keys = int(wanted.counts.get(f"{GEAR}:{gear}", 0)), [f"{aspect}:{gear}" for aspect in ASPECTS]
        as_sent = [wanted.texts.get(key, "") == theirs.texts.get(key, "") for key in keys]
        as_here = [wanted.texts.get(key, "") == ours.texts.get(key, "") for key in keys]
        if all(as_here) and count == _count(old[gear]):
            kinds[gear] = old[gear]
        elif all(as_sent) and count == _count(new[gear]):
            kinds[gear] = [_as(item, old[gear][at : at + 1]) for at, item in enumerate(new[gear])]
        else:
            items = _counted(old[gear], new[gear], count, stacks=catalogue.item(gear).stacks)
            for aspect in (it for it, stays in zip(ASPECTS.values(), as_here, strict=True) if not stays):
                items[: len(new[gear])] = [
                    replace(it, **aspect(like))  # type: ignore[arg-type]
                    for it, like in zip(items, new[gear], strict=False)
                ]
            kinds[gear] = items
    left = {gear: iter(items) for gear, items in kinds.items()}
    yield from (it for item in had if (it := next(left[original(item.gear)], None)))
    yield from (it for items in left.values() for it in items)


def _count(items: Sequence[Item]) -> int:
    return sum(item.count for item in items)


def _as(item: Item, twins: Sequence[Item]) -> Item:
    return replace(item, id=twins[0].id, paid=twins[0].paid) if twins else replace(item, id=0)


def _counted(old: Sequence[Item], new: Sequence[Item], count: int, *, stacks: bool) -> list[Item]:
    """What goes is first of all what the file has no like of."""
    items, more = list(old), count - _count(old)
    if more > 0 and stacks and items:
        items[-1] = replace(items[-1], count=items[-1].count + more)
    elif more > 0 and new and stacks:
        items.append(replace(new[-1], id=0, count=more))
    elif more > 0:
        items += [replace(it, id=0) for it in new[-min(more, limits.SEPARATE_ITEMS) :]]
    likes = [(it.name, it.marks) for it in new]
    for item in sorted(old, key=lambda it: (it.name, it.marks) not in likes)[::-1]:
        if (taken := min(item.count, -more)) > 0:
            at, more = items.index(item), more + taken
            items[at : at + 1] = [replace(item, count=item.count - taken)] * (taken < item.count)
    return items
