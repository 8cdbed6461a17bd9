"""Where rolls come from: the app's dice, a person, a file."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from rules.dice.faces import take_faces
from rules.dice.roll import Ask, Offer, Roll
from rules.refusal import No, Refusal

Throw = Callable[[], Roll]
"""Throws the app's dice for the roll in question."""


class Source(Protocol):
    """None, from either method, leaves the roll as an open question."""

    def accepts(self, ask: Ask) -> bool | None:
        """Whether an offered roll is to be made."""

    def roll(self, ask: Ask, throw: Throw) -> Roll | None: ...


class AppDice:
    """Throws everything and spends no Benny."""

    def accepts(self, ask: Ask) -> bool:
        return ask.offer is Offer.FREE

    def roll(self, ask: Ask, throw: Throw) -> Roll:
        return throw()


RollKey = tuple[str, str]
"""A roller's id and a roll's name."""


class Listed:
    """The faces and Bennies that one step of a fight file lists. The app throws the rest."""

    def __init__(self, faces: Mapping[RollKey, Sequence[int]], bennies: Sequence[RollKey] = ()) -> None:
        self._faces = {key: deque(listed) for key, listed in faces.items()}
        self._unrolled = set(faces)
        self._bennies = list(bennies)
        self._fault: Refusal | None = None

    def accepts(self, ask: Ask) -> bool:
        key = (ask.roller, ask.name)
        if key in self._bennies:
            self._bennies.remove(key)
            return True
        return ask.offer is Offer.FREE or (ask.offer is Offer.LATER and key in self._faces)

    def roll(self, ask: Ask, throw: Throw) -> Roll:
        key = (ask.roller, ask.name)
        if key not in self._faces:
            return throw()
        self._unrolled.discard(key)
        try:
            return Roll(ask, take_faces(ask, self._faces[key]))
        except Refusal as fault:
            # `dice` is the last code to apply, so play on with a good roll and see whether another does.
            self._fault = self._fault or fault
            return Roll(ask, tuple((sides,) for sides in ask.dice))

    def check_used_up(self) -> None:
        if self._fault:
            raise self._fault
        for key, faces in self._faces.items():
            if key in self._unrolled:
                raise Refusal(No.DICE, "roll-not-made", roll=".".join(key))
            if faces:
                raise Refusal(No.DICE, "faces-left-over", faces=", ".join(map(str, faces)))
