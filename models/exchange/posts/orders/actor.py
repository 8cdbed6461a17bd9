"""The figure for whom a post is read."""

from dataclasses import dataclass

from models.exchange.posts.orders.clauses import Clause, Mention
from models.exchange.posts.orders.objects import objects_of
from models.exchange.posts.orders.things import Things
from rules.core.values import lazy
from rules.derived.scene import Scene


@dataclass(frozen=True)
class Actor:
    scene: Scene
    id: str
    rolled: frozenset[str]  # what the comments of his dice name

    @lazy
    def things(self) -> Things:
        return Things(self.scene, self.id)

    @lazy
    def foes(self) -> frozenset[str]:
        side = self.scene.figure(self.id).side
        return frozenset(it.id for it in self.scene.encounter.figures.values() if it.side is not side)

    def foes_in(self, clause: Clause) -> list[Mention]:
        """Those that the clause is aimed at, with any that name no figure at all: «Налётчика 9»."""
        return [it for it in objects_of(clause) if not it.whom.figures or it.whom.figures & self.foes]
