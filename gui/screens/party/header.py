"""The head of the sheet: portrait, name, and the tracks for wounds, Fatigue and Bennies."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QSizePolicy, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.screens.party.portrait import choose_portrait
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, button, column, grown, menu_button, row, text
from gui.widgets.inputs import committing, line_edit
from gui.widgets.marks import draw_badge, draw_portrait, ink
from gui.widgets.meters import Drawing
from gui.widgets.section import Section
from gui.widgets.tracks import track_pips
from gui.wording.character_text import standing_of
from gui.wording.terms import FATES, term
from rules.catalogue.entries import Stat
from rules.derived.profile import Profile
from rules.sheet.condition import Track
from rules.sheet.edits import Describe
from rules.state.character import Fate, Role

_PORTRAIT = 96


class Header(QWidget):
    narrow = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._who = ""
        self._portrait, self._standing, self._tracks = Section(), Section(), Section()
        self._name = committing(line_edit("", tr("Name", "person"), "name", "name"), partial(self._describe, "name"))
        self._concept = committing(
            line_edit("", tr("Who is this?"), "concept", "inline"), partial(self._describe, "concept")
        )
        more = menu_button(
            tr("More"),
            self._fill_menu,
            "link",
            glyph="down",
            name="character-menu",
        )
        lines = column(
            row(grown(self._name), more), row(grown(self._concept), self._standing), row(2, self._tracks, gap=0), gap=0
        )
        self.setLayout(row(self._portrait, grown(lines), gap=14))
        self.setMinimumHeight(106)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _describe(self, field: Literal["name", "concept"], typed: str) -> None:
        self._desk.do(Describe(self._who, field, typed))

    def _fill_menu(self, menu: QMenu) -> None:
        from gui.screens.party.character_menu import fill_character_menu  # only now, since it is slow to load

        fill_character_menu(menu, self, self._desk, self._who)

    def show_profile(self, profile: Profile) -> None:
        character = profile.character
        for box, words in ((self._name, character.name), (self._concept, character.concept)):
            if box.text() != words and not (box.isModified() and character.id == self._who):
                box.setText(words)
                box.setCursorPosition(0)
        self._who = character.id
        self._portrait.show_for(
            (character.id, character.portrait, character.name[:1]), partial(self._portrait_of, profile)
        )
        self._standing.show_for(standing_of(profile), lambda: text(standing_of(profile), "muted"))
        self._tracks.show_for((character, profile.catalogue, self.narrow), partial(self._tracks_of, profile))

    def _portrait_of(self, profile: Profile) -> QWidget:
        character = profile.character
        image, foe = self._desk.picture(character.portrait), character.role is not Role.HERO

        def draw(painter: QPainter, box: QRectF) -> None:
            ink(painter, None, colors().blood_tint if foe else colors().ice_tint)
            painter.drawRoundedRect(box, 8, 8)
            if image:
                draw_portrait(painter, box, image)
            else:
                draw_badge(painter, box.adjusted(18, 18, -18, -18), character.name, foe=foe)

        picture = Drawing(_PORTRAIT, _PORTRAIT, draw)
        cover = button(
            "",
            partial(choose_portrait, self, self._desk, character.id),
            "cover",
            name="portrait",
            hint=tr("Choose a portrait"),
        )
        picture.setLayout(row(cover))
        cover.setFixedSize(_PORTRAIT, _PORTRAIT)
        return picture

    def _tracks_of(self, profile: Profile) -> QLayout:
        character = profile.character
        titles: dict[Track, str] = {
            "wounds": tr("Wounds"),
            "fatigue": tr("Fatigue"),
            "shaken": tr("Shaken"),
            "bennies": tr("Bennies {count}", count=character.bennies),
        }
        if most := profile.bonus(Stat.POWER_POINTS):
            titles["power"] = tr("Power Points {left} / {most}", left=profile.power_points, most=most)
        tracks = [
            column(text(title, "muted"), track_pips(self._desk, profile, track), gap=0)
            for track, title in titles.items()
        ]
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(2)
        for at, track in enumerate(tracks):
            # Power Points go under the rest where there is no room beside them.
            grid.addLayout(track, *((1, 0, 1, 4) if at == 4 and self.narrow else (0, at, 1, 1)))
        return row(
            grid,
            text(term(FATES, character.fate or Fate.DUE), "bold", "blood") if character.out else None,
            STRETCH,
            gap=14,
        )
