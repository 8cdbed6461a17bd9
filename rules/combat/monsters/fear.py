"""The Spirit roll against fear, panic, and the Fright Table."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.board.cells import Cell, apart
from rules.catalogue.entries import Effect, Stat
from rules.combat import timed
from rules.combat.damage.conditions import Condition, next_turns_round, put_out, roll_duration, scar, tire
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.shaken import shake
from rules.combat.movement.paths import Walker
from rules.core.facts import Label
from rules.core.sums import NOTHING, Part, Sum
from rules.core.values import replace
from rules.derived.sight import unseen_in
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep, Steps, stored_step
from rules.events.damage import Shaken
from rules.events.magic import EffectBegins
from rules.events.manoeuvres import Frightens, Resists
from rules.events.monsters import Collapses, Immune, Panics, RollAgainst, RollForFright
from rules.events.rolls import RollForFear, RollForRun
from rules.state.character import DYING, NAUSEA, STUNNED, Fate, Timed
from rules.state.encounter import NO_TURN

_ADRENALINE = Label("Adrenaline", "Прилив сил")
_HEART_ATTACK = Label("Heart attack", "Сердечный приступ")
_NAUSEA = Label("Nausea", "Тошнота")
_FRIGHTS = (  # the highest total of each row; above them is a heart attack
    (4, "adrenaline"),
    (8, "shaken"),
    (12, "panic"),
    (16, "minor-phobia"),
    (18, "major-phobia"),
    (20, "mark-of-fear"),
)


@dataclass(frozen=True, slots=True)
class Dread:
    """What is feared."""

    cell: Cell | None = None  # he flees from here
    modifier: Part = NOTHING
    gruesome: bool = False


def first_sight(play: Play, horrors: Iterable[str]) -> None:
    """Each enemy who sees them rolls: once for each kind of creature, however many there are of it."""
    scene, faced = play.scene, set[object]()
    for horror in map(scene.figure, horrors):
        profile = scene.profile(horror.id)
        fear = profile.abilities.one("fear")
        dread = Dread(horror.cell, fear.modifier, fear.given.sort == "gruesome") if fear else Dread(horror.cell)
        seeing = [
            it.id
            for it in scene.standing
            if it.side is not horror.side
            and (it.id, profile.build) not in faced
            and scene.terrain.in_sight(horror.cell, it.cell)
            and horror.id not in unseen_in(scene)
        ]
        faced.update((who, profile.build) for who in seeing)
        if seeing or not faced:
            play.tell(Frightens(who=profile.named))
        for who in seeing:
            play.follow(fear_roll(play, who, dread))


def fear_roll(play: Play, who: str, dread: Dread, *parts: Part) -> Steps:
    profile = play.profile(who)
    if profile.character.out:
        return ()
    if immunity := profile.abilities.immune.get("fear"):
        play.tell(Resists(target=profile.named))
        play.tell(Immune(who=profile.named, name=immunity.name))
        return ()
    ask = play.scene.ask(who, "fear", "spirit", *profile.parts(Stat.RESIST_FEAR), dread.modifier, *parts)
    return [FearRoll(ask=replace(ask, needs_faces=dread.gruesome), about=RollForFear(who=profile.named), dread=dread)]


def _shaken(play: Play, who: str) -> None:
    play.tell(Shaken(target=play.named(who)))
    shake(play, who)


def _panic(play: Play, who: str, dread: Dread) -> Steps:
    return [PanicRoll(ask=play.profile(who).run, about=RollForRun(who=play.named(who)), dread=dread)]


@stored_step("fear-roll", kw_only=True)
class FearRoll(ResistingRoll):
    dread: Dread = Dread()

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who, dread = self.ask.roller, self.dread
        if roll.successes():
            play.tell(Resists(target=play.named(who)))
            return ()
        ask = Ask(who, "fright", (20,), Count.PLAIN, Sum.of(dread.modifier._replace(value=-dread.modifier.value)))
        fright = [FrightRoll(ask=ask, about=RollForFright(who=play.named(who)), dread=dread)]
        if not dread.gruesome:
            return fright if play.character(who).build.wild_card else _panic(play, who, dread)
        _shaken(play, who)
        ask = play.scene.ask(who, "nausea", "vigor", *play.profile(who).sickliness)
        nausea = NauseaRoll(ask=ask, about=RollAgainst(who=play.named(who), name=_NAUSEA))
        return [nausea, *fright * bool(roll.faces and roll.faces[0][0] == 1)]


@stored_step("nausea-roll", kw_only=True)
class NauseaRoll(ResistingRoll):
    """Its Fatigue lasts the fight, and a second sight adds none."""

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if roll.successes():
            play.tell(Resists(target=play.named(who)))
        elif not play.profile(who).under(NAUSEA):
            before = play.character(who).fatigue
            tire(play, who, before + 1)
            if play.character(who).fatigue > before:
                timed.put_on(play, who, Timed(play.new_id(), _NAUSEA, key=NAUSEA))
        return ()


@stored_step("panic-roll", kw_only=True)
class PanicRoll(RollStep):
    """He flees his Pace and the run die. Like a push, it is no move of his own, and draws no free attack."""

    dread: Dread

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who, feared = self.ask.roller, self.dread.cell
        figure = play.scene.figure(who)
        walker = Walker(play.scene.with_figure(replace(figure, turn=NO_TURN)), who)
        if feared and walker.pace_left and not play.profile(who).helpless:
            routes = walker.routes(walker.pace_left + max(1, roll.total) * (not figure.prone))
            cell = max(
                routes, key=lambda cell: (feared.distance(cell), -apart(figure.cell, cell)[1]), default=figure.cell
            )
            play.put_figure(replace(figure, cell=cell))
        play.tell(Panics(who=play.named(who), cell=str(play.scene.figure(who).cell)))
        _shaken(play, who)
        return ()


@stored_step("fright-roll", kw_only=True)
class FrightRoll(RollStep):
    dread: Dread

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if play.scene.is_out(who):
            return ()
        match next((row for highest, row in _FRIGHTS if roll.total <= highest), None):
            case None:
                ask = play.scene.ask(who, "heart-attack", "vigor", Part(-2, _HEART_ATTACK))
                return [HeartRoll(ask=ask, about=RollAgainst(who=play.named(who), name=_HEART_ATTACK))]
            case "panic":
                return _panic(play, who, self.dread)
            case "adrenaline":
                surge, last = Effect((Stat.ALL_TRAITS, Stat.DAMAGE), 2), next_turns_round(play.scene, who)
                timed.put_on(play, who, Timed(play.new_id(), _ADRENALINE, (surge,), last_round=last))
                play.tell(EffectBegins(who=play.named(who), name=_ADRENALINE))
            case row:
                if row in ("shaken", "mark-of-fear"):
                    _shaken(play, who)
                if row != "shaken":
                    scar(play, who, row)
        return ()


@stored_step("heart-roll", kw_only=True)
class HeartRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if roll.successes():
            return roll_duration(play, who, Condition(STUNNED, (4,)))
        play.tell(Collapses(who=play.named(who)))
        put_out(play, who, Fate.STABLE)
        return roll_duration(play, who, Condition(DYING, cure=-4))
