"""An attack's plan: its dice, named modifiers and bands. Resolving and the pointing card share it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.board.cells import Cell
from rules.board.terrain import cells_between
from rules.catalogue.entries import Stat, Weapon
from rules.character import arms
from rules.character.arms import Arm
from rules.dice.roll import TARGET, Ask, Count
from rules.facts import Label
from rules.fight.defence import Band, Bands, parry_against, shield_covers, toughness_against
from rules.fight.encounter import Figure
from rules.fight.scene import JOKER, Scene
from rules.fight.turn import action_parts, declared_turn, turn_parts
from rules.reasons import Part, Sum

WILD = Part(2, "wild-attack")
_MOST_GANGING_UP = 4
_POINT_BLANK, _CLOSE = 3, 6
_RAISE_DIE = 6


class Way(StrEnum):
    MELEE = "melee"
    FREE = "free"  # house rule 32: a plain blow with the modifiers of his last turn
    THROW = "throw"
    SHOT = "shot"

    @property
    def missile(self) -> bool:
        return self in (Way.THROW, Way.SHOT)


@dataclass(frozen=True, slots=True)
class Manner:
    """How an attack is made, and the GM's say in its modifiers."""

    throw: bool = False
    wild: bool = False
    weak_spot: bool = False
    actions: int = 1
    added: tuple[Part, ...] = ()
    switched_off: tuple[str | Label, ...] = ()  # reasons

    def adjust(self, ask: Ask) -> Ask:
        """A switched-off modifier stays in sight, with the GM's part that cancels it."""
        cancelled = [Part(-part.value, "gm-off") for part in ask.modifiers.parts if part.reason in self.switched_off]
        return replace(ask, modifiers=ask.modifiers.plus(*cancelled, *self.added))


@dataclass(frozen=True, slots=True)
class Blow:
    """The weapon's side of an attack, whoever it ends up hitting."""

    who: str
    origin: Cell
    way: Way
    item: int
    name: Label
    weapon: Weapon
    can_stick: bool
    dice: tuple[int, ...]
    flat: Sum  # of Strength and weapon
    bonuses: Sum  # what a shield takes only from an axe
    engaged: bool = False  # he is adjacent to a foe, which forfeits close range


@dataclass(frozen=True, slots=True)
class Plan:
    blow: Blow
    target: str
    ask: Ask
    against: Sum
    bands: Bands
    caught: bool = False  # a missile that hits goes to the shield (house rule 6)
    in_the_way: tuple[str, ...] = ()
    melee: tuple[str, ...] = ()

    def band(self, total: int) -> Band:
        band = self.bands.of(total)
        return Band.SHIELD if self.caught and band is not Band.MISS else band

    def strays(self, total: int) -> tuple[str, ...]:
        """Those of whom one is hit by a missile that went wide (house rules 25 and 26)."""
        if total == TARGET - 1:
            return self.in_the_way
        return self.melee if total <= 1 else ()


def way_of(arm: Arm, manner: Manner) -> Way:
    if arm.weapon.shoots:
        return Way.SHOT
    return Way.THROW if manner.throw else Way.MELEE


def plan_attack(scene: Scene, who: str, target: str, arm: Arm, manner: Manner, *, free: bool = False) -> Plan:
    attacker, victim, profile = scene.figure(who), scene.figure(target), scene.profile(who)
    way = Way.FREE if free else way_of(arm, manner)
    turn = attacker.turn if free else declared_turn(scene, who, manner.actions)
    shared = [WILD] if (manner.wild or turn.wild) and not way.missile else []
    shared += [JOKER] if turn.joker or scene.has_joker(who) else []
    parts = turn_parts(turn) if free else action_parts(scene, who, target, manner.actions)
    parts += [*shared, *arms.wielding_parts(profile, arm, missile=way.missile)]

    dice, flat = arms.damage_of(profile, arm, missile=way.missile)
    bonuses = Sum.of(*shared, *([] if arm.item else profile.parts(Stat.UNARMED_DAMAGE)))
    engaged = bool(scene.foes_beside(attacker))
    blow = Blow(who, attacker.cell, way, arm.id, arm.name, arm.weapon, arm.can_stick, dice, flat, bonuses, engaged)
    if way.missile:
        plan = _plan_missile(scene, blow, victim, arms.attack_skill(arm, missile=True), parts, manner)
    else:
        parry, bonus = parry_against(scene, victim, attacker.cell, past_shield=arm.weapon.ignores_shield)
        ask = scene.ask(who, "attack", "fighting", *parts, *melee_parts(scene, attacker, victim))
        plan = Plan(blow, target, ask, parry, Bands.melee(parry.total, bonus, scene.options))
    return replace(plan, ask=manner.adjust(plan.ask))


