"""Editing an entry's requirements and modifiers, a row for each."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from gui.language import local, tr
from gui.widgets.basics import Piece, button, column, frame, grown, heading, row
from gui.widgets.inputs import Choice, line_edit, spin_box
from gui.widgets.unavailable import enable_if
from gui.wording.numbers import capital
from gui.wording.terms import STATS, term
from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, Catalogue
from rules.catalogue.entries import Effect, Requirement
from rules.core import limits
from rules.core.facts import Label
from rules.derived.traits import ARCANE_BACKGROUND, CHOSEN
from rules.dice.die import SIZES

T = TypeVar("T")


def _traits(catalogue: Catalogue) -> dict[str, str]:
    skills = sorted(catalogue.skills, key=lambda skill: local(catalogue.trait_name(skill)))
    return {trait: local(catalogue.trait_name(trait)) for trait in (*ATTRIBUTES, *skills, COMMON_KNOWLEDGE)} | {
        CHOSEN: tr("The chosen trait")
    }


class _Rows(QWidget, Generic[T]):
    def __init__(self, title: str, name: str, add_blank: Callable[[], object]) -> None:
        super().__init__()
        self._rows: dict[QWidget, Callable[[], T]] = {}
        self._box = column(heading(title, button(tr("Add"), add_blank, "link", glyph="plus", name=name)))
        self.setLayout(self._box)

    def add_row(self, pieces: list[Piece], read: Callable[[], T]) -> None:
        line: QWidget = frame(
            row(*pieces, button("", lambda: self._remove(line), "quiet", glyph="close", hint=tr("Remove")), gap=6)
        )
        self._rows[line] = read
        self._box.addWidget(line)

    def _remove(self, line: QWidget) -> None:
        del self._rows[line]
        line.hide()

    def read(self) -> list[T]:
        return [read() for read in self._rows.values()]


class EffectRows(_Rows[Effect]):
    def __init__(self, effects: tuple[Effect, ...], catalogue: Catalogue) -> None:
        super().__init__(tr("Modifiers"), "add-effect", lambda: self._add(Effect(("fighting",), 1)))
        self._targets = _traits(catalogue) | {stat: term(STATS, stat) for stat in STATS}
        for effect in effects:
            for target in effect.on:
                self._add(replace(effect, on=(target,)))

    def _add(self, effect: Effect) -> None:
        target = Choice(
            ({effect.on[0]: effect.on[0]} | self._targets).items()
            if effect.on[0] not in self._targets
            else self._targets.items(),
            effect.on[0],
            "target",
        )
        amount = spin_box(effect.steps or effect.value, -limits.NUMBER, name="value")
        unit = Choice([(False, tr("points")), (True, tr("die steps"))], bool(effect.steps), "unit", about=tr("Unit"))
        target.setAccessibleName(tr("What it changes"))
        amount.setAccessibleName(tr("Amount"))
        occasion = local(effect.when) if effect.when else ""
        when = line_edit(occasion, tr("always, or only when…"), "when")

        def read() -> Effect:
            typed = when.text().strip()
            condition = effect.when if typed == occasion else Label.same(typed) if typed else None
            value, steps = (0, amount.value()) if unit.value else (amount.value(), 0)
            return replace(effect, on=(target.value,), value=value, steps=steps, when=condition)

        self.add_row([grown(target, 3), amount, grown(unit, 2), grown(when, 3)], read)

    @property
    def value(self) -> tuple[Effect, ...]:
        """Neighbouring rows that differ only in their target are one effect."""
        alike = groupby(self.read(), lambda effect: replace(effect, on=()))
        return tuple(replace(shared, on=tuple(effect.on[0] for effect in effects)) for shared, effects in alike)


class NeedRows(_Rows[tuple[bool, Requirement]]):
    """A row marked "or" is an alternative to the one above it."""

    def __init__(self, needs: tuple[Requirement, ...], catalogue: Catalogue) -> None:
        super().__init__(tr("Requirements"), "add-need", lambda: self._add(Requirement(trait="fighting", die=6)))
        edges = sorted(catalogue.edges.values(), key=lambda edge: local(edge.name))
        features = [*sorted(catalogue.hindrances.values(), key=lambda it: local(it.name)), *edges]
        self._kinds = {
            **{Requirement(trait=trait): name for trait, name in _traits(catalogue).items()},
            Requirement(wild_card=True): tr("Wild Card"),
            Requirement(edge=ARCANE_BACKGROUND): capital(tr("an Arcane Background")),
            **{Requirement(edge=edge.id): capital(tr("the Edge {name}", name=edge.name)) for edge in edges},
            **{Requirement(without=it.id): capital(tr("no {name}", name=it.name)) for it in features},
        }
        for need in needs:
            for at, way in enumerate(need.any or (need,)):
                self._add(way, alternative=at > 0)

    def _add(self, need: Requirement, *, alternative: bool = False) -> None:
        plain = replace(need, die=4, count=1)
        joiner = Choice(
            [(False, tr("and")), (True, tr("or"))], alternative, "joiner", about=tr("and") + " / " + tr("or")
        )
        kind = Choice(
            (self._kinds | {plain: self._kinds.get(plain, need.trait or need.edge or need.without or "…")}).items(),
            plain,
            "need",
        )
        die = Choice[Any]([(sides, f"d{sides}") for sides in SIZES], need.die, "need-die", about=tr("Die"))
        kind.setAccessibleName(tr("What it needs"))
        no_die = tr("Only a trait has a die.")
        enable_if(die, need.trait, no_die)
        kind.on_change(lambda now: enable_if(die, now.trait, no_die))

        def read() -> tuple[bool, Requirement]:
            chosen = need if kind.value == plain else kind.value
            return joiner.value, replace(chosen, die=die.value) if chosen.trait else chosen

        self.add_row([joiner, grown(kind), die], read)

    @property
    def value(self) -> tuple[Requirement, ...]:
        groups: list[list[Requirement]] = []
        for alternative, need in self.read():
            if not (alternative and groups):
                groups.append([])
            groups[-1].append(need)
        return tuple(Requirement(any=tuple(ways)) if len(ways) > 1 else ways[0] for ways in groups)
