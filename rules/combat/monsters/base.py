"""What the actions of monsters have in common."""

from collections.abc import Callable

from rules.core.refusal import No, Refusal
from rules.engine.play import Play


def needs_ability(ability: str) -> Callable[[Play, str], None]:
    """The GM cannot overrule it, since the action's numbers come from the ability."""

    def check(play: Play, who: str) -> None:
        if not play.profile(who).level(ability):
            name = play.catalogue.edges[ability].name
            raise Refusal(No.REQUIREMENT, "lacks-edge", who=play.name(who), name=name)

    return check
