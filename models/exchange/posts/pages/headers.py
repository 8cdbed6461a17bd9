"""How each forum and chat heads a post."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from models.exchange.posts.pages.post import Header, Role
from models.exchange.posts.rolls.words import is_label


class Kind(Enum):
    DM = auto()  # its dice cannot be forged, and stand after the prose
    FORUM = auto()
    CHAT = auto()


@dataclass(frozen=True, slots=True)
class Heading:
    """A header, and its place on the page."""

    start: int
    end: int
    header: Header
    kind: Kind


_ROLES = {
    Role.GM: re.compile(r"\b(?:DungeonMaster|GM)\b"),
    Role.ASSISTANT: re.compile(r"\bAssistant\b"),
    Role.NPC: re.compile(r"\b(?:NPC|НПС|НПЦ)\b"),
}
_BOTS = re.compile(r"savage ?bot|avrae|dice ?maiden", re.I)
_CLOCK = r"(?P<hour>[0-9]{1,2}):(?P<minute>[0-9]{2})(?::[0-9]{2})?(?: ?(?P<half>[AaPp])[Mm])?"
_DATE = r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}"
_DAY = rf"(?:{_DATE}|Сегодня|Вчера|Today|Yesterday|[0-9]{{1,2}} \w{{3,9}}\.? [0-9]{{4}}(?: г\.)?),? (?:в |at )?"

_DM_DATE = re.compile(
    r"(?<![0-9])(?P<time>[0-9]{2}\.[0-9]{2}\.[0-9]{4},?\s[0-9]{2}:[0-9]{2})(?::[0-9]{2})?"
    r"(?P<rating>\s{0,4}Рейтинг: ?[+-]?[0-9]{1,5}|(?:\s{0,4}\+)?\s{0,4}=(?:\s{0,4}[-–](?= ?\n|\Z)| [-–])?)?"
)
_NAME = r"[^\W\d_a-zа-яё][\w'’«»\"-]{0,30}"
_CHARACTER = re.compile(rf"{_NAME}(?: (?:[«\"(]?{_NAME}\)?|сын|дочь|из|of|the|son)){{0,4}}")
_GLUED_NAMES = re.compile(rf"(?:{_NAME} ){{0,3}}[\w.-]{{1,40}}\Z")
_DISCORD = re.compile(
    rf"^(?P<nick>[^\n—]{{1,40}}?)(?P<bot>\s{{0,2}}(?:APP|BOT|БОТ|ПРИЛОЖЕНИЕ))?\s{{1,3}}— (?:(?P<day>{_DAY}))?{_CLOCK}"
    r"(?(day)(?![0-9])|$)",
    re.M,
)
_TELEGRAM = re.compile(rf"^(?P<nick>[^\n\[]{{1,64}}), \[{_DAY}{_CLOCK}\]:?", re.M)
_TELEGRAM_NEW = re.compile(rf"(?:\[{_DAY}|^\[){_CLOCK}\] ?(?P<nick>[^\n:]{{1,64}}):", re.M)
_TELEGRAM_PHONE = re.compile(r"(?:\A\n{0,9}|(?<=\n\n))(?:> )?(?P<nick>\w[\w.-]{0,31}(?: \w{1,32})?):$(?!\n1: )", re.M)
_ROLL20 = re.compile(r"^(?:\(To GM\) ?)?(?P<name>[^\W\d][\w ()'-]{0,40}):(?=[^\s0-9/])", re.M)
_PHPBB = re.compile(
    r"^(?:Re: [^\n]{0,120}\n{1,3})?(?:(?:Quote|Цитата)\n{1,3})?"
    r"(?:(?:Unread post|Post)\s?by|by|(?:Непрочитанное с|С)ообщение)\s?(?P<nick>[^\n»]{1,40}) » "
    rf"(?P<time>[^\n]{{0,30}}?{_CLOCK})",
    re.M,
)
_RUSFF = re.compile(
    rf"Поделиться[0-9]{{1,5}}?(?P<time>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}} {_CLOCK})"
    r"\s{0,4}(?:Автор: ?)?(?P<nick>[^\n]{1,60})"
)
_RPOL = re.compile(
    r"^(?P<name>[^\n]{1,60})\s(?P<role>player|GM|NPC), [0-9]{1,6} posts?\s(?:[^\n]{1,80}\n){0,3}?"
    r"(?P<time>\w{3} [0-9]{1,2} \w{3} [0-9]{4}\sat [0-9]{2}:[0-9]{2})(?:\s{0,3}(?:• ?)?msg #[0-9]{1,6})?",
    re.M,
)


def headings_in(page: str) -> list[Heading]:
    """In the page's order. Where two shapes fit one place, the first of these wins."""
    found = [*_chats(page), *_forums(page), *_dm(page)] or [*_untimed_chats(page)]
    headings = list[Heading]()
    for heading in sorted(found, key=lambda heading: heading.start):
        if not headings or heading.start >= headings[-1].end:
            headings.append(heading)
    return headings


