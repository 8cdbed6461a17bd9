"""The roll to cast, and what it costs the caster."""

from itertools import repeat

from rules.catalogue.entries import Stat
from rules.combat.damage.shaken import shake
from rules.combat.damage.wounds import take_wounds
from rules.combat.magic.power_effects import Affect, Spell
from rules.core.values import replace
from rules.dice.roll import TARGET, Roll
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Steps, stored_step
from rules.events.magic import Backlash, CastFails, CastWorks
from rules.state.encounter import Cause
from rules.state.wounds import wound


def backlash(play: Play, who: str, roll: Roll) -> None:
    """Magic's price for a 1 on the skill die: Shaken, or a wound if he already is."""
    caster = play.profile(who)
    if not caster.traits.has("arcane-background:magic") or all(die[0] != 1 for die in roll.faces[: roll.ask.keep]):
        return
    play.tell(Backlash(who=caster.named))
    if not play.encounter_id:
        play.put(wound(caster.character, 1) if caster.character.shaken else replace(caster.character, shaken=True))
    elif caster.character.shaken:
        take_wounds(play, who, 1, Cause())
    else:
        shake(play, who)


def save_points(play: Play, who: str, raises: int, cost: int) -> None:
    caster = play.profile(who)
    saved = min(max(0, raises) * caster.bonus(Stat.POWER_SAVING), cost)
    play.put(replace(caster.character, power_spent=max(0, caster.character.power_spent - saved)))


@stored_step("cast-roll", kw_only=True)
class CastRoll(TraitStep):
    spell: Spell
    victims: tuple[str, ...]
    cost: int

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.spell.caster, *self.victims)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        caster = self.spell.caster
        play.tell(CastWorks(name=self.spell.name) if roll.successes() else CastFails(name=self.spell.name))
        backlash(play, caster, roll)
        save_points(play, caster, roll.successes() - 1, self.cost)
        totals = (
            [natural + roll.ask.modifiers.total for natural in roll.naturals]
            if self.ask.keep > 1
            else repeat(roll.total)
        )
        return [
            Affect(self.spell, victim, total)
            for victim, total in zip(self.victims, totals, strict=False)
            if total >= TARGET
        ]
