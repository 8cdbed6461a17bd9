"""The rules' values as plain JSON data, and back."""

from collections.abc import Hashable
from dataclasses import fields
from functools import cache
from typing import Any, Protocol, TypeVar, cast

from pydantic import TypeAdapter

from rules.state.event import AnyEvent, Event

T = TypeVar("T")
Data = dict[str, Any]


class Dump(Protocol):
    def __call__(self, value: object, *, exclude: set[str] | None = None, brief: bool = False) -> Data: ...


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def dump(value: object, *, exclude: set[str] | None = None, brief: bool = False) -> Data:
    """With `brief`, fields that hold their default are left out."""
    adapter = _adapter(cast(Hashable, type(value)))
    return cast(Data, adapter.dump_python(value, mode="json", exclude=exclude, exclude_defaults=brief))


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(it.name for it in fields(kind))


def field_names(value: object) -> tuple[str, ...]:
    return _field_names(cast(Hashable, type(value)))


def as_it_is(value: object, *, exclude: set[str] | None = None, brief: bool = False) -> Data:
    """In the place of `dump`, for rows that go straight back to `load`: it takes values as they are."""
    if exclude is None:
        return cast(Data, value)
    return {it: getattr(value, it) for it in field_names(value) if it not in exclude}


def load(shape: type[T], data: object) -> T:
    return cast(T, _adapter(cast(Hashable, shape)).validate_python(data))


def dump_event(event: Event) -> Data:
    return cast(Data, _adapter(AnyEvent).dump_python(event, mode="json"))


def load_event(data: Data) -> Event:
    return cast(Event, _adapter(AnyEvent).validate_python(data))
