"""Where rolls come from: the app's dice, a person, a file."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from rules.core.refusal import No, Refusal
from rules.dice.faces import bare_total, take_faces
from rules.dice.roll import Ask, Begun, Offer, Roll

Throw = Callable[[], Roll]
"""Throws the app's dice for the roll in question."""


class Source(Protocol):
    """None, from either method, leaves the roll as an open question."""

    def accepts(self, ask: Ask) -> bool | None:
        """Whether an offered roll is to be made."""

    def roll(self, ask: Ask, throw: Throw) -> Roll | Begun | None:
        """`Begun` leaves it open too, with the dice that are already thrown."""


class AppDice:
    """Throws everything and spends no Benny."""

    def accepts(self, ask: Ask) -> bool:
        return ask.offer is Offer.FREE

    def roll(self, ask: Ask, throw: Throw) -> Roll:
        return throw()


RollKey = tuple[str, str]
"""A roller's id and a roll's name."""


class Listed:
    """What one step of a fight file lists: faces, bare totals, Bennies spent and free attacks let pass.

    The app throws the rest.
    """

    def __init__(
        self,
        faces: Mapping[RollKey, Sequence[int]],
        totals: Mapping[RollKey, Sequence[int]] | None = None,
        bennies: Sequence[RollKey] = (),
        passing: Sequence[str] = (),
    ) -> None:
        self._faces = {key: deque(listed) for key, listed in faces.items()}
        self._totals = {key: deque(listed) for key, listed in (totals or {}).items()}
        self._unrolled = {*self._faces, *self._totals}
        self._bennies, self._passing = list(bennies), passing
        self._fault: Refusal | None = None

    def __copy__(self) -> "Listed":
        """For a try that may be thrown away, and so must use nothing up."""
        twin = Listed(self._faces, self._totals, self._bennies, self._passing)
        twin._unrolled, twin._fault = set(self._unrolled), self._fault
        return twin

    def accepts(self, ask: Ask) -> bool:
        if ask.key in self._bennies:
            self._bennies.remove(ask.key)
            return True
        if ask.offer is Offer.FREE:
            return ask.roller not in self._passing
        return ask.offer is Offer.LATER and ask.key in self._unrolled

    def roll(self, ask: Ask, throw: Throw) -> Roll:
        self._unrolled.discard(ask.key)
        try:
            if self._totals.get(ask.key):
                return bare_total(ask, self._totals[ask.key].popleft())
            return Roll(ask, take_faces(ask, self._faces[ask.key])) if ask.key in self._faces else throw()
        except Refusal as fault:
            # `dice` is the last code to apply, so play on with a good roll and see whether another does.
            self._fault = self._fault or fault
            return Roll(ask, tuple((sides,) for sides in ask.dice))

    def check_used_up(self) -> None:
        if self._fault:
            raise self._fault
        for key, faces in (*self._faces.items(), *self._totals.items()):
            if key in self._unrolled:
                raise Refusal(No.DICE, "roll-not-made", roll=".".join(key))
            if faces:
                raise Refusal(No.DICE, "faces-left-over", faces=", ".join(map(str, faces)))
