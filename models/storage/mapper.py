"""The one mapping between a campaign value and rows."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from models.storage.blobs import blob_hash
from models.storage.codec import Data, Dump, dump, field_names, load
from rules.board.terrain import Terrain
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import SECTIONS
from rules.core.options import Options
from rules.engine.steps import RollStep, dump_step, load_step, waiting_steps
from rules.state.calendar import Calendar
from rules.state.campaign import Campaign, Loan
from rules.state.character import Build, Character, Item
from rules.state.checks import Check, Task
from rules.state.encounter import Encounter, Turn
from rules.state.hazards import HazardRules
from rules.state.link import Link
from rules.state.question import Question
from rules.state.runes import Divination, Inscription
from rules.state.saga import SagaEntry, Subject
from rules.state.ship import Ship

K = TypeVar("K")
V = TypeVar("V")
Rows = Iterator[tuple[str, Data]]

AS_SHIPPED = "as-shipped"
NUMBERED: dict[str, tuple[str, type]] = {
    "loan": ("loans", Loan),
    "inscription": ("inscriptions", Inscription),
    "divination": ("divinations", Divination),
    "saga": ("saga", SagaEntry),
    "subject": ("subjects", Subject),
    "trait_check": ("checks", Check),
    "task": ("tasks", Task),
    "link": ("links", Link),
}
"""The tables whose every row is one value under its number: the campaign's field that holds them, and their class."""
NESTED: dict[str, type] = {"options": Options, "calendar": Calendar, "hazards": HazardRules, "ship": Ship}
"""The campaign's fields that are each a JSON column of its row."""
KEYS = {
    "campaign": ("id",),
    "entry": ("section", "id"),
    AS_SHIPPED: ("section", "id"),
    "character": ("id",),
    "item": ("id",),
    "coin": ("character", "position"),
    "encounter": ("id",),
    "figure": ("encounter", "id"),
    "question": ("id",),
    **dict.fromkeys(NUMBERED, ("id",)),
    "throws": ("roller",),
}
"""The tables that hold the campaign value, with their primary keys. `AS_SHIPPED` is only in fights' records."""


class Change(NamedTuple):
    """One row's altered columns. `before` is None for a new row, and `after` for a deleted one."""

    table: str
    key: Data
    before: Data | None
    after: Data | None

    @property
    def inverse(self) -> "Change":
        return Change(self.table, self.key, self.after, self.before)


def changes_between(old: Campaign | None, new: Campaign, blobs: dict[str, bytes]) -> list[Change]:
    """What to write to turn one campaign into the other. Terrain that the rows refer to is added to `blobs`."""
    before = _keyed(_rows(old, new, {}, dump)) if old else {}
    after = _keyed(_rows(new, old, blobs, dump))
    changes = []
    for place in {**before, **after}:
        (table, key), was, now = place, before.get(place), after.get(place)
        if was and now:
            altered = [column for column in now if was[column] != now[column]]
            was, now = {column: was[column] for column in altered}, {column: now[column] for column in altered}
        if was != now:
            changes.append(Change(table, dict(zip(KEYS[table], key, strict=True)), was, now))
    return changes


def tables_of(campaign: Campaign, blobs: dict[str, bytes], columns_of: Dump = dump) -> dict[str, list[Data]]:
    """All of it, as `campaign_from` takes it."""
    tables: dict[str, list[Data]] = {table: [] for table in KEYS}
    for table, row in _rows(campaign, None, blobs, columns_of):
        tables[table].append(row)
    return {table: rows for table, rows in tables.items() if rows or table != AS_SHIPPED}


@cache
def empty_campaign() -> Campaign:
    return Campaign()


def _keyed(rows: Rows) -> dict[tuple[str, tuple[Any, ...]], Data]:
    return {(table, tuple(row[column] for column in KEYS[table])): row for table, row in rows}


