"""One post of a copied page."""

from dataclasses import dataclass
from enum import StrEnum

from models.exchange.posts.rolls.roll import Doubt, PostedRoll


class Role(StrEnum):
    """Who wrote a post, by the forum's own marks. A chat marks nobody but its bots."""

    PLAYER = "player"
    GM = "gm"
    ASSISTANT = "assistant"
    NPC = "npc"
    BOT = "bot"  # never that of a post: a bot's answer joins the post that it answers


@dataclass(frozen=True, slots=True)
class Header:
    """Where a header gives both names on one line, the nick is taken to be its last word."""

    character: str = ""
    nick: str = ""
    role: Role = Role.PLAYER
    time: str = ""  # a chat's is only the clock's, since its "Today" is "Yesterday" in the next paste

    @property
    def names(self) -> str:
        return f"{self.character} {self.nick}".strip()


@dataclass(frozen=True, slots=True)
class Post:
    header: Header | None
    text: str  # all of it, with the header and the private parts: for the GM alone
    prose: str = ""
    aside: str = ""  # out of character; it often holds the order, and is never published
    private: str = ""  # to the GM or to chosen players; never published
    rolls: tuple[PostedRoll, ...] = ()
    doubts: tuple[Doubt, ...] = ()  # these hold however the rolls are used; a roll's own `flaw` may not matter

    @property
    def key(self) -> str:
        """The same when the post is pasted again, even if it has grown. Empty if it shows no time.

        Two posts of one author in one minute share a key, and in a chat so do two at that minute of different days.
        """
        return f"{self.header.names.casefold()} {self.header.time}" if self.header and self.header.time else ""
