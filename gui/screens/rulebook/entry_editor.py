"""The dialog that makes or changes one catalogue entry."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import later, local, tr
from gui.screens.rulebook.effect_rows import EffectRows, NeedRows
from gui.screens.rulebook.fields import Fields
from gui.screens.rulebook.gear_fields import GearFields
from gui.widgets.basics import grown, scrolling_column
from gui.widgets.dialogs import CommandDialog
from gui.wording.terms import EDGE_GROUPS, GRADES, RANKS, term
from rules.catalogue.catalogue import ATTRIBUTES, Catalogue
from rules.catalogue.entries import Edge, Entry, Feature, Gear, Grade, Hindrance, Power, Rank, Rune, Skill
from rules.catalogue.names import slug
from rules.core.facts import Label
from rules.rulebook.edits import SetEntry

_REACHES = {
    "self": later("himself"),
    "touch": later("touch"),
    "smarts": later("Smarts"),
    "twice-smarts": later("Smarts × 2"),
    "sight": later("as far as he sees"),
    "ranged": later("12/24/48"),
    "far": later("24/48/96"),
}


def _with_effects(power: Power, rows: EffectRows) -> dict[str, object]:
    return {"workings": (replace(power.workings[0], effects=rows.value), *power.workings[1:])}


def _blank(shape: type[Entry]) -> Entry:
    return Skill(id="", name=Label(), attribute="smarts") if shape is Skill else shape(id="", name=Label())


def _free_id(name: Label, section: str, catalogue: Catalogue) -> str:
    stem = slug(name.en or name.ru)
    candidates = (stem + f"-{number}" * (number > 1) for number in count(1))
    return (
        next(it for it in candidates if not catalogue.entry(section, it) and not catalogue.find_attribute(it))
        if stem
        else ""
    )


def entry_fields(entry: Entry, catalogue: Catalogue) -> Fields:
    fields = Fields(entry)
    fields.label("name", tr("Name"))
    fields.label("summary", tr("What it does"))
    if isinstance(entry, Skill):
        fields.choice("attribute", tr("Attribute"), [(key, local(name)) for key, name in ATTRIBUTES.items()])
    if isinstance(entry, Edge | Power):
        fields.choice("rank", tr("Rank"), [(rank, term(RANKS, rank)) for rank in Rank])
    if isinstance(entry, Edge):
        fields.choice(
            "group", tr("Kind"), [(key, term(EDGE_GROUPS, key)) for key in dict.fromkeys([*EDGE_GROUPS, entry.group])]
        )
        fields.choice(
            "repeat",
            tr("Taken"),
            [("never", tr("once")), ("each-rank", tr("once a rank")), ("freely", tr("any number of times"))],
        )
    if isinstance(entry, Hindrance):
        grades = [(Grade.MINOR,), (Grade.MAJOR,), (Grade.MINOR, Grade.MAJOR)]
        fields.choice("grades", tr("Grade"), [(it, " / ".join(term(GRADES, grade) for grade in it)) for it in grades])
    if isinstance(entry, Power):
        fields.whole("cost", tr("Power Points"))
        fields.label("range", tr("Range"))
        fields.label("lasts", tr("Lasts"))
        fields.choice("reach", tr("Reach on the board"), [(key, tr(words)) for key, words in _REACHES.items()])
        fields.whole("rounds", tr("Rounds"))
        fields.whole("upkeep", tr("Upkeep"))
        for first in entry.workings[:1]:
            rows = EffectRows(first.effects, catalogue)
            fields.part(rows, partial(_with_effects, entry, rows))
    if isinstance(entry, Gear):
        fields.amount("cost", tr("Price"))
        fields.amount("kg", tr("kg"))
        use = GearFields(entry, catalogue)
        fields.part(use, use.values)
    if isinstance(entry, Feature | Skill):
        needs = NeedRows(entry.needs, catalogue)
        fields.part(needs, lambda: {"needs": needs.value})
    if isinstance(entry, Feature | Gear):
        effects = EffectRows(entry.effects, catalogue)
        fields.part(effects, lambda: {"effects": effects.value})
    if isinstance(entry, Feature):
        fields.flag("by_gm", tr("Some of it is for the GM to apply"))
    if not isinstance(entry, Rune):
        fields.flag("barred", tr("Barred: not of the age"))
    return fields


def edit_entry(
    parent: QWidget,
    desk: Desk,
    shape: type[Entry],
    entry: Entry | None,
    saved: Callable[[Entry], object] | None = None,
    *,
    as_new: bool = False,
) -> None:
    """With `as_new`, the entry is only the pattern for another: a named sword, say."""
    catalogue = desk.campaign.catalogue
    start = replace(entry, id="", aliases=(), rule=None) if entry and as_new else entry or _blank(shape)
    fields = entry_fields(start, catalogue)

    def edited() -> Entry:
        made = replace(start, **fields.values())
        return replace(made, id=made.id or _free_id(made.name, made.section, catalogue))

    title = local(start.name) if start.id else tr("New entry")
    body = [grown(scrolling_column(fields))]
    dialog = CommandDialog(
        parent, desk, title, body, tr("Save"), lambda: SetEntry(edited()), lambda: saved and saved(edited())
    )
    dialog.fit_to(760, 640 if isinstance(start, Feature | Gear | Power) else 420)
    dialog.open()
