"""What can be done to one character, beyond the controls on his sheet."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.posts.post import Post, hero_post
from gui.screens.party.portrait import choose_portrait
from gui.screens.party.tweaks import ask_tweaks
from gui.widgets.basics import add_action, text
from gui.widgets.dialogs import CommandDialog, form, save_file
from gui.widgets.inputs import Choice, check_box
from gui.widgets.post_dialog import PostDialog
from gui.wording.numbers import dice_of, loan_text
from gui.wording.terms import LASTS, term
from models.exchange.characters.writer import character_toml
from rules.combat.damage.incapacitation import FaceFate
from rules.derived.profiles import profile_of
from rules.sheet.condition import AwardBenny, Injure, SetCondition
from rules.sheet.edits import Describe, SetWildCard
from rules.sheet.healing import Tend
from rules.sheet.roster import DeleteCharacter, Duplicate
from rules.state.character import Injury, Lasts, Role
from rules.state.injuries import INJURIES
from rules.state.wounds import awaits_fate


def fill_character_menu(menu: QMenu, parent: QWidget, desk: Desk, who: str) -> None:
    character = desk.campaign.characters[who]
    if not desk.for_player:
        _add_rulings(menu, parent, desk, who)
    add_action(menu, tr("Choose a portrait") + "…", partial(choose_portrait, parent, desk, who), "choose-portrait")
    if character.portrait:
        add_action(menu, tr("Remove the portrait"), partial(desk.do, Describe(who, "portrait", "")), "remove-portrait")
    if not desk.for_player:
        add_action(menu, tr("Duplicate"), partial(_duplicate, desk, who), "duplicate")
    add_action(menu, tr("Post to the forum") + "…", lambda: _HeroPostDialog(parent, desk, who).open(), "post-hero")
    add_action(menu, tr("Export as a text file") + "…", partial(_export, parent, desk, who), "export")
    if character.role is not Role.COPY and not desk.for_player:
        add_action(menu, tr("Delete"), partial(_delete, parent, desk, who), "delete")


def _add_rulings(menu: QMenu, parent: QWidget, desk: Desk, who: str) -> None:
    character = desk.campaign.characters[who]
    add_action(menu, tr("Award a Benny"), partial(desk.do, AwardBenny(who)), "award-benny")
    add_action(menu, tr("Tend the wounds") + "…", partial(_ask_healer, parent, desk, who), "tend")
    if awaits_fate(character):
        add_action(menu, tr("Roll for his life"), partial(desk.do, FaceFate((who,))), "fate")
    add_action(menu, tr("Add an injury") + "…", partial(_ask_injury, parent, desk, who), "injure")
    add_action(
        menu,
        tr("Out of the fight"),
        partial(desk.do, SetCondition(who, "out", not character.out)),
        "out",
        checked=character.out,
    )
    wild_card = character.build.wild_card
    add_action(menu, tr("Wild Card"), partial(desk.do, SetWildCard(who, not wild_card)), "wild-card", checked=wild_card)
    add_action(menu, tr("The GM's own modifiers") + "…", partial(ask_tweaks, parent, desk, who), "tweaks")
    menu.addSeparator()


class _HeroPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, who: str) -> None:
        super().__init__(parent, desk)
        self._who = who
        self.furnish()

    def post(self) -> Post:
        return hero_post(self.desk.campaign, self._who)


def _duplicate(desk: Desk, who: str) -> None:
    if desk.do(Duplicate(who, tr("{name} (copy)", name=desk.campaign.characters[who].name))):
        desk.choose_newest()


def _export(parent: QWidget, desk: Desk, who: str) -> None:
    character = desk.campaign.characters[who]

    def make() -> bytes:
        return character_toml(desk.campaign, who, desk.file.picture(character.portrait)).encode()

    save_file(parent, desk, tr("Export as a text file"), character.name, ".toml", make)


def _delete(parent: QWidget, desk: Desk, who: str) -> None:
    """At once, since it can be undone; but open loans are shown first."""
    campaign = desk.campaign
    loans = campaign.loans_of(who)
    if not loans:
        desk.do(DeleteCharacter(who))
        return
    fate = Choice(
        [(False, tr("Keep them, as loans outside the party")), (True, tr("Write them off"))],
        name="fate",
        about=tr("IOUs"),
    )
    body = [
        text(tr("There are open loans:")),
        *(text(loan_text(campaign, loan), "bold", wrap=True) for loan in loans),
        fate,
    ]
    title = tr("Delete: {name}", name=campaign.characters[who].name)
    CommandDialog(parent, desk, title, body, tr("Delete"), lambda: DeleteCharacter(who, fate.value)).open()


def _ask_healer(parent: QWidget, desk: Desk, patient: str) -> None:
    campaign = desk.campaign
    healers = [
        profile_of(campaign, who) for who in dict.fromkeys([*(hero.id for hero in campaign.cast(Role.HERO)), patient])
    ]
    healers.sort(key=lambda it: -(it.modifiers("healing").total + it.ask("", "healing").dice[0] / 2))
    healer = Choice(
        [(it.character.id, f"{it.name} · {dice_of(it.ask('', 'healing'))}") for it in healers], name="healer"
    )
    supplies = check_box(tr("With bandages and herbs"), True, name="supplies")
    body = [form((tr("Healer"), healer), ("", supplies))]
    CommandDialog(
        parent, desk, tr("Tend the wounds"), body, tr("Tend"), lambda: Tend(healer.value, patient, supplies.isChecked())
    ).open()


def _ask_injury(parent: QWidget, desk: Desk, who: str) -> None:
    kind = Choice([(key, local(harm.name)) for key, harm in INJURIES.items()], name="kind")
    lasts = Choice([(it, term(LASTS, it)) for it in Lasts], Lasts.UNTIL_HEALED, "lasts")
    body = [form((tr("Injury"), kind), (tr("Lasts"), lasts))]
    CommandDialog(
        parent, desk, tr("Add an injury"), body, tr("Add"), lambda: Injure(who, Injury(kind.value, lasts.value))
    ).open()
