"""House rule 36: Rune Divination, roll by roll."""

from random import Random

from rules.catalogue.versions import original
from rules.combat.damage.reactions import break_trance
from rules.combat.magic.cast_roll import backlash, save_points
from rules.combat.turns.turn import check_focus, take_turn, use_whole_turn
from rules.core.facts import phrase
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.derived.requirements import Lack, power_lacks
from rules.dice.roll import RAISE, TARGET, Roll
from rules.engine.commands import FigureCommand
from rules.engine.opposed import OpposableStep, to_beat, wins_ties
from rules.engine.play import Play
from rules.engine.power_points import spend_points
from rules.engine.rerolls import TraitStep
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.magic import AnswerRecorded, Divines, RunesSpeak, VeilPierced
from rules.events.rolls import RollForBeing, RollForConcealment, RollForContact, RollForDivination, RollForPiercing
from rules.state.character import Place
from rules.state.encounter import Trance
from rules.state.runes import Casting, Divination, Omen, Opponent

POWER = "rune-divination"
_RUNES_DRAWN = 3
_A_MINUTE = 10  # rounds


def divination_lacks(seer: Profile) -> list[Lack]:
    """What keeps him from casting now."""
    catalogue = seer.catalogue
    power = catalogue.powers[POWER]
    lacks = list(power_lacks(power, seer.traits, seer.rank_to_qualify, catalogue))
    if all(known.id != POWER for known in seer.build.powers):
        lacks.append(Lack((phrase("power", name=power.name),)))
    if power.focus and not any(
        original(it.gear) == power.focus and it.place is not Place.SHIP for it in seer.character.items
    ):
        lacks.append(Lack((phrase("gear", name=catalogue.item(power.focus).name),)))
    if seer.power_points < power.cost:
        lacks.append(Lack((phrase("power-points", count=power.cost),)))
    return lacks


def _record(play: Play, divination: Divination) -> None:
    play.campaign = replace(play.campaign, divinations={**play.campaign.divinations, divination.id: divination})


def _end(play: Play, casting: Casting, omen: Omen, total: int | None = None, against: int | None = None) -> Steps:
    _record(play, replace(play.campaign.divinations[casting.id], omen=omen, total=total, against=against))
    play.tell(RunesSpeak(omen=omen))
    return ()


@stored_step("divine")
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
        play.tell(Divines(who=seer.named, text=self.question.strip()))
        if fight := play.campaign.fight_of(self.who):
            take_turn(play, FigureCommand(fight.id, self.who))
            check_focus(play, self.who)
            use_whole_turn(play, self.who, "divine", still=True)
            break_trance(play, self.who)
        elif seer.character.out or seer.character.shaken:
            play.forbid(No.NO_ACTION, "is-out" if seer.character.out else "is-shaken", who=seer.name)
        if divination_lacks(seer):
            play.forbid(No.REQUIREMENT, "cannot-divine", who=seer.name)
        spend_points(play, self.who, play.catalogue.powers[POWER].cost)
        casting = Casting(play.new_id(), self.who, seer.casting_skill, self.being, self.concealer, bool(fight))
        bag = [rune.id for rune in play.catalogue.runes.values() if not rune.reference]
        drawn = Random(f"{play.campaign.seed}/runes/{casting.id}").sample(bag, min(len(bag), _RUNES_DRAWN))
        _record(play, Divination(casting.id, seer.name, self.question.strip(), play.campaign.hour, runes=tuple(drawn)))
        if not fight:
            return [_cast(play, casting, self.concealer)]
        play.put_figure(replace(play.scene.figure(self.who), trance=Trance(casting, fight.round + _A_MINUTE - 1)))
        return ()


@stored_step("wake")
class Wake(Step):
    """In a fight the rolls come when his minute is up, or the fight is over."""

    who: str

    def run(self, play: Play) -> Steps:
        figure = play.scene.figure(self.who)
        if not figure.trance:
            return ()
        play.put_figure(replace(figure, trance=None))
        return [_cast(play, figure.trance.casting, figure.trance.casting.concealer)]


def _cast(play: Play, casting: Casting, concealer: Opponent | None = None) -> "CastingRoll":
    seer = play.profile(casting.seer)
    about = (RollForPiercing if concealer else RollForDivination)(who=seer.named)
    ask = replace(seer.ask(about.code, casting.skill), needs_faces=True)
    return CastingRoll(ask=ask, about=about, casting=casting, concealer=concealer)


@stored_step("casting-roll", kw_only=True)
class CastingRoll(OpposableStep):
    casting: Casting
    concealer: Opponent | None

    @property
    def opposed(self) -> bool:
        return bool(self.concealer or self.casting.being)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        casting = self.casting
        backlash(play, casting.seer, roll)
        opponent = self.concealer or casting.being
        if not roll.successes():
            return _end(play, casting, Omen.SILENCE, roll.total, TARGET)
        if not opponent:
            return [Contact(casting, roll.total, TARGET)]
        about = RollForConcealment() if self.concealer else RollForBeing()
        against = to_beat(roll.total)
        return [
            OpposingRoll(
                ask=opponent.ask(about.code), about=about, against=against, casting=casting, veil=bool(self.concealer)
            )
        ]


@stored_step("opposing-roll", kw_only=True)
class OpposingRoll(RollStep):
    casting: Casting
    veil: bool

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.casting.seer,)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        total = self.against.total if self.against else 0
        if roll.total >= total + wins_ties(play, self.casting.seer):
            return _end(play, self.casting, Omen.SILENCE, total, roll.total)
        if self.veil:
            play.tell(VeilPierced(who=play.named(self.casting.seer)))
            return [_cast(play, self.casting)]
        return [Contact(self.casting, total, roll.total)]


@stored_step("contact")
class Contact(Step):
    """The minute is up. If he was Shaken in the course of it, he needs Smarts to keep the contact."""

    casting: Casting
    total: int
    against: int

    def run(self, play: Play) -> Steps:
        seer = play.profile(self.casting.seer)
        if not seer.character.shaken or self.casting.watched:
            return self.speak(play)
        about = RollForContact(who=seer.named)
        return [ContactRoll(ask=seer.ask("contact", "smarts"), about=about, contact=self)]

    def speak(self, play: Play) -> Steps:
        raises = (self.total - self.against) // RAISE
        save_points(play, self.casting.seer, raises, play.catalogue.powers[POWER].cost)
        return _end(play, self.casting, Omen.TANGLED if raises else Omen.PLAIN, self.total, self.against)


@stored_step("contact-roll", kw_only=True)
class ContactRoll(TraitStep):
    contact: Contact

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return self.contact.speak(play) if roll.successes() else _end(play, self.contact.casting, Omen.BROKEN)


@stored_step("record-answer")
class RecordAnswer(Step):
    divination: int
    answer: str

    def run(self, play: Play) -> Steps:
        divination = play.campaign.divinations.get(self.divination)
        if not divination or divination.omen not in (Omen.PLAIN, Omen.TANGLED):
            raise Refusal(No.IMPOSSIBLE, "gone")
        _record(play, replace(divination, answer=self.answer.strip()))
        play.tell(AnswerRecorded())
        return ()
