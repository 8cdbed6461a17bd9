"""Beginning a Dramatic Task or a Social Conflict, and calling for its rounds."""

from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play, less
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.checks import Complication, RollForSuit, TaskBegun, TaskPutAway
from rules.saga.checks.asking import fight_around, kept_secret
from rules.saga.checks.calling import CallCheck
from rules.saga.checks.rolling import drop_check, questions_of
from rules.saga.checks.scores import put_task
from rules.state.campaign import Campaign
from rules.state.checks import Check, Roller, Share, Task, TaskKind
from rules.state.question import Question

_SUITS, _CLUBS = 4, 1  # the campaign has no deck, so a die gives the suit


@stored_step("begin-task")
class BeginTask(Step):
    task: Task

    def run(self, play: Play) -> Steps:
        task = replace(self.task, id=play.new_id(), title=" ".join(self.task.title.split()))
        if not task.title:
            raise Refusal(No.IMPOSSIBLE, "task-untitled")
        if task.kind is TaskKind.CONFLICT and not (task.against or task.stranger):
            raise Refusal(No.IMPOSSIBLE, "nobody-opposes")
        usual_round(task).planned(play.campaign)
        put_task(play, task)
        play.tell(kept_secret(TaskBegun(kind=task.kind, title=task.title), task.secret))
        return ()


def usual_round(task: Task) -> CallCheck:
    """As the last was rolled, with no help."""
    return CallCheck(
        task.trait,
        (task.who,),
        task.modifier,
        task.title,
        against=(task.against,) if task.against else (),
        stranger=task.stranger,
        secret=task.secret,
    )


def awaited_in(campaign: Campaign, task: int) -> list[Question]:
    cards = (it for it in campaign.questions.values() if isinstance(it.step, SuitRoll) and it.step.round.task == task)
    checks = (it for it in campaign.checks.values() if it.task == task)
    return [*cards, *(question for it in checks for question in questions_of(campaign, it.id).values())]


@stored_step("task-round")
class TaskRound(Step):
    task: int
    call: CallCheck
    better: Share | None = None  # whose argument is

    def run(self, play: Play) -> Steps:
        check = self.planned(play.campaign)
        task = play.campaign.tasks[self.task]
        if awaited_in(play.campaign, task.id):
            raise Refusal(No.WAITING, "round-awaited")
        if task.kind is TaskKind.CONFLICT or not task.complication:
            return self.call.opened(play, check)
        if fight_around(play.campaign, check):
            play.enter(check.encounter)
        about = kept_secret(RollForSuit(title=task.title), task.secret)
        return [SuitRoll(ask=Ask("gm", "suit", (_SUITS,), Count.PLAIN), about=about, round=self)]

    def planned(self, campaign: Campaign, *, club: bool = False) -> Check:
        """Raises `Refusal`."""
        task = campaign.tasks.get(self.task)
        if not task or task.ending:
            raise Refusal(No.IMPOSSIBLE, "gone")
        check = self.call.planned(campaign)
        if len(check.sharing(Share.CHECK)) > 1:
            raise Refusal(No.IMPOSSIBLE, "one-leads")
        if task.kind is TaskKind.CONFLICT and not check.sharing(Share.RESIST):
            raise Refusal(No.IMPOSSIBLE, "nobody-opposes")

        def in_this_round(roller: Roller) -> Roller:
            parts = [Part(task.complication, "complication")] * club
            parts += [Part(task.argument, "better-argument")] * (roller.share is self.better)
            return _knowing(campaign, replace(roller, parts=(*roller.parts, *parts)), task.knowledge)

        rollers = tuple(map(in_this_round, check.rollers))
        return replace(check, rollers=rollers, task=task.id, complication=club, secret=task.secret)


def _knowing(campaign: Campaign, roller: Roller, knowledge: str) -> Roller:
    """On a technical matter he argues no better than he knows it. His Charisma counts all the same."""
    if not knowledge or roller.stranger or roller.share is Share.HELP:
        return roller
    profile = profile_of(campaign, roller.who.id)
    known, spoken = profile.traits.die(knowledge), profile.traits.die(roller.trait)
    if not spoken or (known and known >= spoken):
        return roller
    return replace(roller, trait=knowledge, parts=(*profile.charisma.parts, *roller.parts))


@stored_step("suit-roll", kw_only=True)
class SuitRoll(RollStep):
    round: TaskRound

    def involves(self, play: Play) -> tuple[str, ...]:
        return (*self.round.call.who, *self.round.call.helpers)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        check = self.round.planned(play.campaign, club=roll.total == _CLUBS)
        if check.complication:
            play.tell(kept_secret(Complication(title=play.campaign.tasks[check.task].title), check.secret))
        return self.round.call.opened(play, check)


@stored_step("put-task-away")
class PutTaskAway(Step):
    """With its checks, and whatever they still await."""

    task: int

    def run(self, play: Play) -> Steps:
        if not (task := play.campaign.tasks.get(self.task)):
            raise Refusal(No.IMPOSSIBLE, "gone")
        for question in awaited_in(play.campaign, task.id):
            play.encounter_id = question.encounter
            play.campaign = replace(play.campaign, questions=less(play.campaign.questions, question.id))
        for check in [it for it in play.campaign.checks.values() if it.task == task.id]:
            drop_check(play, check)
        play.campaign = replace(play.campaign, tasks=less(play.campaign.tasks, task.id))
        play.tell(TaskPutAway(title=task.title))
        return ()
