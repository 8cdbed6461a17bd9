"""Which power the app casts for a figure. Each is judged by its catalogue entry, so the GM's own count too."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.board.cells import apart
from rules.catalogue.entries import Effect, Power, Stat, Working
from rules.catalogue.marks import MAGIC
from rules.catalogue.versions import original
from rules.combat.damage.harm import can_wound, harms_of, power_marks
from rules.combat.magic.casting import Cast
from rules.combat.magic.modifiers import distance_parts, range_of
from rules.core.sums import Sum
from rules.core.values import replace
from rules.derived import arms
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.derived.traits import CHOSEN
from rules.dice.chances import chance_of
from rules.state.encounter import RAGE, Cause, Figure

_LEAST_CHANCE = 1 / 3
_HINDERING = 3  # its worth for each victim, beside a power's mean damage
_BADLY_HURT = 2  # wounds
_HINDERING_DEEDS = ("shake", "blind", "frighten", "knock", "scatter")
_BETTER_HIGHER = frozenset((Stat.ARMOR, Stat.DAMAGE, Stat.PARRY, Stat.TOUGHNESS, Stat.SIZE, "fighting", CHOSEN))
# Their rules are in the code, so the catalogue does not say what they do.
_CODED_HINDRANCES, _CODED_HELPS = ("slumber", "slow"), ("damage-field",)


class _Use(Enum):
    HARM = auto()
    HINDER = auto()
    HEAL = auto()
    HELP = auto()


class _Known(NamedTuple):
    use: _Use
    power: Power
    number: int
    working: Working


def _helps(effect: Effect) -> bool:
    change = 0 if effect.when else effect.value + effect.steps
    return change < 0 if Stat.ATTACKS_ON_HIM in effect.on else change > 0 and not _BETTER_HIGHER.isdisjoint(effect.on)


def _use_of(power: Power, working: Working) -> _Use | None:
    if working.damage:
        return _Use.HARM
    if working.deed == "heal":
        return _Use.HEAL
    weakens = working.resist and working.effects
    if weakens or working.deed in _HINDERING_DEEDS or original(power.id) in _CODED_HINDRANCES:
        return _Use.HINDER
    helps = any(map(_helps, working.effects)) or original(power.id) in _CODED_HELPS
    return _Use.HELP if helps and not working.area else None


@remembered
def _known(caster: Profile) -> Sequence[_Known]:
    powers = filter(None, (caster.catalogue.powers.get(it.id) for it in caster.build.powers))
    workings = ((power, number, working) for power in powers for number, working in enumerate(power.workings))
    return [_Known(use, *it) for it in workings if (use := _use_of(it[0], it[2]))]


@remembered
def _is_no_better_fighter(caster: Profile) -> bool:
    fighting, casting = (chance_of(caster.ask("", it)) for it in ("fighting", caster.casting_skill))
    return casting >= fighting


def casts_for(scene: Scene, who: str, foes: Sequence[Figure], *, idle: bool) -> Iterator[Cast]:
    """The best first: healing, then attack, then help. Only one who is `idle`, with no blow to give up, helps."""
    caster = scene.profile(who)
    points = 0 if caster.under(RAGE) else caster.power_points
    found: list[tuple[tuple[int, float, int], Cast]] = []
    for known in _known(caster):
        if (idle or known.use is not _Use.HELP) and known.power.cost_of(known.working) <= points:
            choice = "fighting" if known.working.choice == "trait" else ""
            cast = Cast(scene.id, who, known.power.id, known.number, choice=choice)
            if known.use is _Use.HEAL:
                aimed, rank = _healing(scene, known, cast, idle=idle), 2
            elif known.use is _Use.HELP:
                aimed, rank = _helping(scene, known, cast, foes), 0
            else:
                aimed, rank = _attacking(scene, known, cast, foes, idle=idle), 1
            found += [((rank, worth, -it.cost(scene)), it) for worth, it in aimed]
    for _, cast in sorted(found, key=lambda it: it[0], reverse=True):
        if cast.cost(scene) <= points and chance_of(cast.asks(scene)[0]) >= _LEAST_CHANCE:
            yield cast


_Aimed = Iterator[tuple[float, Cast]]
"""Each with its worth."""


def _within_reach(scene: Scene, who: str, power: Power, others: Sequence[Figure]) -> list[Figure]:
    """The nearest first, and none so far off that the roll would suffer."""
    caster, cell = scene.profile(who), scene.figure(who).cell
    if power.reach in ("self", "touch"):
        beside = scene.beside(cell) if power.reach == "touch" else ()
        return [it for it in others if it.id == who] + [it for it in beside if it in others]
    return [
        it
        for it in sorted(others, key=lambda it: apart(cell, it.cell))
        if (distance := cell.distance(it.cell)) <= range_of(caster, power)
        and Sum.of(*distance_parts(caster, power, distance)).total >= 0
        and scene.terrain.in_sight(cell, it.cell)
    ]


def _friends(scene: Scene, who: str) -> list[Figure]:
    side = scene.figure(who).side
    return [it for it in scene.standing if it.side is side]


def _on_all_he_can_pay_for(scene: Scene, known: _Known, cast: Cast, targets: Sequence[Figure]) -> Cast:
    cast = replace(cast, targets=tuple(it.id for it in targets[: known.power.most_targets(known.working)]))
    while cast.targets[1:] and cast.cost(scene) > scene.profile(cast.who).power_points:
        cast = replace(cast, targets=cast.targets[:-1])
    return cast


def _healing(scene: Scene, known: _Known, cast: Cast, *, idle: bool) -> _Aimed:
    def curable(figure: Figure) -> int:
        patient = scene.characters[figure.id]
        return patient.wounds if known.working.old_wounds else patient.fresh_wounds

    least = 1 if idle else _BADLY_HURT
    hurt = [it for it in _friends(scene, cast.who) if curable(it) >= least]
    for patient in _within_reach(scene, cast.who, known.power, hurt) if hurt else ():
        yield curable(patient), replace(cast, targets=(patient.id,))


def _helping(scene: Scene, known: _Known, cast: Cast, foes: Sequence[Figure]) -> _Aimed:
    """Only when the enemy is two moves away or nearer, or it would run out before the fight."""
    cell, key = scene.figure(cast.who).cell, original(known.power.id)
    if all(cell.distance(it.cell) > 2 * scene.profile(cast.who).pace.total for it in foes):
        return
    profiles = ((it, scene.profile(it.id)) for it in _friends(scene, cast.who))
    fighters = [
        it for it, profile in profiles if not profile.under(key) and (it.id == cast.who or arms.is_armed(profile))
    ]
    if near := _within_reach(scene, cast.who, known.power, fighters):
        cast = _on_all_he_can_pay_for(scene, known, cast, near)
        yield len(cast.targets), cast


def _attacking(scene: Scene, known: _Known, cast: Cast, foes: Sequence[Figure], *, idle: bool) -> _Aimed:
    """A template catches no friend. One who is better with a weapon gives up a blow only to catch two foes."""
    caster, working = scene.profile(cast.who), known.working
    cause = Cause(harms=harms_of(caster, (*power_marks(caster, known.power.id), MAGIC)))

    def would_suffer(foe: Figure) -> bool:
        victim = scene.profile(foe.id)
        if known.use is _Use.HARM:
            return can_wound(victim, cause)
        fearless = working.deed == "frighten" and "fear" in victim.abilities.immune
        return not (fearless or victim.character.shaken or foe.prone or victim.under(original(known.power.id)))

    open_to_it = [it for it in foes if would_suffer(it)]
    near, side = _within_reach(scene, cast.who, known.power, open_to_it), scene.figure(cast.who).side
    if working.area:
        casts = [replace(cast, at=it.cell) for it in near]
    else:
        casts = [_on_all_he_can_pay_for(scene, known, cast, near)] if near else []
    worth = sum((sides + 1) / 2 for sides in working.damage) or _HINDERING
    for aimed in casts:
        victims = [scene.figure(it) for it in aimed.victims(scene)]
        caught = sum(it in open_to_it for it in victims)
        if caught > (0 if idle or _is_no_better_fighter(caster) else 1) and all(it.side is not side for it in victims):
            yield worth * caught, aimed
