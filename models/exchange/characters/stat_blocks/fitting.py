"""Making a foe's numbers come out as printed, and saying what had to be added for that."""

from collections.abc import Sequence
from math import ceil

from models.exchange.characters.stat_blocks.readings import Carried, Live, Number, Trait
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge, Effect, Entry, Gear, Stat
from rules.catalogue.names import slug
from rules.catalogue.versions import original, version_of
from rules.core import limits
from rules.core.facts import Label, Phrase, phrase
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.dice.die import D12
from rules.state import pack
from rules.state.character import Character, Item

_LEAST_TOUGHNESS = 2


class Fitting:
    """Whatever his entries do not explain becomes the GM's own modifier."""

    def __init__(self, character: Character, catalogue: Catalogue, live: Sequence[Live]) -> None:
        self.character, self._catalogue, self._live = character, catalogue, live
        self._numbers = {it.key: it.value for it in live if isinstance(it, Number)}
        self.entries: list[Entry] = []
        self.doubts: list[Phrase] = []

    def fit(self) -> None:
        self._tweak(Stat.SIZE, self._numbers.get("size", 0))
        self._attributes()
        self._ammunition()
        self._spear_and_shield()
        if (profile := self._profile).load_penalty:  # his printed rolls have none
            usual = profile.load_limit / max(1, profile.setting(Stat.LOAD_LIMIT, 100))
            self._tweak(Stat.LOAD_LIMIT, min(ceil(profile.load / usual), limits.NUMBER))
        self._armor()
        self._match("toughness", Stat.TOUGHNESS, self._profile.toughness.total)
        self._parry()
        self._match("pace", Stat.PACE, self._profile.pace.total)
        if "charisma" in self._numbers:
            self._tweak(Stat.CHARISMA, self._numbers["charisma"] - self._profile.charisma.total)
        if self._numbers.get("run") not in (None, *self._profile.run.dice):
            self._tweak(Stat.RUN_DIE, self._numbers["run"])
        self._magic()
        self._modifiers()

    @property
    def _profile(self) -> Profile:
        return Profile(self.character, self._catalogue)

    def _tweak(self, stat: Stat, value: int) -> None:
        build = self.character.build
        if value:
            self.character = replace(self.character, build=replace(build, tweaks={**build.tweaks, str(stat): value}))

    def _match(self, key: str, stat: Stat, explained: int) -> None:
        if key not in self._numbers:
            self.doubts.append(phrase(f"{key}-missing"))
        elif missing := self._numbers[key] - explained:
            self._tweak(stat, missing)
            if stat is not Stat.PACE:  # every beast has its own
                self.doubts.append(phrase(f"{key}-unexplained", printed=self._numbers[key], explained=explained))

    def _own(self, entry: Entry) -> str:
        self.entries.append(version_of(entry))
        self._catalogue = self._catalogue.with_entries(self.entries[-1:])
        return self.entries[-1].id

    def _swap(self, item: Item, gear: Gear) -> None:
        self.character = pack.with_item(self.character, replace(item, gear=self._own(gear)))

    def _take(self, edge: str) -> None:
        build = self.character.build
        self.character = replace(self.character, build=replace(build, edges=(*build.edges, edge)))

    def _attributes(self) -> None:
        """What Elderly and the like do to them is already in the printed ones."""
        profile, build, attributes = self._profile, self.character.build, {}
        for name, printed in build.attributes.items():
            trial = replace(self.character, build=replace(build, attributes={**build.attributes, name: D12}))
            attributes[name] = printed.stepped(D12.step - profile.of(trial).attribute(name).step)
        skills = {name: die.stepped(die.step - profile.traits.dice[name].step) for name, die in build.skills.items()}
        self.character = replace(self.character, build=replace(build, attributes=attributes, skills=skills))

    def _ammunition(self) -> None:
        items = list(self.character.items)
        weapons = (self._catalogue.item(item.gear).weapon for item in self.character.items)
        for ammo in dict.fromkeys(weapon.ammo for weapon in weapons if weapon and weapon.ammo):
            if not any(item.gear == ammo and item.count > 1 for item in items):
                quiver = Item(max(item.id for item in items) + 1, ammo, count=pack.A_QUIVER)
                items = [*(item for item in items if item.gear != ammo), quiver]
                self.doubts.append(phrase("ammunition-added", item=self._catalogue.item(ammo).name, count=quiver.count))
        self.character = replace(self.character, items=tuple(items))

    def _spear_and_shield(self) -> None:
        """The catalogue's spear takes both hands, but one who is printed with a shield holds it in one."""
        profile = self._profile
        shield = next((item for item in self.character.items if profile.gear(item).shield), None)
        if not shield or profile.shield or not profile.hands:
            return
        gear = profile.gear(profile.hands[0])
        if original(gear.id) == "spear" and gear.weapon:
            self._swap(profile.hands[0], replace(gear, weapon=replace(gear.weapon, two_hands=False)))
            self.character = pack.equip(self.character, shield, self._catalogue)
            self.doubts.append(phrase("spear-in-one-hand"))
        else:
            self.doubts.append(phrase("shield-not-held", name=profile.item_name(profile.hands[0])))

    def _armor(self) -> None:
        profile, hide = self._profile, self._numbers.get("hide", 0)
        if armor := self._numbers.get("armor"):
            rest = self._numbers["toughness"] - armor
            bare, listed = profile.bare_toughness.total, profile.armor.total + hide
            # Some books put Toughness without armour in the brackets.
            if (
                armor > rest >= 0
                and armor != listed
                and rest < bare
                and (rest == listed or armor >= bare or rest < _LEAST_TOUGHNESS)
            ):
                self.doubts.append(phrase("brackets-without-armor", armor=rest))
                armor = rest
            if (
                armor < profile.armor.total
                and (coat := profile.worn_on("torso"))
                and (worn := profile.gear(coat).armor)
            ):
                self._swap(coat, replace(profile.gear(coat), armor=replace(worn, bonus=armor)))
                self.doubts.append(phrase("armor-lowered", name=profile.item_name(coat), armor=armor))
            elif (left := armor - profile.armor.total) != hide:
                self.doubts.append(phrase("armor-as-hide", armor=left))
            hide = armor - self._profile.armor.total
        self._tweak(Stat.ARMOR, hide)

    def _parry(self) -> None:
        """The book counted a shield by its own table. That comes off, and the house rules' bonus goes on."""
        profile = self._profile
        explained = profile.parry_without_shield.total
        if not profile.shield and self._numbers.get("other-parry") == explained:
            return  # "6 (5 with the great axe)", and that is what he holds
        shields = (it for it in self._live if isinstance(it, Carried) and it.gear.shield)
        if (shield := next(shields, None)) and shield.gear.shield:
            over = self._numbers.get("parry", explained) - explained
            most = shield.gear.shield.bonus if shield.printed_parry is None else shield.printed_parry
            if profile.shield and over == profile.shield_bonus.total:
                most = over  # it was written for this campaign
            explained += min(max(0, over), most) if over >= 0 else most * bool(profile.shield)
        self._match("parry", Stat.PARRY, explained)

    def _magic(self) -> None:
        profile = self._profile
        if profile.build.powers and not profile.arcane_skill and not profile.traits.die(profile.casting_skill):
            backgrounds = (it for it in self._catalogue.edges.values() if profile.traits.die(it.arcane_skill))
            if background := next(backgrounds, None):
                self._take(background.id)
                self.doubts.append(phrase("background-added", name=background.name))
            else:
                self.doubts.append(phrase("no-casting-skill", name=self._catalogue.trait_name(profile.casting_skill)))
        if "power-points" in self._numbers:
            self._tweak(Stat.POWER_POINTS, self._numbers["power-points"] - self._profile.power_points)
        elif profile.build.powers:
            self.doubts.append(phrase("power-points-missing", value=self._profile.power_points))

    def _modifiers(self) -> None:
        """`Notice d6+2` may be his Alertness, written out. What is not becomes an ability of its own."""
        for trait in (it for it in self._live if isinstance(it, Trait) and it.modifier):
            if missing := trait.modifier - self._profile.standing(trait.id).total:
                name, sign = self._catalogue.trait_name(trait.id), f"{missing:+}".replace("-", "−")
                label = Label(f"{name.en} {sign}", f"{name.ru} {sign}")
                self._take(
                    self._own(
                        Edge(id=slug(label.en), name=label, group="ability", effects=(Effect((trait.id,), missing),))
                    )
                )
