"""Keeping what has been worked out for a profile."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from rules.core.values import lazy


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


def derived(work_out: Callable[[K], T]) -> lazy[T]:
    return lazy(remembered(work_out))
