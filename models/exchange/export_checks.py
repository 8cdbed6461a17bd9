"""What an export's `stored` must be, since anybody may have edited it. Each refusal names the field."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import JSON, Boolean, Column, Integer

from models.errors import NONSENSE, FileError
from models.exchange.shapes import checking
from models.storage.codec import Data, dump, load
from models.storage.mapper import KEYS, NESTED, NUMBERED, question_from, terrain_from
from models.storage.tables import Row
from rules.board.terrain import Ground, Terrain
from rules.catalogue.entries import SECTIONS
from rules.core import limits
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS, Character, Coin, Item
from rules.state.encounter import DARKNESS, Encounter, Figure

Tables = Mapping[str, list[Data]]

_WHOLE = 2**53  # the largest number that JSON's readers keep exactly
_COUNT = (0, limits.COUNT)
_MONEY = int(limits.MONEY) * limits.NUMBER
# Any other number, at any depth, is a count or a modifier.
_RANGES = {
    "campaign.seed": (-(2**63), 2**63 - 1),
    "campaign.next_id": (1, _WHOLE),
    "character.wounds": (0, MOST_WOUNDS),
    "character.fresh_wounds": (0, MOST_WOUNDS),
    "character.fatigue": (0, MOST_FATIGUE),
    "character.build.xp": (0, limits.NUMBER),
    "encounter.darkness": (0, max(DARKNESS.values())),
    "campaign.ship.chest.count": (1, limits.COUNT),
    "campaign.ship.chest.paid": (0, _MONEY),
    "campaign.ship.ledger.amount": (-_MONEY, _MONEY),
    **dict.fromkeys(("campaign.ship.crew", "campaign.ship.food", "campaign.ship.water"), _COUNT),
    "item.count": (1, limits.COUNT),
    "item.paid": (0, _MONEY),
    "coin.amount": (-_MONEY, _MONEY),
    "loan.owed": (0, _MONEY),
    **dict.fromkeys(("campaign.hour", "throws.count", "item.damage", "encounter.round", "encounter.posts"), _COUNT),
    **dict.fromkeys(("character.bennies", "character.power_spent", "character.healing_hours"), _COUNT),
    **dict.fromkeys(("character.build.extra_funds", "figure.turn.moved", "figure.first_round"), _COUNT),
}
_SHAPES: dict[str, type] = {
    "character": Character,
    "item": Item,
    "coin": Coin,
    "encounter": Encounter,
    "figure": Figure,
    **{table: kind for table, (_, kind) in NUMBERED.items()},
}


@contextmanager
def naming(path: Path, key: str) -> Iterator[None]:
    """Whatever goes wrong in reading that part is put down to it."""
    with checking(path, key):
        try:
            yield
        except ValidationError:
            raise
        except NONSENSE as error:
            raise FileError(path, "unreadable-key", key=key, detail=f"{type(error).__name__}: {error}"[:80]) from error


class ExportChecks:
    def __init__(self, path: Path, tables: Tables, blobs: Mapping[str, bytes]) -> None:
        self._path, self._tables, self._blobs = path, tables, blobs

    def _rows(self, *names: str) -> Iterator[tuple[str, str, Data]]:
        """Each with its table, and its name for a message."""
        for table in names or self._tables:
            for at, row in enumerate(self._tables[table], 1):
                own = row.get("id") if isinstance(row, dict) else None
                which = "" if table == "campaign" else f"[{own}]" if isinstance(own, str | int) else f".{at}"
                yield table, f"stored.tables.{table}{which}"[:100], row

    def _refuse(self, code: str, key: str, value: object = "", **facts: str) -> FileError:
        return FileError(self._path, code, key=key, value=repr(value)[:60], **facts)

    # What the database needs

    def columns(self, *, older: bool) -> None:
        """An older format lacks some columns."""
        for table, rows in self._tables.items():
            if table not in KEYS or table not in Row.metadata.tables:
                raise self._refuse("unknown-key", f"stored.tables.{table}")
            if not isinstance(rows, list) or (table == "campaign" and len(rows) != 1):
                raise self._refuse("bad-value", f"stored.tables.{table}", rows)
        for table in () if older else sorted(KEYS.keys() & Row.metadata.tables.keys() - self._tables.keys()):
            raise self._refuse("key-missing", f"stored.tables.{table}")
        taken = set()
        for table, key, row in self._rows():
            self._row(table, key, row, older=older)
            if (place := (table, *map(row.get, KEYS[table]))) in taken:
                raise self._refuse("key-twice", key)
            taken.add(place)

    def _row(self, table: str, key: str, row: object, *, older: bool) -> None:
        columns = Row.metadata.tables[table].c
        if not isinstance(row, dict):
            raise self._refuse("bad-value", key, row)
        for name, value in row.items():
            if name not in columns:
                raise self._refuse("unknown-key", f"{key}.{name}")
            if not _fits(columns[name], value):
                raise self._refuse("bad-value", f"{key}.{name}", value)
        for column in () if older else (it for it in columns if it.name not in row):
            raise self._refuse("key-missing", f"{key}.{column.name}")

    def log(self, rows: Iterable[Data], *, older: bool) -> Iterator[Data]:
        """The same rows, each checked as it goes by."""
        last = None
        for at, row in enumerate(rows, 1):
            self._row("log", key := f"stored.log.{at}", row, older=older)
            if abs(row["id"]) > _WHOLE or (last is not None and row["id"] <= last):
                raise self._refuse("bad-value", f"{key}.id", row["id"])
            last = row["id"]
            yield row

    def shapes(self) -> None:
        """Each row reads as the value that it keeps, with nothing left over."""
        for table, key, row in self._rows():
            with naming(self._path, key):
                if table == "campaign":
                    for name, kind in NESTED.items():
                        if name in row:  # an older format lacks some
                            self._read(f"{key}.{name}", row[name], kind)
                elif table == "entry":
                    self._read(f"{key}.body", row["body"], SECTIONS[row["section"]])
                elif table in _SHAPES:
                    given = row | {"terrain": self._terrain(key, row)} if table == "encounter" else row
                    for name, value in dump(load(_SHAPES[table], given)).items():
                        self._nothing_over(f"{key}.{name}", row.get(name), value)

    def questions(self) -> None:
        for _, key, row in self._rows("question"):
            with naming(self._path, f"{key}.steps"):
                question_from(row)

    def _terrain(self, key: str, row: Data) -> Terrain:
        if row["terrain"] not in self._blobs:
            raise self._refuse("not-in-file", f"{key}.terrain", row["terrain"])
        terrain = terrain_from(self._blobs[row["terrain"]])
        if max(terrain.width, terrain.height) > limits.BOARD_SIDE:
            raise FileError(self._path, "map-too-large", most=limits.BOARD_SIDE)
        if any(len(it) != terrain.width or set(it) - set(Ground) for it in terrain.rows):
            raise self._refuse("bad-value", f"{key}.terrain", terrain.rows)
        return terrain

    def _read(self, key: str, given: object, shape: type) -> None:
        with naming(self._path, key):
            self._nothing_over(key, given, dump(load(shape, given)))

    def _nothing_over(self, key: str, given: object, read: object) -> None:
        if isinstance(given, dict) and isinstance(read, dict):
            for name, value in given.items():
                if name not in read:
                    raise self._refuse("unknown-key", f"{key}.{name}")
                self._nothing_over(f"{key}.{name}", value, read[name])
        elif isinstance(given, list) and isinstance(read, list):
            for at, (value, as_read) in enumerate(zip(given, read, strict=False), 1):
                self._nothing_over(f"{key}.{at}", value, as_read)

    # What play could have led to

    def numbers(self) -> None:
        for table, key, row in self._rows():
            self._in_range(table, key, row)

    def _in_range(self, field: str, key: str, value: Any) -> None:
        if isinstance(value, dict):
            for name, inner in value.items():
                self._in_range(f"{field}.{name}", f"{key}.{name}", inner)
        elif isinstance(value, list):
            for at, inner in enumerate(value, 1):
                self._in_range(field, f"{key}.{at}", inner)
        elif isinstance(value, int | float) or (isinstance(value, str) and field in _RANGES):  # money is text
            least, most = _RANGES.get(field, (-limits.COUNT, limits.COUNT))
            with naming(self._path, key):
                if not (Decimal(value).is_finite() and least <= Decimal(value) <= most):
                    raise self._refuse("out-of-range", key, value, least=str(least), most=str(most))

    def references(self) -> None:
        known: dict[str, Collection[object]] = {
            table: {row.get("id") for row in rows} for table, rows in self._tables.items()
        }
        known["blob"] = self._blobs
        for table, key, row in self._rows():
            named = {it.parent.name: it.column.table.name for it in Row.metadata.tables[table].foreign_keys}
            named |= {"portrait": "blob", "background": "blob", "picture": "blob"}
            for column, other in named.items():
                if row.get(column) and row[column] not in known.get(other, ()):
                    raise self._refuse("not-in-file", f"{key}.{column}", row[column])
            for picture in (it for it in row.get("pictures", ()) if it not in self._blobs):
                raise self._refuse("not-in-file", f"{key}.pictures", picture)
        stuck = {row["id"] for _, _, row in self._rows("item") if row["shield"] is not None}
        for _, key, row in self._rows("item"):
            if sum(row[it] is not None for it in ("character", "encounter", "shield")) != 1 or row["shield"] in stuck:
                raise self._refuse("no-one-place", key)

    def campaign(self, campaign: Campaign) -> None:
        for table, key, row in self._rows("figure", "item"):
            if encounter := campaign.encounters.get(row["encounter"]):
                cells = {it.item.id: it.cell for it in encounter.ground}
                cell = encounter.figures[row["id"]].cell if table == "figure" else cells[row["id"]]
                if cell not in encounter.terrain:
                    raise self._refuse("key-off-the-map", f"{key}.cell", row["cell"])
                if len(encounter.figures) > limits.FIGURES:
                    count, most = str(len(encounter.figures)), str(limits.FIGURES)
                    raise self._refuse("too-long", "stored.tables.figure", count=count, most=most)
        numbered = (it for it in NUMBERED if it != "saga")  # whose entries have numbers of their own
        ids = [row["id"] for _, _, row in self._rows("item", "question", *numbered)]
        ids += [it.id for character in campaign.characters.values() for it in character.timed]
        for at, item in enumerate(campaign.ship.chest, 1):
            if item.id in ids or item.stuck:
                raise self._refuse("no-one-place", f"stored.tables.campaign.ship.chest.{at}")
            ids.append(item.id)
        for prefix, keys in (("c", campaign.characters), ("e", campaign.encounters)):
            ids += [int(it[1:]) for it in keys if re.fullmatch(prefix + "[0-9]{1,9}", it)]
        if campaign.next_id <= max(ids, default=0):
            key = "stored.tables.campaign.next_id"
            raise self._refuse("id-taken", key, campaign.next_id, least=str(max(ids) + 1))
        for _, key, row in self._rows("character"):
            with naming(self._path, key):
                profile_of(campaign, row["id"])


def _fits(column: Column[Any], value: object) -> bool:
    if isinstance(column.type, JSON):
        return True
    if value is None:
        return bool(column.nullable)
    kind = bool if isinstance(column.type, Boolean) else int if isinstance(column.type, Integer) else str
    return type(value) is kind
