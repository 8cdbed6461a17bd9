"""An open question: one click rolls it, or its faces are typed in."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QFrame

from gui.desk import Desk
from gui.language import local, number, tr
from gui.theme.palette import colors
from gui.widgets.basics import Glyph, button, column, grown, row, styled, text
from gui.widgets.dice_field import DiceField
from gui.wording.log import against_text, headline
from gui.wording.numbers import capital, dice_of, modifier_list
from gui.wording.odds import step_chances
from gui.wording.refusals import refusal_text
from rules.combat.attack.roll import AttackRoll
from rules.combat.damage.soak import SoakRoll
from rules.core.refusal import Refusal
from rules.dice.faces import read_begun, read_typed
from rules.dice.roll import RAISE, Ask, Count, Faces, Offer
from rules.engine.play import Answer
from rules.engine.steps import RollStep, waiting_steps
from rules.state.question import Question


def _what_is_rolled(step: RollStep) -> str:
    ask = step.ask
    words = f"{local(ask.trait)} {dice_of(ask)}" if ask.trait else dice_of(ask)
    if ask.wild_die:
        words = tr("{roll} and a wild d{sides}", roll=words, sides=ask.wild_die)
    if ask.count is Count.FIRST_FACES:
        words = tr("{roll}, aces don't count", roll=words)
    return words + (f" ({modifier_list(ask.modifiers)})" if ask.modifiers.parts else "")


def _what_it_takes(step: RollStep) -> str:
    if isinstance(step, AttackRoll):
        return ""  # its chances tell the bands
    if isinstance(step, SoakRoll):
        return tr("Each 4 soaks a wound; {total}+ soaks them all and ends Shaken.", total=RAISE * step.wounds)
    return against_text(step.about.code, step.against) if step.against else ""


def _what_is_lacking(ask: Ask, begun: Faces) -> str:
    return tr(
        "Already thrown: {thrown}. Left to throw: {dice}.",
        thrown=", ".join("+".join(map(str, die)) for die in begun if die) or "—",
        dice=", ".join(f"d{sides}" for sides in ask.rest(begun).dice),
    )


class Answering(QFrame):
    """The controls that answer a question. A subclass lays them out, and then calls `preview`."""

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__()
        self.setObjectName(f"question:{question.id}")
        self._desk, self._question = desk, question
        self.faces = DiceField(question.step.ask, f"faces:{question.id}", begun=question.step.begun)
        self.faces.textChanged.connect(self.preview)
        take = partial(self._answer, throw_rest=False)
        self.faces.returnPressed.connect(take)
        self._lacking = text("", "muted", wrap=True, name=f"lacking:{question.id}")
        self.enter = button("", take, glyph="check", name=f"enter:{question.id}", hint=tr("Take these faces"))
        self._why = text("", tone="blood", wrap=True, name=f"why:{question.id}")
        self.remarks = self._lacking, self._why

    def throw(self) -> None:
        self._answer(throw_rest=True)

    def preview(self) -> None:
        self._why.hide()
        step, _ = waiting_steps(self._question)
        total, lacking = "", ""
        with suppress(Refusal):
            typed = self.faces.typed()
            if "?" in typed:
                lacking = _what_is_lacking(step.ask, read_begun(step.ask, typed))
            else:
                total = f" = {number(step.counted(read_typed(step.ask, typed)).total)}"
        self.enter.setText(total)
        self._lacking.setText(lacking)
        self._lacking.setVisible(bool(lacking))

    def _answer(self, *, throw_rest: bool) -> None:
        """Whatever is typed stands, and nothing is thrown while it cannot be read."""
        try:
            typed = self.faces.typed()
        except Refusal as unreadable:
            self._explain(unreadable)
            return
        if throw_rest and not self.faces.text().strip():
            self._desk.do(Answer(self._question.id))
            return
        answer = Answer(self._question.id, typed, throw_rest=throw_rest and "?" in typed)
        if refusal := self._desk.why_not(answer):
            self._explain(refusal)
        else:
            self._desk.do(answer)

    def _explain(self, refusal: Refusal) -> None:
        self._why.setText(refusal_text(refusal))
        self._why.show()


class QuestionCard(Answering):
    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        styled(self, "question", self.objectName())
        step, ask = waiting_steps(question)[0], question.step.ask
        if step.best and not ask.offer:
            stakes, yes, no = _what_it_takes(step), tr("Roll again"), ""
        elif step.best and ask.offer is Offer.FREE:
            stakes = tr(
                "It came to {total}, with a 1. Killer Instinct allows another try, and the new roll stands.",
                total=step.best.total,
            )
            yes, no = tr("Roll again"), tr("Keep {total}", total=step.best.total)
        elif step.best:
            stakes = tr("It came to {total}. A Benny buys another try, and the better stands.", total=step.best.total)
            yes, no = tr("Reroll for a Benny"), tr("Keep {total}", total=step.best.total)
        elif ask.offer is Offer.BENNY:
            stakes, yes, no = _what_it_takes(step), tr("Roll for a Benny"), tr("Take the wounds")
        else:
            stakes, yes, no = (
                _what_it_takes(step),
                tr("Roll"),
                tr("Later") if ask.offer is Offer.LATER else tr("Let it pass"),
            )
        roll = button(yes, self.throw, "main", glyph="" if ask.offer else "dice", name=f"roll:{question.id}")
        roll.setMinimumWidth(1)  # Qt would wrap the card's text for a width that the panel lacks, and so clip it
        decline = (
            button(no, partial(desk.do, Answer(question.id, decline=True)), name=f"decline:{question.id}")
            if ask.offer
            else None
        )
        chances = "" if step.begun else step_chances(step)  # they are those of a fresh throw
        self.setLayout(
            column(
                row(Glyph("clock", colors().blood, 16), grown(text(headline(step.about), "section", wrap=True)), gap=6),
                text("\n".join(filter(None, (_what_is_rolled(step), stakes))), wrap=True),
                text(capital(chances), "bold", wrap=True, name="chances") if chances else None,
                row(grown(roll), decline, gap=6),
                row(grown(self.faces), self.enter, gap=6),
                *self.remarks,
                margins=(12, 8, 12, 10),
            )
        )
        self.preview()
