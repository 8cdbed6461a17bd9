"""Ending what has hold of him: a rage, magic bonds, a divination."""

from rules.combat import timed
from rules.combat.damage.reactions import break_trance
from rules.combat.manoeuvres.grapple import wrestling_trait
from rules.combat.manoeuvres.stances import Stance, StanceAction, only_if
from rules.combat.turns.turn import turn_parts, use_action, use_whole_turn
from rules.core.facts import Label
from rules.derived.profile import BONDS
from rules.dice.roll import Roll
from rules.engine.actions import Words, declare
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import InVain
from rules.events.rolls import RollForBonds, RollForCalm
from rules.state.encounter import RAGE, Figure


def _calm_down(play: Play, figure: Figure, actions: int) -> Steps:
    use_whole_turn(play, figure.id, Stance.CALM_DOWN, still=True)
    ask = play.scene.ask(figure.id, "calm", "smarts", play.profile(figure.id).edge_part("berserk", -2, needed=False))
    return [EndEffectRoll(ask=ask, about=RollForCalm(who=play.named(figure.id)), key=RAGE)]


def _break_bonds(play: Play, figure: Figure, actions: int) -> Steps:
    use_action(play, figure.id, Stance.BREAK_BONDS, actions)
    scene = play.scene
    ask = scene.ask(figure.id, "escape", wrestling_trait(scene, figure.id), *turn_parts(scene.figure(figure.id).turn))
    return [EndEffectRoll(ask=ask, about=RollForBonds(who=play.named(figure.id)), key=BONDS)]


@stored_step("throw-off", kw_only=True)
class EndEffectRoll(TraitStep):
    """A roll that ends an effect on himself."""

    key: str

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if roll.successes():
            timed.end_where(play, lambda who, effect: (who, effect.key) == (self.ask.roller, self.key))
        else:
            play.tell(InVain(who=play.named(self.ask.roller)))
        return ()


CALM_DOWN = declare(
    StanceAction(
        verb=Stance.CALM_DOWN,
        name=Label("End the rage", "Унять ярость"),
        rule=_calm_down,
        needs=only_if(lambda figure, profile: profile.under(RAGE)),
        main_roll="calm",
        words=Words(ru="успокаиваться, успокоиться, унимать|унять|усмирять|усмирить + ярость", en="calm down"),
    )
)
BREAK_BONDS = declare(
    StanceAction(
        verb=Stance.BREAK_BONDS,
        name=Label("Break the bonds", "Порвать путы"),
        rule=_break_bonds,
        needs=only_if(lambda figure, profile: profile.under(BONDS)),
        main_roll="escape",
        words=Words(
            ru="рвать|разрывать|разорвать|порвать|сбрасывать + путы, выпутываться, выпутаться",
            en="break + bond|entangle|vine",
        ),
    )
)
BREAK_OFF = declare(
    StanceAction(
        verb=Stance.BREAK_OFF,
        name=Label("Break off the divination", "Прервать гадание"),
        rule=lambda play, figure, actions: break_trance(play, figure.id),
        needs=only_if(lambda figure, profile: figure.trance),
        words=Words(ru="прерывать|прервать + гадание|транс", en="break off + divination|trance"),
    )
)
