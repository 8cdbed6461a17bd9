"""The menus that keep the rarer actions out of the way: how to attack, manoeuvres, and powers."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QMenu

from gui.language import later, local, signed, tr
from gui.screens.board.figure.menu_tips import explain_menu
from gui.screens.board.map.orders import NextAction
from gui.screens.board.steering import Steering
from gui.widgets.basics import add_action, button
from gui.widgets.dialogs import Dialog
from gui.widgets.inputs import Choice
from gui.wording.character_text import item_text
from gui.wording.numbers import REASONS, capital
from gui.wording.terms import short_name, term
from rules.catalogue.catalogue import ATTRIBUTES, KNOWLEDGE
from rules.catalogue.entries import Power, Working
from rules.combat.attack.plan import way_of
from rules.combat.magic.casting import CAST
from rules.combat.magic.choices import can_lend, is_lendable, powers_in_force
from rules.combat.magic.divination import POWER
from rules.combat.orders.walking_up import within_reach
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import Action, Menu, actions
from rules.engine.commands import FigureCommand
from rules.engine.manner import CALLED_PENALTIES, COVER, Called, Flurry, Manner
from rules.state.character import Item
from rules.state.encounter import Figure

_FLURRIES = {
    Flurry.FRENZY: later("Frenzy: two dice"),
    Flurry.RAPID: later("Rapid attack: three dice at −4"),
    Flurry.SWEEP: later("Sweep: everyone adjacent"),
}
_COVERS = {
    "light": later("Light cover"),
    "medium": later("Medium cover"),
    "heavy": later("Heavy cover"),
    "near-total": later("Near-total cover"),
}
_SHARING_EDGES = ("common-bond", "natural-leader", "beast-bond")


def _choices(manner: Manner) -> dict[str, tuple[str, Manner, bool]]:
    """By name: each one's words, the manner with it switched, and whether it is on."""
    choices = {}
    for called, penalty in CALLED_PENALTIES.items():
        on = manner.called is called
        choices[f"called:{called}"] = (
            f"{capital(term(REASONS, f'called-{called}'))} {signed(penalty)}",
            replace(manner, called=None if on else called),
            on,
        )
    for flurry, words in _FLURRIES.items():
        on = manner.flurry is flurry
        choices[f"flurry:{flurry}"] = (tr(words), replace(manner, flurry=None if on else flurry), on)
    choices["blow:nonlethal"] = (
        tr("To knock out, not to kill"),
        replace(manner, nonlethal=not manner.nonlethal),
        manner.nonlethal,
    )
    choices["blow:touch"] = (tr("Only a touch +2"), replace(manner, touch=not manner.touch), manner.touch)
    choices["hands:one"] = (
        tr("No attack with the other hand"),
        replace(manner, one_hand=not manner.one_hand),
        manner.one_hand,
    )
    choices["target:drop"] = (tr("The Drop +4"), replace(manner, drop=not manner.drop), manner.drop)
    for key, cover in COVER.items():
        on = manner.cover == cover
        choices[f"target:{key}"] = (
            f"{tr(_COVERS[key])} {signed(-cover)}",
            replace(manner, cover=0 if on else cover),
            on,
        )
    return choices


def manner_words(manner: Manner) -> list[str]:
    return [words for words, _, on in _choices(manner).values() if on] if manner != Manner() else []


def fill_manner_menu(steering: Steering, profile: Profile, menu: QMenu) -> None:
    orders = steering.orders
    arm = arms.ready_arm(profile, orders.next.item)
    missile = not arm or way_of(arm, orders.next.manner).missile
    unfit = {
        f"called:{Called.WEAK_SPOT}",
        *([] if profile.level("two-fisted") else ["hands:one"]),
        *(f"flurry:{it}" for it in (Flurry.FRENZY, Flurry.SWEEP) if not profile.level(it)),
    }
    choices = [
        it
        for it in _choices(orders.next.manner).items()
        if it[0] not in unfit and not (missile and it[0].startswith(("flurry", "blow")))
    ]
    for _, group in groupby(choices, lambda choice: choice[0].partition(":")[0]):
        for name, (words, switched, on) in group:
            add_action(menu, words, partial(steering.give, orders.in_manner(switched)), name, checked=on)
        menu.addSeparator()
    explain_menu(menu, steering.desk.campaign)


def _listed_in(part: Menu, scene: Scene, who: str) -> list[Action[Any]]:
    """Those that have a point for him now."""
    listed = (it for it in actions().values() if it.menu is part and it.is_available(scene, who))
    return sorted(listed, key=lambda it: local(it.name))


def item_offers(
    steering: Steering, scene: Scene, who: str, action: Action[Any]
) -> list[tuple[str, Item, FigureCommand]]:
    """Each thing within his reach that it could be done with: its words, and the command."""
    offers = []
    for owner, item in action.items(scene, who):
        command = action.make(scene.encounter.id, who, [owner], item.id, steering.orders.next.manner)
        words = item_text(scene.profile(owner), item)
        if within_reach(scene, command):
            offers.append((f"{words} ({short_name(scene.name(owner))})" if action.target else words, item, command))
    return offers


