"""Effects that last a while: powers, rage, a trick's opening, and the GM's own."""

from collections.abc import Callable

from rules.catalogue.entries import Effect
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.play import Play
from rules.engine.power_points import spend_points
from rules.engine.steps import Step, Steps, stored_step
from rules.events.magic import EffectEnds, KeepsUp, LetsLapse, Upkeep
from rules.events.rulings import EffectAdded
from rules.state.character import Timed


def put_on(play: Play, who: str, effect: Timed) -> None:
    """It takes the place of an earlier one of the same name: like effects do not add."""
    character = play.character(who)
    others = (other for other in character.timed if other.name != effect.name)
    play.put(replace(character, timed=(*others, effect)))


def until_his_turn(play: Play, who: str, name: Label, *effects: Effect) -> None:
    put_on(play, who, Timed(play.new_id(), name, effects, until_turn=True))


def _change_all(play: Play, change: Callable[[str, Timed], Timed | None]) -> None:
    for who in play.scene.figures:
        had = play.character(who).timed
        if had and (timed := tuple(filter(None, (change(who, effect) for effect in had)))) != had:
            play.put(replace(play.character(who), timed=timed))


def end_where(play: Play, ends: Callable[[str, Timed], object], *, told: bool = True) -> None:
    def change(who: str, effect: Timed) -> Timed | None:
        if not ends(who, effect):
            return effect
        if told:
            play.tell(EffectEnds(who=play.named(who), name=effect.name))
        return None

    _change_all(play, change)


def end_with_his_turn(play: Play, who: str) -> None:
    if play.character(who).timed:
        end_where(play, lambda bearer, effect: bearer == who and effect.until_turn, told=False)


def maintained_by(scene: Scene, caster: str) -> set[int]:
    """The castings that he is keeping up beyond their time."""
    everyone = map(scene.characters.__getitem__, scene.figures)
    return {it.id for character in everyone for it in character.timed if it.caster == caster and it.maintained}


def new_round(play: Play) -> None:
    """What has run out ends, unless its caster keeps it up and can pay. One casting is paid for once."""
    now, figures = play.scene.round, play.scene.figures
    due = {
        it.id: it
        for who in figures
        for it in play.character(who).timed
        if it.last_round is not None and it.last_round < now
    }
    if not due:
        return
    paid = {
        key for key, effect in due.items() if effect.keep_up and effect.caster in figures and _pay_upkeep(play, effect)
    }
    end_where(play, lambda _, effect: effect.id in due.keys() - paid)
    _change_all(
        play, lambda _, it: replace(it, last_round=now + it.period - 1, maintained=True) if it.id in paid else it
    )


def upkeep_of(scene: Scene, effect: Timed) -> int:
    everyone = (scene.characters[who] for who in scene.figures)
    return effect.upkeep * (sum(it.id == effect.id for one in everyone for it in one.timed) if effect.each else 1)


def _pay_upkeep(play: Play, effect: Timed) -> bool:
    caster = play.profile(effect.caster)
    cost = upkeep_of(play.scene, effect)
    if caster.character.out or caster.power_points < cost:
        return False
    play.tell(Upkeep(who=caster.named, name=effect.name, count=spend_points(play, effect.caster, cost)))
    return True


@stored_step("add-effect")
class AddEffect(Step):
    """The GM's own. Its rounds count the present one; with none it lasts the fight."""

    encounter: str
    who: str
    name: str
    effects: tuple[Effect, ...] = ()
    rounds: int = 0

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        if not self.name.strip():
            raise Refusal(No.IMPOSSIBLE, "no-name")
        last = max(1, scene.round) + self.rounds - 1 if self.rounds else None
        name = Label.same(self.name.strip())
        put_on(play, scene.figure(self.who).id, Timed(play.new_id(), name, self.effects, last_round=last))
        play.tell(EffectAdded(who=play.named(self.who), name=name))
        return ()


@stored_step("change-effect")
class ChangeEffect(Step):
    """End an effect on one figure now; or with `keep_up`, say whether to pay for it when it runs out.

    Between fights its `encounter` is empty.
    """

    encounter: str
    who: str
    effect: int
    keep_up: bool | None = None

    def run(self, play: Play) -> Steps:
        if self.encounter:
            play.enter(self.encounter)
        effect = next((it for it in play.character(self.who).timed if it.id == self.effect), None)
        if not effect or (self.keep_up and not effect.upkeep):
            raise Refusal(No.IMPOSSIBLE, "gone")
        if self.keep_up is None:
            end_where(play, lambda who, it: (who, it.id) == (self.who, self.effect))
        else:
            _change_all(play, lambda _, it: replace(it, keep_up=bool(self.keep_up)) if it.id == self.effect else it)
            play.tell(KeepsUp(name=effect.name) if self.keep_up else LetsLapse(name=effect.name))
        return ()
