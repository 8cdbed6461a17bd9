"""What Persuasion does to a person's attitude."""

from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.play import Play
from rules.events.checks import Parleyed
from rules.saga.checks.asking import kept_secret, put_check, successes_of
from rules.state.checks import Check, Share
from rules.state.saga import Attitude

PERSUASION = "persuasion"
_MOST_STEPS = 2


def attitude_after(attitude: Attitude, roll: Roll) -> Attitude:
    steps = min(successes_of(roll), _MOST_STEPS) or (-_MOST_STEPS if roll.ones else -1)
    ladder = list(Attitude)
    return ladder[min(max(0, ladder.index(attitude) + steps), len(ladder) - 1)]


def move_attitude(play: Play, check: Check) -> None:
    person, speaker = play.campaign.subjects.get(check.subject), check.sharing(Share.CHECK)[0]
    if not person or not speaker.roll:
        return
    was, now = person.attitude, attitude_after(person.attitude, speaker.roll)
    play.campaign = replace(
        play.campaign, subjects={**play.campaign.subjects, person.id: replace(person, attitude=now)}
    )
    put_check(play, replace(check, attitudes=(was, now)))
    told = Parleyed(
        who=speaker.who, person=person.name, change="unmoved" if now is was else "moved", old_attitude=was, attitude=now
    )
    play.tell(kept_secret(told, check.secret or person.secret))
