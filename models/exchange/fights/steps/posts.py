"""The step that reads pasted posts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from models.exchange.fights.steps.base import FileStep, file_step
from rules.derived.scene import Scene
from rules.dice.sources import Listed

if TYPE_CHECKING:
    from models.exchange.posts.drafts.draft import Draft


@file_step("posts")
class PostsStep(FileStep):
    """It plays every sure draft. Its dice give only what the posts lack."""

    text: str

    def played(self, scene: Scene, seen: Sequence[str]) -> tuple["Draft", ...]:
        from models.exchange.posts.drafts.draft import Status
        from models.exchange.posts.drafts.reader import drafted

        drafts, source = drafted(self.text, scene, self.source(), seen)
        # Dice that are left over may have been listed for the unsure post, which is no refusal.
        if isinstance(source, Listed) and all(it.status is not Status.UNSURE for it in drafts):
            source.check_used_up()
        return tuple(drafts)
