"""The roll that each one in a check has to make, and what the rolls come to."""

from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.dice.roll import RAISE, Ask, Count, Roll
from rules.engine.play import Play
from rules.events.checks import Verdict
from rules.state.campaign import Campaign
from rules.state.checks import Check, Roller, Share
from rules.state.encounter import Stage
from rules.state.event import Event, Secret

WILD_DIE = 6
_MOST_HELP = 4


def fight_around(campaign: Campaign, check: Check) -> Scene | None:
    """The running fight that it is made in."""
    fight = campaign.encounters.get(check.encounter)
    return Scene(campaign, fight.id) if fight and fight.stage is Stage.RUNNING else None


def name_of(campaign: Campaign, check: Check) -> Label:
    return check.titled(campaign.catalogue.trait_name(check.trait))


def ask_of(campaign: Campaign, check: Check, roller: Roller) -> Ask:
    """With the help that has been given so far."""
    who, share, parts = roller.who.id, roller.share.value, roller.parts
    if stranger := roller.stranger:
        dice = (stranger.sides, WILD_DIE)[: 1 + stranger.wild_card]
        return Ask("gm", share, dice, Count.BEST, Sum.of(*parts), campaign.catalogue.trait_name(roller.trait))
    if roller.share is Share.CHECK:
        helped = sum(successes_of(it.roll) for it in check.sharing(Share.HELP) if it.roll)
        parts += (Part(counted_help(check, helped), "help"),)
    scene = fight_around(campaign, check)
    if scene and who in scene.encounter.figures:
        ask = scene.ask(who, share, roller.trait, *parts)
    else:
        ask = profile_of(campaign, who).ask(share, roller.trait, *parts)
    return replace(
        ask,
        dice=(ask.dice[0], roller.wild_die) if roller.wild_die else ask.dice,
        needs_faces=bool(check.subject) and roller.share is Share.CHECK,  # a 1 on the skill die counts
        by_gm=check.secret,
    )


def counted_help(check: Check, successes: int) -> int:
    return successes if check.trait == "strength" else min(successes, _MOST_HELP)


def verdict_of(roll: Roll) -> Verdict:
    if roll.critical_failure:
        return "critical"
    return "raise" if roll.successes() > 1 else "success" if roll.successes() else "failure"


def successes_of(roll: Roll) -> int:
    """A critical failure is none, whatever is added to it."""
    return 0 if roll.critical_failure else roll.successes()


def wins_ties(campaign: Campaign, roller: Roller) -> bool:
    return roller.who.id in campaign.characters and bool(profile_of(campaign, roller.who.id).level("killer-instinct"))


def best_opponent(campaign: Campaign, check: Check) -> Roller:
    """Of those who have rolled."""
    return max(check.sharing(Share.RESIST), key=lambda it: (it.roll.total if it.roll else 0, wins_ties(campaign, it)))


def lead_of(campaign: Campaign, roller: Roller, opponent: Roller) -> int:
    """How far he is ahead in an opposed roll: 0 for a tie, and below it where he lost."""
    assert roller.roll
    assert opponent.roll
    return roller.roll.total - opponent.roll.total or wins_ties(campaign, roller) - wins_ties(campaign, opponent)


def raises_in(lead: int) -> int:
    return abs(lead) // RAISE


def kept_secret(event: Event, secret: bool) -> Event:
    return replace(event, secrets=(Secret.ALL,)) if secret else event


def put_check(play: Play, check: Check) -> None:
    play.campaign = replace(play.campaign, checks={**play.campaign.checks, check.id: check})
