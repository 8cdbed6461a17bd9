"""One entry of the saga, as it is read."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.screens.saga.entry_dialog import EntryDialog
from gui.screens.saga.pictures import Picture
from gui.screens.saga.posting import ask_saga_post
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, add_action, button, card, menu_button, row, text
from gui.widgets.linked_text import Link, LinkedText
from gui.wording.saga.dates import date_text
from gui.wording.saga_text import title_of, told_lines, whole_text
from models.mentions import Key, Names, mentions_in
from rules.saga.entries import DeleteSagaEntry, WriteInSaga
from rules.state.saga import SagaEntry

_PICTURE_HEIGHT = 150
_LONGEST_HINT = 300


def entry_card(desk: Desk, entry: SagaEntry, names: Names, *, marked: bool = False) -> QWidget:
    campaign, told = desk.campaign, "\n".join(told_lines(desk.campaign, entry))
    edit = button(
        "", lambda: EntryDialog(made, desk, entry).open(), "quiet", glyph="pencil", name="edit", hint=tr("Change")
    )
    more = menu_button("", lambda it: _fill(it, made, desk, entry), "quiet", glyph="more", name="more", hint=tr("More"))
    secret = (Glyph("lock", colors().amber, 16), text(tr("Secret"), tone="amber")) if entry.secret else ()
    title = Elided(title_of(entry), "section") if title_of(entry) else None
    head = row(title, text(date_text(campaign, entry.hour), "muted"), STRETCH, *secret, edit, more)
    pictures = [Picture(image, _PICTURE_HEIGHT) for image in map(desk.picture, entry.pictures) if image]
    made = card(
        head,
        LinkedText(entry.text, _links(desk, entry.text, names), "text") if entry.text else None,
        row(*pictures, STRETCH) if pictures else None,
        LinkedText(told, _links(desk, told, names), "told", muted=bool(entry.text)) if told else None,
        _warning(desk, entry, names),
        look="chosen" if marked else "card",
        name=f"entry:{entry.id}",
    )
    return made


def _links(desk: Desk, words: str, names: Names) -> list[Link]:
    return [(it.start, it.end, _hint(desk, it.key), partial(_follow, desk, it.key)) for it in mentions_in(words, names)]


def _hint(desk: Desk, key: Key) -> str:
    if isinstance(key, str):
        return desk.campaign.characters[key].name
    subject = desk.campaign.subjects[key]
    return f"{subject.name}\n{subject.text[:_LONGEST_HINT]}".strip()


def _follow(desk: Desk, key: Key) -> None:
    if isinstance(key, str):
        desk.choose(key)
        desk.asked_for.emit("party", None)
    else:
        desk.asked_for.emit("saga", desk.campaign.subjects[key])


def _warning(desk: Desk, entry: SagaEntry, names: Names) -> Piece:
    """The GM's words are printed as he wrote them, so he is told what they give away."""
    subjects = desk.campaign.subjects
    keys = () if entry.secret else (it.key for it in mentions_in(whole_text(desk.campaign, entry), names))
    secret = dict.fromkeys(subjects[it].name for it in keys if isinstance(it, int) and subjects[it].secret)
    words = tr("This public entry names a secret: {names}", names=", ".join(secret))
    return text(words, tone="amber", wrap=True, name="gives-away") if secret else None


def _fill(menu: QMenu, owner: QWidget, desk: Desk, entry: SagaEntry) -> None:
    if not entry.secret:
        add_action(menu, tr("Forum post") + "…", partial(ask_saga_post, owner, desk, entry), "post")
    if entry.encounter in desk.campaign.encounters:
        add_action(menu, tr("Open the fight"), partial(desk.asked_for.emit, "board", entry.encounter), "fight")
    turned = partial(desk.do, WriteInSaga(replace(entry, secret=not entry.secret)))
    add_action(menu, tr("Secret from the players"), turned, "secret", checked=entry.secret)
    add_action(menu, tr("Delete"), partial(desk.do, DeleteSagaEntry(entry.id)), "delete")
