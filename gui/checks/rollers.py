"""The list in which the GM ticks who rolls, and sees each one's dice and odds."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from gui.language import tr
from gui.widgets.basics import STRETCH, Action, column, row, scrolling_column, text, tip
from gui.widgets.inputs import check_box
from gui.widgets.section import Section
from gui.widgets.unavailable import enable_if
from gui.wording.check_lines import chances_text, share_text
from gui.wording.numbers import capital, dice_of, modifier_list, offer_text
from gui.wording.terms import short_name
from rules.core.sums import Part
from rules.derived.profiles import profile_of
from rules.saga.checks.asking import ask_of
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.checks import Check, Share

_LINE_HEIGHT, _LINES = 27, (4, 7)  # at the least, and at the most
_LONGEST_NAME = 28


class RollerList(QWidget):
    def __init__(self, campaign: Campaign, people: Sequence[Character], ticked: Iterable[str], changed: Action) -> None:
        super().__init__()
        self._campaign, self._changed, self._ticked = campaign, changed, set(ticked)
        self._applying: set[tuple[str, Part]] = set()
        self._boxes: dict[str, QCheckBox] = {}
        self._odds = {it.id: text("", "muted", name=f"odds:{it.id}") for it in people}
        self._offers = {it.id: Section() for it in people}
        lines = []
        for it in people:
            name = it.name if len(it.name) <= _LONGEST_NAME else short_name(it.name, _LONGEST_NAME)
            box = check_box(name, it.id in self._ticked, partial(self._tick, it.id), f"who:{it.id}")
            self._boxes[it.id] = box
            lines.append(column(row(box, STRETCH, self._odds[it.id]), self._offers[it.id], gap=2))
        area = scrolling_column(*lines)
        area.setMinimumHeight(_LINE_HEIGHT * min(max(len(people) + 1, _LINES[0]), _LINES[1]))
        self.setLayout(column(area))

    def _tick(self, who: str, ticked: bool) -> None:
        self._ticked = self._ticked | {who} if ticked else self._ticked - {who}
        self._changed()

    def _apply(self, offer: tuple[str, Part], applies: bool) -> None:
        self._applying = self._applying | {offer} if applies else self._applying - {offer}
        self._changed()

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(who for who in self._boxes if who in self._ticked)

    def parts_for(self, trait: str, rollers: Iterable[str]) -> tuple[tuple[str, Part], ...]:
        """The effects that depend on the occasion, and that the GM has said apply."""
        offers = ((who, it.part) for who in rollers for it in profile_of(self._campaign, who).offered(trait))
        return tuple(offer for offer in offers if offer in self._applying)

    def show_check(self, check: Check | None, fixed: dict[str, bool], unable: Sequence[str]) -> None:
        """`fixed` are the ticks that another field decides."""
        rollers = {named.id: it for it in (check.rollers if check else ()) for named in (it.who, *it.band)}
        for who, box in self._boxes.items():
            with QSignalBlocker(box):
                box.setChecked(fixed.get(who, who in self._ticked))
            why_not = tr("He leads this roll.") if fixed.get(who) else tr("He is on the other side of this roll.")
            enable_if(box, who not in fixed, why_not)
            words, hint, trait = tr("cannot help: untrained") * (who in unable), "", ""
            if check and (roller := rollers.get(who)):
                ask, (brief, in_full) = (
                    ask_of(self._campaign, check, roller),
                    chances_text(self._campaign, check, roller),
                )
                resists, trait = roller.share is Share.RESIST, roller.trait if roller.share is not Share.RESIST else ""
                share = tr("a band") if roller.wild_die else share_text(self._campaign, check, roller)
                words = " · ".join(filter(None, (share, dice_of(ask), "" if resists else brief)))
                hint = "\n".join(filter(None, ("" if resists else capital(in_full), modifier_list(ask.modifiers))))
            self._odds[who].setText(words)
            self._odds[who].setToolTip(tip(hint))
            self._offers[who].show_for(trait, partial(self._offered, who, trait and check.trait if check else ""))

    def _offered(self, who: str, trait: str) -> QLayout | None:
        boxes = [
            check_box(
                offer_text(it), (who, it.part) in self._applying, partial(self._apply, (who, it.part)), f"offer:{who}"
            )
            for it in (profile_of(self._campaign, who).offered(trait) if trait else ())
        ]
        return column(*boxes, gap=2, margins=(24, 0, 0, 0)) if boxes else None