def _role(words: str) -> Role:
    return next((role for role, mark in _ROLES.items() if mark.search(words)), Role.PLAYER)


def _in_chat(match: re.Match[str], time: str = "") -> Heading:
    nick = match["nick"].strip()
    bot = match.groupdict().get("bot") or _BOTS.match(nick)
    return Heading(*match.span(), Header("", nick, Role.BOT if bot else Role.PLAYER, time), Kind.CHAT)


def _chats(page: str) -> Iterator[Heading]:
    for shape in (_TELEGRAM, _TELEGRAM_NEW, _DISCORD):
        for match in shape.finditer(page):
            hour = int(match["hour"])
            if match["half"]:
                hour = hour % 12 + 12 * (match["half"] in "Pp")
            yield _in_chat(match, f"{hour:02}:{match['minute']}")


def _untimed_chats(page: str) -> Iterator[Heading]:
    """A bare `Name:` heads a message only where the page is plainly such a chat."""
    if ":rolling " in page:
        for match in _ROLL20.finditer(page):
            yield Heading(*match.span(), Header(match["name"], role=_role(match["name"])), Kind.CHAT)
    elif (first := _TELEGRAM_PHONE.match(page)) and not is_label(first["nick"]):
        for match in _TELEGRAM_PHONE.finditer(page):
            if not is_label(match["nick"]) and match["nick"] != "Результаты бросков":
                yield _in_chat(match)


def _forums(page: str) -> Iterator[Heading]:
    for shape in (_PHPBB, _RUSFF):
        for match in shape.finditer(page):
            yield Heading(*match.span(), Header("", match["nick"], time=match["time"]), Kind.FORUM)
    for match in _RPOL.finditer(page):
        header = Header(match["name"], "", _role(match["role"]), " ".join(match["time"].split()))
        yield Heading(*match.span(), header, Kind.FORUM)


def _dm(page: str) -> Iterator[Heading]:
    """The date is the landmark. The names stand before it, on its line or on one or two of their own."""
    for date in _DM_DATE.finditer(page):
        start, names = _line_before(page, date.start())
        ends_line = page[date.end() : date.end() + 1] in "\n"
        own_line = "\n" in page[start : date.start()] and ends_line
        if not names or re.search(r"Отредактировано|[—\[]$", names[-20:]):
            continue
        named = _CHARACTER.fullmatch(names.rpartition(" ")[0] or "Name")
        if not (date["rating"] or own_line or (named and ends_line)):
            continue
        if not named and (len(names) > 60 or re.search(r"[.!?#:] ", names)):
            if not (glued := _GLUED_NAMES.search(names)):
                continue
            start, names = start + glued.start(), glued[0]
        character, _, nick = names.rpartition(" ")
        if not character and _role(nick) is Role.PLAYER:
            above_start, above = _line_before(page, start)
            if _CHARACTER.fullmatch(above):
                start, character = above_start, above
        header = Header(character, nick, _role(f"{character} {nick}"), " ".join(date["time"].split()))
        yield Heading(start, date.end(), header, Kind.DM)


def _line_before(page: str, end: int) -> tuple[int, str]:
    start = max(0, end - 200)
    before = page[start:end].rstrip()
    line = before.rpartition("\n")[2]
    return start + len(before) - len(line), line