def _unshared(ours: Mapping[K, V], theirs: Mapping[K, V]) -> Iterator[tuple[int, V]]:
    """Values are immutable, so one that both campaigns hold in the same position needs no look."""
    if ours is not theirs:
        others = list(theirs.values())
        for position, value in enumerate(ours.values()):
            if position >= len(others) or others[position] is not value:
                yield position, value


def _shared(value: object, other: object | None) -> set[str]:
    """The fields that need no look, but for the key."""
    names = field_names(value) if other else ()
    return {it for it in names if getattr(value, it) is getattr(other, it) and it != "id"}


def _rows(campaign: Campaign, other: Campaign | None, blobs: dict[str, bytes], columns_of: Dump) -> Rows:
    """The rows and columns of all in `campaign` that may differ from `other`."""
    head = {"name": campaign.name, "seed": campaign.seed, "next_id": campaign.next_id, "hour": campaign.hour}
    shared, other = _shared(campaign, other), other or empty_campaign()
    yield "campaign", {"id": 1, **head, **{it: columns_of(getattr(campaign, it)) for it in NESTED if it not in shared}}
    ours, theirs = campaign.catalogue, other.catalogue
    for table, entries, others in (("entry", ours.own, theirs.own), (AS_SHIPPED, ours.as_shipped, theirs.as_shipped)):
        for entry in (it for key, it in entries.items() if it is not others.get(key)) if ours is not theirs else ():
            yield table, {"section": entry.section, "id": entry.id, "body": dump(entry, brief=True)}
    for position, character in _unshared(campaign.characters, other.characters):
        yield from _character_rows(character, position, other.characters.get(character.id), columns_of)
    for position, encounter in _unshared(campaign.encounters, other.encounters):
        yield from _encounter_rows(encounter, position, other.encounters.get(encounter.id), blobs, columns_of)
    for _, question in _unshared(campaign.questions, other.questions):
        step, then = waiting_steps(question)
        steps = [dump_step(each) for each in (step, *then)]
        yield (
            "question",
            {"id": question.id, "encounter": question.encounter, "waiting": [*question.waiting], "steps": steps},
        )
    for table, (field, _) in NUMBERED.items():
        yield from ((table, dump(kept)) for _, kept in _unshared(getattr(campaign, field), getattr(other, field)))
    for roller, count in campaign.throws.items():
        if count != other.throws.get(roller):
            yield "throws", {"roller": roller, "count": count}


def _character_rows(character: Character, position: int, other: Character | None, columns_of: Dump) -> Rows:
    shared = _shared(character, other)
    yield "character", {**columns_of(character, exclude=shared | {"items", "ledger"}), "position": position}
    for at, item in enumerate(() if "items" in shared else character.items):
        yield from _item_rows(item, at, character=character.id)
    for at, coin in enumerate(() if "ledger" in shared else character.ledger):
        yield "coin", {**dump(coin), "character": character.id, "position": at}


def _item_rows(item: Item, position: int, **place: object) -> Rows:
    nowhere = dict.fromkeys(("character", "encounter", "shield", "cell"))
    yield "item", {**dump(item, exclude={"stuck"}), "position": position, **nowhere, **place}
    for at, stuck in enumerate(item.stuck):
        yield from _item_rows(stuck, at, shield=item.id)


@lru_cache(maxsize=8)
def _terrain_blob(terrain: Terrain) -> tuple[str, bytes]:
    parts = {"rows": terrain.rows, "partitions": sorted(terrain.partitions), "doors": sorted(terrain.doors)}
    parts |= {"windows": sorted(terrain.windows)} if terrain.windows else {}  # older terrain keeps its hash
    return blob_hash(data := json.dumps(parts).encode()), data


@lru_cache(maxsize=8)
def terrain_from(data: bytes) -> Terrain:
    return load(Terrain, json.loads(data))


