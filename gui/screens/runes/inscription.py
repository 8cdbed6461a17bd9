"""Text to runes and back, and the inscriptions that are kept."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QFrame, QMenu

from gui.desk import Desk
from gui.language import language, tr
from gui.pictures import png_of
from gui.screens.runes.drawings import draw_stave, handout
from gui.widgets.basics import Elided, add_action, button, column, grown, heading, lined, menu_button, row, styled, text
from gui.widgets.dialogs import CommandDialog, form, save_file
from gui.widgets.inputs import Choice, Segments, check_box, line_edit
from gui.widgets.meters import Drawing
from gui.widgets.questions import Questions
from gui.widgets.section import Section
from gui.widgets.unavailable import enable_if
from gui.wording.log import plain_log
from gui.wording.numbers import dice_of
from rules.derived.profiles import profile_of
from rules.runes.inscriptions import RUNE_READING, SKALD, Carve, DisguiseRoll, Erase, ReadingRoll, ReadRunes
from rules.runes.script import carve, from_runes, to_runes
from rules.state.character import Role
from rules.state.runes import Inscription

_LONGEST = 400
_LOOKED_BACK = 10


class InscriptionCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        styled(self, "card")
        self._desk = desk
        self._backwards = False
        self._typed = line_edit("", tr("Russian or Latin text"), "inscription")
        self._typed.setMaxLength(_LONGEST)
        self._typed.textChanged.connect(self._show_result)
        self._stave = Drawing(0, 84, self._draw)
        self._result = text("", "trait", wrap=True, name="reading")
        self._kept = Section()
        self._questions = Questions(desk, lambda question: isinstance(question.step, ReadingRoll | DisguiseRoll))
        ways = Segments({"carve": tr("Text → runes"), "read": tr("Runes → text")}, "carve", self._turn, "way")
        copy = button(
            tr("Copy"), lambda: QGuiApplication.clipboard().setText(self._converted()), glyph="copy", name="copy-runes"
        )
        picture = button(tr("Picture") + "…", self._save_handout, glyph="picture", name="handout")
        keep = button(tr("Keep") + "…", self._ask_author, glyph="pencil", name="keep-inscription")
        typing = row(grown(self._typed), copy, picture, keep, gap=6)
        self.setLayout(
            column(
                heading(tr("Inscription"), ways),
                typing,
                self._stave,
                self._result,
                self._questions,
                self._kept,
                gap=8,
                margins=(16, 12, 16, 10),
            )
        )
        self._result.hide()

    def _plain(self) -> str:
        return from_runes(self._typed.text(), language()) if self._backwards else self._typed.text()

    def _converted(self) -> str:
        return self._plain() if self._backwards else to_runes(self._typed.text())

    def _turn(self, way: str) -> None:
        if (way == "read") != self._backwards:
            converted, self._backwards = self._converted(), way == "read"
            self._typed.setPlaceholderText(tr("Paste runes here") if self._backwards else tr("Russian or Latin text"))
            self._typed.setText(converted)
            self._show_result()

    def _show_result(self) -> None:
        self._result.setText(self._plain())
        self._result.setVisible(self._backwards)
        self._stave.update()

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        draw_stave(painter, box, carve(self._plain() or "Blóð í snjónum"), letters=True)

    def _save_handout(self) -> None:
        words = self._plain()
        if not to_runes(words):
            self._desk.refused.emit(tr("Type the text first."), None)
            return
        # Not named after its text: the file goes to the players.
        save_file(self, self._desk, tr("Inscription"), tr("Inscription"), ".png", lambda: png_of(handout(words)))

    def _ask_author(self) -> None:
        campaign = self._desk.campaign
        cast = campaign.cast(Role.HERO) + campaign.cast(Role.FOE)
        carver = Choice(
            [*((it.id, it.name) for it in cast), ("", tr("Somebody else"))], name="carver", about=tr("Carver")
        )
        other = line_edit("", tr("Name", "person"), "other")
        hide = check_box(tr("A skald disguises the hand, which takes a raise"), name="disguise")

        def follow(who: str) -> None:
            enable_if(other, not who, tr("A name is typed only for somebody else."))
            skald = who and profile_of(campaign, who).traits.has(SKALD)
            enable_if(hide, skald, tr("The carver is no Skald."))

        def command() -> Carve:
            name = campaign.characters[carver.value].name if carver.value else other.text()
            return Carve(self._plain(), name, carver.value if hide.isEnabled() and hide.isChecked() else None)

        follow(carver.on_change(follow).value)
        CommandDialog(
            self,
            self._desk,
            tr("Who carved it?"),
            [form((tr("Carver"), carver), ("", other)), hide],
            tr("Keep"),
            command,
        ).open()

    def refresh(self) -> None:
        self._questions.refresh()
        kept = list(self._desk.campaign.inscriptions.values())[::-1]
        readings = [
            it
            for it in self._desk.file.log(None, _LOOKED_BACK)
            if any(told.code in ("reading", "disguise") or told.code.startswith(("runes-", "hand-")) for told in it)
        ]
        told = plain_log(readings[-1]) if readings else []
        self._kept.show_for(
            (kept, told),
            lambda: (
                column(
                    text("\n".join(told), tone="ice", wrap=True, name="last-reading") if told else None,
                    *map(self._kept_row, kept),
                    gap=2,
                )
                if kept
                else None
            ),
        )

    def _kept_row(self, inscription: Inscription) -> QFrame:
        author = tr("{name}, disguised", name=inscription.author) if inscription.disguised else inscription.author
        show = button(
            "",
            partial(self._show_kept, inscription),
            "quiet",
            glyph="rune",
            name=f"show:{inscription.id}",
            hint=tr("Show me"),
        )
        read = menu_button(
            tr("Who reads it?"),
            partial(self._fill_readers, inscription),
            "link",
            glyph="dice",
            name=f"read:{inscription.id}",
        )
        erase = button(
            "",
            partial(self._desk.do, Erase(inscription.id)),
            "quiet",
            glyph="close",
            name=f"erase:{inscription.id}",
            hint=tr("Remove"),
        )
        return lined(show, grown(Elided(inscription.text)), Elided(author, "muted"), read, erase)

    def _show_kept(self, inscription: Inscription) -> None:
        self._typed.setText(to_runes(inscription.text) if self._backwards else inscription.text)

    def _fill_readers(self, inscription: Inscription, menu: QMenu) -> None:
        for hero in self._desk.campaign.cast(Role.HERO):
            dice = dice_of(profile_of(self._desk.campaign, hero.id).ask("", RUNE_READING))
            add_action(
                menu,
                f"{hero.name}\t{dice}",
                partial(self._desk.do, ReadRunes(hero.id, inscription.id)),
                f"reader:{hero.id}",
            )