def melee_parts(scene: Scene, attacker: Figure, victim: Figure) -> list[Part]:
    friends = [other for other in scene.foes_beside(victim) if other.side is attacker.side and other.id != attacker.id]
    unarmed = arms.is_armed(scene.profile(attacker.id)) and not arms.is_armed(scene.profile(victim.id))
    return [Part(min(len(friends), _MOST_GANGING_UP), "ganging-up"), Part(2 * unarmed, "unarmed-defender")]


def _plan_missile(scene: Scene, blow: Blow, victim: Figure, skill: str, parts: list[Part], manner: Manner) -> Plan:
    distance = blow.origin.distance(victim.cell)
    line = set(cells_between(blow.origin, victim.cell))
    in_the_way = tuple(figure.id for figure in scene.standing if figure.cell in line)
    melee = _melee_around(scene, victim, blow.who)
    close = 0 if blow.engaged else (distance <= _POINT_BLANK) + (distance <= _CLOSE)
    short, medium, _ = blow.weapon.range or (0, 0, 0)
    ask = scene.ask(
        blow.who,
        "attack",
        skill,
        *parts,
        Part(close, "close-range", 24),
        Part(-2 * ((distance > short) + (distance > medium)), "range"),
        Part(-len(in_the_way), "through-figures", 25),
        Part(-bool(melee), "into-melee", 26),
        Part(-2 * manner.weak_spot, "weak-spot", 6),
    )
    against = Sum.of(Part(TARGET, "base"))
    if victim in scene.foes_beside(scene.figure(blow.who)):
        against = parry_against(scene, victim, blow.origin)[0]
    caught = shield_covers(scene, victim, blow.origin) and not manner.weak_spot
    return Plan(blow, victim.id, ask, against, Bands.plain(against.total), caught, in_the_way, melee)


def _melee_around(scene: Scene, target: Figure, shooter: str) -> tuple[str, ...]:
    """House rule 26: the target and all linked to it by a chain of adjacent enemies, in file order."""
    linked, frontier = {target.id}, [target]
    while frontier:
        for other in scene.foes_beside(frontier.pop()):
            if other.id != shooter and other.id not in linked:
                linked.add(other.id)
                frontier.append(other)
    return tuple(figure.id for figure in scene.standing if figure.id in linked) if len(linked) > 1 else ()


def _bonuses_at(blow: Blow, victim: Figure) -> Sum:
    point_blank = blow.way.missile and not blow.engaged and blow.origin.distance(victim.cell) <= _POINT_BLANK
    return blow.flat.plus(*blow.bonuses.parts, Part(2 * point_blank, "close-range", 24))


def body_damage(scene: Scene, blow: Blow, victim: Figure, *, raised: bool = False) -> tuple[Ask, Sum]:
    """The damage roll, and the Toughness that it meets."""
    dice = (*blow.dice, _RAISE_DIE) if raised else blow.dice
    ask = Ask(blow.who, "damage", dice, Count.SUM, _bonuses_at(blow, victim))
    return ask, toughness_against(scene, victim, blow.origin, blow.weapon)


def shield_damage(scene: Scene, blow: Blow, victim: Figure) -> Ask:
    """House rule 7: only an axe aces against a shield, and keeps its bonuses."""
    may_stick = blow.can_stick and not blow.way.missile and scene.options.stuck_on == "weapon-die"
    if blow.weapon.axe:
        return Ask(blow.who, "damage", blow.dice, Count.SUM, _bonuses_at(blow, victim), needs_faces=may_stick)
    return Ask(blow.who, "damage", blow.dice, Count.FIRST_FACES, blow.flat, needs_faces=may_stick)
