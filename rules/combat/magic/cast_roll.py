"""The roll to cast, and what it costs the caster."""

from itertools import repeat

from rules.catalogue.entries import Stat
from rules.combat.damage.shaken import shake
from rules.combat.damage.wounds import take_wounds
from rules.combat.magic.power_effects import Affect
from rules.combat.magic.spell import Spell
from rules.dice.roll import RAISE, TARGET, Roll
from rules.engine.opposed import OpposableStep
from rules.engine.play import Play
from rules.engine.power_points import regain_points
from rules.engine.steps import Steps, stored_step
from rules.events.magic import Backlash, CastAt, CastFails, CastWorks
from rules.state.encounter import Cause


def backlash(play: Play, who: str, roll: Roll) -> None:
    """Magic's price for a 1 on the skill die: Shaken, or a wound if he already is."""
    caster = play.profile(who)
    if not caster.level("arcane-background:magic") or not roll.ones:
        return
    play.tell(Backlash(who=caster.named))
    if caster.character.shaken:
        take_wounds(play, who, 1, Cause())
    else:
        shake(play, who)


def save_points(play: Play, who: str, raises: int, cost: int) -> None:
    regain_points(play, who, min(max(0, raises) * play.profile(who).bonus(Stat.POWER_SAVING), cost))


@stored_step("cast-roll", kw_only=True)
class CastRoll(OpposableStep):
    spell: Spell
    victims: tuple[str, ...]
    cost: int
    shifts: tuple[int, ...] = ()  # how each victim's own modifiers differ from the roll's

    @property
    def opposed(self) -> bool:
        return self.spell.working.opposed

    def involves(self, play: Play) -> tuple[str, ...]:
        return self.spell.involves(*self.victims)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        caster, name = self.spell.caster, self.spell.name
        rolled = roll.totals if self.ask.keep > 1 else repeat(roll.total)
        totals = [
            (victim, total + shift)
            for victim, total, shift in zip(self.victims, rolled, self.shifts or repeat(0), strict=False)
        ]
        best = max((total for _, total in totals), default=roll.total)
        play.tell(CastWorks(name=name) if best >= TARGET else CastFails(name=name))
        for victim, total in totals if self.ask.keep > 1 or any(self.shifts) else ():
            play.tell(CastAt(name=name, target=play.named(victim), total=total))
        backlash(play, caster, roll)
        save_points(play, caster, (best - TARGET) // RAISE, self.cost)
        return [Affect(self.spell, victim, total) for victim, total in totals if total >= TARGET]
