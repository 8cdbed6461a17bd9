"""A check's rolls: the helpers' first, then those who make it, then their opponents'. Each is a question of its own."""

from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import TARGET, Ask, Offer, Roll
from rules.engine.opposed import OpposableStep, to_beat
from rules.engine.play import Play, less
from rules.engine.rerolls import for_a_benny
from rules.engine.steps import Step, Steps, stored_step
from rules.events.checks import (
    CheckCalledOff,
    Checked,
    CheckPutAway,
    Helps,
    HelpsInVain,
    Opposed,
    RollForCheck,
    RollForHelp,
    TriesAgain,
)
from rules.saga.checks.asking import (
    ask_of,
    best_opponent,
    fight_around,
    kept_secret,
    lead_of,
    name_of,
    put_check,
    raises_in,
    successes_of,
    verdict_of,
)
from rules.saga.checks.parley import move_attitude
from rules.saga.checks.scores import keep_score
from rules.state.campaign import Campaign
from rules.state.checks import Check, Roller, Share
from rules.state.encounter import Trigger
from rules.state.event import Event
from rules.state.question import Question


@stored_step("check-roll", kw_only=True)
class CheckRoll(OpposableStep):
    check: int
    place: int  # among its rollers
    is_opposed: bool = False
    later: tuple[str, ...] = ()  # those who roll after him

    @property
    def opposed(self) -> bool:
        return self.is_opposed

    def involves(self, play: Play) -> tuple[str, ...]:
        return tuple(who for who in (self.ask.roller, *self.later) if who in play.campaign.characters)

    def trigger(self) -> Trigger | None:
        return Trigger.RESIST if self.against else None

    def succeeds(self, roll: Roll) -> bool:
        return OpposableStep.succeeds(self, roll) and not (roll.critical_failure and not self.is_opposed)

    def spoilt(self, play: Play, roll: Roll) -> bool:
        """Of two failures at a parley, the one without a 1 is the better."""
        return self.ask.needs_faces and bool(roll.ones) and roll.total < TARGET

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        who, check = self.ask.roller, play.campaign.checks.get(self.check)
        if not check or check.secret or who not in play.campaign.characters:
            return None
        scene = fight_around(play.campaign, check)
        fighting = bool(scene and who in scene.encounter.figures)
        fight, play.encounter_id = play.encounter_id, check.encounter if fighting else None  # house rule 22 is theirs
        again = OpposableStep.second_try(self, play, best)
        play.encounter_id = fight
        absent = best.ask.by_standing_order and again and again.offer is Offer.BENNY
        return None if absent else again

    def resolve(self, play: Play, roll: Roll) -> Steps:
        check = play.campaign.checks.get(self.check)
        if not check:
            return ()
        roller = replace(check.rollers[self.place], roll=roll)
        check = replace(check, rollers=(*check.rollers[: self.place], roller, *check.rollers[self.place + 1 :]))
        put_check(play, check)
        if told := _outcome(play.campaign, check, roller, roll):
            play.tell(kept_secret(told, check.secret))
        return () if check.stage is roller.share else [GoOn(check.id)]


def _outcome(campaign: Campaign, check: Check, roller: Roller, roll: Roll) -> Event | None:
    if roller.share is Share.HELP:
        return Helps(who=roller.who, count=successes_of(roll)) if successes_of(roll) else HelpsInVain(who=roller.who)
    if check.sharing(Share.RESIST):
        return None
    raises = max(0, successes_of(roll) - 1)
    name = campaign.catalogue.trait_name(roller.trait)
    return Checked(names=(roller.who, *roller.band), name=name, verdict=verdict_of(roll), count=raises)


def _roll_step(campaign: Campaign, check: Check, place: int) -> CheckRoll:
    roller, shares = check.rollers[place], list(Share)
    name = check.titled(campaign.catalogue.trait_name(roller.trait))
    about = (RollForHelp if roller.share is Share.HELP else RollForCheck)(who=roller.who, name=name)
    totals = [it.roll.total for it in check.sharing(Share.CHECK) if it.roll]
    return CheckRoll(
        ask=ask_of(campaign, check, roller),
        about=kept_secret(about, check.secret),
        against=to_beat(max(totals)) if roller.share is Share.RESIST else None,
        check=check.id,
        place=place,
        is_opposed=roller.share is not Share.HELP and bool(check.sharing(Share.RESIST)),
        later=tuple(it.who.id for it in check.rollers if shares.index(it.share) > shares.index(roller.share)),
    )


