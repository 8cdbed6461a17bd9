"""Bennies in a fight: declarations, ending Shaken, and settling hits out of turn (house rules 22 and 23)."""

from rules.combat.damage.soak import SettleHits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.rerolls import use_declaration
from rules.engine.steps import Steps, stored_step
from rules.events.damage import Settles, UnshakenByBenny
from rules.events.turns import DeclarationUsed, DeclarationWithdrawn, Declares
from rules.state.encounter import Declaration, Trigger


@stored_step("declare")
class Declare(FigureCommand):
    """Allows one Benny out of turn. It takes no turn."""

    text: str
    kind: Trigger | None = None

    def run(self, play: Play) -> Steps:
        figure = play.enter(self.encounter).figure(self.who)
        play.put_figure(replace(figure, declarations=(*figure.declarations, Declaration(self.text, self.kind))))
        play.tell(Declares(who=play.named(self.who), text=self.text))
        return ()


@stored_step("withdraw")
class Withdraw(FigureCommand):
    """Take back a declaration, or with `used` apply one that is in free words and spend its Benny."""

    index: int
    used: bool = False

    def run(self, play: Play) -> Steps:
        figure = play.enter(self.encounter).figure(self.who)
        if not 0 <= self.index < len(figure.declarations):
            raise Refusal(No.UNDECLARED, "undeclared", who=play.name(self.who))
        if self.used:
            play.spend_benny(self.who)
        use_declaration(play, self.who, self.index, DeclarationUsed if self.used else DeclarationWithdrawn)
        return ()


@stored_step("unshake")
class Unshake(FigureCommand):
    """Spend a Benny to end Shaken. It starts no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        figure, character = scene.figure(self.who), play.character(self.who)
        play.check_free(self.who)
        dazed = figure.turn.dazed and scene.has_begun(self.who)
        if character.out or not (character.shaken or dazed):
            raise Refusal(No.NO_ACTION, "not-shaken", who=character.name)
        play.spend_benny(self.who)
        play.put_figure(replace(figure, turn=replace(figure.turn, dazed=False)))
        if not scene.in_phase(self.who):
            kinds = [declaration.kind for declaration in figure.declarations]
            if fitting := [kinds.index(kind) for kind in (Trigger.UNSHAKE, None) if kind in kinds]:
                use_declaration(play, self.who, fitting[0])
            else:
                play.forbid(No.UNDECLARED, "undeclared", who=character.name)
        play.put(replace(play.character(self.who), shaken=False))
        play.tell(UnshakenByBenny(who=character.named))
        return ()


@stored_step("settle")
class Settle(FigureCommand):
    """The GM settles his waiting hits now, whoever's turn it is."""

    def run(self, play: Play) -> Steps:
        figure = play.enter(self.encounter).figure(self.who)
        play.check_free(self.who)
        if not figure.hits:
            raise Refusal(No.NO_ACTION, "no-hits", who=play.name(self.who))
        play.tell(Settles(who=play.named(self.who)))
        return [SettleHits(self.who)]