def add_declared(steering: Steering, scene: Scene, who: str, part: Menu, menu: QMenu) -> None:
    """An action that must be told a thing or a choice gets a submenu of them."""
    for action in _listed_in(part, scene, who):
        name, wanted = local(action.name), steering.orders.next
        choice = next((it for it in action.options if it.offered), None)
        if action.item:
            offers = item_offers(steering, scene, who, action)
            entries = [(words, partial(steering.order, it), f"{action.verb}:{item.gear}") for words, item, it in offers]
            add_submenu(menu, name, entries)
        elif choice and choice.offered:
            entries = [
                (
                    local(label),
                    partial(steering.begin, wanted.to(action, name, options={choice.field: value})),
                    str(value),
                )
                for value, label in choice.offered(scene, who).items()
            ]
            add_submenu(menu, name, entries)
        else:
            add_action(menu, name, partial(steering.begin, wanted.to(action, name)), action.verb)
    explain_menu(menu, scene.campaign)


def add_submenu(menu: QMenu, title: str, entries: Iterable[tuple[str, Callable[[], object], str]]) -> None:
    if listed := list(entries):
        inner = menu.addMenu(title)
        for words, chosen, name in listed:
            add_action(inner, words, chosen, name)


def fill_manoeuvre_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    for part in (Menu.STANCES, Menu.CONTESTS, Menu.MANOEUVRES):
        add_declared(steering, scene, figure.id, part, menu)
        menu.addSeparator()


def fill_power_menu(steering: Steering, scene: Scene, figure: Figure, menu: QMenu) -> None:
    profile = scene.profile(figure.id)
    for power in filter(None, (profile.catalogue.powers.get(known.id) for known in profile.build.powers)):
        if power.id == POWER:
            add_action(menu, local(power.name) + "…", partial(steering.desk.asked_for.emit, "runes", figure.id), POWER)
        for index, working in enumerate(power.workings):
            title = local(power.name_of(working))
            cast = steering.orders.next.to(CAST, title, options={"power": power.id, "working": index})
            words = f"{title}\t" + tr("{cost} PP", cost=power.cost_of(working))
            entry = words, partial(_prepare, steering, cast, power, working), f"cast:{power.id}:{index + 1}"
            if working.deed == "dispel" and (in_force := _to_dispel(steering, scene, cast)):
                add_submenu(menu, words, [*in_force, (tr("At a target…"), *entry[1:])])
            else:
                add_action(menu, *entry)
    explain_menu(menu, scene.campaign)


def _to_dispel(steering: Steering, scene: Scene, cast: NextAction) -> list[tuple[str, Callable[[], object], str]]:
    ids = scene.encounter.id, steering.orders.chosen
    return [
        (
            f"{local(it.name)} ({short_name(scene.name(bearer))})",
            partial(steering.order, *cast.commands(*ids, [bearer], choice=it.name.en)),
            f"dispel:{bearer}:{it.key}",
        )
        for bearer, it in powers_in_force(scene)
    ]


def _prepare(steering: Steering, cast: NextAction, power: Power, working: Working) -> None:
    if working.choice and "choice" not in cast.options:

        def chosen(choice: str) -> None:
            _prepare(steering, replace(cast, options={**cast.options, "choice": choice}), power, working)

        _ask_choice(steering, working, cast.title, chosen)
    elif power.reach == "self" and power.targets == 1:
        steering.order(*cast.commands(steering.orders.encounter, steering.orders.chosen))
    else:
        steering.begin(cast)


def _ask_choice(steering: Steering, working: Working, title: str, chosen: Callable[[str], None]) -> None:
    catalogue, dialog = steering.desk.campaign.catalogue, Dialog(steering.view, title)
    if working.choice == "edge":
        edges = [it for it in catalogue.edges.values() if is_lendable(it)]
        caster = steering.scene.profile(steering.orders.chosen)
        # With none that he may lend, the refusal says why, and the GM can overrule it.
        options = [(it.id, local(it.name)) for it in [it for it in edges if can_lend(caster, it)] or edges]
    else:
        skills = (it.id for it in catalogue.skills.values() if not it.barred and it.id != KNOWLEDGE)
        options = [(trait, local(catalogue.trait_name(trait))) for trait in (*ATTRIBUTES, *skills)]
    choice = Choice(options, "fighting", "choice", title)
    dialog.accepted.connect(lambda: chosen(choice.value))
    ok = button(tr("Apply"), dialog.accept, "main", name="ok")
    dialog.lay_out([choice], button(tr("Cancel"), dialog.reject), ok)
    ok.setDefault(True)
    dialog.open()
