"""An open question: one click rolls it, or its faces are typed in."""

from functools import partial

from PySide6.QtWidgets import QFrame

from gui.desk import Desk
from gui.language import local, number, tr
from gui.theme.palette import colors
from gui.widgets.basics import Glyph, button, column, grown, row, styled, text, tip
from gui.widgets.inputs import line_edit
from gui.wording.log import against_text, headline
from gui.wording.numbers import capital, dice_of, modifier_list
from gui.wording.odds import step_chances
from gui.wording.refusals import refusal_text
from rules.combat.attack.roll import AttackRoll
from rules.combat.damage.soak import SoakRoll
from rules.core.refusal import Refusal
from rules.dice.faces import read_typed
from rules.dice.roll import RAISE, Count, Offer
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


class QuestionCard(QFrame):
    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__()
        styled(self, "question", f"question:{question.id}")
        self._desk, self._question = desk, question
        step, ask = waiting_steps(question)[0], question.step.ask
        self._faces = line_edit("", tr("or type the faces: {example}", example=self._example()), f"faces:{question.id}")
        self._faces.setToolTip(
            tip(tr("A plus joins aces and a comma parts dice: 8+3, 2. The dice's bare total is =11."))
        )
        self._faces.textChanged.connect(self._preview)
        self._faces.returnPressed.connect(self._submit)
        self._enter = button("", self._submit, glyph="check", name=f"enter:{question.id}", hint=tr("Take these faces"))
        self._why = text("", tone="blood", wrap=True, name=f"why:{question.id}")

        if step.best and not ask.offer:
            stakes, yes, no = _what_it_takes(step), tr("Roll again"), ""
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
        roll = button(yes, partial(desk.do, Answer(question.id)), "main", glyph="dice", name=f"roll:{question.id}")
        decline = (
            button(no, partial(desk.do, Answer(question.id, decline=True)), name=f"decline:{question.id}")
            if ask.offer
            else None
        )
        self.setLayout(
            column(
                row(Glyph("clock", colors().blood, 16), grown(text(headline(step.about), "section", wrap=True)), gap=6),
                text("\n".join(filter(None, (_what_is_rolled(step), stakes))), wrap=True),
                text(capital(chances), "bold", wrap=True, name="chances") if (chances := step_chances(step)) else None,
                row(grown(roll), decline, gap=6),
                row(grown(self._faces), self._enter, gap=6),
                self._why,
                margins=(12, 8, 12, 10),
            )
        )
        self._preview()

    def take_focus(self) -> None:
        self._faces.setFocus()

    def _example(self) -> str:
        return ", ".join(str(max(1, sides // 2 - index)) for index, sides in enumerate(self._question.step.ask.dice))

    def _preview(self) -> None:
        self._why.hide()
        try:
            step, _ = waiting_steps(self._question)
            self._enter.setText(f" = {number(step.counted(read_typed(step.ask, self._faces.text())).total)}")
        except Refusal:
            self._enter.setText("")

    def _submit(self) -> None:
        answer = Answer(self._question.id, self._faces.text())
        if refusal := self._desk.why_not(answer):
            self._why.setText(refusal_text(refusal))
            self._why.show()
        else:
            self._desk.do(answer)
