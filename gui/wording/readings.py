"""What the stretches of a stat block became, in words."""

from gui.language import later, local, number, signed, tr
from gui.wording.numbers import gear_facts, plus
from gui.wording.terms import GRADES, say, term
from models.exchange.characters.stat_blocks.block import Section
from models.exchange.characters.stat_blocks.readings import Carried, Live, Name, Number, Reading, Taken, Trait
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Hindrance, Power
from rules.catalogue.marks import harm_name
from rules.state.character import Flaw, KnownPower

SECTIONS: dict[str, str] = {
    Section.NAME: later("Foe's name"),
    Section.ATTRIBUTES: later("Attribute"),
    Section.SKILLS: later("Skill"),
    Section.NUMBERS: later("Derived"),
    Section.EDGES: later("Edge"),
    Section.HINDRANCES: later("Hindrance"),
    Section.POWERS: later("Power"),
    Section.GEAR: later("Gear"),
    Section.ABILITIES: later("Ability"),
    Section.NOTES: later("Text"),
}
_NUMBERS = {
    "pace": later("Pace {value}"),
    "parry": later("Parry {value}"),
    "other-parry": later("or {value}"),
    "toughness": later("Toughness {value}"),
    "armor": later("Armor {value}"),
    "hide": later("Natural armour {value}"),
    "charisma": later("Charisma {value}"),
    "size": later("Size {value}"),
    "run": later("Run d{value}"),
    "power-points": later("Power Points {value}"),
}
DOUBTS = {
    "name-guessed": later("This may not be the name."),
    "wild-card-named": later("It speaks of a Wild Card, but he is taken for an Extra."),
    "no-name": later("No name is printed."),
    "too-long": later("The block is too long, and this was not read."),
    "another-figure": later("This seems to be about somebody else, and was not read."),
    "stated-twice": later("This was stated before, and the first value stands."),
    "no-attribute": later("No attribute with a die was found here."),
    "attribute-missing": later("{name} is not printed, and is taken as d4."),
    "no-die": later("No die from d4 to d12 is printed, so it is taken as d4."),
    "odd-die": later("A skill cannot have this die."),
    "no-skill-die": later("No skill with a die was found here."),
    "second-die": later("Of the two dice the first is taken."),
    "no-number": later("No number was found here."),
    "second-number": later("There is more than one number here. Check the result."),
    "dash-or-minus": later("This may be a dash or a minus."),
    "no-choice": later("{name} needs its weapon or trait, in brackets."),
    "other-numbers": later("Its numbers differ from those of {name}, which plays as in the catalogue."),
    "odd-background": later("The catalogue has no Arcane Background of this kind."),
    "no-such-grade": later("{name} has no such grade in the catalogue."),
    "usual-parameters": later("Not all that it needs is printed, and the rest is as usual."),
    "no-harm": later("It names no kind of harm that is known. Write it as “Immunity (fire)”."),
    "harm-from-prose": later("The kind of harm is taken from a sentence."),
    "double-damage": later("Double or half damage is left to the GM. A bonus, as in “(fire, +4)”, is applied."),
    "no-damage": later("No damage dice were found, so it is left to the GM."),
    "gear-in-prose": later("This is a sentence. Write each thing as “axe (Str+d6)” to give it to him."),
    "damage-in-prose": later("This damage is left to the GM. Write it as “Bite: Str+d6” to make it a weapon."),
    "weapon-from-prose": later("The damage is taken from a sentence."),
    "taken-for": later("Its numbers are those of: {name}."),
    "rest-from-catalogue": later("What is not printed is taken from: {name}."),
    "taken-for-armour": later("It is taken for armour by its bonus."),
    "no-bonus": later("Its Armor is not printed. Add it, as in “(+2)”."),
    "no-count": later("It does not say how many, so he has one."),
    "ammunition-added": later("Ammunition is not counted, so he gets: {item}."),
    "spear-in-one-hand": later("He has a shield, so he holds the spear in one hand."),
    "shield-not-held": later("{name} takes both hands, so his shield is not held and adds nothing to Parry."),
    "brackets-without-armor": later(
        "The number in brackets is taken as Toughness without armour, so Armor is {armor}."
    ),
    "armor-lowered": later("{name} gives Armor {armor}, as printed beside Toughness."),
    "armor-as-hide": later("By the Armor printed beside Toughness, his natural armour is {armor}."),
    "pace-missing": later("Pace is not printed, and is worked out."),
    "parry-missing": later("Parry is not printed, and is worked out."),
    "toughness-missing": later("Toughness is not printed, and is worked out."),
    "parry-unexplained": later(
        "Parry is printed as {printed}, and his entries give {explained}. The printed one stands."
    ),
    "toughness-unexplained": later(
        "Toughness is printed as {printed}, and his entries give {explained}. The printed one stands."
    ),
    "background-added": later("To cast with his skill he gets: {name}."),
    "no-casting-skill": later("He has powers but not the skill {name}, so he casts unskilled."),
    "power-points-missing": later("Power Points are not printed. He has {value}."),
}


def reading_text(reading: Reading, catalogue: Catalogue) -> str:
    """What it became, what is left over, and the doubts, each on its line."""
    lines = ["; ".join(_live_text(it, catalogue) for it in reading.live) or tr("Only text")]
    lines += [tr("Only text: {words}", words=reading.rest)] * bool(reading.rest)
    return "\n".join([*lines, *(say(DOUBTS, it) for it in reading.doubts)])


def _live_text(live: Live, catalogue: Catalogue) -> str:
    match live:
        case Name(name):
            words = name
        case Trait(trait, die, modifier):
            words = f"{local(catalogue.trait_name(trait))} {die}{plus(modifier)}"
            words += (
                "" if catalogue.skill(trait) or catalogue.find_attribute(trait) else " · " + tr("not a skill of Deluxe")
            )
        case Number(key, value):
            words = tr(
                _NUMBERS[key], value=signed(value) if value and key in ("charisma", "size", "hide") else number(value)
            )
        case Taken(edge, choice):
            words = local(catalogue.edge_name(f"{edge.id}:{choice}") if choice or edge.takes else edge.name)
            words += " · " + tr("for the GM to apply") if edge.by_gm and not (edge.effects or edge.coded) else ""
        case Flaw(flaw, grade):
            words = f"{local(catalogue.name_of(Hindrance, flaw))} ({term(GRADES, grade)})"
        case KnownPower(power, _, marks):
            words = ", ".join(map(local, (catalogue.name_of(Power, power), *map(harm_name, marks))))
        case Carried(gear, count):
            marks = gear.weapon.marks if gear.weapon else ()
            name, facts = local(gear.name), dict.fromkeys([*gear_facts(gear), *(local(harm_name(it)) for it in marks)])
            name = tr("{item} ×{count}", item=name, count=count) if count > 1 else name
            words = ": ".join(filter(None, (name, ", ".join(facts))))
    return words
