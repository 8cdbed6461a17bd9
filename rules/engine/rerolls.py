"""Trait rolls that a Benny may buy again, in turn or under a declaration (house rule 22)."""

from typing import ClassVar

from rules.catalogue.entries import Stat
from rules.core.values import replace, value
from rules.derived.profile import Profile
from rules.dice.roll import Ask, Offer, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep
from rules.events.turns import DeclarationUsed, DeclarationWithdrawn
from rules.state.encounter import Trigger

AGAIN = "-again"


def for_a_benny(ask: Ask, roller: Profile) -> Ask:
    """The same roll again. Elan counts once, however many tries there are."""
    elan = [part for part in roller.parts(Stat.BENNY_ROLL) if ask.trait and part not in ask.modifiers.parts]
    name = ask.name.removesuffix(AGAIN) + AGAIN
    return replace(ask, name=name, modifiers=ask.modifiers.plus(*elan), offer=Offer.BENNY, second_try=True)


@value(kw_only=True)
class TraitStep(RollStep):
    any_time: ClassVar[bool] = False  # a Benny needs no turn here

    def trigger(self) -> Trigger | None:
        """The declaration that rerolls this out of turn."""
        return None

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        if not play.might_pay_to_reroll(self.ask):
            return None
        who = self.ask.roller
        ask = for_a_benny(self.ask, play.profile(who))
        succeeded = not self.falls_short(play, best)
        if self.any_time or not play.encounter_id or play.scene.in_phase(who):
            return replace(ask, after_success=succeeded)
        if not succeeded and fire_declaration(play, who, self.trigger()):
            return replace(ask, offer=None)
        return None


@value(kw_only=True)
class DamageStep(RollStep):
    """Any roll of damage, which No Mercy lets a Benny buy again."""

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        striker = play.profile(self.ask.roller)
        if not striker.level("no-mercy") or (play.encounter_id and not play.scene.in_phase(self.ask.roller)):
            return None
        return replace(for_a_benny(self.ask, striker), after_success=self.succeeds(best))


def fire_declaration(play: Play, who: str, trigger: Trigger | None) -> bool:
    """Use up his declaration of this kind and its Benny, if he has both."""
    figure = play.scene.figure(who)
    declaration = next((made for made in figure.declarations if trigger and made.kind is trigger), None)
    if not declaration or not play.character(who).bennies:
        return False
    use_declaration(play, who, figure.declarations.index(declaration))
    play.spend_benny(who)
    return True


def use_declaration(
    play: Play, who: str, index: int, told: type[DeclarationUsed | DeclarationWithdrawn] = DeclarationUsed
) -> None:
    figure = play.scene.figure(who)
    play.tell(told(who=play.named(who), text=figure.declarations[index].text))
    play.put_figure(replace(figure, declarations=figure.declarations[:index] + figure.declarations[index + 1 :]))