@stored_step("check-goes-on")
class GoOn(Step):
    """Ask all whose turn it now is, so that none waits for another's post. With none left, tell what came of it."""

    check: int

    def run(self, play: Play) -> Steps:
        check = play.campaign.checks[self.check]
        if not check.stage:
            _end(play, check)
            return ()
        due = [place for place, it in enumerate(check.rollers) if it.share is check.stage]
        for step in [_roll_step(play.campaign, check, place) for place in due]:
            play.follow([step])
        return ()


def _end(play: Play, check: Check) -> None:
    for roller in check.sharing(Share.CHECK) if check.sharing(Share.RESIST) else ():
        play.tell(kept_secret(opposed_outcome(play.campaign, check, roller), check.secret))
    move_attitude(play, check)
    keep_score(play, check)


def opposed_outcome(campaign: Campaign, check: Check, roller: Roller) -> Opposed:
    opponent = best_opponent(campaign, check)
    lead = lead_of(campaign, roller, opponent)
    return Opposed(
        names=(roller.who, *roller.band),
        target=opponent.who,
        verdict="lost" if lead < 0 else "tie" if not lead else "raise" if raises_in(lead) else "won",
        count=raises_in(lead),
    )


def questions_of(campaign: Campaign, check: int) -> dict[int, Question]:
    """Its open questions, by their rollers' places."""
    asked = campaign.questions.values()
    return {it.step.place: it for it in asked if isinstance(it.step, CheckRoll) and it.step.check == check}


def can_try_again(campaign: Campaign, check: Check, roller: Roller) -> bool:
    """Whether a Benny may still buy a roll that stands: only while nothing has followed from it."""
    character = campaign.characters.get(roller.who.id)
    followed = check.secret or check.subject or check.task or check.sharing(Share.RESIST)
    if not character or not roller.roll or roller.share is not Share.CHECK or followed:
        return False
    return bool(character.bennies) and not campaign.fight_of(character.id)


@stored_step("check-again")
class TryAgain(Step):
    """A Benny on a roll that was let stand, as for a raise."""

    check: int
    place: int

    def run(self, play: Play) -> Steps:
        check = play.campaign.checks.get(self.check)
        if not check or self.place >= len(check.rollers):
            raise Refusal(No.IMPOSSIBLE, "gone")
        roller = check.rollers[self.place]
        if not roller.roll or not can_try_again(play.campaign, check, roller):
            raise Refusal(No.IMPOSSIBLE, "gone")
        play.spend_benny(roller.who.id)
        play.tell(TriesAgain(who=roller.who, name=name_of(play.campaign, check)))
        rollers = (*check.rollers[: self.place], replace(roller, roll=None), *check.rollers[self.place + 1 :])
        put_check(play, replace(check, rollers=rollers))
        ask = replace(for_a_benny(roller.roll.ask, play.profile(roller.who.id)), offer=None, by_standing_order=False)
        return [replace(_roll_step(play.campaign, check, self.place), ask=ask, best=roller.roll)]


def drop_check(play: Play, check: Check) -> None:
    asked = {it.id for it in questions_of(play.campaign, check.id).values()}
    questions = {key: it for key, it in play.campaign.questions.items() if key not in asked}
    play.campaign = replace(play.campaign, checks=less(play.campaign.checks, check.id), questions=questions)


@stored_step("put-check-away")
class PutCheckAway(Step):
    """Its results stay in the log. Rolls that it still awaits are called off."""

    check: int

    def run(self, play: Play) -> Steps:
        check = play.campaign.checks.get(self.check)
        if not check:
            raise Refusal(No.IMPOSSIBLE, "gone")
        if asked := list(questions_of(play.campaign, check.id).values()):
            play.encounter_id = asked[0].encounter
            names = tuple(it.who for it in check.rollers if not it.roll and it.share is check.stage)
            play.tell(kept_secret(CheckCalledOff(names=names, name=name_of(play.campaign, check)), check.secret))
        else:
            play.tell(CheckPutAway())
        drop_check(play, check)
        return ()
