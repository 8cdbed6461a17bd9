"""An Aquatic creature in its element. The map does not know water from snow, so the GM says when it swims."""

from rules.combat import timed
from rules.combat.monsters.base import needs_ability
from rules.core.facts import Label
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.magic import EffectBegins
from rules.state.character import SWIMMING, Timed

_IN_WATER = Label("In water", "В воде")


@stored_step("swim")
class Swim(FigureCommand):
    """Enter the water, or leave it. It takes no turn."""

    def run(self, play: Play) -> Steps:
        play.enter(self.encounter).figure(self.who)
        SWIM.check(play, self)
        if play.profile(self.who).under(SWIMMING):
            timed.end_where(play, lambda bearer, effect: (bearer, effect.key) == (self.who, SWIMMING))
        else:
            timed.put_on(play, self.who, Timed(play.new_id(), _IN_WATER, key=SWIMMING))
            play.tell(EffectBegins(who=play.named(self.who), name=_IN_WATER))
        return ()


SWIM = declare(
    Action(
        verb="swim",
        name=Label("Enter or leave the water", "Войти в воду или выйти"),
        command=Swim,
        menu=Menu.STANCES,
        in_turn=False,
        needs=needs_ability("aquatic"),
        words=Words(ru="уплывать|уплыть + глубина", en="take to the water"),
    )
)
