"""The drafts of pasted posts, or of a typed order, until the GM has accepted or closed them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QLayout

from gui.language import tr
from gui.screens.board.drafts import POSTS
from gui.screens.board.drafts.post_rows import author_text, draft_row
from gui.screens.board.map.sketches import Sketch
from gui.screens.board.steering import Steering
from gui.widgets.basics import button, column, text
from gui.widgets.draft_list import DraftList, DraftRow
from gui.widgets.section import Section
from models.errors import FileError
from models.exchange.posts.drafts.draft import Draft, Ruling, Status
from models.exchange.posts.drafts.reader import drafts, typed_order
from rules.derived.scene import Scene
from rules.engine.at_the_table import AtTheTable
from rules.state.encounter import Side

_ALL_ENTRIES = 100_000
_MOST_TALK = 6

Read = Callable[[Scene, Mapping[int, Ruling]], list[Draft]]


@dataclass
class _Open:
    """What is being drafted, and what the GM has settled of it."""

    read: Read | None = None
    encounter: str = ""
    rulings: dict[int, Ruling] = field(default_factory=dict)
    accepted: set[int] = field(default_factory=set)


class PastedPosts(Section):
    def __init__(self, steering: Steering) -> None:
        super().__init__()
        self._steering, self._desk = steering, steering.desk
        self._open: _Open = self._desk.unfinished.setdefault(POSTS, _Open())
        self._drafted: tuple[object, list[Draft]] = (None, [])

    def paste(self, pasted: str) -> bool:
        """Returns whether the text holds any post or order. Raises `Refusal` for one that is too long."""
        desk, state = self._desk, self._open  # `read` may outlive this widget

        def read(scene: Scene, rulings: Mapping[int, Ruling]) -> list[Draft]:
            seen = (entry.post for entry in desk.file.last_entries(scene.encounter.id, _ALL_ENTRIES))
            # Or a doubt that outlasts the sure drafts of its own list would be called an old post.
            accepted = {found[place].post.text for place in rulings if place in state.accepted}
            return drafts(pasted, scene, AtTheTable(scene.campaign), (it for it in seen if it not in accepted), rulings)

        scene = self._steering.scene
        found: list[Draft] = read(scene, {})
        if not any(it.post.header or it.status is not Status.TALK for it in found):
            return False
        self._begin(read, scene, found)
        return True

    def type(self, line: str) -> bool:
        """A sure order is played at once, and an unsure one waits here. Returns False if the line was not taken."""
        chosen, scene = self._steering.orders.chosen, self._steering.scene

        def read(scene: Scene, rulings: Mapping[int, Ruling]) -> list[Draft]:
            return [typed_order(line, scene, AtTheTable(scene.campaign), chosen, rulings.get(0))]

        (draft,) = found = read(scene, {})
        if draft.status is Status.PLAYED:
            return self._store(draft)
        if draft.status is Status.UNSURE:
            self._begin(read, scene, found)
        return draft.status is Status.UNSURE

    @property
    def is_open(self) -> bool:
        return bool(self._open.read) and self._open.encounter == self._steering.orders.encounter

    def _begin(self, read: Read, scene: Scene, found: list[Draft]) -> None:
        posts = {it.post.text for it in found}
        waiting = (it for it in self._drafted[1] if it.status in (Status.PLAYED, Status.UNSURE) and self.is_open)
        dropped = ", ".join(author_text(scene, it) for it in waiting if it.post.header and it.post.text not in posts)
        if dropped:
            words = tr("These drafts were closed unplayed: {names}. Paste them again.", names=dropped)
            self._desk.refused.emit(words, None)
        state = self._open
        state.read, state.encounter, state.rulings, state.accepted = read, scene.encounter.id, {}, set()
        self._drafted = ((scene.campaign, {}), found)
        self.forget()
        self._steering.choose("")
        self._take_focus()

    def _take_focus(self) -> None:
        for shown in self.findChildren(DraftList):
            if shown.isVisibleTo(self):
                shown.setFocus()

    def _close(self) -> None:
        self._open.read = None
        self._steering.view.setFocus()
        self._steering.changed.emit()

    def refresh(self, scene: Scene) -> None:
        if not self._open.read or not self.is_open:
            self._steering.view.show_sketches(POSTS, ())
            self._steering.unplayed = []
            self.show_for(None, lambda: None)
            return
        if (key := (scene.campaign, dict(self._open.rulings))) != self._drafted[0]:
            self._drafted = key, self._open.read(scene, self._open.rulings)
        self._steering.unplayed = [
            author_text(scene, it)
            for it in self._drafted[1]
            if it.status in (Status.PLAYED, Status.UNSURE) and (not it.who or scene.in_phase(it.who))
        ]
        self.show_for(key, partial(self._list, scene, self._drafted[1]))

    def _list(self, scene: Scene, found: list[Draft]) -> QLayout:
        left = {place: it for place, it in enumerate(found) if place not in self._open.accepted}
        sure = {place: it for place, it in left.items() if it.status is Status.PLAYED}
        talk = [place for place, it in left.items() if it.status is Status.TALK]
        unlisted = {place for place in talk[:-_MOST_TALK] if place not in self._open.rulings}
        shown = {place: it for place, it in left.items() if it.status is not Status.SEEN and place not in unlisted}
        seen = len(left) - len(shown) - len(unlisted)
        unsure = sum(it.status is Status.UNSURE for it in left.values())
        notes = [tr("In doubt: {number}.", number=unsure)] * bool(unsure)
        notes += [tr("Read before: {number}.", number=seen)] * bool(seen)
        notes += [tr("Earlier talk: {number}.", number=len(unlisted))] * bool(unlisted)
        made = DraftList(
            POSTS,
            tr("Drafts from the posts"),
            [self._row(scene, place, it) for place, it in shown.items()],
            (tr("Accept ({count})", count=len(sure)), partial(self._accept, left) if sure else None),
            self._close,
            text("\n".join(notes), "muted", name="seen") if notes else None,
        )
        view = self._steering.view
        view.show_sketches(POSTS, [_sketch(scene, place, it) for place, it in shown.items() if it.who and it.commands])
        made.pointed.connect(view.light_sketch)
        return column(made)  # inside, where the section looks for what had the focus

    def _row(self, scene: Scene, place: int, draft: Draft) -> DraftRow:
        again = button(tr("Choose again"), partial(self._settle, place, None), "link", name=f"again:{place}")
        skip = button(tr("Skip"), partial(self._settle, place, Ruling(skip=True)), "link", name=f"skip:{place}")
        aside = again if place in self._open.rulings else None if draft.status is Status.TALK else skip
        skipped = self._open.rulings.get(place, Ruling()).skip
        return draft_row(scene, str(place), draft, partial(self._settle, place), aside, skipped=skipped)

    def _settle(self, place: int, ruling: Ruling | None) -> None:
        self._open.rulings.pop(place, None)
        self._open.rulings |= {place: ruling} if ruling else {}
        self._steering.changed.emit()
        self._take_focus()

    def _accept(self, left: Mapping[int, Draft]) -> None:
        """In the order of the posts, and each a change of its own. The board is redrawn once, after the last."""
        self._steering.acting = True
        try:
            for place, draft in left.items():
                if draft.status is Status.PLAYED:
                    if not self._store(draft):
                        return
                    self._open.accepted.add(place)
                    self._open.rulings[place] = Ruling(skip=True)  # an order with no header is never known as seen
            if all(it.status is not Status.UNSURE for it in left.values()):
                self._close()
        finally:
            self._steering.acting = False
            self._steering.changed.emit()

    def _store(self, draft: Draft) -> bool:
        try:
            self._desk.bring_in(draft.outcomes)
        except FileError as error:
            self._desk.report(error)
            return False
        return True


def _sketch(scene: Scene, place: int, draft: Draft) -> Sketch:
    figure = scene.figure(draft.who)
    targets = tuple(
        scene.figure(who).cell for command in draft.commands for who in command.aimed_at if who != draft.who
    )
    return Sketch(
        str(place), scene.name(draft.who), figure.cell, draft.path, None, targets, foe=figure.side is Side.FOES
    )
