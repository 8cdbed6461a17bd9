"""The dialogs for a declaration, and for the GM's say in a roll's modifiers."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout

from gui.language import later, tr
from gui.screens.board.steering import Steering
from gui.screens.rulebook.effect_rows import EffectRows
from gui.widgets.basics import STRETCH, Piece, button, text
from gui.widgets.dialogs import CommandDialog, Dialog, form
from gui.widgets.inputs import Choice, check_box, line_edit, spin_box
from gui.wording.numbers import capital, offer_text, reason
from rules.catalogue.entries import Effect, Stat
from rules.combat.timed import AddEffect
from rules.combat.turns.bennies import Declare
from rules.core.facts import Label
from rules.core.sums import Part
from rules.derived.profile import Profile
from rules.state.encounter import Trigger

_TRIGGERS = {
    Trigger.UNSHAKE: later("End Shaken at once"),
    Trigger.RESIST: later("Reroll a failed resisting roll"),
    Trigger.FREE_ATTACK: later("Reroll a missed free attack"),
}
_ACTING_SKILLS = ("fighting", "shooting", "throwing", "taunt", "intimidation")
_SITUATIONAL = (
    *("ganging-up", "unarmed-defender", "several-actions", "running", "off-hand", "min-strength"),
    *("range", "close-range", "through-figures", "into-melee", "darkness", "target-size", "prone"),
)


def ask_declaration(steering: Steering) -> None:
    orders = steering.orders
    kind = Choice[Trigger | None](
        [
            *((trigger, tr(words)) for trigger, words in _TRIGGERS.items()),
            (None, tr("In free words, for the GM to apply")),
        ],
        Trigger.UNSHAKE,
        "kind",
        tr("Declare"),
    )
    words = line_edit("", tr("The player's words"), "words")

    def command() -> Declare:
        return Declare(orders.encounter, orders.chosen, words.text().strip() or kind.currentText(), kind.value)

    CommandDialog(
        steering.view, steering.desk, tr("Declare a Benny out of turn"), [kind, words], tr("Declare"), command
    ).open()


def ask_modifiers(steering: Steering, profile: Profile) -> None:
    manner = steering.orders.next.manner
    dialog = Dialog(steering.view, tr("Modifiers of the next roll"))
    boons = {offer_text(active): active.part for skill in _ACTING_SKILLS for active in profile.offered(skill)}
    offered = {check_box(words, part in manner.added): part for words, part in boons.items()}
    standing = [part.reason for skill in _ACTING_SKILLS for part in profile.modifiers(skill).parts]
    switches = {
        why: check_box(capital(reason(Part(0, why))), why in manner.switched_off, name=f"off:{why}")
        for why in dict.fromkeys([*standing, *_SITUATIONAL])
    }
    grid = QGridLayout()
    for index, switch in enumerate(switches.values()):
        grid.addWidget(switch, *divmod(index, 2))
    value, why = spin_box(0, -99, 99, "modifier"), line_edit("", tr("Cover, darkness, ice underfoot…"), "reason")

    def apply() -> None:
        named = tr("{reason} (the GM)", reason=why.text().strip())
        own = Part(value.value(), Label.same(named) if why.text().strip() else "gm")
        added = (*(part for box, part in offered.items() if box.isChecked()), *([own] if own.value else []))
        switched_off = tuple(why for why, switch in switches.items() if switch.isChecked())
        steering.give(steering.orders.in_manner(replace(manner, added=added, switched_off=switched_off)))
        dialog.accept()

    ok = button(tr("Apply"), apply, "main", name="ok")
    body: list[Piece] = [
        *offered,
        form((tr("Add"), value), (tr("What for"), why)),
        text(tr("Switch off"), "section"),
        grid,
    ]
    dialog.lay_out(body, button(tr("Cancel"), dialog.reject), ok)
    ok.setDefault(True)
    dialog.open()


def ask_effect(steering: Steering) -> None:
    orders, desk = steering.orders, steering.desk
    name, rounds = line_edit("", tr("Poison, a blessing, smoke…"), "name"), spin_box(3, name="rounds")
    rounds.setSpecialValueText(tr("until the fight ends"))
    effects = EffectRows((Effect((Stat.ALL_TRAITS,), -1),), desk.campaign.catalogue)

    def command() -> AddEffect:
        return AddEffect(orders.encounter, orders.chosen, name.text(), effects.value, rounds.value())

    body: list[Piece] = [form((tr("Name"), name), (tr("Rounds"), rounds)), effects, STRETCH]
    dialog = CommandDialog(steering.view, desk, tr("Add a timed effect"), body, tr("Add"), command)
    dialog.setMinimumWidth(720)
    dialog.open()
