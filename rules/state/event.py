"""What happened, as a typed value. It names figures by id, and says what of it the players may not see."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypedDict, TypeVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter
from pydantic_core import core_schema

from rules.core.facts import Named
from rules.core.modules import import_package
from rules.core.sums import Sum
from rules.core.values import replace
from rules.dice.roll import Roll


class Audience(Enum):
    """Who may see events of one kind. Whatever names a hidden figure is the GM's alone."""

    EVERYONE = auto()
    PARTYS_OWN = auto()  # everyone, unless it is about a foe: his Bennies, his sheet
    GM = auto()
    NOBODY = auto()  # kept for the export, and told in no log


class Secret(StrEnum):
    """What of one event is kept from the players."""

    ALL = "all"
    DICE = "dice"  # a foe's dice and modifiers; they see the total
    AGAINST = "against"  # a foe's Toughness
    AGAINST_PARTS = "against-parts"  # what a foe's Parry is made of, which would give away his Fighting die
    BENNY = "benny"  # that a foe paid for it


class Pair(TypedDict):
    who: Named
    target: Named


E = TypeVar("E")
_NOT_FACTS = ("roll", "against", "secrets", "unseen")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def _with_fields(kind: type[E]) -> type[E]:
    """Frozen as a `value` is. Comparing and printing are inherited: making them for 200 kinds would slow the start."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` takes its time to write one
    return dataclass(kw_only=True, eq=False, repr=False)(kind)


class _OnFirstUse:
    """Stands in for an attribute of a dataclass until it is wanted. A start uses a few of the kinds that it loads."""

    NAMES = ("__init__", "__dataclass_fields__", "__dataclass_params__")

    def __init__(self, kind: type, name: str) -> None:
        self._kind, self._name = kind, name

    def __get__(self, event: object, owner: type) -> object:
        for name in self.NAMES:
            delattr(self._kind, name)
        _with_fields(self._kind)
        return getattr(owner if event is None else event, self._name)


@cache
def _shared_adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class _StoredApart:
    """Or pydantic would work out the whole schema of a roll anew for each kind of event."""

    def __get_pydantic_core_schema__(self, kind: Any, _handler: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: _shared_adapter(kind).validate_python(data),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda it: _shared_adapter(kind).dump_python(it, mode="json", exclude_defaults=True)
            ),
        )


@dataclass_transform(frozen_default=True, kw_only_default=True)
@_with_fields
class Event:
    """A subclass is a frozen dataclass of its facts. Its `code` and its fields' names are stored in campaign files."""

    kinds: ClassVar[dict[str, type["Event"]]] = {}
    stored_as: ClassVar[str]
    audience: ClassVar[Audience]
    in_saga: ClassVar[bool]
    _varies_by: ClassVar[str]

    roll: Annotated[Roll | None, _StoredApart()] = None
    against: Annotated[Sum | None, _StoredApart()] = None
    secrets: tuple[Secret, ...] = ()
    unseen: tuple[str, ...] = ()  # the figures that it names and that the fog hid

    def __init_subclass__(
        cls, *, code: str, varies_by: str = "", audience: Audience = Audience.EVERYONE, in_saga: bool = False
    ) -> None:
        """`varies_by` names the field whose every value has a sentence of its own.

        One that is `in_saga` enters itself there.
        """
        if Event.kinds.setdefault(code, cls) is not cls:
            raise TypeError(f"two events are stored as {code}")
        cls.stored_as, cls._varies_by, cls.audience, cls.in_saga = code, varies_by, audience, in_saga
        for name in _OnFirstUse.NAMES:
            setattr(cls, name, _OnFirstUse(cls, name))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.stored_as, *self.facts.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={it!r}' for name, it in vars(self).items() if it)})"

    @property
    def code(self) -> str:
        """What its sentence is found by."""
        return f"{self.stored_as}-{getattr(self, self._varies_by)}" if self._varies_by else self.stored_as

    @property
    def facts(self) -> Mapping[str, object]:
        return {name: fact for name, fact in vars(self).items() if name not in _NOT_FACTS}

    @property
    def plain(self) -> Self:
        """Without its dice and secrets: what it was about."""
        return replace(self, roll=None, against=None, secrets=(), unseen=())

    @property
    def figures(self) -> Iterator[Named]:
        for fact in vars(self).values():
            if isinstance(fact, tuple):
                yield from [fact] if isinstance(fact, Named) else (it for it in fact if isinstance(it, Named))

    def with_figures(self, change: Callable[[Named], Named]) -> Self:
        def changed(fact: Any) -> Any:
            if isinstance(fact, Named):
                return change(fact)
            return tuple(map(changed, fact)) if type(fact) is tuple else fact

        return replace(self, **{name: changed(fact) for name, fact in self.facts.items()})


def event_kinds() -> Mapping[str, type[Event]]:
    return _kinds_in("rules")


def _kinds_in(package: str) -> Mapping[str, type[Event]]:
    import_package(package)
    return Event.kinds


@cache
def _adapter(code: str) -> TypeAdapter[Event]:
    kind = Event.kinds.get(code) or _kinds_in("rules.events").get(code) or event_kinds()[code]
    return TypeAdapter(kind)


def event_adapters(modules: Container[str]) -> Iterator[object]:
    """Those that store the events of these modules, each made in its turn."""
    yield from map(_shared_adapter, (Roll | None, Sum | None))
    yield from map(_adapter, [code for code, kind in Event.kinds.items() if kind.__module__ in modules])


def _with_code(event: Event) -> dict[str, Any]:
    return {"is": event.stored_as, **_adapter(event.stored_as).dump_python(event, mode="json", exclude_defaults=True)}


def _by_code(data: Any) -> Event:
    return data if isinstance(data, Event) else _adapter(data["is"]).validate_python(data)


AnyEvent = Annotated[Event, PlainValidator(_by_code), PlainSerializer(_with_code)]
"""An event of whatever kind, in a value that is stored."""
