"""Powers between fights: casting one, ending it or keeping it up, and treating a poison."""

from rules.catalogue.entries import Power, Working
from rules.combat.magic.casting import Cast
from rules.combat.magic.spell import Spell
from rules.combat.monsters.curing import CureRoll, cure_ask, use_try
from rules.combat.turns.turn import check_awake
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.rolls import RollForTending
from rules.state.character import Character, Fate
from rules.state.event import Pair
from rules.state.wounds import treatable

_MOVE_FIGURES = ("knock", "scatter", "frighten")


def needs_board(working: Working) -> bool:
    return working.deed in _MOVE_FIGURES


def _check_between_fights(play: Play, who: str) -> None:
    play.check_free(who)
    if fight := play.campaign.fight_of(who):
        raise Refusal(No.IMPOSSIBLE, "do-it-on-the-board", who=play.name(who), fight=fight.name)


def _check_able(play: Play, who: str) -> None:
    _check_between_fights(play, who)
    character = play.character(who)
    if character.out:
        raise Refusal(No.NO_ACTION, "is-out", who=character.name)
    if character.shaken:
        play.forbid(No.NO_ACTION, "still-shaken", who=character.name)
    check_awake(play, who)


def _is_poisoned(patient: Character) -> bool:
    return any(it.cure is not None for it in patient.timed)


def _is_too_late(patient: Character) -> bool:
    """Whether a healing power would find nothing fresh to work on."""
    return not (_is_poisoned(patient) or treatable(patient, patient.fresh_wounds))


def _check_treatable(play: Play, who: str, working: Working) -> None:
    """Warn before the points are spent in vain."""
    patient = play.character(who)
    if patient.fate is Fate.DEAD:
        raise Refusal(No.IMPOSSIBLE, "is-out", who=patient.name)
    if _is_too_late(patient) and not (patient.wounds and working.old_wounds):
        play.forbid(No.IMPOSSIBLE, "wounds-too-old" if patient.wounds else "not-wounded", who=patient.name)


@stored_step("cast-off-board")
class CastOffBoard(Cast):
    """Its `encounter` is empty. Everyone is within reach, and a template covers the `targets`.

    Cast at a `stranger`, who has no sheet, it is paid for, rolled and timed, and the GM says what it does.
    """

    stranger: bool = False

    def victims(self, scene: Scene) -> list[str]:
        if self.stranger:
            return [self.who]
        return list(dict.fromkeys(self.targets)) if self.parts_of(scene)[1].area else Cast.victims(self, scene)

    def asks(self, scene: Scene) -> list[Ask]:
        return [self._ask(scene, None)] if self.stranger else Cast.asks(self, scene)

    def cost(self, scene: Scene) -> int:
        power, working = self.parts_of(scene)
        return power.cost_of(working) if self.stranger else Cast.cost(self, scene)

    def parts_of(self, scene: Scene) -> tuple[Power, Working]:
        power, working = Cast.parts_of(self, scene)
        if self.stranger:
            return power, Working(working.name, working.cost, working.lasts)
        return power, working

    def _take_turn(self, play: Play) -> None:
        _check_able(play, self.who)

    def _use_action(self, play: Play) -> None:
        pass

    def _check_reach(self, play: Play, power: Power, working: Working, victims: list[str]) -> None:
        if needs_board(working):
            raise Refusal(No.IMPOSSIBLE, "needs-board", name=power.name)
        if not victims:
            raise Refusal(No.NO_TARGET, "nobody-chosen")
        for victim in victims:
            _check_between_fights(play, victim)
            if working.deed == "heal":
                _check_treatable(play, victim, working)

    def _as_cast(self, play: Play, spell: Spell) -> Spell:
        if self.stranger:  # it stays with the caster, as a name and a time only
            return replace(spell, power="", adds_up=True, choice="")
        if spell.working.deed == "heal" and any(_is_too_late(play.character(it)) for it in self.victims(play.scene)):
            return replace(spell, working=replace(spell.working, old_wounds=True))  # which the GM has allowed
        return spell


@stored_step("treat")
class Treat(SheetCommand):
    """Healing against a poison, or for one who has drowned. Each healer has one try."""

    patient: str

    def run(self, play: Play) -> Steps:
        _check_able(play, self.who)
        _check_between_fights(play, self.patient)
        ask = cure_ask(play.scene, self.who, self.patient)
        use_try(play, self.who, self.patient)
        about = RollForTending(**Pair(who=play.named(self.who), target=play.named(self.patient)))
        return [CureRoll(ask=ask, about=about, who=self.who, target=self.patient)]
