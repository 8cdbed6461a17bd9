"""Values that are quick to make and to copy. A blow makes some fifty of them."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def value(*, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """A hashable dataclass that mypy keeps frozen. Freezing it at run time too makes it four times as slow to build."""

    def declare(plain: Any) -> Any:
        # `dataclasses` would compile these three for each of some 150 classes, at every start.
        kind: Any = dataclasses.dataclass(slots=True, eq=False, repr=False, kw_only=kw_only)(plain)
        names = [it.name for it in dataclasses.fields(kind)]
        state = attrgetter("__class__", *names)
        kind.__eq__ = lambda self, other: state(self) == state(other) if type(other) is type(self) else NotImplemented
        kind.__hash__ = lambda self: hash(state(self))
        kind.__repr__ = _written
        return kind

    return declare


def _written(value: Any) -> str:
    fields = (f"{it.name}={getattr(value, it.name)!r}" for it in dataclasses.fields(value))
    return f"{type(value).__qualname__}({', '.join(fields)})"


def copier(kind: type[T], names: Iterable[str]) -> Callable[[T], T]:
    """A function that copies these attributes. It is written out, as `dataclasses` writes an `__init__`."""
    lines = "".join(f"    twin.{name} = original.{name}\n" for name in names)
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec(f"def copy(original):\n    twin = new(kind)\n{lines}    return twin", scope)
    return cast(Callable[[T], T], scope["copy"])


@cache
def _copier(kind: Any) -> Callable[[Any], Any] | None:
    return None if kind.__dataclass_params__.frozen else copier(kind, (it.name for it in dataclasses.fields(kind)))


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(original, /, **changes):
        """As `dataclasses.replace`, but a `value` is copied without its `__init__`."""
        if not (copy := _copier(type(original))):
            return dataclasses.replace(original, **changes)
        twin = copy(original)
        for name in changes:
            setattr(twin, name, changes[name])
        return twin


class lazy(Generic[T]):  # noqa: N801 - a decorator
    """As `functools.cached_property`, without the lock that Python 3.11 takes."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> T:
        found = self._work_out(owner)
        object.__setattr__(owner, self._name, found)  # not through `__dict__`, which would slow every later look-up
        return found

    if TYPE_CHECKING:

        def __set__(self, owner: object, known: T) -> None:
            """It can be given beforehand."""
