"""House rule 36: Rune Divination, roll by roll."""

from dataclasses import dataclass, replace
from random import Random

from rules.catalogue.entries import Stat
from rules.character.character import Place
from rules.character.profile import Profile
from rules.character.requirements import Lack, power_lacks
from rules.character.wounds import wound
from rules.dice.die import Die
from rules.dice.roll import RAISE, TARGET, Ask, Count, Roll
from rules.facts import phrase
from rules.play import Play
from rules.reasons import Part, Sum
from rules.refusal import No, Refusal
from rules.rerolls import TraitStep
from rules.runes.records import Divination, Omen
from rules.steps import RollStep, Step, Steps

POWER = "rune-divination"
_RUNES_DRAWN = 3
_GM = "gm"


@dataclass(frozen=True, slots=True)
class Opponent:
    """The being asked about, or whoever hid it."""

    die: Die
    wild_card: bool = False

    def ask(self, name: str) -> Ask:
        dice = (self.die.sides, 6) if self.wild_card else (self.die.sides,)
        return Ask(_GM, name, dice, Count.BEST, Sum.of(Part(self.die.plus, "above-d12")))


def divination_lacks(seer: Profile) -> list[Lack]:
    """What keeps him from casting now."""
    catalogue = seer.catalogue
    power = catalogue.powers[POWER]
    lacks = list(power_lacks(power, seer.traits, seer.rank, catalogue))
    if all(known.id != POWER for known in seer.build.powers):
        lacks.append(Lack((phrase("power", name=power.name),)))
    if power.focus and not any(it.gear == power.focus and it.place is not Place.SHIP for it in seer.character.items):
        lacks.append(Lack((phrase("gear", name=catalogue.item(power.focus).name),)))
    if seer.power_points < power.cost:
        lacks.append(Lack((phrase("power-points", count=power.cost),)))
    return lacks


def _record(play: Play, divination: Divination) -> None:
    play.campaign = replace(play.campaign, divinations={**play.campaign.divinations, divination.id: divination})


@dataclass(frozen=True, slots=True)
class Casting:
    """One divination under way."""

    id: int
    seer: str
    skill: str
    being: Opponent | None

    def end(self, play: Play, omen: Omen, total: int | None = None, against: int | None = None) -> Steps:
        divination = replace(play.campaign.divinations[self.id], omen=omen, total=total, against=against)
        _record(play, divination)
        play.tell(f"omen-{omen}", who=divination.seer)
        return ()


@dataclass(frozen=True, slots=True)
class Divine(Step):
    who: str
    question: str
    being: Opponent | None = None  # its Spirit opposes a question about it
    concealer: Opponent | None = None  # the arcane skill behind Conceal Arcana on it

    def run(self, play: Play) -> Steps:
        seer = play.profile(self.who)
        play.check_free(self.who)
        if not self.question.strip():
            raise Refusal(No.IMPOSSIBLE, "no-question")
        play.tell("divines", who=seer.name, text=self.question.strip())
        if seer.character.out or seer.character.shaken:
            play.forbid(No.NO_ACTION, "is-out" if seer.character.out else "is-shaken", who=seer.name)
        if divination_lacks(seer):
            play.forbid(No.REQUIREMENT, "cannot-divine", who=seer.name)
        cost = min(seer.power_points, play.catalogue.powers[POWER].cost)
        play.put(replace(seer.character, power_spent=seer.character.power_spent + cost))
        casting = Casting(play.new_id(), self.who, seer.arcane_skill or "spellcasting", self.being)
        bag = [rune.id for rune in play.catalogue.runes.values() if not rune.reference]
        drawn = Random(f"{play.campaign.seed}/runes/{casting.id}").sample(bag, min(len(bag), _RUNES_DRAWN))
        _record(play, Divination(casting.id, seer.name, self.question.strip(), play.campaign.hour, runes=tuple(drawn)))
        return [_cast(play, casting, self.concealer)]


def _cast(play: Play, casting: Casting, concealer: Opponent | None = None) -> "CastingRoll":
    seer = play.profile(casting.seer)
    name = "piercing" if concealer else "divination"
    ask = replace(seer.ask(name, casting.skill), needs_faces=True)
    return CastingRoll(ask=ask, about=phrase(name, who=seer.name), casting=casting, concealer=concealer)


@dataclass(frozen=True, slots=True, kw_only=True)
class CastingRoll(TraitStep):
    casting: Casting
    concealer: Opponent | None

    def resolve(self, play: Play, roll: Roll) -> Steps:
        casting = self.casting
        if roll.faces[0][0] == 1 and play.profile(casting.seer).traits.has("arcane-background:magic"):
            _backlash(play, casting.seer)
        opponent = self.concealer or casting.being
        if not roll.successes():
            return casting.end(play, Omen.SILENCE, roll.total, TARGET)
        if not opponent:
            return [Contact(casting, roll.total, TARGET)]
        name = "concealment" if self.concealer else "being"
        against = Sum((Part(roll.total, "opposed"),))
        return [
            OpposingRoll(
                ask=opponent.ask(name), about=phrase(name), against=against, casting=casting, veil=bool(self.concealer)
            )
        ]


def _backlash(play: Play, who: str) -> None:
    seer = play.character(who)
    play.put(wound(seer, 1) if seer.shaken else replace(seer, shaken=True))
    play.tell("backlash", who=seer.name)


@dataclass(frozen=True, slots=True, kw_only=True)
class OpposingRoll(RollStep):
    casting: Casting
    veil: bool

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.casting.seer,)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        total = self.against.total if self.against else 0
        if roll.total >= total:
            return self.casting.end(play, Omen.SILENCE, total, roll.total)
        if self.veil:
            play.tell("veil-pierced", who=play.name(self.casting.seer))
            return [_cast(play, self.casting)]
        return [Contact(self.casting, total, roll.total)]


@dataclass(frozen=True, slots=True)
class Contact(Step):
    """The minute is up. If he was Shaken in the course of it, he needs Smarts to keep the contact."""

    casting: Casting
    total: int
    against: int

    def run(self, play: Play) -> Steps:
        seer = play.profile(self.casting.seer)
        if not seer.character.shaken:
            return self.speak(play)
        about = phrase("keep-contact", who=seer.name)
        return [ContactRoll(ask=seer.ask("contact", "smarts"), about=about, contact=self)]

    def speak(self, play: Play) -> Steps:
        seer = play.profile(self.casting.seer)
        raises = (self.total - self.against) // RAISE
        saved = min(raises * seer.bonus(Stat.POWER_SAVING), play.catalogue.powers[POWER].cost)
        play.put(replace(seer.character, power_spent=max(0, seer.character.power_spent - saved)))
        return self.casting.end(play, Omen.TANGLED if raises else Omen.PLAIN, self.total, self.against)


@dataclass(frozen=True, slots=True, kw_only=True)
class ContactRoll(TraitStep):
    contact: Contact

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return self.contact.speak(play) if roll.successes() else self.contact.casting.end(play, Omen.BROKEN)


@dataclass(frozen=True, slots=True)
class RecordAnswer(Step):
    divination: int
    answer: str

    def run(self, play: Play) -> Steps:
        divination = play.campaign.divinations.get(self.divination)
        if not divination or divination.omen not in (Omen.PLAIN, Omen.TANGLED):
            raise Refusal(No.IMPOSSIBLE, "gone")
        _record(play, replace(divination, answer=self.answer.strip()))
        play.tell("answer-recorded")
        return ()
