"""Carving and reading inscriptions (house rules 34 and 35)."""

from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.play import Play, less
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.magic import (
    Carved,
    CarverHidden,
    CarverKnown,
    Erased,
    HandDisguised,
    HandNotDisguised,
    RunesRead,
    RunesUnread,
)
from rules.events.rolls import RollForDisguise, RollForReading
from rules.runes.script import to_runes
from rules.state.runes import Inscription

RUNE_READING = "rune-reading"
SKALD = "skald"


def _keep(play: Play, inscription: Inscription) -> None:
    play.campaign = replace(play.campaign, inscriptions={**play.campaign.inscriptions, inscription.id: inscription})


def _kept(play: Play, inscription: int) -> Inscription:
    if inscription not in play.campaign.inscriptions:
        raise Refusal(No.IMPOSSIBLE, "gone")
    return play.campaign.inscriptions[inscription]


def _check_lettered(play: Play, who: str) -> None:
    play.check_free(who)
    if play.profile(who).traits.has("illiterate"):
        play.forbid(No.REQUIREMENT, "illiterate", who=play.name(who))


@stored_step("carve")
class Carve(Step):
    """Keep an inscription with its author. A skald among the characters, `hiding`, rolls to disguise his hand."""

    text: str
    author: str
    hiding: str | None = None

    def run(self, play: Play) -> Steps:
        if not to_runes(self.text):
            raise Refusal(No.IMPOSSIBLE, "nothing-to-carve")
        inscription = Inscription(play.new_id(), self.text.strip(), self.author.strip())
        _keep(play, inscription)
        play.tell(Carved(text=inscription.text))
        if not self.hiding:
            return ()
        _check_lettered(play, self.hiding)
        profile = play.profile(self.hiding)
        if not profile.traits.has(SKALD):
            play.forbid(No.REQUIREMENT, "not-a-skald", who=profile.name)
        ask, about = profile.ask("disguise", RUNE_READING), RollForDisguise(who=profile.named)
        return [DisguiseRoll(ask=ask, about=about, inscription=inscription.id)]


@stored_step("disguise-roll", kw_only=True)
class DisguiseRoll(TraitStep):
    inscription: int

    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() > 1

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if inscription := play.campaign.inscriptions.get(self.inscription):
            _keep(play, replace(inscription, disguised=self.succeeds(roll)))
        play.tell(
            HandDisguised(who=play.named(self.ask.roller))
            if self.succeeds(roll)
            else HandNotDisguised(who=play.named(self.ask.roller))
        )
        return ()


@stored_step("read-runes")
class ReadRunes(Step):
    who: str
    inscription: int

    def run(self, play: Play) -> Steps:
        inscription, profile = _kept(play, self.inscription), play.profile(self.who)
        _check_lettered(play, self.who)
        ask, about = profile.ask("reading", RUNE_READING), RollForReading(who=profile.named)
        return [ReadingRoll(ask=ask, about=about, inscription=inscription)]


@stored_step("reading-roll", kw_only=True)
class ReadingRoll(TraitStep):
    inscription: Inscription

    def resolve(self, play: Play, roll: Roll) -> Steps:
        reader, inscription = play.profile(self.ask.roller), self.inscription
        if not roll.successes():
            play.tell(RunesUnread(who=reader.named))
            return ()
        play.tell(RunesRead(who=reader.named, text=inscription.text))
        if roll.successes() > 1 and reader.traits.has(SKALD):
            hidden = inscription.disguised or not inscription.author
            play.tell(CarverHidden() if hidden else CarverKnown(name=inscription.author))
        return ()


@stored_step("erase")
class Erase(Step):
    inscription: int

    def run(self, play: Play) -> Steps:
        play.tell(Erased(text=_kept(play, self.inscription).text))
        play.campaign = replace(play.campaign, inscriptions=less(play.campaign.inscriptions, self.inscription))
        return ()
