"""What becomes of one who is out: Incapacitation, injuries, bleeding out, and an Extra's fate."""

from typing import Literal

from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Ask, Count, Offer, Roll
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.damage import Injured, MeetsFate
from rules.events.rolls import RollForBleeding, RollForFate, RollForIncapacitation, RollForInjury, RollForSurvival
from rules.state.character import Fate, Injury, Lasts
from rules.state.injuries import INJURIES
from rules.state.wounds import awaits_fate

_PLACES = {2: "groin", 3: "arm", 4: "arm", 10: "leg", 11: "head", 12: "head"}  # on 2d6; the rest is the body
_CALLED_PLACES = {"limb": "arm", "head": "head"}
_WITHIN = {"body": ("agility", "vigor", "strength"), "head": ("scar", "eye", "smarts")}  # on 1d6, two faces each
_LASTS_BY_SUCCESSES = (Lasts.FOR_GOOD, Lasts.UNTIL_HEALED, Lasts.A_DAY)


def fate_roll(play: Play, who: str, offer: Offer | None = None) -> "FateRoll":
    profile = play.profile(who)
    due = RollForIncapacitation if profile.build.wild_card else RollForFate
    about = (RollForBleeding if profile.character.fate is Fate.BLEEDING else due)(who=profile.named)
    name = about.code
    if profile.build.wild_card:
        ask = profile.ask(name, "vigor", profile.edge_part("hard-to-kill", -profile.wound_penalty.value))
    else:  # an Extra's one wound is only a mark that he is out
        ask = profile.of(replace(profile.character, wounds=0)).ask(name, "vigor")
    return FateRoll(ask=replace(ask, offer=offer), about=about)


@stored_step("face-fate")
class FaceFate(Step):
    """Make the roll that each of these is due, if any."""

    fallen: tuple[str, ...]
    encounter: str | None = None

    def run(self, play: Play) -> Steps:
        if self.encounter:
            play.enter(self.encounter)
        due = [
            who for who in self.fallen if awaits_fate(play.character(who)) and not play.campaign.question_holding(who)
        ]
        if not due:
            raise Refusal(No.NO_ACTION, "no-fate-due")
        for who in due:
            play.follow([fate_roll(play, who)])
        return ()


def _becomes(play: Play, who: str, fate: Literal["stable", "bleeding", "dead"]) -> None:
    play.put(replace(play.character(who), fate=Fate(fate)))
    play.tell(MeetsFate(fate=fate, who=play.named(who)))


@stored_step("fate-roll", kw_only=True)
class FateRoll(TraitStep):
    any_time = True

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who, successes = self.ask.roller, roll.successes()
        character = play.character(who)
        if not awaits_fate(character):
            return ()  # he was healed while the roll was awaited
        if character.fate is Fate.DUE and character.build.wild_card and roll.total > 1:
            _becomes(play, who, "stable" if successes else "bleeding")
            return _injury(play, who, _LASTS_BY_SUCCESSES[min(successes, 2)])
        if not successes:
            return self._dies(play)
        if character.build.wild_card:
            _becomes(play, who, "stable" if successes > 1 else "bleeding")
        elif successes > 1 and not play.campaign.fight_of(who):
            play.put(replace(character, out=False, fate=None, wounds=0, fresh_wounds=0, shaken=False))
            play.tell(MeetsFate(fate="unhurt", who=character.named))
        else:
            _becomes(play, who, "stable")
        return ()

    def _dies(self, play: Play) -> Steps:
        who = self.ask.roller
        if play.profile(who).level("harder-to-kill"):
            return [CheatDeath(ask=Ask(who, "survival", (2,), Count.PLAIN), about=RollForSurvival(who=play.named(who)))]
        _becomes(play, who, "dead")
        return ()


@stored_step("cheat-death", kw_only=True)
class CheatDeath(RollStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        _becomes(play, self.ask.roller, "stable" if roll.total == 2 else "dead")
        return ()


def _injury(play: Play, who: str, lasts: Lasts, place: str = "") -> Steps:
    """Roll for the place unless a called shot chose it, then within a body or a head."""
    place = place or _CALLED_PLACES.get(play.character(who).struck, "")
    if place in INJURIES:
        character = play.character(who)
        play.put(replace(character, injuries=(*character.injuries, Injury(place, lasts))))
        play.tell(Injured(who=character.named, name=INJURIES[place].name, lasts=lasts))
        return ()
    ask = Ask(who, "injury-detail", (6,), Count.PLAIN) if place else Ask(who, "injury", (6, 6), Count.PLAIN)
    return [InjuryRoll(ask=ask, about=RollForInjury(who=play.named(who)), lasts=lasts, place=place)]


@stored_step("injury-roll", kw_only=True)
class InjuryRoll(RollStep):
    lasts: Lasts
    place: str

    def resolve(self, play: Play, roll: Roll) -> Steps:
        found = _WITHIN[self.place][(roll.total - 1) // 2] if self.place else _PLACES.get(roll.total, "body")
        return _injury(play, self.ask.roller, self.lasts, found)
