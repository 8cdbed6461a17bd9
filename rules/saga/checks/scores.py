"""The score of a Dramatic Task or a Social Conflict, and how it ends."""

from rules.core.values import replace
from rules.engine.play import Play
from rules.events.checks import TaskEnded, TaskScored
from rules.saga.checks.asking import best_opponent, kept_secret, lead_of, raises_in, successes_of
from rules.state.checks import Check, Ending, Share, Task, TaskKind


def put_task(play: Play, task: Task) -> None:
    play.campaign = replace(play.campaign, tasks={**play.campaign.tasks, task.id: task})


def keep_score(play: Play, check: Check) -> None:
    task, roller = play.campaign.tasks.get(check.task), check.sharing(Share.CHECK)[0]
    if not task or not roller.roll:
        return
    if task.kind is TaskKind.DRAMATIC:
        scored = successes_of(roller.roll)
    else:
        lead = lead_of(play.campaign, roller, best_opponent(play.campaign, check))
        scored = (1 + raises_in(lead)) * ((lead > 0) - (lead < 0))
    task = replace(task, who=roller.who.id, scores=(*task.scores, scored))
    task = replace(task, ending=Ending.RUINED if check.complication and not scored else _ending(task))
    put_task(play, task)
    play.tell(kept_secret(standing_of(task), task.secret))


def standing_of(task: Task) -> TaskEnded | TaskScored:
    other = task.needed if task.kind is TaskKind.DRAMATIC else task.score_against
    if task.ending:
        return TaskEnded(ending=task.ending, title=task.title, score=task.score, other=other)
    return TaskScored(
        kind=task.kind, title=task.title, round=len(task.scores), rounds=task.rounds, score=task.score, other=other
    )


def _ending(task: Task) -> Ending | None:
    over = len(task.scores) >= task.rounds
    if task.kind is TaskKind.DRAMATIC:
        return Ending.DONE if task.score >= task.needed else Ending.TOO_LATE if over else None
    if not over:
        return None
    fair, full = task.margins
    bands = ((full, Ending.WON_OVER), (fair, Ending.AT_A_PRICE), (1, Ending.GRUDGING), (0, Ending.UNSETTLED))
    return next((ending for least, ending in bands if sum(task.scores) >= least), Ending.LOST)
