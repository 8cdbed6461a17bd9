"""What kind of thing a name means, and how many of them: a bearded axe is an axe, «3 дротика» are javelins."""

import re

from models.exchange.characters.stat_blocks.wording import masked, title_and_detail

_BIG = r"great|two[- ]hand\w*|2[- ]?h\w*|dane|danish|двуручн\w+|датск\w+"
_THROWN = r"throwing|thrown|метательн\w+"
_AXE, _SWORD = r"axe?|hatchet|топор(?:ик)?", r"sword|blade|меч|клин(?:ок|к)"
_SPEAR, _KNIFE = r"spear|trident|копь|копий|рогатин|трезуб(?:ец|ц)", r"dagger|knife|knive|dirk|kukri|кинжал|нож"
_BOW, _HAMMER = "bow|лук", "hammer|молот"
SHIELD, SUIT = "shield", "suit"  # kinds that are no one entry
# The first row whose noun is the name's, and whose epithet is in it, gives the catalogue's id.
_KINDS = (
    ("", r"crossbow|арбалет|самострел", "crossbow"),
    (r"long|длинн\w+", _BOW, "long-bow"),
    ("", _BOW, "bow"),
    ("", r"sling|пращ", "sling"),
    ("", r"javelin|dart|harpoon|pilum|дротик|сулиц|гарпун", "javelin"),
    (_THROWN, _SPEAR, "thrown-spear"),
    (_THROWN, _AXE, "throwing-axe"),
    (_THROWN, _KNIFE, "thrown-knife"),
    ("", r"francisca|tomahawk|франциск", "throwing-axe"),
    (_BIG, f"{_AXE}|секир", "great-axe"),
    (r"battle|war|боев\w+", _AXE, "battle-axe"),
    ("", r"секир|бродэкс", "battle-axe"),
    ("", _AXE, "axe"),
    (_BIG, _SWORD, "great-sword"),
    (r"short|коротк\w+", _SWORD, "short-sword"),
    ("", r"seax|scramasax|сакс|скрамасакс|тесак", "short-sword"),
    ("", rf"{_SWORD}|scimitar|sabre|saber|палаш|сабл", "long-sword"),
    ("", _SPEAR, "spear"),
    ("", _KNIFE, "dagger"),
    (_BIG, _HAMMER, "maul"),
    ("", r"maul|кувалд", "maul"),
    ("", rf"{_HAMMER}|mace|булав|палиц", "warhammer"),
    ("", r"club|cudgel|дубин(?:к|ок)?", "club"),
    ("", r"staff|stave|посох", "staff"),
    ("", r"flail|цеп(?!ь)|кистен", "flail"),
    ("", r"halberd|алебард", "halberd"),
    ("", r"arrow|стрел", "arrow"),
    ("", r"quarrel|bolt|болт", "quarrel"),
    ("", r"shield|buckler|щит|баклер", SHIELD),
    ("", r"helm|helmet|coif|шлем|шелом", "pot-helm"),
    (r"chain|ring|mail\b|кольчужн\w+", r"armou?r|shirt|coat|доспех|рубах|брон", "chain-hauberk"),
    ("", r"hauberk|byrnie|(?<!plate )(?<!scale )mail|chainmail|chain|кольчуг|хауберк|бирни", "chain-hauberk"),
    (r"leather|кожан\w+", r"armou?r|jerkin|jacket|coat|доспех|куртк|брон", "leather"),
    ("", r"leather|кож", "leather"),
    ("", r"armou?r|mail|plate|cuirass|corselet|gambeson|доспех|брон|латы|кирас|панцир|ламелляр", SUIT),
)
_JOINED_EPITHETS = "great|long|short|broad|battle|war|hand|quarter|breast|pole"  # as in "longsword"
_ENGLISH = {noun: re.compile(rf"(?i)\b(?:{_JOINED_EPITHETS})?(?:{noun})(?:e?s)?$") for _, noun, _ in _KINDS}
_RUSSIAN = {noun: re.compile(rf"(?i)\b(?:{noun})(?:[аеёиыья]|ов|ей|[ая]ми|[ое]м|ой)?\b") for _, noun, _ in _KINDS}
_AFTER_THE_NOUN = re.compile(
    r"(?i) (?:of|with|made|in|for|called|named|из|с|со|для|от|на|в|по)\b| [-+−–«\"“]| str\b| сила\b| [0-9]| [dкд][0-9]"
)
_NO_ARM = re.compile(
    r"(?i)\b(?:ножны|рукоять|древко|обломок|обломки|чехол|тетива|наконечник\w*|(?:gold|silver|iron) chain)\b"
)
_NUMERALS = {
    **dict(
        zip(("one", "two", "three", "four", "five", "six", "ten", "twenty"), (1, 2, 3, 4, 5, 6, 10, 20), strict=True)
    ),
    **dict(zip(("один", "два", "три", "четыре", "пять", "шесть", "десять"), (1, 2, 3, 4, 5, 6, 10), strict=True)),
    "две": 2,
    "пара": 2,
    "pair of": 2,
    "a pair of": 2,
    "a dozen": 12,
    "a": 1,
    "an": 1,
}
_COUNT = re.compile(
    rf"(?i)^(?:(?:a )?quiver (?:of|with) |колчан (?:с|на|из) )?"
    rf"(?:([0-9]{{1,3}})(?: ?[x×х*] ?| )|({'|'.join(_NUMERALS)}) )(?=[^\W\d])(?!hand|h\b|ft|feet)"
    r"| ?\(?(?:(?<![^\W\d])[xх]|[×*]) ?([0-9]{1,3})\b\)?"
    r"|(?<=[^\W\d]) ?\(([0-9]{1,3})(?: ?шт\.?)?\)"
    r"|(?: [-–—]|,)? ([0-9]{1,3}) ?шт\b\.?"
    r"|(?<=[^\W\d] \()([0-9]{1,3})(?: ?шт\.?)?[,;] ?"
)


def uncounted(words: str) -> tuple[str, int | None]:
    """The words without their count, and the count if one is printed."""
    found = _COUNT.search(words)
    if not found:
        return words, None
    written = found[found.lastindex or 0].lower()
    kept = "(" * ("(" in found[0] and ")" not in found[0]) + ")" * (")" in found[0] and "(" not in found[0])
    rest = re.sub(r"\([,; ]*", " (", f"{words[: found.start()]}{kept}{words[found.end() :]}")
    return " ".join(rest.split()), max(1, _NUMERALS.get(written) or int(written))


def kind_of(words: str) -> str:
    """Goes by the noun, so that a sword belt is no sword."""
    title = title_and_detail(uncounted(words)[0])[0]
    name = _AFTER_THE_NOUN.split(re.split(r"[(\[]", masked(title))[0])[0].strip()
    if _NO_ARM.search(name):
        return ""
    nouns = _ENGLISH if name.isascii() else _RUSSIAN
    rows = (
        kind for epithet, noun, kind in _KINDS if nouns[noun].search(name) and re.search(rf"(?i)\b(?:{epithet})", title)
    )
    return next(rows, "")
