"""What stands in a post and is not its author's public words: the forum's notes, quotes, signatures and asides."""

import re
from collections.abc import Container

from models.exchange.posts.rolls.formula import CUT

_NOTES = re.compile(
    r"Отредактировано(?: [^\n(]{1,40} \([^\n)]{1,30}\)| [0-9.]{10}(?: в)? [0-9:]{5})|\((?:изменено|edited)\)"
    r"|^(?:Последний раз редактировалось|Last edited by|This message was last edited)[^\n]*"
    r"|^(?:Posts|Joined|Location|Contact|Сообщени[яй]|Зарегистрирован|Откуда|Уважение|Позитив|Приглашений|Пол"
    r"|Провел на форуме|Последний визит|Рейтинг):[^\n]*"
    r"|^(?:Quote|Цитата|Цитировать|Ответить|Профиль|Активен|Неактивен|Online|Offline|[#№]?[+-]?[0-9]{1,6}|[+= -]{1,5})$"
    r"|^\[[0-9]{1,2}:[0-9]{2}(?: [AP]M)?\]$",
    re.M,
)
_END = re.compile(r"^(?:_{5,}|--|Top|Вернуться к началу|Подпись автора)$", re.M)
_QUOTE = re.compile(r"\[quote[^\]\n]{0,80}\][^\[]{0,5000}\[/quote\]|^>[^\n]*", re.M)
_QUOTED = re.compile(r"[^\n]{1,60} (?:wrote|писал\(а\)|написал\(а\)):(?: ?↑.{0,40})?(?P<words>.*)|Цитата:")
_TO_THE_GM = re.compile(r"Сообщение мастеру:")
_RECIPIENTS = re.compile(r"Получател[иь]: [^\n.]{1,200}\.?")
_ASIDE = re.compile(
    r"\(\((?P<a>[^()]{1,2000})\)\)|\[ooc\](?P<b>[^\[]{1,2000})\[/ooc\]|\((?:ooc|оос|офф):? (?P<c>[^()]{1,2000})\)"
    r"|(?:^//|\b(?:ooc|оос|офф?топ|офф|вне игры):)(?P<d>[^\n]*)",
    re.I | re.M,
)
SPOILER = "Показать содержимое"


def own_words(body: str, said_before: Container[str]) -> str:
    """A copied quote shows no end. It is taken to be one line, and any more that an earlier post has too."""
    kept, quoting, first = list[str](), False, False
    for line in _QUOTE.sub("", _END.split(body, 1)[0]).split("\n"):
        if opening := _QUOTED.fullmatch(line):
            quoting, first = True, not opening["words"]
        elif quoting and (first or not line or line in said_before):
            first = first and (not line or bool(re.fullmatch(r".{0,24}[0-9]:[0-9]{2}(?: [ap]m)?", line)))
        else:
            quoting = False
            kept.append(line)
    return "\n".join(kept)


def without_notes(text: str) -> str:
    return _NOTES.sub("", text).replace(SPOILER, "")


def parted_from_private(text: str) -> tuple[str, str]:
    """Private text shows only its end, so it is taken to be the one paragraph before that."""
    text, *to_the_gm = _TO_THE_GM.split(text)
    *pieces, last = _RECIPIENTS.split(text)
    parted = [piece.rstrip().rpartition("\n") for piece in pieces]
    public = "\n".join([*(before for before, _, _ in parted), last])
    return public, "\n".join([*(secret for _, _, secret in parted), *to_the_gm])


def parted_from_asides(text: str) -> tuple[str, str]:
    return _ASIDE.sub(" ", text), "\n".join(aside[aside.lastindex or 0] for aside in _ASIDE.finditer(text))


def as_prose(text: str) -> str:
    """Without the gaps that rolls left, and the lines that hold nothing else."""
    lines = (" ".join(re.sub(f"{CUT}[{CUT} ,;]*", " ", line).split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if re.search(r"\w", line))
