"""Damage to the body, and house rule 23: hits that wait to be soaked."""

from dataclasses import dataclass

from rules.catalogue.entries import Stat
from rules.character.character import Fate
from rules.character.fate import fate_roll
from rules.character.profile import Profile
from rules.character.wounds import wound
from rules.dice.roll import RAISE, Ask, Count, Offer, Roll
from rules.facts import phrase
from rules.fight.defence import toughness_against
from rules.fight.encounter import Cause, Hit, Side, Trigger
from rules.fight.scene import JOKER
from rules.fight.shocks import after_shock
from rules.play import Play
from rules.reasons import Sum
from rules.rerolls import TraitStep, fire_declaration
from rules.steps import RollStep, Step, Steps
from rules.values import replace


def shake(play: Play, who: str) -> None:
    """Shaken by something other than damage, which never wounds."""
    play.put(replace(play.character(who), shaken=True))
    _lose_hold(play, who)
    after_shock(play, who, None)
    _fire_unshake(play, who)


def _lose_hold(play: Play, who: str) -> None:
    """He keeps it while a soak may yet undo the hit."""
    figure = play.scene.figure(who)
    if figure.on_hold and not figure.hits and play.character(who).shaken:
        play.put_figure(replace(figure, on_hold=False))
        play.tell("hold-lost", who=play.name(who))


def _fire_unshake(play: Play, who: str) -> None:
    """A declaration to end Shaken fires as soon as he is Shaken out of turn."""
    character = play.character(who)
    exposed = character.shaken and not character.out and not play.scene.in_phase(who)
    if exposed and fire_declaration(play, who, Trigger.UNSHAKE):
        play.put(replace(play.character(who), shaken=False))
        play.tell("unshaken-by-benny", who=character.name)


def wounds_from(damage: int, toughness: int, victim: Profile) -> int | None:
    """None if it has no effect, and 0 if it only leaves him Shaken."""
    if damage < toughness:
        return None
    return max((damage - toughness) // RAISE, int(victim.character.shaken and not victim.level("hardy")))


def land_hit(play: Play, cause: Cause, victim: str, damage: int, toughness: int) -> Steps:
    character, figure = play.character(victim), play.scene.figure(victim)
    names = {"who": cause.by, "target": character.name}
    wounds = wounds_from(damage, toughness, play.profile(victim))
    if wounds is None or character.out:
        play.tell("no-effect", **names)
        return ()
    raises = (damage - toughness) // RAISE
    waits = wounds and character.build.wild_card and (character.bennies or figure.hits)
    play.put(replace(character, shaken=True))
    if waits:
        number = figure.hits[-1].number + 1 if figure.hits else 1
        play.put_figure(replace(figure, hits=(*figure.hits, Hit(number, raises, cause))))
        play.tell("wounds-wait", count=wounds, **names)
    elif wounds:
        take_wounds(play, victim, wounds, cause)
    else:
        play.tell("shaken", **names)
    _lose_hold(play, victim)
    after_shock(play, victim, damage)
    if waits and figure.side is Side.FOES and play.campaign.options.foe_soak == "at-once":
        return [SettleHits(victim)]
    _fire_unshake(play, victim)
    return ()


def take_wounds(play: Play, who: str, wounds: int, cause: Cause) -> None:
    if play.character(who).out:
        return
    character = wound(play.character(who), wounds)
    play.tell("out" if character.out else "wounded", who=character.name, count=wounds)
    if not character.out:
        play.put(character)
        return
    play.put(replace(character, fate=Fate.KNOCKED_OUT if cause.nonlethal else Fate.DUE, struck=cause.place))
    play.put_figure(replace(play.scene.figure(who), hits=(), on_hold=False))
    after_shock(play, who, None)
    if character.build.wild_card and not cause.nonlethal:
        play.follow([fate_roll(play, who, Offer.LATER)])


@dataclass(frozen=True, slots=True)
class Hurt(Step):
    """Damage that comes from no weapon: a power's, a crushing hold's, a shove's."""

    who: str
    victim: str
    dice: tuple[int, ...]
    flat: Sum = Sum()
    magic: bool = False

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.victim)

    def run(self, play: Play) -> Steps:
        scene = play.scene
        if scene.is_out(self.victim):
            return ()
        toughness = toughness_against(scene, scene.figure(self.victim), scene.figure(self.who).cell)
        toughness = toughness.plus(*(scene.profile(self.victim).parts(Stat.RESIST_POWERS) if self.magic else ()))
        ask = Ask(self.who, "damage", self.dice, Count.SUM, self.flat.plus(*[JOKER] * scene.has_joker(self.who)))
        about = phrase("damage", who=play.name(self.who), target=play.name(self.victim))
        return [HurtRoll(ask=ask, about=about, against=toughness, victim=self.victim)]


@dataclass(frozen=True, slots=True, kw_only=True)
class HurtRoll(RollStep):
    victim: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.victim)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return land_hit(
            play, Cause(play.name(self.ask.roller)), self.victim, roll.total, self.against.total if self.against else 0
        )


@dataclass(frozen=True, slots=True)
class SettleHits(Step):
    """Offer a soak for the oldest waiting hit, and so on to the last."""

    who: str
    cleared: bool = False  # the hit before was soaked in full, so this one lands on an unshaken man

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        hits = play.scene.figure(self.who).hits
        if not hits:
            _lose_hold(play, self.who)
            return ()
        hit, name = hits[0], play.name(self.who)
        wounds = hit.raises if self.cleared else hit.wounds
        if not wounds:
            play.tell("hit-only-shakes", who=name)
            return _settled(play, self.who, shaken=True)
        elan = play.profile(self.who).parts(Stat.BENNY_ROLL)
        ask = replace(play.scene.ask(self.who, f"soak-{hit.number}", "vigor", *elan), offer=Offer.BENNY)
        about = phrase("soak", who=name, count=wounds)
        return [SoakRoll(ask=ask, about=about, wounds=wounds, cleared=self.cleared, cause=hit.cause)]


def _settled(play: Play, who: str, *, shaken: bool | None) -> Steps:
    """Strike off the oldest hit. With `shaken` None he stays as he is: he may have paid to end it."""
    figure = play.scene.figure(who)
    play.put_figure(replace(figure, hits=figure.hits[1:]))
    if shaken is not None:
        play.put(replace(play.character(who), shaken=shaken))
    return [SettleHits(who, cleared=shaken is False)]


@dataclass(frozen=True, slots=True, kw_only=True)
class SoakRoll(TraitStep):
    any_time = True

    wounds: int
    cleared: bool
    cause: Cause

    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() >= self.wounds

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if self.succeeds(roll):
            play.tell("soaked-all", who=play.name(who))
            return _settled(play, who, shaken=False)
        if roll.successes():
            play.tell("soaked", who=play.name(who), count=roll.successes())
        return self._suffer(play, self.wounds - roll.successes())

    def declined(self, play: Play) -> Steps:
        return self._suffer(play, self.wounds)

    def _suffer(self, play: Play, wounds: int) -> Steps:
        following = _settled(play, self.ask.roller, shaken=True if self.cleared else None)
        take_wounds(play, self.ask.roller, wounds, self.cause)
        return following
