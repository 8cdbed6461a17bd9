"""The ways to add a hero or a foe."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.importing.pasting import PasteDialog
from gui.language import language, local, tr
from gui.screens.party.pickers import Picker, ask_pick
from gui.widgets.basics import add_action
from gui.widgets.entry_table import Column, Listed
from gui.wording.numbers import toughness_text
from models.bestiary import ready_foes
from rules.derived.profile import Profile
from rules.sheet.archetypes import Archetype, lore, random_hero
from rules.sheet.roster import Admit, NewCharacter, Newcomer
from rules.state.campaign import Campaign
from rules.state.character import Character, Role

NAME_BOX = "name"


def new_character(desk: Desk, role: Role) -> None:
    if desk.do(NewCharacter(tr("New hero") if role is Role.HERO else tr("New foe"), role)):
        desk.choose_newest()
        desk.asked_for.emit("party", NAME_BOX)


def fill_newcomer_menu(menu: QMenu, parent: QWidget, desk: Desk, role: Role) -> None:
    if role is Role.FOE:
        add_action(menu, tr("A ready foe") + "…", partial(pick_foe, parent, desk), "ready")
        add_action(menu, tr("Paste a stat block") + "…", lambda: PasteDialog(parent, desk).open(), "paste")
    add_action(menu, tr("An empty sheet"), partial(new_character, desk, role), "blank")
    menu.addSeparator()
    for key, archetype in lore().archetypes.items() if role is Role.HERO else ():
        add_action(
            menu, tr("At random: {name}", name=archetype.name), partial(_add_random, desk, archetype), f"random:{key}"
        )


def _add_random(desk: Desk, archetype: Archetype) -> None:
    campaign, chance = desk.campaign, Random()
    names = [local(name) for name in lore().names]
    taken = {character.name for character in campaign.characters.values()}
    hero = random_hero(
        archetype, chance.choice([it for it in names if it not in taken] or names), campaign.catalogue, chance
    )
    if desk.do(Admit(Newcomer(replace(hero, concept=local(archetype.name))))):
        desk.choose_newest()


def pick_foe(parent: QWidget, desk: Desk, added: Callable[[str], object] | None = None) -> None:
    """One who is on the roster already is not added again. `added` is given his id."""
    catalogue = desk.campaign.catalogue
    foes, rows = ready_foes(language(), catalogue), []
    for key, foe in foes.items():
        profile = Profile(foe.character, catalogue)
        group = tr("Wild Cards") if profile.build.wild_card else tr("Extras")
        cells = (profile.name, foe.character.concept, str(profile.parry.total), toughness_text(profile))
        order = (*cells[:2], profile.parry.total, profile.toughness.total)
        rows.append(Listed(key, cells, group, order=order, names=(key, profile.name)))
    columns = [
        Column(tr("Name"), 200),
        Column(""),
        Column(tr("Parry"), 70, right=True),
        Column(tr("Toughness"), 100, right=True),
    ]
    picker = Picker(columns, sorted(rows, key=lambda listed: listed.group == tr("Wild Cards")))
    take = added or desk.choose

    def admit(key: str) -> Admit | None:
        if not (twin := _on_the_roster(desk.campaign, foes[key].character)):
            return Admit(foes[key])
        dialog.accept()
        take(twin)
        return None

    dialog = ask_pick(parent, desk, tr("A ready foe"), picker, admit, lambda: take(list(desk.campaign.characters)[-1]))


def _on_the_roster(campaign: Campaign, foe: Character) -> str | None:
    """Unchanged. A named foe has a life of his own, and is never the same as a new one."""

    def but_for_ids(it: Character) -> Character:
        return replace(it, id="", items=tuple(replace(item, id=0) for item in it.items))

    return next(
        (it.id for it in campaign.cast(Role.FOE) if not it.is_named and but_for_ids(it) == but_for_ids(foe)), None
    )


def new_hero(_parent: QWidget, desk: Desk) -> None:
    new_character(desk, Role.HERO)
