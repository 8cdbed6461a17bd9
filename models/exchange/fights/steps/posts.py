"""The step that reads pasted posts."""

from collections.abc import Sequence

from models.exchange.fights.steps.base import FileStep, file_step
from rules.derived.scene import Scene
from rules.dice.sources import Listed
from rules.engine.entry import Outcome


@file_step("posts")
class PostsStep(FileStep):
    """It plays every sure draft. Its dice give only what the posts lack."""

    text: str

    def played(self, scene: Scene, seen: Sequence[str]) -> tuple[tuple[str, ...], tuple[Outcome, ...]]:
        """The status of each post, and what came of them."""
        from models.exchange.posts.drafts.draft import Status
        from models.exchange.posts.drafts.reader import drafted

        drafts, source = drafted(self.text, scene, self.source(), seen)
        statuses = tuple(draft.status for draft in drafts)
        # Dice that are left over may have been listed for the unsure post, which is no refusal.
        if isinstance(source, Listed) and Status.UNSURE not in statuses:
            source.check_used_up()
        return statuses, tuple(outcome for draft in drafts for outcome in draft.outcomes)
