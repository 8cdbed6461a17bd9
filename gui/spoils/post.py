"""A sharing as a forum post."""

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.posts.post import Post
from gui.widgets.post_dialog import PostDialog
from gui.wording.saga.ship import sharing_facts, sharing_title
from rules.events.ship import SpoilsShared


def sharing_post(shared: SpoilsShared) -> Post:
    facts: dict[str, str] = {}
    for heading, words in sharing_facts(shared):
        facts[heading] = f"{facts.get(heading, '')} {words}".strip()  # two heroes may have one name
    return Post(sharing_title(shared), facts=facts)


class SharingPostDialog(PostDialog):
    def __init__(self, parent: QWidget, desk: Desk, shared: SpoilsShared) -> None:
        super().__init__(parent, desk)
        self._shared = shared
        self.furnish()

    def post(self) -> Post:
        return sharing_post(self._shared)
