"""Checks as a post: what came of them, and what is still asked of whom. A secret one is never in it."""

from collections.abc import Iterator, Sequence

from gui.language import number, tr
from gui.posts.post import Post
from gui.posts.prompts import Prompt, to_roll
from gui.posts.story import Story
from gui.wording.check_lines import (
    check_title,
    outcome_text,
    parley_text,
    roller_name,
    share_text,
    task_kind,
    task_text,
)
from gui.wording.log import headline, roll_text
from gui.wording.numbers import capital, dice_of, modifier_list
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Offer
from rules.events.checks import RollForCheck
from rules.history.players_view import players_scene
from rules.saga.checks.asking import ask_of, name_of
from rules.saga.checks.rolling import questions_of
from rules.saga.journeys import awaited_on_the_way
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.checks import Check, Roller, Share, Task
from rules.state.encounter import Side, Stage
from rules.state.event import Audience, Secret
from rules.state.question import Question, WantedRoll


def checks_post(
    campaign: Campaign, checks: Sequence[Check], questions: Sequence[Question] = (), task: Task | None = None
) -> Post:
    """`questions` are others that the players are to answer, as on a journey."""
    told = [it for it in checks if not (it.secret or all(_is_unseen(campaign, it, one) for one in it.rollers))]
    lines, dice, prompts, headings = list[str](), list[str](), list[Prompt](), set[str]()
    if task and not task.secret:
        title, lines = f"{task_kind(task.kind)}: {task.title}", [capital(task_text(task))]
    else:
        title = check_title(campaign, told[0]) if len(told) == 1 and not questions else tr("Rolls")
    for check in told:
        if (results := list(_results(campaign, check))) and (heading := check_title(campaign, check)) != title:
            lines.append(heading)
            headings.add(heading)
        lines += results
        dice += _dice(campaign, check)
        prompts += _prompts(campaign, check)
    on_the_way, ahead = awaited_on_the_way(campaign), tr("More may follow. Make several: they are taken in order.")
    for question in questions:
        step, notes = question.step, [ahead] * (question in on_the_way)
        public = step.about.audience is not Audience.GM and Secret.ALL not in step.about.secrets
        if public and _is_ours(campaign, step.ask.roller):
            prompts.append(_prompt(headline(step.about.with_figures(campaign.as_called_now)), step.ask, step, notes))
    return Post(title, Story(tuple(lines), tuple(dice), frozenset(headings)), prompts=prompts)


def _is_ours(campaign: Campaign, who: str) -> bool:
    character = campaign.characters.get(who)
    figures = (it.figures[who] for it in campaign.encounters.values() if who in it.figures)
    return bool(character) and (
        campaign.characters[who].role is Role.HERO or any(it.side is Side.PARTY for it in figures)
    )


def _is_unseen(campaign: Campaign, check: Check, roller: Roller) -> bool:
    board, who = campaign.encounters.get(check.encounter), roller.who.id
    if not board or who not in board.figures or (board.stage is Stage.FINISHED and not board.figures[who].hidden):
        return False
    return who not in players_scene(Scene(campaign, board.id)).encounter.figures


def _called(campaign: Campaign, check: Check, roller: Roller) -> str:
    name, share = roller_name(campaign, roller), share_text(campaign, check, roller)
    return f"{name} ({share})" if share else name


def _results(campaign: Campaign, check: Check) -> Iterator[str]:
    if check.complication:
        yield tr("A Club: the roll is harder, and a failure ruins the task.")
    for roller in check.rollers:
        if roller.roll and not _is_unseen(campaign, check, roller):
            outcome, _ = outcome_text(campaign, check, roller)
            yield f"{_called(campaign, check, roller)}: {', '.join(filter(None, (number(roller.roll.total), outcome)))}"
    yield from filter(None, [parley_text(campaign, check, for_players=True)])


def _dice(campaign: Campaign, check: Check) -> Iterator[str]:
    """A foe's would give away his sheet."""
    for roller in check.rollers:
        if roller.roll and _is_ours(campaign, roller.who.id) and not _is_unseen(campaign, check, roller):
            told = RollForCheck(who=roller.who, name=name_of(campaign, check), roll=roller.roll)
            yield f"{roller_name(campaign, roller)} — {roll_text(told)}"


def _prompts(campaign: Campaign, check: Check) -> Iterator[Prompt]:
    """Those who roll later are asked now too: their posts can be read in the rules' order."""
    asked = questions_of(campaign, check.id)
    for place, roller in enumerate(check.rollers if asked else ()):
        if not roller.roll and _is_ours(campaign, roller.who.id) and not _is_unseen(campaign, check, roller):
            step = asked[place].step if place in asked else None
            what = f"{_called(campaign, check, roller)}: {check_title(campaign, check)}"
            helped = roller.share is Share.CHECK and check.stage is Share.HELP
            notes = [tr("The help is added to it.")] * helped
            yield _prompt(what, step.ask if step else ask_of(campaign, check, roller), step, notes)


def _prompt(what: str, ask: Ask, step: WantedRoll | None, more: Sequence[str] = ()) -> Prompt:
    notes = [f"{dice_of(ask)} ({modifier_list(ask.modifiers)})"] * bool(ask.modifiers.parts) + [*more]
    again = bool(step and step.best and ask.offer is Offer.BENNY)
    if step and step.best and again:
        notes.append(tr("It came to {total}. A Benny buys another try, and the better stands.", total=step.best.total))
    return Prompt(tr("Awaited: {what}", what=what), notes, to_roll(ask, step.begun if step else ()))
