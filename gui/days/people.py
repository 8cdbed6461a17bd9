"""Choosing whom something befalls."""

from collections.abc import Callable, Collection, Iterable

from PySide6.QtWidgets import QGridLayout

from gui.widgets.basics import tip
from gui.widgets.inputs import check_box
from gui.widgets.unavailable import enable_if
from gui.wording.terms import short_name
from rules.sheet.named import party_of
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate

_COLUMNS = 4


def living_heroes(campaign: Campaign) -> list[Character]:
    return [it for it in party_of(campaign) if it.fate is not Fate.DEAD]


class Ticks(QGridLayout):
    """A box for each of them."""

    def __init__(
        self,
        people: Iterable[Character],
        ticked: Collection[str],
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self.setSpacing(6)
        self._boxes = {}
        for at, person in enumerate(people):
            box = check_box(short_name(person.name), person.id in ticked, lambda _: changed(), f"who:{person.id}")
            box.setToolTip(tip(person.name))
            self.addWidget(box, *divmod(at, _COLUMNS))
            self._boxes[person.id] = box

    def enable(self, enabled: bool, why_not: str) -> None:
        for box in self._boxes.values():
            enable_if(box, enabled, why_not)

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(who for who, box in self._boxes.items() if box.isChecked())
