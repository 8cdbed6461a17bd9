"""Bennies in a fight: declarations, ending Shaken, and settling hits out of turn (house rules 22 and 23)."""

from rules.combat.damage.soak import SettleHits
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.rerolls import use_declaration
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option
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


DECLARE = declare(
    Action(
        verb="declare",
        name=Label("Declare a Benny out of turn", "Заявка на фишку в чужой ход"),
        command=Declare,
        menu=Menu.NONE,
        in_turn=False,
        options=(Option("text", str, default=""), Option("kind", Trigger)),
        words=Words(
            ru="заявка, заявлять, заявить, на чужой ход, вне хода",
            en="declaration, declare, standing order, out of turn",
        ),
    )
)


@stored_step("withdraw")
class Withdraw(FigureCommand):
    """Take back a declaration, or with `used` apply one that is in free words and spend its Benny."""

    index: int
    used: bool = False

    def run(self, play: Play) -> Steps:
        if self.index not in _declarations(play.enter(self.encounter), self.who):
            raise Refusal(No.UNDECLARED, "undeclared", who=play.name(self.who))
        if self.used:
            play.spend_benny(self.who)
        use_declaration(play, self.who, self.index, DeclarationUsed if self.used else DeclarationWithdrawn)
        return ()


def _declarations(scene: Scene, who: str) -> dict[int, Label]:
    return {index: Label.same(it.text) for index, it in enumerate(scene.figure(who).declarations)}


WITHDRAW = declare(
    Action(
        verb="withdraw",
        name=Label("Withdraw a declaration", "Снять заявку"),
        command=Withdraw,
        menu=Menu.NONE,
        in_turn=False,
        options=(Option("index", int, written_as="number", default=0, offered=_declarations), Option("used", bool)),
        words=Words(
            ru="снимать|снять|отменять|отменить|отзывать|отозвать + заявка", en="withdraw|cancel + declaration"
        ),
    )
)


@stored_step("unshake")
class Unshake(FigureCommand):
    """Spend a Benny to end Shaken. It starts no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        figure, character = scene.figure(self.who), play.character(self.who)
        play.check_free(self.who)
        UNSHAKE.check(play, self)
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


def _check_shaken(play: Play, who: str) -> None:
    character, dazed = play.character(who), play.scene.figure(who).turn.dazed and play.scene.has_begun(who)
    if character.out or not (character.shaken or dazed):
        raise Refusal(No.NO_ACTION, "not-shaken", who=character.name)


UNSHAKE = declare(
    Action(
        verb="unshake",
        name=Label("End Shaken for a Benny", "Снять шок за фишку"),
        command=Unshake,
        menu=Menu.NONE,
        in_turn=False,
        needs=_check_shaken,
        words=Words(
            ru="выйти|выходить|выход из шок, "
            "снять|снимать|снятие|сбросить|сбрасывать|стряхнуть|стряхивать|убрать|убирать + шок, "
            "прийти|приходить в себя, оправиться, оправляться, очухаться, очухиваться, очнуться, "
            "избавиться|избавляться от шок, бросать|кидать|бросить|кинуть|бросок + дух|характер",
            en="unshake, unshaken, shake it off, shake off, recover, remove|clear|end|drop|lose + shaken, "
            "roll + spirit, spirit roll",
        ),
    )
)


@stored_step("settle")
class Settle(FigureCommand):
    """The GM settles his waiting hits now, whoever's turn it is."""

    def run(self, play: Play) -> Steps:
        play.enter(self.encounter)
        play.check_free(self.who)
        SETTLE.check(play, self)
        play.tell(Settles(who=play.named(self.who)))
        return [SettleHits(self.who)]


def _check_hit(play: Play, who: str) -> None:
    if not play.scene.figure(who).hits:
        raise Refusal(No.NO_ACTION, "no-hits", who=play.name(who))


SETTLE = declare(
    Action(
        verb="settle",
        name=Label("Settle the waiting hits", "Разобрать ждущие попадания"),
        command=Settle,
        menu=Menu.NONE,
        in_turn=False,
        needs=_check_hit,
        main_roll="soak-1",
        words=Words(
            ru="поглощать, поглотить, поглощение, впитывать, впитать, впитывание, соак, соакать, сокать, "
            "отменять|отменить + рана|ранение, гасить|погасить + рана|ранение",
            en="soak",
        ),
    )
)
