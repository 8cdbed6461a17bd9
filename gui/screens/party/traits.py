"""Attributes and skills: a row of dice, the modifier, and a button to roll."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.desk import Desk
from gui.language import local, signed, tr
from gui.screens.party.dice_row import DiceRow
from gui.screens.party.picking import pick
from gui.theme.palette import colors
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Glyph,
    add_action,
    button,
    column,
    frame,
    grown,
    heading,
    menu_button,
    row,
    text,
)
from gui.widgets.dialogs import CommandDialog
from gui.widgets.explained import Explained
from gui.widgets.inputs import check_box
from gui.wording.chances import percent, trait_chances
from gui.wording.character_text import sorted_skills
from gui.wording.numbers import dice_of, offer_text
from gui.wording.terms import ATTRIBUTES_SHORT, term
from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, KNOWLEDGE
from rules.core.sums import Part
from rules.derived.problems import Problem
from rules.derived.profile import Profile
from rules.dice.chances import chance_of
from rules.dice.die import D12, Die
from rules.sheet.edits import SetTrait
from rules.state.character import Role


def trait_rows(desk: Desk, profile: Profile, problems: list[Problem]) -> QLayout:
    required = {lack.trait: lack.die for problem in problems for lack in problem.lacks}
    faulty = {problem.place for problem in problems}

    def line(trait: str) -> QWidget:
        return _trait_row(
            desk, profile, trait, required.get(trait), marked=trait in required or f"trait:{trait}" in faulty
        )

    add = button(
        tr("Add a skill"),
        lambda: pick("skill", add, desk, profile.character.id),
        "link",
        glyph="plus",
        name="add-skill",
    )
    untrained = menu_button(
        tr("Untrained"), partial(_fill_untrained, desk, profile), "link", glyph="dice", name="untrained"
    )
    common: QWidget = button(
        tr("Common Knowledge"),
        lambda: roll_trait(common, desk, profile, COMMON_KNOWLEDGE),
        "link",
        glyph="dice",
        name="roll:common-knowledge",
    )
    check: QWidget = button(
        tr("A check") + "…",
        lambda: _ask_check(check, desk, profile.character.id),
        "link",
        glyph="dice",
        name="ask-check",
        hint=tr("With a modifier, with help, opposed or in secret"),
    )
    return column(
        row(4, grown(heading(tr("Attributes"), text(tr("click a die to set it"), "muted"))), gap=0),
        2,
        *map(line, ATTRIBUTES),
        frame(row(), "line", height=6),
        8,
        row(4, grown(heading(tr("Skills"), add)), gap=0),
        2,
        *map(line, sorted_skills(profile)),
        4,
        row(common, STRETCH, untrained, STRETCH, None if desk.for_player else check, gap=0),
        gap=0,
    )


def _trait_row(desk: Desk, profile: Profile, trait: str, required: Die | None, *, marked: bool) -> QWidget:
    who, name, die = profile.character.id, local(profile.catalogue.trait_name(trait)), profile.traits.dice[trait]

    def set_to(wanted: Die | None) -> None:
        if wanted or trait not in ATTRIBUTES:
            desk.do(SetTrait(who, trait, wanted))

    dice = DiceRow(name, die, required, set_to)
    dice.setObjectName(f"trait:{trait}")
    modifiers = profile.modifiers(trait)
    tone = "blood" if modifiers.total < 0 else "ice"
    shown = (
        Explained(desk, signed(modifiers.total), name, modifiers, look="bold", tone=tone)
        if modifiers.parts
        else QWidget()
    )
    shown.setFixedWidth(24)
    roll: QWidget = button(
        "",
        lambda: roll_trait(roll, desk, profile, trait),
        "quiet",
        glyph="dice",
        name=f"roll:{trait}",
        hint=tr("Roll {text}", text=name) + f": {trait_chances(profile.ask('', trait))}",
    )
    linked = (
        None if trait in ATTRIBUTES else text(term(ATTRIBUTES_SHORT, profile.catalogue.attribute_of(trait)), "muted")
    )
    beyond = die >= D12 and profile.character.role is not Role.HERO
    more = (
        button("", partial(set_to, die.stepped(1)), "quiet", glyph="plus", name=f"beyond:{trait}", hint=tr("above d12"))
        if beyond
        else None
    )
    warning = Glyph("warning", colors().amber, 16) if marked else None
    pieces = row(Elided(name, "trait"), linked, warning, STRETCH, more, dice, shown, roll, gap=4, margins=(4, 0, 0, 0))
    return frame(pieces, "marked" if marked else "", height=31)


def _fill_untrained(desk: Desk, profile: Profile, menu: QMenu) -> None:
    skills = [
        it
        for it in profile.catalogue.skills.values()
        if not it.barred and it.id not in (KNOWLEDGE, *profile.traits.dice)
    ]
    for skill in sorted(skills, key=lambda it: local(it.name)):
        ask = profile.ask("", skill.id)
        words = f"{local(skill.name)}\t{dice_of(ask)} · {percent(chance_of(ask))}"
        add_action(
            menu, words, partial(roll_trait, menu.parentWidget() or menu, desk, profile, skill.id), f"roll:{skill.id}"
        )


def roll_trait(parent: QWidget, desk: Desk, profile: Profile, trait: str, *parts: Part) -> None:
    """A check of his own. If he has effects that depend on the occasion, those are offered first."""
    from rules.saga.checks.calling import CallCheck  # only now, since it loads the rules of the fight

    who, offered = profile.character.id, profile.offered(trait)
    boxes = [check_box(offer_text(active), name=f"offer:{index}") for index, active in enumerate(offered)]

    def command() -> CallCheck:
        ticked = (active.part for active, box in zip(offered, boxes, strict=True) if box.isChecked())
        return CallCheck(trait, (who,), own_parts=tuple((who, part) for part in (*parts, *ticked)))

    if not offered:
        desk.do(command())
        return
    title = f"{local(profile.catalogue.trait_name(trait))} {dice_of(profile.ask('', trait))}"
    CommandDialog(
        parent, desk, title, [text(tr("What applies this time?"), "muted"), *boxes], tr("Roll"), command
    ).open()


def _ask_check(parent: QWidget, desk: Desk, who: str) -> None:
    from gui.checks.dialog import ask_check

    ask_check(parent, desk, (who,))
