"""Damage to the body, and house rule 23: hits that wait to be soaked."""

from dataclasses import dataclass, replace

from rules.catalogue.entries import Stat
from rules.character.wounds import wound
from rules.dice.roll import RAISE, Offer, Roll
from rules.facts import phrase
from rules.fight.encounter import Hit, Side, Trigger
from rules.play import Play
from rules.rerolls import TraitStep, fire_declaration
from rules.steps import Step, Steps


def wounds_dealt(margin: int, *, shaken: bool) -> int:
    """The wounds of damage that is `margin` over Toughness, which is 0 or more."""
    return max(margin // RAISE, int(shaken))


def shake(play: Play, who: str) -> None:
    play.put(replace(play.character(who), shaken=True))


def fire_unshake(play: Play, who: str) -> None:
    """A declaration to end Shaken fires as soon as he is Shaken out of turn."""
    character = play.character(who)
    exposed = character.shaken and not character.out and not play.scene.in_phase(who)
    if exposed and fire_declaration(play, who, Trigger.UNSHAKE):
        play.put(replace(play.character(who), shaken=False))
        play.tell("unshaken-by-benny", who=character.name)


def land_hit(play: Play, attacker: str, victim: str, margin: int) -> Steps:
    """Apply damage that is `margin` over Toughness. `attacker` is a name."""
    character, figure = play.character(victim), play.scene.figure(victim)
    names = {"who": attacker, "target": character.name}
    if margin < 0:
        play.tell("no-effect", **names)
        return ()
    wounds = wounds_dealt(margin, shaken=character.shaken)
    shake(play, victim)
    if not wounds:
        play.tell("shaken", **names)
    elif character.build.wild_card and (character.bennies or figure.hits):
        number = figure.hits[-1].number + 1 if figure.hits else 1
        play.put_figure(replace(figure, hits=(*figure.hits, Hit(number, margin // RAISE, attacker))))
        play.tell("wounds-wait", count=wounds, **names)
        if figure.side is Side.FOES and play.campaign.options.foe_soak == "at-once":
            return [SettleHits(victim)]
    else:
        _take_wounds(play, victim, wounds)
    fire_unshake(play, victim)
    return ()


def _take_wounds(play: Play, who: str, wounds: int) -> None:
    character = wound(play.character(who), wounds)
    play.put(character)
    play.tell("out" if character.out else "wounded", who=character.name, count=wounds)
    if character.out:
        play.put_figure(replace(play.scene.figure(who), hits=()))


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
            return ()
        hit, name = hits[0], play.name(self.who)
        wounds = hit.raises if self.cleared else hit.wounds
        if not wounds:
            play.tell("hit-only-shakes", who=name)
            return _settled(play, self.who, shaken=True)
        elan = play.profile(self.who).parts(Stat.BENNY_ROLL)
        ask = replace(play.scene.ask(self.who, f"soak-{hit.number}", "vigor", *elan), offer=Offer.BENNY)
        return [SoakRoll(ask=ask, about=phrase("soak", who=name, count=wounds), wounds=wounds, cleared=self.cleared)]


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
        _take_wounds(play, self.ask.roller, wounds)
        return following
