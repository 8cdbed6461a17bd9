"""What a catalogue entry takes and gives: its rank, requirements, cost, range and duration."""

from collections.abc import Iterable

from gui.language import local, number, tr
from gui.wording.numbers import gear_facts, summary_of
from gui.wording.terms import EDGE_GROUPS, GRADES, RANKS, term
from rules.catalogue.catalogue import KNOWLEDGE, Catalogue
from rules.catalogue.entries import Edge, Entry, Feature, Gear, Hindrance, Power, Requirement, Skill
from rules.derived.abilities import ABILITY
from rules.derived.traits import ARCANE_BACKGROUND, CHOSEN


def what_it_does(entry: Entry) -> str:
    if isinstance(entry, Gear):
        return " · ".join(gear_facts(entry))
    return local(entry.summary) if isinstance(entry, Power) else summary_of(entry)


def needs_text(needs: Iterable[Requirement], catalogue: Catalogue) -> str:
    return ", ".join(filter(None, (_need_text(need, catalogue) for need in needs)))


def _need_text(need: Requirement, catalogue: Catalogue) -> str:
    die = f"d{need.die}"
    if need.any:
        return tr(" or ").join(_need_text(way, catalogue) for way in need.any)
    if need.wild_card:
        return tr("Wild Card")
    if need.without:
        return tr(
            "no {name}",
            name=catalogue.name_of(Hindrance if need.without in catalogue.hindrances else Edge, need.without),
        )
    if need.edge:
        return tr("an Arcane Background") if need.edge == ARCANE_BACKGROUND else local(catalogue.edge_name(need.edge))
    if need.trait == CHOSEN:
        return tr("a trait at {die}", die=die)
    if need.trait == KNOWLEDGE:
        return tr("%n Knowledge skill(s) at {die}", count=need.count, die=die)
    return f"{local(catalogue.trait_name(need.trait))} {die}" if need.trait else ""


def cost_text(power: Power) -> str:
    costs = [power.cost_of(working) for working in power.workings] or [power.cost]
    return tr("{cost} PP", cost="–".join(map(str, sorted({min(costs), max(costs)}))))


def entry_facts(entry: Entry, catalogue: Catalogue) -> dict[str, str]:
    """Under their headings, and only those that it has."""
    facts = {}
    if isinstance(entry, Power) or (isinstance(entry, Edge) and entry.group != ABILITY):
        facts[tr("Rank")] = term(RANKS, entry.rank)
    if isinstance(entry, Skill):
        facts[tr("Attribute")] = local(catalogue.trait_name(entry.attribute))
    if isinstance(entry, Hindrance):
        facts[tr("Grade")] = " / ".join(term(GRADES, grade) for grade in entry.grades)
    if isinstance(entry, Feature | Skill):
        facts[tr("Requirements")] = needs_text(entry.needs, catalogue)
    if isinstance(entry, Edge):
        facts[tr("Kind")] = term(EDGE_GROUPS, entry.group)
        facts[tr("Taken")] = {"each-rank": tr("once a rank"), "freely": tr("any number of times")}.get(entry.repeat, "")
    if isinstance(entry, Power):
        facts[tr("Cost")] = cost_text(entry)
        facts[tr("Range")] = local(entry.range)
        facts[tr("Duration")] = local(entry.lasts)
        facts[tr("Targets")] = tr("up to {count}", count=entry.targets) if entry.targets > 1 else ""
        focus = [tr("{name} at hand", name=catalogue.item(entry.focus).name)] if entry.focus else []
        facts[tr("Requirements")] = ", ".join((tr("an Arcane Background"), *focus))
    if isinstance(entry, Gear):
        facts[tr("Price")] = f"{number(entry.cost)} {tr('coins')}"
        facts[tr("Weight")] = f"{number(entry.kg)} {tr('kg')}"
    return {title: words for title, words in facts.items() if words}


def facts_line(entry: Entry, catalogue: Catalogue) -> str:
    return " · ".join(f"{title}: {words}" for title, words in entry_facts(entry, catalogue).items())


def facts_in_short(entry: Entry, catalogue: Catalogue) -> str:
    """Without the headings, for a table's cell."""
    left_out = (tr("Kind"), tr("Taken"), tr("Targets"), *([tr("Requirements")] if isinstance(entry, Power) else []))
    return " · ".join(words for title, words in entry_facts(entry, catalogue).items() if title not in left_out)
