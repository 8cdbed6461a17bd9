"""Carving and reading inscriptions (house rules 34 and 35)."""

from dataclasses import dataclass

from rules.core.facts import phrase
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.play import Play, less
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps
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


@dataclass(frozen=True, slots=True)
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
        play.tell("carved", text=inscription.text)
        if not self.hiding:
            return ()
        _check_lettered(play, self.hiding)
        profile = play.profile(self.hiding)
        if not profile.traits.has(SKALD):
            play.forbid(No.REQUIREMENT, "not-a-skald", who=profile.name)
        ask, about = profile.ask("disguise", RUNE_READING), phrase("disguise", who=profile.name)
        return [DisguiseRoll(ask=ask, about=about, inscription=inscription.id)]


@dataclass(frozen=True, slots=True, kw_only=True)
class DisguiseRoll(TraitStep):
    inscription: int

    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() > 1

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if inscription := play.campaign.inscriptions.get(self.inscription):
            _keep(play, replace(inscription, disguised=self.succeeds(roll)))
        play.tell("hand-disguised" if self.succeeds(roll) else "hand-not-disguised", **self.about.facts)
        return ()


@dataclass(frozen=True, slots=True)
class ReadRunes(Step):
    who: str
    inscription: int

    def run(self, play: Play) -> Steps:
        inscription, profile = _kept(play, self.inscription), play.profile(self.who)
        _check_lettered(play, self.who)
        ask, about = profile.ask("reading", RUNE_READING), phrase("reading", who=profile.name)
        return [ReadingRoll(ask=ask, about=about, inscription=inscription)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadingRoll(TraitStep):
    inscription: Inscription

    def resolve(self, play: Play, roll: Roll) -> Steps:
        reader, inscription = play.profile(self.ask.roller), self.inscription
        if not roll.successes():
            play.tell("runes-unread", who=reader.name)
            return ()
        play.tell("runes-read", who=reader.name, text=inscription.text)
        if roll.successes() > 1 and reader.traits.has(SKALD):
            hidden = inscription.disguised or not inscription.author
            play.tell("carver-hidden" if hidden else "carver-known", name=inscription.author)
        return ()


@dataclass(frozen=True, slots=True)
class Erase(Step):
    inscription: int

    def run(self, play: Play) -> Steps:
        play.tell("erased", text=_kept(play, self.inscription).text)
        play.campaign = replace(play.campaign, inscriptions=less(play.campaign.inscriptions, self.inscription))
        return ()
