"""Reading Edges, Hindrances and powers."""

import re

from models.exchange.characters.stat_blocks.harms import elements_in
from models.exchange.characters.stat_blocks.kinds import kind_of, uncounted
from models.exchange.characters.stat_blocks.monstrous import read_monstrous
from models.exchange.characters.stat_blocks.readings import Live, Number, Reading, Taken
from models.exchange.characters.stat_blocks.spellings import find, spellings_of
from models.exchange.characters.stat_blocks.traits import points_in, read_number
from models.exchange.characters.stat_blocks.wording import SIGN, is_prose, title_and_detail
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge, Gear, Grade, Hindrance, Power, Stat
from rules.catalogue.names import folded, split_detail
from rules.catalogue.versions import version_of
from rules.core.facts import Label, phrase
from rules.core.values import replace
from rules.derived.traits import ARCANE_BACKGROUND
from rules.state.character import Flaw, KnownPower

_IMPROVED = re.compile(
    r"(?i)^(?:imp(?:roved|\.)?|улучш\w*\.?) ?(?=\w)|[ ,]*\((?:imp(?:roved|\.)?|улучш\w*\.?)\)|, improved$"
)
_BACKGROUND = re.compile(r"(?i)(?:arcane background|ab|мистический дар)\b(?: \(arcane background\))?")
_GRADES = {Grade.MAJOR: r"major|крупн\w*|серь[её]зн\w*", Grade.MINOR: r"minor|мелк\w*|незначительн\w*"}
_GRADE_FIRST = re.compile(rf"(?i)^(?:{'|'.join(_GRADES.values())}) | (?:{'|'.join(_GRADES.values())})$")
_POWERS = {
    "flight": "fly",
    "heal": "healing",
    "sleep": "slumber",
    "darkness": "light-obscure",
    "lightdarkness": "light-obscure",
    "protection": "armor",
}
_RUN_DIE = re.compile(r"(?i)(?<![0-9+])[dкд](4|6|8|10|12)\b")
_A_POOL = 10  # Power Points; fewer, beside a power, are its cost


def is_known(words: str, catalogue: Catalogue, *, exactly: bool = False) -> bool:
    """Whether these words could be an entry by themselves."""
    names = spellings_of(uncounted(words[:200])[0])
    if is_prose(title_and_detail(words[:200])[0]) and not exactly:
        return False
    if any(find(shape, names, catalogue) for shape in (Edge, Hindrance, Power, Gear)):
        return True
    return not exactly and bool(
        read_number(words[:200], ("size", "hide")) or kind_of(words[:200]) or _edge_named(words, catalogue)
    )


def _edge_named(words: str, catalogue: Catalogue) -> Edge | None:
    plainer, improved = _IMPROVED.subn("", title_and_detail(words[:200])[0])
    if not improved:
        turned = " ".join(split_detail(plainer)[::-1])  # "Luck (Great)"
        return catalogue.edges.get(catalogue.find(Edge, turned) or find(Edge, spellings_of(words), catalogue) or "")
    basic = find(Edge, spellings_of(plainer), catalogue)
    better = (
        edge
        for edge in catalogue.edges.values()
        if basic and (edge.replaces == basic or edge.id == f"improved-{basic}")
    )
    return catalogue.edges.get(find(Edge, spellings_of(words)[:1], catalogue) or "") or next(better, None)


def read_edge(words: str, catalogue: Catalogue) -> Reading:
    title, detail = title_and_detail(words)
    if background := _BACKGROUND.match(words):
        return _background(words[background.end() :], catalogue)
    if not (edge := _edge_named(words, catalogue)):
        return Reading()
    if edge.takes:
        return read_monstrous(words, catalogue)
    if edge.choice:
        asides = re.findall(r"\(([^()]+)\)", title)
        choice = next((it for it in asides if it.isascii() == title[0].isascii()), detail.strip(" ."))
        choice = catalogue.trait_id(choice) if edge.choice == "trait" else choice
        return Reading((Taken(edge, choice),)) if choice else Reading(doubts=(phrase("no-choice", name=edge.name),))
    return as_printed(edge, f"{title} {detail}")


