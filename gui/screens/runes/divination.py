"""The divination table, and its journal of questions and answers."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, number, tr
from gui.screens.runes.drawings import draw_tile
from gui.theme.fonts import sans
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, Piece, button, column, grown, heading, lined, row, text, tip
from gui.widgets.inputs import Choice, check_box, line_edit
from gui.widgets.marks import CENTRED, ink
from gui.widgets.meters import Drawing
from gui.widgets.questions import Questions
from gui.widgets.section import Section
from gui.widgets.tracks import track_pips
from gui.widgets.unavailable import enable_if
from gui.wording.divinations import ANSWERS, answer_text
from gui.wording.events import RUNES
from gui.wording.numbers import dice_of
from gui.wording.problems import lacks_text
from gui.wording.saga.dates import date_text
from rules.catalogue.entries import Rune, Stat
from rules.combat.magic.divination import (
    POWER,
    CastingRoll,
    ContactRoll,
    Divine,
    OpposingRoll,
    RecordAnswer,
    divination_lacks,
)
from rules.core.facts import Label
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.dice.die import SIZES, Die
from rules.state.campaign import Campaign
from rules.state.character import Character, Role
from rules.state.runes import Divination, Omen, Opponent


class _OpponentRow(QWidget):
    def __init__(self, words: str, name: str) -> None:
        super().__init__()
        self._die = Choice(
            [(Opponent(Die(sides), wild), f"d{sides}" + " ★" * wild) for wild in (False, True) for sides in SIZES],
            Opponent(Die(6)),
            f"{name}-die",
            tr("Die"),
        )
        self._die.setToolTip(tip(tr("A star marks a Wild Card")))
        self._die.setFixedWidth(84)
        self._box = check_box(words, False, self._allow, name)
        self._allow(False)
        self.setLayout(row(self._box, STRETCH, self._die, gap=0))

    def _allow(self, ticked: bool) -> None:
        enable_if(self._die, ticked, tr("Tick the box beside it first."))

    @property
    def opponent(self) -> Opponent | None:
        return self._die.value if self._box.isChecked() else None


class DivinationPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._seer = ""
        self._who, self._latest, self._journal = Section(), Section(), Section()
        self._question = line_edit("", tr("What is asked?"), "divination-question")
        self._question.returnPressed.connect(self._cast)
        self._being = _OpponentRow(tr("About a being: against its Spirit"), "being")
        self._concealer = _OpponentRow(tr("Hidden by Conceal Arcana"), "concealed")
        self._questions = Questions(
            desk, lambda question: isinstance(question.step, CastingRoll | OpposingRoll | ContactRoll)
        )
        cast = button(tr("Cast the runes"), self._cast, "main", glyph="rune", name="divine")
        title = row(
            text(tr("Rune Divination"), "title"),
            STRETCH,
            button(tr("Rule {number}", number=36), partial(desk.asked_for.emit, "rules", 36), "link"),
        )
        pieces = (
            title,
            self._who,
            self._question,
            self._being,
            self._concealer,
            cast,
            self._questions,
            self._latest,
            self._journal,
        )
        self.setLayout(column(*pieces, STRETCH, gap=8, margins=(16, 12, 16, 14)))

    def _cast(self) -> None:
        if self._desk.do(Divine(self._seer, self._question.text(), self._being.opponent, self._concealer.opponent)):
            self._question.clear()

    def refresh(self) -> None:
        campaign = self._desk.campaign
        seers = sorted(
            (
                profile_of(campaign, it.id)
                for it in campaign.characters.values()
                if it.role is Role.HERO or _knows_it(it)
            ),
            key=lambda it: len(divination_lacks(it)),
        )
        seer = next((it for it in seers if it.character.id == self._seer), seers[0] if seers else None)
        self._seer = seer.character.id if seer else ""
        self._who.show_for(
            ([it.character for it in seers], self._seer, campaign.catalogue), partial(self._seer_rows, seers, seer)
        )
        self._questions.refresh()
        journal = list(campaign.divinations.values())[::-1]
        self._latest.show_for(journal[:1], lambda: self._casting(journal[0]) if journal else None)
        self._journal.show_for(journal, partial(self._journal_rows, journal))

    def choose_seer(self, who: str) -> None:
        self._seer = who
        self.refresh()

    def _seer_rows(self, seers: list[Profile], seer: Profile | None) -> QLayout:
        if not seer:
            return column(text(tr("No heroes yet"), "muted"))
        choice = Choice([(it.character.id, it.name) for it in seers], self._seer, "seer", about=tr("Seer")).on_change(
            self.choose_seer
        )
        points = tr("Power Points {left} / {most}", left=seer.power_points, most=seer.bonus(Stat.POWER_POINTS))
        if lacks := divination_lacks(seer):
            state = text(tr("needs {lacks}", lacks=lacks_text(lacks)), tone="amber", wrap=True, name="seer-state")
        else:
            ask = seer.ask("", seer.casting_skill)
            cost = tr("{cost} PP", cost=seer.catalogue.powers[POWER].cost)
            state = text(
                f"{local(ask.trait or Label())} {dice_of(ask)} · {cost} · {local(seer.catalogue.powers[POWER].lasts)}",
                "muted",
                name="seer-state",
            )
        shaken = row(
            track_pips(self._desk, seer, "shaken"), text(tr("Shaken during the minute"), "muted"), STRETCH, gap=4
        )
        return column(row(grown(choice), text(points, "muted")), state, shaken, gap=4)

    def _casting(self, divination: Divination) -> QLayout:
        runes = [rune for key in divination.runes if (rune := self._desk.campaign.catalogue.runes.get(key))]
        pieces: list[Piece] = [Drawing(0, 120, lambda painter, box: _draw_cast(painter, box, runes))]
        if divination.omen is not Omen.CASTING:
            total = text(number(divination.total), "huge") if divination.total is not None else None
            pieces.append(
                row(total, grown(text(tr(RUNES[f"omen-{divination.omen}"]), "bold", "ice", wrap=True, name="omen")))
            )
        return column(*pieces)

    def _answer_field(self, divination: Divination) -> QLayout:
        def record(answer: str) -> None:
            self._desk.do(RecordAnswer(divination.id, answer))

        if divination.omen is Omen.PLAIN:
            return row(
                *(button(tr(words), partial(record, key), name=f"answer:{key}") for key, words in ANSWERS.items()),
                gap=6,
            )
        words = line_edit("", tr("What the runes say"), "answer")
        words.returnPressed.connect(lambda: record(words.text()))
        return row(grown(words), button(tr("Write it down"), lambda: record(words.text()), name="record-answer"), gap=6)

    def _journal_rows(self, journal: list[Divination]) -> QLayout | None:
        if not journal:
            return None
        post = "\n".join(
            f"{it.question} — {_answer_of(it)} ({_particulars(self._desk.campaign, it)})" for it in reversed(journal)
        )
        copy = button(
            tr("Copy"), lambda: QGuiApplication.clipboard().setText(post), "link", glyph="copy", name="copy-journal"
        )
        rows = []
        for it in journal:
            unanswered = it.omen in (Omen.PLAIN, Omen.TANGLED) and not it.answer
            answer = self._answer_field(it) if unanswered else text(_answer_of(it), "bold", wrap=True, name="answered")
            rows.append(
                lined(
                    grown(
                        column(
                            text(it.question, "deed", wrap=True),
                            answer,
                            Elided(_particulars(self._desk.campaign, it), "muted"),
                            gap=2,
                        )
                    )
                )
            )
        return column(lined(grown(heading(tr("Journal of divinations"), copy))), *rows, gap=0)


def _knows_it(character: Character) -> bool:
    return any(known.id == POWER for known in character.build.powers)


def _answer_of(divination: Divination) -> str:
    return answer_text(divination.omen, divination.answer)


def _particulars(campaign: Campaign, divination: Divination) -> str:
    rolled = (
        ""
        if divination.total is None
        else f"{number(divination.total)} " + tr("against {value}", value=divination.against)
    )
    return " · ".join(filter(None, (divination.seer, rolled, date_text(campaign, divination.hour))))


def _draw_cast(painter: QPainter, box: QRectF, runes: list[Rune]) -> None:
    ink(painter, None, colors().window)
    painter.drawRoundedRect(box, 8, 8)
    for index, rune in enumerate(runes):
        offset = index - (len(runes) - 1) / 2
        x = box.center().x() + offset * 100
        painter.save()
        painter.translate(x, 50)
        painter.rotate(offset * 11)
        draw_tile(painter, QRectF(-28, -38, 56, 76), rune.glyph)
        painter.restore()
        painter.setFont(sans(13))
        painter.setPen(QColor(colors().muted))
        painter.drawText(QRectF(x - 50, 94, 100, 20), CENTRED, local(rune.name))
