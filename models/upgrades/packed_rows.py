"""Rows kept as JSON text. A whole log fits in memory so, where parsed it takes ten times as much."""

from collections.abc import Iterable, Iterator, MutableMapping

from pydantic_core import from_json, to_json

from models.storage.codec import Data


class PackedRows(MutableMapping[int, Data]):
    """By id. A row that is taken out is a copy."""

    def __init__(self, rows: Iterable[Data] = ()) -> None:
        self._texts = {row["id"]: to_json(row) for row in rows}

    def __getitem__(self, number: int) -> Data:
        return dict(from_json(self._texts[number]))

    def __setitem__(self, number: int, row: Data) -> None:
        self._texts[number] = to_json(row)

    def __delitem__(self, number: int) -> None:
        del self._texts[number]

    def __contains__(self, number: object) -> bool:
        return number in self._texts

    def __iter__(self) -> Iterator[int]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
