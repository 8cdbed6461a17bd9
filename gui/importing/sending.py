"""Sending a hero to his player, or to the GM. It writes a file, which they pass on as they like."""

from collections.abc import Iterable
from datetime import UTC, datetime

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import button, text
from gui.widgets.dialogs import Dialog, save_file
from gui.widgets.inputs import check_box
from models.exchange.characters.sent import for_the_gm, for_the_player
from rules.catalogue.entries import Entry
from rules.sheet.revision.campaign_rules import entries_to_offer

_CHOICES = "sent-entries"


def send_to_the_gm(parent: QWidget, desk: Desk) -> None:
    (hero,) = desk.campaign.characters.values()

    def make() -> bytes:
        return for_the_gm(desk.campaign, hero.id, desk.file.picture(hero.portrait), datetime.now(UTC)).encode()

    name, note = tr("{name} (to the GM)", name=hero.name), tr("Pass this file to the GM. Your notes are in it.")
    save_file(parent, desk, tr("Send to the GM"), name, ".toml", make, note)


def send_to_the_player(parent: QWidget, desk: Desk, who: str) -> None:
    """The GM first sees which entries of his own would go with it."""
    if not (offered := entries_to_offer(desk.campaign, who)):
        _save(parent, desk, who, ())
        return
    earlier = {it[1:]: it[0] == "+" for it in desk.recall(_CHOICES).splitlines()}
    boxes = {
        it: check_box(local(it.name)[:60], earlier.get(_key(it), public), name=f"entry:{it.id}")
        for it, public in sorted(offered.items(), key=lambda pair: local(pair[0].name))
    }
    dialog = Dialog(parent, tr("Send to the player"))

    def send() -> None:
        chosen = earlier | {_key(it): box.isChecked() for it, box in boxes.items()}
        desk.remember(_CHOICES, "\n".join("-+"[ticked] + key for key, ticked in chosen.items()))
        dialog.accept()
        _save(parent, desk, who, [it for it, box in boxes.items() if box.isChecked()])

    about = tr("Which of your own catalogue entries may the player see? Those on the hero's sheet go in any case.")
    ok = button(tr("Save the file") + "…", send, "main", name="ok")
    dialog.lay_out([text(about, wrap=True), *boxes.values()], button(tr("Cancel"), dialog.reject, name="cancel"), ok)
    ok.setDefault(True)
    dialog.open()


def _key(entry: Entry) -> str:
    return f"{entry.section}/{entry.id}"


def _save(parent: QWidget, desk: Desk, who: str, entries: Iterable[Entry]) -> None:
    hero = desk.campaign.characters[who]

    def make() -> bytes:
        return for_the_player(desk.campaign, who, desk.file.picture(hero.portrait), entries, datetime.now(UTC)).encode()

    note = tr("Pass this file to the player. Your notes are not in it.")
    save_file(parent, desk, tr("Send to the player"), tr("{name} (from the GM)", name=hero.name), ".toml", make, note)