def as_printed(edge: Edge, words: str) -> Reading:
    """A description may give the entry other numbers than the catalogue does."""
    if any(Stat.RUN_DIE in effect.on for effect in edge.effects) and (run := _RUN_DIE.search(words)):
        effects = (replace(it, value=int(run[1])) if Stat.RUN_DIE in it.on else it for it in edge.effects)
        changed = replace(edge, effects=tuple(effects))
        edge = edge if changed == edge else version_of(replace(changed, name=edge.name.joined(Label.same(run[0]))))
    stated = {int(it) for it in re.findall(rf"(?<!\w){SIGN}([0-9]{{1,2}})\b", words)}
    values = {abs(effect.value) for effect in edge.effects if effect.value}
    if stated <= values | {int(it) for it in re.findall("[0-9]+", edge.summary.en)}:
        return Reading((Taken(edge),))
    if len(stated) > 1 or len(values) != 1 or edge.group == "ability":
        return Reading((Taken(edge),), (phrase("other-numbers", name=edge.name),))
    (value,) = stated
    effects = (replace(it, value=value * it.value // abs(it.value)) if it.value else it for it in edge.effects)
    name = edge.name.joined(Label.same(str(value)))
    return Reading((Taken(version_of(replace(edge, effects=tuple(effects), name=name, summary=Label.same(words)))),))


def _background(detail: str, catalogue: Catalogue) -> Reading:
    """One of a kind that the catalogue lacks is left for `fitting` to match with his skills."""
    kinds = (
        catalogue.find(Edge, f"{name} ({kind})")
        for kind in re.split("[():;,.]| [-–—] ", detail[:200])
        for name in ("Arcane Background", "Мистический дар")
    )
    kind = next(filter(None, kinds), None)
    live: list[Live] = [Taken(catalogue.edges[kind])] if kind and kind.startswith(ARCANE_BACKGROUND) else []
    live += [Number("power-points", points)] if (points := points_in(detail)) else []
    return Reading(tuple(live), () if kind else (phrase("odd-background"),))


def read_hindrance(words: str, catalogue: Catalogue) -> Reading:
    found = find(Hindrance, spellings_of(words) + spellings_of(_GRADE_FIRST.sub("", words)), catalogue)
    if not found:
        return Reading()
    hindrance = catalogue.hindrances[found]
    letter = re.search(r"\(([Mm])\)", words)
    lettered = letter and (Grade.MAJOR if letter[1].isupper() else Grade.MINOR)
    grade = next((grade for grade, it in _GRADES.items() if re.search(rf"(?i)\b(?:{it})\b", words)), lettered or None)
    if grade and grade not in hindrance.grades:
        return Reading((Flaw(found, hindrance.usual_grade),), (phrase("no-such-grade", name=hindrance.name),))
    return Reading((Flaw(found, grade or hindrance.usual_grade),))


def read_power(words: str, catalogue: Catalogue) -> Reading:
    words = re.sub(r"(?i)^.{0,60}?\b(?:knows?|знает)\b:? ", "", words)
    names, points = spellings_of(words), points_in(words) or 0
    found = find(Power, names, catalogue) or next(filter(None, (_POWERS.get(folded(it)) for it in names)), None)
    pool = (Number("power-points", points),) * (points >= _A_POOL)
    title, detail = title_and_detail(words)
    if (
        not found
        and elements_in(title)
        and (found := find(Power, names[-1].split()[-1:], catalogue) if names else None)
    ):
        detail = f"{title} {detail}"  # a "fire bolt"
    if not found:
        return Reading(pool, rest=words * bool(pool))
    asides = [
        it for it in re.findall(r"\(([^()]+)\)", title) if it.isascii() == title[0].isascii() and not points_in(it)
    ]
    trappings = ", ".join(filter(None, [*asides, detail.strip(" .")]))[:200]
    return Reading((KnownPower(found, trappings, elements_in(trappings)), *pool))
