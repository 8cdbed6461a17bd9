"""Healing against a poison or a heart attack."""

from rules.combat.damage.conditions import cure
from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.combat.turns.turn import action_parts
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Roll
from rules.engine.actions import Action, Preview, Words, declare
from rules.engine.opposed import RollOnAnother
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.damage import NotHealed
from rules.events.rolls import RollForTending
from rules.state.character import Fate, Timed


@stored_step("cure")
class Cure(OnAnother):
    """Each healer has one try."""

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        ask = _preview(play.scene, self).ask
        use_try(play, self.who, self.target)
        return [CureRoll(ask=ask, about=RollForTending(**self.names(play)), who=self.who, target=self.target)]


@stored_step("cure-roll", kw_only=True)
class CureRoll(RollOnAnother):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        if roll.successes():
            cure(play, self.target)
        else:
            play.tell(NotHealed(who=play.named(self.target)))
        return ()


def _curable(scene: Scene, who: str) -> list[Timed]:
    patient = scene.profile(who).character
    return [it for it in patient.timed if it.cure is not None and patient.fate is not Fate.DEAD]


def _check_curable(play: Play, who: str, target: str) -> None:
    if not _curable(play.scene, target):
        raise Refusal(No.NO_TARGET, "nothing-to-cure", target=play.name(target))


def use_try(play: Play, who: str, target: str) -> None:
    _check_curable(play, who, target)
    patient = play.character(target)
    if all(who in it.tried_by for it in _curable(play.scene, target)):
        play.forbid(No.IMPOSSIBLE, "already-tended", who=play.name(who), target=patient.name)
    tried = (it if it.cure is None else replace(it, tried_by=(*it.tried_by, who)) for it in patient.timed)
    play.put(replace(patient, timed=tuple(tried)))


def cure_ask(scene: Scene, who: str, target: str, *parts: Part) -> Ask:
    worst = sorted((Part(each.cure or 0, each.name) for each in _curable(scene, target)), key=lambda part: part.value)
    return scene.ask(who, "healing", "healing", *worst[:1], *parts)


def _preview(scene: Scene, it: Cure) -> Preview:
    return Preview(cure_ask(scene, it.who, it.target, *action_parts(scene, it.who, it.target, it.actions)))


CURE = declare(
    Action(
        verb="cure",
        name=Label("Treat poison or a failing heart", "Лечить от яда или приступа"),
        command=Cure,
        target=Target(check=_check_curable, anyone=True),
        reach=1,
        preview=_preview,
        main_roll="healing",
        words=Words(
            ru="отсасывать|отсосать|высасывать|высосать|лечить|вылечить + яд, противоядие",
            en="treat|cure|suck + poison|venom, antidote",
        ),
    )
)
