"""Every number that follows from a character, each with its reasons."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import ceil
from typing import Any

from rules.catalogue.catalogue import COMMON_KNOWLEDGE, Catalogue
from rules.catalogue.entries import Gear, Hindrance, Rank, Stat
from rules.core.facts import Label, Named
from rules.core.sums import NOTHING, Part, Sum
from rules.core.values import copier
from rules.derived.effects import DEBTOR, ActiveEffect, edge_effects, effects_of
from rules.derived.memo import derived, remembered
from rules.derived.traits import hindrance_effects, rank_at
from rules.dice.die import D4, Die
from rules.dice.roll import Ask, Count
from rules.state import pack
from rules.state.character import PARALYSED, Character, Item, Place, Role, Timed
from rules.state.wounds import regenerable

BONDS, BLINDED = "entangle", "blinded"  # keys of timed effects
STARTING_FUNDS = Decimal(700)
_KG_A_STRENGTH_POINT = Decimal("2.5")
_BASE_PACE = 6
_RUN_DIE = 6
_WILD_DIE = 6
_UNSKILLED = -2
_A_STUCK_THING = -2
_HANDS = (Place.HAND, Place.OFF_HAND)
_CHARMING_SKILLS = ("persuasion", "streetwise")


class Profile:
    """A read-only view of one character. `owes` is whether he has an unpaid loan."""

    __slots__ = (
        "abilities", "blinded", "bound", "build", "catalogue", "character", "debtor", "effects", "hands", "known",
        "name", "owes", "shield", "traits",
    )  # fmt: skip

    def __init__(self, character: Character, catalogue: Catalogue, *, owes: bool = False) -> None:
        self.character = character
        self.catalogue = catalogue
        self.name = character.name
        self.build = character.build
        self.owes = owes
        picked = any(flaw.id == DEBTOR for flaw in self.build.hindrances)
        self.debtor = owes or (picked and not character.debt_paid)
        in_use = (item.gear for item in character.items if item.held or item.place is Place.WORN)
        self.effects = effects_of(
            self.build,
            catalogue,
            tuple(injury.kind for injury in character.injuries),
            tuple(gear for gear in in_use if catalogue.item(gear).effects),
            character.timed,
            self.debtor,
        )
        self.traits = self.effects.traits
        self.abilities = self.effects.abilities
        self.known: dict[object, Any] = {}
        self._look_in_hands()
        self.blinded, bonds = self.under(BLINDED), self.under(BONDS)
        self.bound = bool(bonds and bonds.raised)
        """Entangled with a raise: he cannot move, or use a skill of Agility or Strength."""

    def _look_in_hands(self) -> None:
        self.hands = tuple([it for place in _HANDS for it in self.character.items if it.place is place])
        """What he holds, the weapon before the shield."""
        self.shield = next((item for item in self.hands if self.gear(item).shield), None)

    def of(self, changed: Character) -> "Profile":
        """The same view of a changed character, for previews."""
        return Profile(changed, self.catalogue, owes=self.owes)

    def worn_by(self, character: Character) -> "Profile":
        """For one who differs only in what no number depends on, such as being Shaken or a dent in his shield."""
        twin = _copy(self)
        twin.character, twin.name = character, character.name
        if character.items is not self.character.items:
            twin._look_in_hands()
        return twin

    @property
    def named(self) -> Named:
        return self.character.named

    @property
    def rank(self) -> Rank:
        return rank_at(self.build.xp)

    @property
    def rank_to_qualify(self) -> Rank:
        """Only heroes earn their ranks: anyone else may have whatever the GM gives him."""
        return self.rank if self.character.role is Role.HERO else Rank.LEGENDARY

    # Effects

    @remembered
    def active(self, target: str) -> Sequence[ActiveEffect]:
        """The effects on a trait or a `Stat` that apply by themselves."""
        return [
            it
            for it in self.effects.on(target)
            if not it.effect.when and not (it.effect.unencumbered and self.load_penalty)
        ]

    @remembered
    def parts(self, target: str, choice: str | None = None) -> Sequence[Part]:
        if target not in self.effects.by_target:
            return ()
        return [active.part for active in self.active(target) if choice in (None, active.choice)]

    @remembered
    def bonus(self, stat: Stat) -> int:
        return sum(part.value for part in self.parts(stat))

    @remembered
    def setting(self, stat: Stat, default: int = 0, choice: str | None = None) -> int:
        """A value that effects set. One that is worse than the default beats a better one: Lame over Fleet-Footed."""
        values = [part.value for part in self.parts(stat, choice)] or [default]
        return min(values) if min(values) < default else max(values)

    def level(self, edge: str) -> int:
        """0 without this Edge, 1 with it, and 2 with its improved form."""
        return self.effects.levels.get(edge, 0)

    def edge_part(self, edge: str, value: int, *, needed: bool = True) -> Part:
        """A modifier named after an Edge. It is nothing if he needs the Edge for it and has not got it."""
        if value and (not needed or edge in self.effects.levels):
            return Part(int(value), self.catalogue.edge_name(edge))
        return NOTHING

    def under(self, key: str) -> Timed | None:
        timed = self.character.timed
        return next((effect for effect in timed if effect.key == key), None) if timed else None

    @property
    def helpless(self) -> Timed | None:
        """What keeps him from doing anything at all."""
        return self.under("slumber") or self.under(PARALYSED) if self.character.timed else None

    @property
    def regenerates(self) -> bool:
        """Whether Fast Regeneration has anything to heal now."""
        return "fast-regeneration" in self.effects.levels and bool(regenerable(self.character))

    @property
    def sickliness(self) -> list[Part]:
        """What Anemic does to Vigor against Fatigue, poison and disease."""
        anemic = self.catalogue.name_of(Hindrance, "anemic")
        return [active.part for active in self.offered("vigor") if active.source == anemic]

    def offered(self, trait: str) -> list[ActiveEffect]:
        """The conditional effects that the GM may switch on for a roll of this trait."""
        return [active for target in self._targets(trait) for active in self.effects.on(target) if active.effect.when]

    def _targets(self, trait: str) -> Iterator[str]:
        yield trait
        yield Stat.ALL_TRAITS
        if trait == COMMON_KNOWLEDGE:
            yield "smarts"
        if trait in _CHARMING_SKILLS:
            yield Stat.CHARISMA

    # Rolls

    def attribute(self, attribute: str) -> Die:
        return self.traits.dice[attribute]

    def standing(self, trait: str) -> Sum:
        """A trait's modifier from Edges, Hindrances, load and Charisma."""
        parts = [part for target in self._targets(trait) for part in self.parts(target)]
        if self.catalogue.attribute_of(trait) in ("agility", "strength"):
            parts.append(Part(self.load_penalty, "load", 33))
        return Sum.of(*parts)

    @derived
    def wound_penalty(self) -> Part:
        return Part(-max(0, self.character.wounds - self.bonus(Stat.WOUND_PENALTY)), "wounds")

    @remembered
    def modifiers(self, trait: str) -> Sum:
        """All that goes on a roll of this trait as things stand."""
        die = self.traits.die(trait)
        if die:
            training = Part(die.plus, "above-d12")
        else:
            knack = self.bonus(Stat.UNSKILLED_SMARTS) if self.catalogue.attribute_of(trait) == "smarts" else 0
            training = Part(min(0, _UNSKILLED + knack), "unskilled")
        fatigue = Part(-self.character.fatigue, "fatigue")
        return Sum.of(training, *self.standing(trait).parts, self.wound_penalty, fatigue)

    def ask(self, name: str, trait: str, *parts: Part) -> Ask:
        """A roll of this trait, with the Wild Die if he has one."""
        dice, modifiers, label = self._rolling(trait)
        return Ask(self.character.id, name, dice, Count.BEST, modifiers.plus(*parts), label)

    @remembered
    def _rolling(self, trait: str) -> tuple[tuple[int, ...], Sum, Label]:
        dice: tuple[int, ...] = ((self.traits.die(trait) or D4).sides,)
        if self.build.wild_card:
            dice += (self.setting(Stat.WILD_DIE, _WILD_DIE, trait),)
        return dice, self.modifiers(trait), self.catalogue.trait_name(trait)

    # Gear

    def gear(self, item: Item) -> Gear:
        return self.catalogue.item(item.gear)

    def item_name(self, item: Item) -> Label:
        return pack.item_name(item, self.catalogue)

    @derived
    def shield_bonus(self) -> Sum:
        """House rules 1 and 10. It may be a penalty."""
        if not self.shield or not (table := self.gear(self.shield).shield):
            return Sum()
        stuck = Part(_A_STUCK_THING * len(self.shield.stuck), "stuck", 10)
        return Sum.of(Part(2 * table.bonus, self.item_name(self.shield), 1), stuck)

    @derived
    def shield_armor(self) -> Part:
        table = self.gear(self.shield).shield if self.shield else None
        return Part(table.armor if table else 0, "shield", 2)

    def durability_left(self, shield: Item) -> int:
        return max(0, self.gear(shield).durability - shield.damage)

    def too_weak_for(self, gear: Gear) -> bool:
        """Whether a melee weapon's die is above his Strength, which caps it and costs its Parry and Reach."""
        return bool(
            gear.weapon and not gear.natural and max(gear.weapon.dice, default=0) > self.attribute("strength").sides
        )

    @remembered
    def worn_on(self, place: str) -> Item | None:
        """The best armour over the torso, head, arms or legs."""
        worn = {
            item: armor
            for item in self.character.items
            if item.place is Place.WORN and (armor := self.gear(item).armor)
        }
        covering = (
            item for item, armor in worn.items() if armor.covers == place or (armor.limbs and place in ("arms", "legs"))
        )
        return max(covering, key=lambda item: worn[item].bonus, default=None)

    @derived
    def load(self) -> Decimal:
        carried = (item for item in self.character.items if item.place is not Place.SHIP)
        return sum((self.gear(item).kg * item.count for item in carried), Decimal(0))

    @derived
    def load_limit(self) -> Decimal:
        strength = self.attribute("strength")
        # Not `setting`: that asks about the load.
        share = max((active.effect.value for active in self.effects.on(Stat.LOAD_LIMIT)), default=100)
        return _KG_A_STRENGTH_POINT * (strength.sides + strength.plus) * max(1, share) / 100

    @derived
    def load_penalty(self) -> int:
        return -max(0, ceil(self.load / self.load_limit) - 1)

    # Derived numbers

    @derived
    def parry_without_shield(self) -> Sum:
        fighting = self.traits.die("fighting")
        parts = [Part(2, "base"), Part(fighting.half if fighting else 0, "half-fighting"), *self.parts(Stat.PARRY)]
        for item in self.hands:
            gear = self.gear(item)
            if gear.weapon and (gear.weapon.parry < 0 or not self.too_weak_for(gear)):
                parts.append(Part(gear.weapon.parry, self.item_name(item)))
            if gear.weapon and gear.weapon.improvised and not self.level("improvisational-fighter"):
                parts.append(Part(-1, "improvised"))
        return Sum.of(*parts)

    @property
    def parry(self) -> Sum:
        if self.blinded:
            return Sum.of(Part(2, self.blinded.name))
        return self.parry_without_shield.plus(*self.shield_bonus.parts)

    @remembered
    def armor_on(self, place: str) -> Sum:
        """The shield aside. Hide and powers cover all of him, and a power is a layer: the better one counts."""
        item = self.worn_on(place)
        worn = self.gear(item).armor if item else None
        layers = [it for it in self.active(Stat.ARMOR) if it.of_power and it.effect.value > 0]
        others = (it.part for it in self.active(Stat.ARMOR) if it not in layers)
        own = Sum.of(*([Part(worn.bonus, self.item_name(item))] if worn and item else []), *others)
        return max((own, *(Sum.of(it.part) for it in layers)), key=lambda layer: layer.total)

    @derived
    def armor(self) -> Sum:
        return self.armor_on("torso")

    @derived
    def bare_toughness(self) -> Sum:
        body = Sum.of(Part(2, "base"), Part(self.attribute("vigor").half, "half-vigor"))
        return body.plus(*self.parts(Stat.SIZE), *self.parts(Stat.TOUGHNESS))

    @derived
    def toughness(self) -> Sum:
        return self.bare_toughness.plus(*self.armor.parts)

    @derived
    def pace(self) -> Sum:
        load = Part(self.load_penalty, "load", 33)
        pace = Sum.of(Part(_BASE_PACE, "base"), *self.parts(Stat.PACE), load, self.wound_penalty).at_least(1, 33)
        haste = next((it for it in self.character.timed if it.doubles_pace), None)
        return pace.plus(Part(pace.total, haste.name)) if haste else pace

    @property
    def run(self) -> Ask:
        load = Sum.of(Part(self.load_penalty, "load", 33))
        return Ask(self.character.id, "run", (max(2, self.setting(Stat.RUN_DIE, _RUN_DIE)),), Count.PLAIN, load)

    @property
    def charisma(self) -> Sum:
        return Sum.of(*self.parts(Stat.CHARISMA))

    # Magic

    @property
    def arcane_skill(self) -> str | None:
        edges = map(self.catalogue.edge, self.traits.edges)
        return next((edge.arcane_skill for edge in edges if edge and edge.arcane_skill), None)

    @property
    def casting_skill(self) -> str:
        """A monster may know powers without an Arcane Background."""
        return self.arcane_skill or "spellcasting"

    @property
    def power_points(self) -> int:
        return max(0, self.bonus(Stat.POWER_POINTS) - self.character.power_spent)

    # Money

    @derived
    def starting_funds(self) -> Decimal:
        """House rule 38. Only the Edges taken at creation scale it."""
        effects = [active.effect for active in edge_effects(self.build.edges, self.catalogue)]
        effects += [effect for _, effect in hindrance_effects(self.build, self.catalogue)]
        shares = [Decimal(1), *(Decimal(effect.value) / 100 for effect in effects if Stat.FUNDS in effect.on)]
        return STARTING_FUNDS * (max(shares) * min(shares) + self.build.extra_funds)

    @derived
    def funds(self) -> Decimal:
        return self.starting_funds + sum(coin.amount for coin in self.character.ledger)


_copy = copier(Profile, Profile.__slots__)
