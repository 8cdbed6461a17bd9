"""The fields that the dialogs of checks and tasks share."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QSpinBox, QWidget

from gui.language import local, tr
from gui.widgets.basics import Action, column, grown, row
from gui.widgets.inputs import Choice, check_box, line_edit, spin_box
from rules.catalogue.catalogue import ATTRIBUTES
from rules.dice.die import SIZES
from rules.saga.checks.typed import traits_in
from rules.state.campaign import Campaign
from rules.state.character import Character, Fate, Role
from rules.state.checks import Stranger

_MOST_MODIFIER = 99


def trait_names(campaign: Campaign, traits: Iterable[str]) -> list[tuple[str, str]]:
    """The attributes, then the skills by their names."""
    named = [(it, local(campaign.catalogue.trait_name(it))) for it in traits]
    return sorted(named, key=lambda it: "" if it[0] in ATTRIBUTES else it[1])


def trait_choice(campaign: Campaign, current: str, name: str) -> Choice[str]:
    traits = dict.fromkeys((*traits_in(campaign), current))
    return Choice(trait_names(campaign, traits), current, name, tr("Trait"))


def modifier_box(value: int, name: str) -> QSpinBox:
    box = spin_box(value, -_MOST_MODIFIER, _MOST_MODIFIER, name)
    box.setAccessibleName(tr("Modifier"))
    return box


def people_at(campaign: Campaign, board: str = "") -> list[Character]:
    """Who may roll: the heroes first, then the board's figures, or with no board the roster's foes."""
    if board in campaign.encounters:
        people = [campaign.characters[who] for who in campaign.encounters[board].figures]
    else:
        people = campaign.cast(Role.HERO) + campaign.cast(Role.FOE)
    return sorted((it for it in people if it.fate is not Fate.DEAD), key=lambda it: it.role is not Role.HERO)


def whole_party(campaign: Campaign, board: str = "") -> tuple[str, ...]:
    """The heroes who are on their feet."""
    return tuple(it.id for it in people_at(campaign, board) if it.role is Role.HERO and not it.out)


class OpponentField(QWidget):
    """Someone with a sheet, or else a name and a die."""

    def __init__(self, people: Sequence[Character], changed: Action = lambda: None) -> None:
        super().__init__()
        foes_first = sorted(people, key=lambda it: it.role is Role.HERO)
        choices = [("", tr("Somebody with no sheet")), *((it.id, it.name) for it in foes_first)]
        self._who = Choice(choices, "", "against", tr("Opponent"))
        self._name = line_edit("", tr("Opponent"), "stranger")
        self._die = Choice([(it, f"d{it}") for it in SIZES], Stranger("").sides, "stranger-die", tr("Die"))
        self._wild = check_box(tr("Wild Card"), toggled=lambda _: changed(), name="stranger-wild")
        self._stranger = QWidget()
        self._stranger.setLayout(row(grown(self._name), self._die, self._wild))
        self.setLayout(column(self._who, self._stranger))
        self._who.on_change(lambda who: self._stranger.setVisible(not who)).on_change(lambda _: changed())
        self._die.on_change(lambda _: changed())

    @property
    def who(self) -> str:
        return self._who.value

    @property
    def stranger(self) -> Stranger | None:
        name = " ".join(self._name.text().split()) or tr("Opponent")
        return None if self.who else Stranger(name, self._die.value, self._wild.isChecked())

    def choose(self, who: str, name: str = "") -> None:
        self._name.setText(name)
        self._who.setCurrentIndex(self._who.values.index(who) if who in self._who.values else 0)
