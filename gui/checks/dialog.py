"""Calling for a check, a parley or a task's next round."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gui.checks.fields import OpponentField, modifier_box, people_at, trait_choice, whole_party
from gui.checks.rollers import RollerList
from gui.desk import Desk
from gui.language import later, tr
from gui.widgets.basics import Piece, grown, row, text
from gui.widgets.dialogs import CommandDialog, add_field, form
from gui.widgets.inputs import Choice, Segments, check_box, line_edit
from gui.wording.check_lines import task_text
from gui.wording.numbers import capital
from gui.wording.terms import ATTITUDES, term
from rules.core.refusal import Refusal
from rules.derived.profiles import profile_of
from rules.dice.chances import chance_of
from rules.saga.checks.calling import CallCheck
from rules.saga.checks.parley import PERSUASION
from rules.saga.checks.tasks import TaskRound, usual_round
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.checks import Share, Task, TaskKind

NOTICE = "notice"
_WAYS = {
    "each": (later("Each for himself"), ""),
    "together": (later("Together"), later("Each success and raise of a helper gives +1, up to +4.")),
    "band": (later("A band"), later("Extras who are alike roll once for all, with a Wild Die.")),
    "opposed": (later("Opposed"), later("The higher total wins, and raises count from the loser's.")),
}


class CheckDialog(CommandDialog):
    """`call` is how it opens. In a parley or a `task` one leads, and the others may only help."""

    def __init__(
        self, parent: QWidget, desk: Desk, call: CallCheck, title: str, note: str = "", task: Task | None = None
    ) -> None:
        campaign, led = desk.campaign, bool(call.subject or task)
        self._call, self._task, self._way = call, task, "together" if led else "each"
        people = people_at(campaign, call.board)
        people += [
            campaign.characters[it] for it in call.who if it in campaign.characters.keys() - {it.id for it in people}
        ]
        self._trait = trait_choice(campaign, call.trait, "trait").on_change(self._show)
        self._modifier = modifier_box(call.modifier, "modifier")
        self._reason = line_edit(call.reason, tr("What it is for, or why it is hard"), "reason")
        self._reason.setMaxLength(200)
        self._secret = check_box(tr("In secret: you roll, and no post tells of it"), call.secret, self._show, "secret")
        self._rollers = RollerList(campaign, people, () if led else call.who, self._show)
        self._leader = Choice([(it.id, it.name) for it in people], next(iter(call.who), None), "leader")
        self._opponent = OpponentField(people, self._show)
        self._their_trait = trait_choice(campaign, call.trait, "against-trait").on_change(self._show)
        self._their_modifier = modifier_box(0, "against-modifier")
        self._led = check_box(tr("A Leader of Men leads them: the Wild Die is a d10"), False, self._show, "led")
        self._has_leader = any(profile_of(campaign, it.id).level("leader-of-men") for it in people)
        sides = {None: tr("Neither side's"), Share.CHECK: tr("The speaker's"), Share.RESIST: tr("The opponent's")}
        self._better = Choice(sides.items(), None, "better").on_change(self._show)
        self._about_way = text(note, "muted", wrap=True)

        self._form = form((tr("Trait"), row(grown(self._trait), text(tr("Modifier"), "muted"), self._modifier)))
        self._theirs = row(grown(self._their_trait), text(tr("Modifier"), "muted"), self._their_modifier)
        for words, field in (
            (tr("Reason"), self._reason),
            (tr("Leads"), self._leader),
            (tr("Opponent"), self._opponent),
            (tr("His trait"), self._theirs),
            (tr("Better argument"), self._better),
        ):
            add_field(self._form, words, field)
        self._form.setRowVisible(self._reason, not task)
        self._form.setRowVisible(self._better, bool(task and task.kind is TaskKind.CONFLICT))
        ways = Segments({key: tr(words) for key, (words, _) in _WAYS.items()}, self._way, self._choose_way, "way")
        body: list[Piece] = [None if led else ways, self._about_way, self._form, grown(self._rollers), self._led]
        body.append(None if task else self._secret)
        super().__init__(parent, desk, title, body, tr("Roll"), self.command)
        self.setMinimumWidth(520)
        self._leader.on_change(self._show)
        for box in (self._modifier, self._their_modifier):
            box.valueChanged.connect(self._show)
        self._show()
        self.fit_contents()

    def _choose_way(self, way: str) -> None:
        if way == "together" and (ticked := self._rollers.ticked):
            self._leader.setCurrentIndex(
                self._leader.values.index(best_at(self._desk.campaign, self._trait.value, ticked))
            )
        if way == "opposed" and self._way != way:
            answer = {"stealth": NOTICE, NOTICE: "stealth"}.get(self._trait.value, self._trait.value)
            self._their_trait.setCurrentIndex(self._their_trait.values.index(answer))
        self._way = way
        self._about_way.setText(tr(_WAYS[way][1]) if _WAYS[way][1] else "")
        self._show()

    def _called(self) -> CallCheck:
        call, trait, ticked = self._call, self._trait.value, self._rollers.ticked
        if self._way == "opposed":
            call = replace(
                call,
                against=(self._opponent.who,) if self._opponent.who else (),
                stranger=self._opponent.stranger,
                against_trait=self._their_trait.value,
                against_modifier=self._their_modifier.value(),
            )
        ticked = tuple(who for who in ticked if who not in call.against)
        who = (self._leader.value,) if self._way == "together" and self._leader.values else ticked
        helpers = tuple(it for it in ticked if it not in who)
        return replace(
            call,
            trait=trait,
            who=who,
            helpers=helpers,
            modifier=self._modifier.value(),
            reason=self._reason.text(),
            band=self._way == "band",
            led=self._way == "band" and self._led.isChecked(),
            secret=self._secret.isChecked(),
            own_parts=self._rollers.parts_for(trait, (*who, *helpers)),
        )

    def command(self) -> CallCheck | TaskRound:
        return TaskRound(self._task.id, self._called(), self._better.value) if self._task else self._called()

    def _show(self, _changed: object = None) -> None:
        campaign, call = self._desk.campaign, self._called()
        self._form.setRowVisible(self._leader, self._way == "together")
        self._form.setRowVisible(self._opponent, self._way == "opposed")
        self._form.setRowVisible(self._theirs, self._way == "opposed")
        self._led.setVisible(self._way == "band" and self._has_leader)
        self._about_way.setVisible(bool(self._about_way.text()))
        try:
            check = self.command().planned(campaign)
        except Refusal:  # said when he asks for the roll
            check = None
        fixed = dict.fromkeys(call.against, False) | dict.fromkeys(call.who if self._way == "together" else (), True)
        self._rollers.show_check(check, fixed, call.unskilled_helpers(campaign))
        asks = campaign.options.app_rolls != "all" and not call.secret
        asks &= any(campaign.characters[who].role is Role.HERO for who in call.who if who in campaign.characters)
        self.ok.setText(tr("Ask for the roll") if asks else tr("Roll"))
        self.ok.setAccessibleName(self.ok.text())


def best_at(campaign: Campaign, trait: str, among: tuple[str, ...]) -> str:
    return max(among, key=lambda who: chance_of(profile_of(campaign, who).ask("", trait)))


def ask_check(
    parent: QWidget, desk: Desk, who: tuple[str, ...] | None = None, trait: str = NOTICE, board: str = ""
) -> None:
    """With no `who`, for the whole party."""
    call = CallCheck(trait, whole_party(desk.campaign, board) if who is None else who, board=board)
    CheckDialog(parent, desk, call, tr("A check")).open()


def call_for_all(desk: Desk, trait: str = NOTICE, board: str = "") -> None:
    desk.do(CallCheck(trait, whole_party(desk.campaign, board), board=board))


def ask_parley(parent: QWidget, desk: Desk, subject: int) -> None:
    """The best speaker leads, until the GM chooses another."""
    campaign, person = desk.campaign, desk.campaign.subjects[subject]
    party = whole_party(campaign)
    call = CallCheck(PERSUASION, (best_at(campaign, PERSUASION, party),) if party else (), subject=subject)
    note = tr(
        "Attitude: {attitude}. A success betters it a step, and a raise two. A failure worsens it a step, or two "
        "with a 1 on the skill die. Tick those who help.",
        attitude=term(ATTITUDES, person.attitude).lower(),
    )
    CheckDialog(parent, desk, call, tr("A parley: {person}", person=person.name), note).open()


def ask_round(parent: QWidget, desk: Desk, task: Task) -> None:
    campaign, call = desk.campaign, usual_round(task)
    fight = campaign.fight_of(task.who)
    if task.against and task.against not in campaign.characters:
        desk.informed.emit(tr("The opponent's sheet is deleted, so this conflict cannot go on."))
        return
    note = f"{capital(task_text(task))}. " + tr("Tick those who help.")
    CheckDialog(parent, desk, replace(call, board=fight.id if fight else ""), task.title, note, task).open()
