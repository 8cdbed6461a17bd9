"""A form whose rows are bound to the fields of a value."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gui.widgets.basics import row
from gui.widgets.dialogs import add_field, form
from gui.widgets.inputs import AmountBox, Choice, check_box, line_edit, spin_box
from rules.core import limits
from rules.core.facts import Label


class Fields(QWidget):
    """Its boxes cannot hold what the catalogue would refuse on loading."""

    def __init__(self, value: object) -> None:
        super().__init__()
        self._value = value
        self._readers: list[Callable[[], dict[str, Any]]] = []
        self._form = form()
        self._form.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._form)

    def values(self) -> dict[str, Any]:
        return {field: value for read in self._readers for field, value in read().items()}

    def bind(self, field: str, words: str, box: QWidget | QLayout, read: Callable[[], object]) -> None:
        add_field(self._form, words, box)
        self._readers.append(lambda: {field: read()})

    def part(self, widget: QWidget, read: Callable[[], dict[str, Any]]) -> None:
        self._form.addRow(widget)
        self._readers.append(read)

    def label(self, field: str, words: str) -> None:
        now: Label = getattr(self._value, field)
        russian, english = line_edit(now.ru, "по-русски", f"{field}-ru"), line_edit(now.en, "in English", f"{field}-en")
        self.bind(field, words, row(russian, english), lambda: Label(english.text().strip(), russian.text().strip()))

    def choice(self, field: str, words: str, options: Iterable[tuple[Any, str]]) -> None:
        box = Choice(options, getattr(self._value, field), field)
        self.bind(field, words, box, lambda: box.value)

    def whole(self, field: str, words: str, *, signed: bool = False) -> None:
        box = spin_box(getattr(self._value, field), -limits.NUMBER * signed, name=field)
        self.bind(field, words, box, box.value)

    def amount(self, field: str, words: str) -> None:
        box = AmountBox(getattr(self._value, field), field)
        self.bind(field, words, box, lambda: box.amount)

    def flag(self, field: str, words: str) -> None:
        box = check_box(words, getattr(self._value, field), name=field)
        self.bind(field, "", box, box.isChecked)
