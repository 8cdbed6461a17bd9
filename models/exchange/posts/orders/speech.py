"""What a hero says or thinks is no order."""

import re
from collections.abc import Callable

_QUOTED = re.compile(
    r"«[^«»]{0,600}»|“[^“”]{0,600}”|„[^„“]{0,600}“|\"[^\"\n]{0,600}\"|(?<!\w)['‘][^\n]{0,300}?[.,!?]['’]"
)
_STRUCK_OUT = re.compile(r"~~[^\n]{0,600}?~~|\[s\].{0,600}?\[/s\]", re.S)
_MARKUP = re.compile(r"\[/?(?:b|i|u|color|size|spoiler|ooc)(?:=[^\]\n]{0,30})?\]|https?://\S+", re.I)
# A dash opens speech at the start of a line, or after a colon or a full stop. A small letter after it makes a list.
_OPENS = re.compile(r"(?:^[ *_]*|(?<=[:.!?…]) +)(?:[—–―]|--?) ?(?=[.…]*[A-ZА-ЯЁ])|^[—―] ?")
_TURNS = re.compile(r"(?<=[,.!?…:]) ?(?:[—–―]|--?) ")
_LONGEST_NAME = 3


def without_speech(text: str, is_name: Callable[[str], bool]) -> str:
    """The same text, with blanks for its speech. `is_name` spares quoted names, such as a sword's."""

    def unless_a_name(quoted: re.Match[str]) -> str:
        inside = quoted[0][1:-1]
        spared = len(inside.split()) <= _LONGEST_NAME and not re.search(r"[.,!?…]", inside) and is_name(inside)
        return f" {inside} " if spared else _blank(quoted[0])

    text = _MARKUP.sub(lambda it: " " * len(it[0]), _STRUCK_OUT.sub(lambda it: _blank(it[0]), text))
    return "\n".join(map(_narration, _QUOTED.sub(unless_a_name, text).split("\n")))


def _blank(speech: str) -> str:
    """It ends a sentence, so that the words on its two sides are not read as one."""
    return " " * (len(speech) - 1) + "." if speech else ""


def _narration(line: str) -> str:
    """After the opening dash, the hero's words and the author's take turns."""
    opening = _OPENS.search(line)
    if not opening:
        return line
    kept, start, speaking = line[: opening.start()], opening.start(), True
    for turn in _TURNS.finditer(line, opening.end()):
        kept += _blank(line[start : turn.end()]) if speaking else line[start : turn.start()]
        start, speaking = turn.end() if speaking else turn.start(), not speaking
    return kept + (_blank(line[start:]) if speaking else line[start:])
