"""In a chat, one player's messages in a row and the bot's answers to him are one post."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from models.exchange.posts.pages.post import Header, Role

COMMAND = re.compile(
    r"^(?:[!/](?=[^\n]{0,60}?(?<![^\W\dx])(?:sw|[dseдк])[0-9])[^\n]*|[^\n]{1,40} (?:used|использует) /?r(?:oll)?)$",
    re.I | re.M,
)
"""A line that tells a bot to roll."""
MENTION = re.compile(
    r"^@(?P<at>[^\n🎲]{1,40}?)(?: ?🎲|$| (?=[^\n]{0,80}:))|^(?:🎲 ?)?(?=(?P<asker>[^\n]{1,40}) Request:)", re.M
)


@dataclass
class Exchange:
    """A player's messages, and what the bot said to him."""

    header: Header
    text: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)


def exchanges_of(messages: Iterable[tuple[Header, str, str]]) -> list[Exchange]:
    """From each message's header, that header's text, and its body."""
    exchanges, latest = list[Exchange](), dict[str, Exchange]()

    def begun(header: Header) -> Exchange:
        exchanges.append(Exchange(header))
        latest[header.names.casefold()] = exchanges[-1]
        return exchanges[-1]

    speaker = None
    for header, heading, body in messages:
        if header.role is Role.BOT:
            for nick, whole, answer in _answers(body):
                asker = latest.get(nick.casefold()) if nick else speaker
                asker = asker or begun(Header(nick=nick, time=header.time))
                asker.text.append(f"{heading}\n{whole.strip()}")
                asker.answers.append(answer)
            continue
        speaker = latest.get(header.names.casefold())
        # A bare call for dice belongs to his last words, even if another has spoken since.
        if not speaker or (speaker is not exchanges[-1] and COMMAND.sub("", body).strip()):
            speaker = begun(header)
        speaker.text.append((heading + body).strip())
        speaker.said.append(body)
    return exchanges


def _answers(body: str) -> Iterator[tuple[str, str, str]]:
    """Whom each part of a bot's message is for, the whole part, and the part without the mention."""
    nick, start, after = "", 0, 0
    for mention in MENTION.finditer(body):
        if nick:
            yield nick, body[start : mention.start()], body[after : mention.start()]
            start = mention.start()
        nick, after = (mention["at"] or mention["asker"]).strip(), mention.end()
    yield nick, body[start:], body[after:]
