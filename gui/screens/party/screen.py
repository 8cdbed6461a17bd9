"""The Party screen. It is what a start waits for, so whatever it can load later, it does."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit, QMenu, QSizePolicy, QWidget

from gui.checks.rolls import Rolls, check_of
from gui.desk import Desk
from gui.language import tr
from gui.printing.asking import ask_print
from gui.screens.party.dice_tray import DiceTray
from gui.screens.party.features import features
from gui.screens.party.header import Header
from gui.screens.party.numbers import derived_tiles
from gui.screens.party.roster import Roster
from gui.screens.party.standing import standing_cards
from gui.screens.party.traits import trait_rows
from gui.widgets.basics import (
    STRETCH,
    Elided,
    add_action,
    button,
    column,
    empty_state,
    frame,
    grown,
    menu_button,
    row,
    scrolling,
    text,
)
from gui.widgets.inputs import Notes
from gui.widgets.screen import Screen
from gui.widgets.section import Section
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.sheet.edits import Describe
from rules.state.character import Role
from rules.state.question import Question

_CHECKS_SHOWN = 2


def _is_about_wounds(question: Question) -> bool:
    from rules.combat.damage.incapacitation import CheatDeath, FateRoll, InjuryRoll
    from rules.sheet.healing import HealingRoll

    return isinstance(question.step, HealingRoll | FateRoll | InjuryRoll | CheatDeath)


class PartyScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._roster, self._header, self._tray = Roster(desk), Header(desk), DiceTray(desk)
        self._tiles, self._traits, self._features, self._notes, self._standing = (Section() for _ in range(5))
        self._questions = Rolls(desk, self._belongs, lambda _: True, _CHECKS_SHOWN)
        self._typed_notes: tuple[str, str] | None = None

        left, right = column(self._traits, STRETCH), column(self._features, grown(self._notes), gap=10)
        self._columns = columns = row(grown(left, 53), grown(right, 47), gap=22)
        self._sheet = scrolling(column(self._header, self._tiles, grown(columns), gap=10, margins=(18, 12, 20, 10)))
        start = button(tr("New hero"), self._first_hero, "main", glyph="plus", name="first-hero")
        self._nobody = frame(
            empty_state(tr("No heroes yet"), tr("Make one on the sheet, then outfit him in the shop."), start)
        )
        aside = scrolling(
            column(
                self._tray,
                self._questions.drafts,
                self._questions,
                self._standing,
                STRETCH,
                gap=12,
                margins=(12, 14, 12, 14),
            )
        )
        middle = frame(column(self._sheet, self._nobody), "panel")
        printing = button(
            tr("Print sheet"),
            partial(ask_print, self, desk),
            glyph="print",
            name="print",
        )
        self.lay_out(
            [text(tr("My hero") if desk.for_player else tr("Party"), "title"), Elided(desk.campaign.name, "muted")],
            [*self._buttons(), printing],
            row(self._roster, grown(middle), frame(column(aside), "right", width=276), gap=0),
        )
        self._roster.setVisible(not desk.for_player)

    def _buttons(self) -> list[QWidget]:
        if not self.desk.for_player:
            return [menu_button(tr("The whole party"), self._fill_party_menu, glyph="down", name="party-menu")]
        from gui.importing.files import ask_import
        from gui.importing.sending import send_to_the_gm

        take, send = partial(ask_import, self, self.desk), partial(send_to_the_gm, self, self.desk)
        return [
            button(tr("Take the GM's file") + "…", take, glyph="folder", name="take-from-gm"),
            button(tr("Send to the GM") + "…", send, "dark", glyph="file", name="send-to-gm"),
        ]

    def _belongs(self, question: Question) -> bool:
        """Checks and wounds, whoever's they are, and all that the sheet's owner is asked outside a fight."""
        chosen = self.desk.chosen
        is_his = bool(chosen and not question.encounter and chosen.character.id in question.waiting)
        return is_his or _is_about_wounds(question) or bool(check_of(self.desk.campaign, question))

    def fit_width(self, *, narrow: bool) -> None:
        self._header.narrow = narrow
        self._columns.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)

    def refresh(self) -> None:
        desk, profile = self.desk, self.desk.chosen
        self._roster.refresh()
        self._questions.refresh()
        self._tray.refresh()
        self._sheet.setVisible(bool(profile))
        self._nobody.setVisible(not profile)
        if not profile:
            self._standing.show_for(None, lambda: None)
            return
        character, problems = profile.character, problems_of(profile)
        # Notes and the like change none of these.
        key = (replace(character, name="", concept="", notes="", portrait=""), profile.owes, profile.catalogue)
        self._header.show_profile(profile)
        self._tiles.show_for((key, self.narrow), partial(derived_tiles, desk, profile, narrow=self.narrow))
        self._traits.show_for(key, partial(trait_rows, desk, profile, problems))
        self._features.show_for(key, partial(features, desk, profile, problems))
        self._standing.show_for(key, partial(standing_cards, desk, profile, problems, self.reveal))
        if self._typed_notes != (character.id, character.notes):
            self._typed_notes = (character.id, character.notes)
            self._notes.show_for(object(), partial(self._notes_box, profile))

    def _first_hero(self) -> None:
        from gui.screens.party.newcomers import new_character

        new_character(self.desk, Role.HERO)

    def _notes_box(self, profile: Profile) -> QLayout:
        who, notes = profile.character.id, Notes(profile.character.notes, tr("Notes"))
        notes.setObjectName("notes")
        notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        def commit(typed: str) -> None:
            # Noted first, so that the box is not rebuilt under his fingers, nor emptied if the write fails.
            before, self._typed_notes = self._typed_notes, (who, typed)
            if not self.desk.do(Describe(who, "notes", typed)):
                self._typed_notes = before

        notes.committed.connect(commit)
        box = column(text(tr("Notes"), "section"), grown(notes), gap=4)
        notes.setStyleSheet("min-height: 48px")
        return box

    def take_text(self, pasted: str) -> bool:
        return bool(self._questions.awaited) and self._questions.take_text(pasted)

    def reveal(self, what: object) -> None:
        """Go to the place on the sheet that a problem names."""
        place = str(what)
        if place == "funds" or place.startswith("gear:"):
            self.desk.asked_for.emit("shop", None)
        for widget in self.findChildren(QWidget, "trait:agility" if place == "points" else place):
            if widget.isVisible():
                self._sheet.ensureWidgetVisible(widget)
                widget.setFocus()
                if isinstance(widget, QLineEdit):
                    widget.selectAll()

    def _fill_party_menu(self, menu: QMenu) -> None:
        from gui.checks.menu import add_checks
        from gui.screens.party.party_menu import fill_party_menu

        add_checks(menu, self, self.desk)
        menu.addSeparator()
        fill_party_menu(menu, self, self.desk)
        menu.addSeparator()
        add_action(menu, tr("Print every hero") + "…", partial(ask_print, self, self.desk, "party"), "print-all")
