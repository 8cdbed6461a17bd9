"""Keeping what has been worked out for a profile."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar


class Knowing(Protocol):
    known: dict[object, Any]


K = TypeVar("K", bound=Knowing)
P = ParamSpec("P")
T = TypeVar("T")


def remembered(work_out: Callable[Concatenate[K, P], T]) -> Callable[Concatenate[K, P], T]:
    """For what follows from a profile's numbers and plain arguments. The result must not be changed."""

    @wraps(work_out)
    def recall(profile: K, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (work_out, *arguments, *named.items()) if named else (work_out, arguments)
        try:
            return profile.known[key]  # type: ignore[no-any-return]
        except KeyError:
            value = profile.known[key] = work_out(profile, *arguments, **named)
            return value

    return recall


class derived(Generic[T]):  # noqa: N801 - a decorator
    """A property that is `remembered`."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self.__doc__ = work_out, work_out.__doc__

    def __get__(self, profile: Knowing, kind: type | None = None) -> T:
        if self not in profile.known:
            profile.known[self] = self._work_out(profile)
        return profile.known[self]  # type: ignore[no-any-return]
