"""Quicker forms of two tools of the standard library. A forecast spent a quarter of its time in the originals."""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """As `dataclasses.replace`. Values that change with every blow have no slots, and are copied whole."""
        if type(value).__dictoffset__ == 0:
            return dataclasses.replace(value, **changes)
        changed, fields = object.__new__(type(value)), value.__dict__ | changes
        if len(fields) != len(value.__dict__):
            raise TypeError(f"{type(value).__name__} has no field {min(changes.keys() - value.__dict__)}")
        object.__setattr__(changed, "__dict__", fields)
        return changed


class lazy(Generic[T]):  # noqa: N801 - a decorator
    """As `functools.cached_property`, without the lock that Python 3.11 takes."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> T:
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value
