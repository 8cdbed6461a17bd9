"""Beginning a Dramatic Task or a Social Conflict. The book's numbers are only where the fields start."""

from dataclasses import replace

from PySide6.QtWidgets import QLayout, QWidget

from gui.checks.dialog import best_at
from gui.checks.fields import OpponentField, modifier_box, people_at, trait_choice, trait_names, whole_party
from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import STRETCH, Piece, grown, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, check_box, line_edit, spin_box
from gui.wording.check_lines import task_kind
from rules.catalogue.catalogue import KNOWLEDGE
from rules.saga.checks.parley import PERSUASION
from rules.saga.checks.tasks import BeginTask
from rules.saga.checks.typed import traits_in
from rules.state.checks import Task, TaskKind

_DRAMATIC = Task(0, TaskKind.DRAMATIC, "", "", "boating", rounds=5, modifier=-2)
_CONFLICT = Task(0, TaskKind.CONFLICT, "", "", PERSUASION, rounds=3)
_MOST = 30


def _pair(first: QWidget, words: str, second: QWidget) -> QLayout:
    second.setAccessibleName(words)
    return row(first, 8, text(words, "muted"), second, STRETCH)


class _Shared:
    """The fields of both kinds."""

    def __init__(self, desk: Desk, task: Task) -> None:
        campaign, party = desk.campaign, whole_party(desk.campaign)
        self._task = task
        self.title = line_edit("", tr("What is at stake"), "title")
        self.title.setMaxLength(120)
        best = best_at(campaign, task.trait, party) if party else None
        self.who = Choice([(it.id, it.name) for it in people_at(campaign)], best, "who")
        self.rounds = spin_box(task.rounds, 1, _MOST, "rounds")
        self.secret = check_box(tr("In secret: you roll, and no post tells of it"), name="secret")

    @property
    def task(self) -> Task:
        who, secret = self.who.value if self.who.values else "", self.secret.isChecked()
        return replace(self._task, title=self.title.text(), who=who, rounds=self.rounds.value(), secret=secret)


def ask_dramatic_task(parent: QWidget, desk: Desk) -> None:
    shared, usual = _Shared(desk, _DRAMATIC), _DRAMATIC
    trait, modifier = trait_choice(desk.campaign, usual.trait, "trait"), modifier_box(usual.modifier, "modifier")
    needed, club = spin_box(usual.needed, 1, _MOST, "needed"), modifier_box(usual.complication, "complication")

    def command() -> BeginTask:
        numbers = replace(shared.task, modifier=modifier.value(), needed=needed.value(), complication=club.value())
        return BeginTask(replace(numbers, trait=trait.value))

    fields = form(
        (tr("Task"), shared.title),
        (tr("Leads"), shared.who),
        (tr("Trait"), row(grown(trait), text(tr("Modifier"), "muted"), modifier)),
        (tr("Successes"), _pair(needed, tr("Actions", "count"), shared.rounds)),
        (tr("On a Club"), row(club, text(tr("with 0 no card is dealt"), "muted"), STRETCH)),
    )
    note = tr("Raises count as successes. A card is dealt for each action, and a failure on a Club ruins the task.")
    body: list[Piece] = [text(note, "muted", wrap=True), fields, shared.secret]
    CommandDialog(parent, desk, task_kind(usual.kind), body, tr("Begin"), command).open()


def ask_social_conflict(parent: QWidget, desk: Desk, subject: int = 0) -> None:
    campaign, shared, usual = desk.campaign, _Shared(desk, _CONFLICT), _CONFLICT
    opponent = OpponentField(people_at(campaign))
    if person := campaign.subjects.get(subject):
        opponent.choose(person.character, person.name)
        shared.secret.setChecked(person.secret)  # its post would name him
    topics = trait_names(campaign, (it for it in traits_in(campaign) if it.startswith(KNOWLEDGE)))
    knowledge = Choice([("", "—"), *topics], "", "knowledge")
    argument = modifier_box(usual.argument, "argument")
    fair, full = (spin_box(it, 1, _MOST, name) for it, name in zip(usual.margins, ("fair", "full"), strict=True))
    fair.valueChanged.connect(full.setMinimum)

    def command() -> BeginTask:
        sides = replace(shared.task, against=opponent.who, stranger=opponent.stranger, knowledge=knowledge.value)
        return BeginTask(replace(sides, argument=argument.value(), margins=(fair.value(), full.value())))

    fields = form(
        (tr("Matter"), shared.title),
        (tr("Leads"), shared.who),
        (tr("Opponent"), opponent),
        (tr("Knowledge needed"), knowledge),
        (tr("Rounds"), _pair(shared.rounds, tr("Better argument"), argument)),
        (tr("Margin to agree"), _pair(fair, tr("to give more"), full)),
    )
    note = tr(
        "Rounds of opposed Persuasion: a win scores one, and each raise one more. "
        "Where a Knowledge is needed, each side rolls the lower of the two."
    )
    body: list[Piece] = [text(note, "muted", wrap=True), fields, shared.secret]
    CommandDialog(parent, desk, task_kind(usual.kind), body, tr("Begin"), command).open()
