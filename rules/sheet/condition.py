"""Setting wounds, Fatigue, Bennies and injuries by hand, and awards to the party."""

from typing import Literal

from rules.catalogue.entries import Stat
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rulings import BenniesAwarded, BennyAwarded, TrackSet, XpAwarded
from rules.events.sheet import AddedToSheet, RemovedFromSheet
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS, Injury, Role
from rules.state.fatigue import has_dropped, settled
from rules.state.injuries import INJURIES
from rules.state.wounds import heal, wound

Track = Literal["wounds", "fatigue", "bennies", "shaken", "out", "power"]
_SWITCHED_OFF: dict[Track, Literal["shaken-off", "out-off"]] = {"shaken": "shaken-off", "out": "out-off"}


@stored_step("set-condition")
class SetCondition(SheetCommand):
    track: Track
    value: int

    def run(self, play: Play) -> Steps:
        character, value = play.character(self.who), min(max(0, self.value), limits.NUMBER)
        match self.track:
            case "wounds":
                change = min(value, MOST_WOUNDS) - character.wounds
                up = replace(character, out=has_dropped(character), fate=None)
                character = wound(character, change) if change > 0 else heal(up, -change)
            case "fatigue":
                out = value > MOST_FATIGUE or (character.out and not has_dropped(character))
                character = replace(character, fatigue=min(value, MOST_FATIGUE), out=out)
            case "bennies":
                character = replace(character, bennies=value)
            case "shaken":
                character = replace(character, shaken=bool(value))
            case "out":
                character = replace(character, out=bool(value), fate=character.fate if value else None)
            case "power":
                character = replace(
                    character, power_spent=max(0, play.profile(self.who).bonus(Stat.POWER_POINTS) - value)
                )
        self._check_room_to_rise(play, out=character.out)
        play.put(settled(character))
        track = self.track if value else _SWITCHED_OFF.get(self.track, self.track)
        play.tell(TrackSet(track=track, who=character.named, count=value))
        return ()

    def _check_room_to_rise(self, play: Play, *, out: bool) -> None:
        fight = play.campaign.fight_of(self.who)
        if fight and play.character(self.who).out and not out:
            scene = play.enter(fight.id)
            if (cell := scene.figure(self.who).cell) in scene.occupants:
                raise Refusal(No.BLOCKED, "cell-taken", cell=str(cell))


@stored_step("injure")
class Injure(SheetCommand):
    injury: Injury

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        play.put(replace(character, injuries=(*character.injuries, self.injury)))
        play.tell(AddedToSheet(who=character.named, name=INJURIES[self.injury.kind].name))
        return ()


@stored_step("cure-injury")
class CureInjury(SheetCommand):
    index: int

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        injuries = list(character.injuries)
        cured = injuries.pop(self.index)
        play.put(replace(character, injuries=tuple(injuries)))
        play.tell(RemovedFromSheet(who=character.named, name=INJURIES[cured.kind].name))
        return ()


@stored_step("award-xp")
class AwardXp(Step):
    """To every hero. From then on they are in play."""

    xp: int

    def run(self, play: Play) -> Steps:
        for hero in play.campaign.cast(Role.HERO):
            xp = min(max(0, hero.build.xp + self.xp), limits.NUMBER)
            play.put(replace(hero, build=replace(hero.build, xp=xp), in_play=True))
        play.tell(XpAwarded(count=self.xp))
        return ()


@stored_step("award-benny")
class AwardBenny(Step):
    """House rule 21: to one character for a fine moment, or to all the party's Wild Cards."""

    who: str | None = None

    def run(self, play: Play) -> Steps:
        party = [hero for hero in play.campaign.cast(Role.HERO) if hero.build.wild_card]
        for character in [play.character(self.who)] if self.who else party:
            play.put(replace(character, bennies=character.bennies + 1))
        if self.who:
            play.tell(BennyAwarded(who=play.named(self.who)))
        else:
            play.tell(BenniesAwarded())
        return ()