def _encounter_rows(
    encounter: Encounter, position: int, other: Encounter | None, blobs: dict[str, bytes], columns_of: Dump
) -> Rows:
    terrain_hash, terrain = _terrain_blob(encounter.terrain)
    if not other or other.terrain is not encounter.terrain:
        blobs[terrain_hash] = terrain
    shared, others = _shared(encounter, other), other.figures if other else {}
    head = columns_of(encounter, exclude=shared | {"terrain", "figures", "ground"})
    yield "encounter", {**head, "position": position, "terrain": terrain_hash}
    for at, figure in _unshared(encounter.figures, others):
        columns = columns_of(figure, exclude=_shared(figure, others.get(figure.id)))
        columns |= {"turn": columns_of(figure.turn, brief=True)} if "turn" in columns else {}
        yield "figure", {**columns, "encounter": encounter.id, "position": at}
    for at, lying in enumerate(() if "ground" in shared else encounter.ground):
        yield from _item_rows(lying.item, at, encounter=encounter.id, cell=list(lying.cell))


def campaign_from(tables: Mapping[str, list[Data]], blob: Callable[[str], bytes]) -> Campaign:
    """The value that these rows hold. Each table comes in the order of its `position`, or else of its key."""
    stuck, carried = _grouped(tables["item"], "shield"), _grouped(tables["item"], "character")
    lying, figures = _grouped(tables["item"], "encounter"), _grouped(tables["figure"], "encounter")
    coins = _grouped(tables["coin"], "character")
    terrains = {it: terrain_from(blob(it)) for it in {row["terrain"] for row in tables["encounter"]}}
    loaded: dict[tuple[type, int], object] = {}

    def once(shape: type, data: object) -> object:
        """Rows that hold the same JSON are read with one and the same value, as a foe's copies are."""
        if (key := (shape, id(data))) not in loaded:
            loaded[key] = load(shape, data)
        return loaded[key]

    def item(row: Data) -> Data:
        return {**row, "stuck": list(map(item, stuck[row["id"]]))} if row["id"] in stuck else row

    def character(row: Data) -> Character:
        held = {"items": list(map(item, carried[row["id"]])), "ledger": coins[row["id"]]}
        return load(Character, {**row, "build": once(Build, row["build"]), **held})

    def encounter(row: Data) -> Encounter:
        return load(
            Encounter,
            {
                **row,
                "terrain": terrains[row["terrain"]],
                "figures": {it["id"]: {**it, "turn": once(Turn, it["turn"])} for it in figures[row["id"]]},
                "ground": [{"cell": it["cell"], "item": item(it)} for it in lying[row["id"]]],
            },
        )

    (head,) = tables["campaign"]
    own, as_shipped = (
        [load(SECTIONS[row["section"]], row["body"]) for row in tables.get(table, ())]
        for table in ("entry", AS_SHIPPED)
    )
    values: dict[str, Any] = {name: load(kind, head[name]) for name, kind in NESTED.items()}
    for table, (field, kind) in NUMBERED.items():
        values[field] = {row["id"]: load(kind, row) for row in tables.get(table, ())}
    return Campaign(
        name=head["name"],
        seed=head["seed"],
        next_id=head["next_id"],
        hour=head["hour"],
        catalogue=Catalogue(own, as_shipped) if own or as_shipped else empty_campaign().catalogue,
        characters={row["id"]: character(row) for row in tables["character"]},
        encounters={row["id"]: encounter(row) for row in tables["encounter"]},
        questions={row["id"]: question_from(row) for row in tables["question"]},
        throws={row["roller"]: row["count"] for row in tables["throws"]},
        **values,
    )


def _grouped(rows: Iterable[Data], column: str) -> dict[object, list[Data]]:
    groups = defaultdict(list)
    for row in filter(itemgetter(column), rows):
        groups[row[column]].append(row)
    return groups


def question_from(row: Data) -> Question:
    step, *then = map(load_step, row["steps"])
    if not isinstance(step, RollStep):
        raise ValueError("a question that asks for no roll")
    return Question(row["id"], row["encounter"], tuple(row["waiting"]), step, tuple(then))
