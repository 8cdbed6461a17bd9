"""How a check or a task stands, for its card and its post."""

from gui.language import local, tr
from gui.wording.chances import percent
from gui.wording.log import headline
from gui.wording.numbers import plus, verdict
from gui.wording.terms import ATTITUDES, short_name, term
from rules.saga.checks.asking import successes_of
from rules.saga.checks.chances import chances_of
from rules.saga.checks.rolling import opposed_outcome
from rules.saga.checks.scores import standing_of
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.checks import Check, Roller, Share, Task, TaskKind


def check_title(campaign: Campaign, check: Check) -> str:
    """`Notice −1: tracks in the snow`."""
    trait = f"{local(campaign.catalogue.trait_name(check.trait))} {plus(check.modifier)}".strip()
    return f"{trait}: {check.reason}" if check.reason else trait


def roller_name(campaign: Campaign, roller: Roller, *, short: bool = False) -> str:
    name = campaign.as_called_now(roller.who).name
    sheet = campaign.characters.get(roller.who.id)
    name = short_name(name, 24) if short and sheet and sheet.role is Role.HERO else name
    return tr("{who} and %n more", who=name, count=len(roller.band)) if roller.band else name


def share_text(campaign: Campaign, check: Check, roller: Roller) -> str:
    """Empty for those who simply make it."""
    trait = local(campaign.catalogue.trait_name(roller.trait)) if roller.trait != check.trait else ""
    share = {Share.HELP: tr("helping"), Share.RESIST: tr("opposing")}.get(roller.share, "")
    return ", ".join(filter(None, (share, trait)))


def outcome_text(campaign: Campaign, check: Check, roller: Roller) -> tuple[str, bool | None]:
    """Of a roll that stands, and whether that is good for him. It is empty while it hangs on another's."""
    roll = roller.roll
    assert roll
    if roller.share is Share.HELP:
        return (
            (tr("help {bonus}", bonus=plus(count)), True) if (count := successes_of(roll)) else (verdict(roll), False)
        )
    if not check.sharing(Share.RESIST):
        return verdict(roll), bool(successes_of(roll))
    if check.stage or roller.share is Share.RESIST:
        return "", None
    told = opposed_outcome(campaign, check, roller)
    words = {"lost": tr("a loss"), "tie": tr("a tie"), "won": tr("a win")}.get(told.verdict)
    return words or tr("a win, %n raise(s)", count=told.count), {"lost": False, "tie": None}.get(told.verdict, True)


def chances_text(campaign: Campaign, check: Check, roller: Roller) -> tuple[str, str]:
    """In brief, and in full."""
    success, raised = map(percent, chances_of(campaign, check, roller))
    if roller.share is Share.CHECK and check.sharing(Share.RESIST):
        return success, tr("a win {success}, with a raise {raised}", success=success, raised=raised)
    return success, tr("success {success}, with a raise {raised}", success=success, raised=raised)


def parley_text(campaign: Campaign, check: Check, *, for_players: bool = False) -> str:
    person = campaign.subjects.get(check.subject)
    if not person or (for_players and person.secret):
        return ""
    if for_players and not check.attitudes:
        return tr("A parley: {person}", person=person.name)
    attitudes = " → ".join(term(ATTITUDES, it).lower() for it in dict.fromkeys(check.attitudes or (person.attitude,)))
    return tr("{person}, attitude: {attitudes}", person=person.name, attitudes=attitudes)


def task_text(task: Task) -> str:
    """Without its title."""
    if task.scores:
        return headline(standing_of(task)).removeprefix(f"{task.title}: ")
    if task.kind is TaskKind.DRAMATIC:
        return tr("successes needed: {needed}; actions: {rounds}", needed=task.needed, rounds=task.rounds)
    return tr("%n round(s)", count=task.rounds)


def task_kind(kind: TaskKind) -> str:
    return tr("Dramatic Task") if kind is TaskKind.DRAMATIC else tr("Social Conflict")
