"""Making changes of rows to a campaign value. Only what they touch is turned into rows and back."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, TypeVar

from models.storage.codec import Data, as_it_is
from models.storage.mapper import AS_SHIPPED, KEYS, NUMBERED, Change, campaign_from, empty_campaign, tables_of
from rules.core.values import replace
from rules.state.campaign import Campaign
from rules.state.character import Item

K = TypeVar("K", int, str)
V = TypeVar("V")


def patched(campaign: Campaign, changes: Sequence[Change], blob: Callable[[str], bytes]) -> Campaign:
    """Each change's `after` is made, in order. What is not touched is shared with the old value."""
    if not changes:
        return campaign
    touched, blobs = _touched(campaign, changes), dict[str, bytes]()
    old = _only_touched(campaign, touched)
    tables = _changed(_with_true_positions(tables_of(old, blobs, as_it_is), campaign), changes)
    new = campaign_from(tables, lambda key: blobs.get(key) or blob(key))
    encounters = dict(new.encounters)
    for key, encounter in encounters.items():
        figures = campaign.encounters[key].figures if key in campaign.encounters else {}
        rows = [row for row in tables["figure"] if row["encounter"] == key]
        encounters[key] = replace(encounter, figures=_spliced(figures, touched["figure"], encounter.figures, rows))
    numbered: dict[str, Any] = {
        field: _sorted(getattr(campaign, field), touched[table], getattr(new, field))
        for table, (field, _) in NUMBERED.items()
    }
    return replace(
        new,
        catalogue=new.catalogue if touched["entry"] or touched[AS_SHIPPED] else campaign.catalogue,
        characters=_spliced(campaign.characters, touched["character"], new.characters, tables["character"]),
        encounters=_spliced(campaign.encounters, touched["encounter"], encounters, tables["encounter"]),
        questions=_sorted(campaign.questions, touched["question"], new.questions),
        throws=_sorted(campaign.throws, touched["throws"], new.throws),
        **numbered,
    )


def _touched(campaign: Campaign, changes: Sequence[Change]) -> dict[str, set[Any]]:
    """The ids of each table. A coin or an item touches whoever holds it."""
    touched = defaultdict[str, set[Any]](set)
    for table, key, _, after in changes:
        touched[table].add(key[KEYS[table][-1]])
        for holder, column in (("character", "character"), ("encounter", "encounter"), ("item", "shield")):
            if table in ("coin", "figure", "item") and (held_by := key.get(column) or (after or {}).get(column)):
                touched[holder].add(held_by)
    for table, holder, item in _held(campaign) if touched["item"] else ():
        if item.id in touched["item"] or (item.stuck and any(it.id in touched["item"] for it in item.stuck)):
            touched[table].add(holder)
    return touched


def _held(campaign: Campaign) -> Iterator[tuple[str, str, Item]]:
    return chain(
        (("character", who, item) for who, character in campaign.characters.items() for item in character.items),
        (("encounter", key, it.item) for key, encounter in campaign.encounters.items() for it in encounter.ground),
    )


def _only_touched(campaign: Campaign, touched: Mapping[str, set[Any]]) -> Campaign:
    def only(values: Mapping[K, V], table: str) -> dict[K, V]:
        return {key: values[key] for key in touched[table] if key in values}

    encounters = only(campaign.encounters, "encounter")
    numbered: dict[str, Any] = {field: only(getattr(campaign, field), table) for table, (field, _) in NUMBERED.items()}
    return replace(
        campaign,
        catalogue=campaign.catalogue if touched["entry"] or touched[AS_SHIPPED] else empty_campaign().catalogue,
        characters=only(campaign.characters, "character"),
        encounters={key: replace(it, figures=only(it.figures, "figure")) for key, it in encounters.items()},
        questions=only(campaign.questions, "question"),
        throws=only(campaign.throws, "throws"),
        **numbered,
    )


def _with_true_positions(tables: dict[str, list[Data]], campaign: Campaign) -> dict[str, list[Data]]:
    for table, values in (("character", campaign.characters), ("encounter", campaign.encounters)):
        positions = _positions(values) if tables[table] else {}
        for row in tables[table]:
            row["position"] = positions[row["id"]]
    for row in tables["figure"]:
        row["position"] = list(campaign.encounters[row["encounter"]].figures).index(row["id"])
    return tables


def _positions(values: Mapping[str, object]) -> dict[str, int]:
    return dict(zip(values, range(len(values)), strict=True))


def _changed(tables: Mapping[str, list[Data]], changes: Sequence[Change]) -> dict[str, list[Data]]:
    def key_of(table: str, row: Data) -> tuple[Any, ...]:
        return tuple(row[column] for column in KEYS[table])

    keyed = {table: {key_of(table, row): row for row in tables.get(table, ())} for table in KEYS}
    for table, key, _, after in changes:
        rows, place = keyed[table], key_of(table, key)
        if after is None:
            del rows[place]
        else:
            rows[place] = rows.get(place, {}) | after
    return {
        table: [rows[key] for key in sorted(rows, key=lambda key: (rows[key].get("position", 0), key))]
        for table, rows in keyed.items()
    }


def _spliced(old: Mapping[str, V], touched: set[Any], new: Mapping[str, V], rows: list[Data]) -> Mapping[str, V]:
    if not new and touched.isdisjoint(old):
        return old
    kept = {key: at for key, at in _positions(old).items() if key not in touched}
    positions, values = kept | {row["id"]: row["position"] for row in rows}, {**old, **new}
    return {key: values[key] for key in sorted(positions, key=positions.__getitem__)}


def _sorted(old: Mapping[K, V], touched: set[Any], new: Mapping[K, V]) -> Mapping[K, V]:
    if not touched:
        return old
    values = {key: value for key, value in old.items() if key not in touched} | dict(new)
    return {key: values[key] for key in sorted(values)}
