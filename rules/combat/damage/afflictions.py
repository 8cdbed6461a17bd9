"""What a monster's hit carries besides damage: Poison, Paralysis, Stun and Infection."""

from rules.combat.damage.conditions import Condition, roll_duration, scar, tire
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.wounds import take_wounds
from rules.core.values import replace
from rules.derived.abilities import ability_of
from rules.dice.roll import Roll
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.manoeuvres import Resists
from rules.events.monsters import Immune, RollAgainst
from rules.state.character import DYING, MOST_FATIGUE, PARALYSED, STUNNED, UNCONSCIOUS
from rules.state.encounter import Cause
from rules.state.hazards import Hazard

_HARMS = {"infection": "disease"}  # what an Immunity calls it, where that is not the ability's id
_POISONS = {  # on a failure, and on a success; None is a wound
    "lethal": (Condition(DYING), None),
    "venomous": (Condition(DYING, unit="minutes"), None),
    "paralysing": (Condition(PARALYSED, unit="minutes"), Condition(PARALYSED)),
    "knockout": (Condition(UNCONSCIOUS, unit="hours"), Condition(UNCONSCIOUS, unit="minutes")),
}


def on_any_hit(victim: str, cause: Cause) -> Steps:
    return [Afflict(victim, taken) for taken in cause.carries if taken.partition(":")[0] == "stun"]


def once_harmed(victim: str, cause: Cause) -> Steps:
    """For a hit that has Shaken or wounded him, and has not been soaked in full."""
    return [Afflict(victim, taken) for taken in cause.carries if taken.partition(":")[0] != "stun"]


@stored_step("afflict")
class Afflict(Step):
    who: str
    ability: str  # as the striker has it, with its parameters

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        profile, ability = play.profile(self.who), ability_of(self.ability, play.catalogue)
        if not ability or profile.character.out:
            return ()
        kind = ability.entry.id
        harms = [_HARMS.get(kind, kind), *["paralysis"] * (ability.given.sort == "paralysing")]
        if immunity := next(filter(None, map(profile.abilities.immune.get, harms)), None):
            play.tell(Immune(who=profile.named, name=immunity.name))
            return ()
        sickly = profile.sickliness if kind in ("poison", "infection") else []
        ask = play.scene.ask(self.who, kind, "vigor", ability.modifier, *sickly)
        about = RollAgainst(who=profile.named, name=ability.entry.name)
        return [AfflictionRoll(ask=ask, about=about, ability=self.ability)]


@stored_step("affliction-roll", kw_only=True)
class AfflictionRoll(ResistingRoll):
    ability: str

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who, ability = self.ask.roller, ability_of(self.ability, play.catalogue)
        if ability and ability.entry.id == "poison":
            return poisoned(play, who, ability.given.sort or "venomous", ability.modifier.value, roll.successes())
        if not ability or roll.successes():
            play.tell(Resists(target=play.named(who)))
        elif ability.entry.id == "infection":
            scar(play, who, "infected")
            tire(play, who, 1)
        else:
            key = STUNNED if ability.entry.id == "stun" else PARALYSED
            return roll_duration(play, who, Condition(key, ability.given.dice or (6,)))
        return ()


def poisoned(play: Play, who: str, sort: str, cure: int, successes: int, cause: Hazard = Hazard.POISON) -> Steps:
    """`cure` is the modifier of the Healing roll that stops it."""
    outcomes = _POISONS[sort]
    if successes < len(outcomes) and (condition := outcomes[successes]):
        return roll_duration(play, who, replace(condition, cure=cure))
    tire(play, who, MOST_FATIGUE if None in outcomes else play.character(who).fatigue + 1, cause)
    if successes == 1:
        take_wounds(play, who, 1, Cause(harms=(cause.value,)))
    return ()
