"""A check with a line for each who rolls, and a task with its score."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gui.checks.acting import ask_post, keep_all, throw_all
from gui.checks.dialog import ask_round
from gui.desk import Desk
from gui.language import number, tr
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, button, column, frame, grown, row, styled, text, tip
from gui.widgets.meters import point_bar
from gui.widgets.question import Answering
from gui.wording.chances import percent
from gui.wording.check_lines import (
    chances_text,
    check_title,
    outcome_text,
    parley_text,
    roller_name,
    share_text,
    task_kind,
    task_text,
)
from gui.wording.numbers import capital, dice_of, faces_of, modifier_list, verdict
from rules.dice.roll import Offer, Roll
from rules.engine.chances import chance_to_succeed
from rules.engine.play import Answer
from rules.engine.steps import Step, waiting_steps
from rules.saga.checks.asking import ask_of
from rules.saga.checks.rolling import CheckRoll, PutCheckAway, TryAgain, can_try_again, questions_of
from rules.saga.checks.tasks import PutTaskAway, awaited_in
from rules.state.checks import Check, Roller, Share, Task, TaskKind
from rules.state.question import Question

_MARGINS = (12, 6, 8, 8)
_BESIDE_THE_NAME = 11  # characters
_TONES = {True: "ice", False: "blood", None: ""}


def _head(desk: Desk, title: str, kept: Check | Task, away: Step, hint: str) -> QLayout:
    kind = "check" if isinstance(kept, Check) else "task"
    if kept.secret:
        post: QWidget = Glyph("lock", size=16)
        post.setToolTip(tip(tr("Secret from the players")))
    else:
        post = button(
            "",
            lambda: ask_post(post, desk, kept),
            "quiet",
            glyph="speech",
            name=f"post-{kind}:{kept.id}",
            hint=tr("Post"),
        )
    close = button("", partial(desk.do, away), "quiet", glyph="close", name=f"close-{kind}:{kept.id}", hint=hint)
    return row(grown(text(title, "section", wrap=True)), post, close, gap=2)


def _workings(roll: Roll) -> str:
    return "; ".join(filter(None, (faces_of(roll), modifier_list(roll.ask.modifiers))))


def _small_print(*words: str) -> Piece:
    return text(line, "muted", wrap=True) if (line := " · ".join(filter(None, words))) else None


class CheckCard(QFrame):
    def __init__(self, desk: Desk, check: Check) -> None:
        super().__init__()
        self._desk, self._check, campaign = desk, check, desk.campaign
        asked = questions_of(campaign, check.id)
        styled(self, "question" if asked else "card", f"check:{check.id}")
        hint = tr("Call it off") if asked else tr("Put it away")
        parley = parley_text(campaign, check)
        club = tr("A Club: the roll is harder, and a failure ruins the task.")
        self.setLayout(
            column(
                _head(desk, check_title(campaign, check), check, PutCheckAway(check.id), hint),
                text(club, tone="amber", wrap=True) if check.complication else None,
                text(parley, "bold", wrap=True, name="attitudes") if parley else None,
                self._all_at_once(list(asked.values())),
                *(self._line(place, asked.get(place), waits=bool(asked)) for place in range(len(check.rollers))),
                gap=5,
                margins=_MARGINS,
            )
        )

    def _all_at_once(self, asked: list[Question]) -> Piece:
        desk, key = self._desk, self._check.id
        offers = [it for it in asked if it.step.ask.offer is Offer.BENNY]
        later = any(not it.roll and it.share is not self._check.stage for it in self._check.rollers)
        if len(asked) - len(offers) > (0 if later else 1):
            throw = partial(throw_all, desk, lambda it: isinstance(it.step, CheckRoll) and it.step.check == key)
            return button(tr("Roll for all"), throw, "main", glyph="dice", name=f"throw-check:{key}")
        if len(offers) > 1:
            return button(tr("No Bennies are spent"), partial(keep_all, desk, offers), name=f"keep-check:{key}")
        return None

    def _line(self, place: int, question: Question | None, *, waits: bool) -> Piece:
        desk, check, campaign = self._desk, self._check, self._desk.campaign
        roller = check.rollers[place]
        if question:
            return _AskedLine(desk, check, roller, question)
        name, share = _name(desk, roller), share_text(campaign, check, roller)
        if not (roll := roller.roll):
            dice = dice_of(ask_of(campaign, check, roller)) if waits else ""
            odds = chances_text(campaign, check, roller)[0] if waits and roller.share is Share.CHECK else ""
            head = row(name, STRETCH, text(" · ".join(filter(None, (dice, odds))), "muted"))
            return column(head, _small_print(share, tr("rolls next") if waits else tr("did not roll")), gap=0)
        outcome, good = outcome_text(campaign, check, roller)
        again = None
        if can_try_again(campaign, check, roller):
            retry, hint = partial(desk.do, TryAgain(check.id, place)), tr("Again for a Benny")
            again = button("", retry, "link", glyph="redo", name=f"reroll:{roller.who.id}", hint=hint)
        total = text(number(roll.total), "section", _TONES[good], name=f"total:{roller.who.id}")
        told, fits = text(outcome, tone=_TONES[good]), len(outcome) <= _BESIDE_THE_NAME
        head = row(name, STRETCH, told if fits else None, total, again, gap=6)
        lines = column(head, None if fits else told, _small_print(share, _workings(roll)), gap=0)
        return frame(lines, name=f"result:{roller.who.id}")


def _name(desk: Desk, roller: Roller) -> QWidget:
    return Elided(roller_name(desk.campaign, roller, short=True), "bold")


class _AskedLine(Answering):
    def __init__(self, desk: Desk, check: Check, roller: Roller, question: Question) -> None:
        super().__init__(desk, question)
        campaign, (step, _) = desk.campaign, waiting_steps(question)
        ask, share = step.ask, share_text(campaign, check, roller)
        if roller.share is Share.RESIST:
            brief = percent(chance_to_succeed(step))
            in_full = tr("chance {chance}", chance=brief)
        else:
            brief, in_full = chances_text(campaign, check, roller)
        odds = text(dice_of(ask) + f" · {brief}" * (not step.begun), name="chances")
        odds.setToolTip(tip(capital(in_full)))
        notes, keep, words = [share, modifier_list(ask.modifiers)], None, tr("Roll")
        if step.best:
            notes = [share, f"{_workings(step.best)} = {number(step.best.total)}"]
            notes += [] if check.sharing(Share.RESIST) else [verdict(step.best)]
            words = tr("Reroll for a Benny") if ask.offer is Offer.BENNY else tr("Roll again")
        if step.best and ask.offer:
            decline = partial(desk.do, Answer(question.id, decline=True))
            keep = button(tr("Keep {total}", total=step.best.total), decline, name=f"decline:{question.id}")
        brief_words = tr("A Benny") if ask.offer is Offer.BENNY else tr("Again") if keep else ""
        roll = button(brief_words, self.throw, glyph="dice", name=f"roll:{question.id}", hint=words)
        self.faces.setPlaceholderText(tr("e.g. {example}", example=self.faces.example))
        self.setLayout(
            column(
                row(_name(desk, roller), STRETCH, odds),
                _small_print(*notes),
                row(grown(roll), grown(keep), gap=4) if keep else None,
                row(grown(self.faces), self.enter, None if keep else roll, gap=4),
                *self.remarks,
                gap=3,
            )
        )
        self.preview()


def task_card(desk: Desk, task: Task) -> QWidget:
    next_round = None
    if not task.ending and not awaited_in(desk.campaign, task.id):
        turn, dramatic = len(task.scores) + 1, task.kind is TaskKind.DRAMATIC
        words = (tr("Action {number}", number=turn) if dramatic else tr("Round {round}", round=turn)) + "…"
        next_round = button(words, lambda: ask_round(made, desk, task), glyph="dice", name=f"next-round:{task.id}")
    made = frame(
        column(
            _head(desk, task.title, task, PutTaskAway(task.id), tr("Put it away")),
            text(task_kind(task.kind), "muted"),
            point_bar(task.needed, min(task.score, task.needed)) if task.kind is TaskKind.DRAMATIC else None,
            text(capital(task_text(task)), "bold", wrap=True, name="score"),
            next_round,
            gap=5,
            margins=_MARGINS,
        ),
        "card" if task.ending else "chosen",
        name=f"task:{task.id}",
    )
    return made
