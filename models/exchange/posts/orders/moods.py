"""Whether a clause gives an order, or only asks, remembers, wishes or supposes."""

from models.exchange.posts.orders.clauses import Clause, Mood
from models.exchange.posts.orders.word_lists import listed

_PAUSES = frozenset(",;:()[]—–-")


def set_moods(sentence: list[Clause]) -> None:
    _follow_marks(sentence)
    for place, clause in enumerate(sentence):
        awaited = _is_awaited(clause) and not (place and sentence[place - 1].has("not"))  # «не ждёт, пока ударят»
        if (clause.marks & {"if", "when"} or awaited) and clause.mood is not Mood.UNREAL:
            _suppose(sentence, place)
    if sentence[0].asked:
        _ask(sentence)
    for place, clause in enumerate(sentence):
        if "later" in clause.marks:  # «если устоит, добью в следующем раунде»
            for earlier in sentence[:place]:
                earlier.mood = Mood.UNREAL if earlier.mood in (Mood.CONDITION, Mood.CONDITIONAL) else earlier.mood


def _follow_marks(sentence: list[Clause]) -> None:
    """A mark holds for its own clause, and for those that go on in the same breath."""
    cause = ""
    for place, clause in enumerate(sentence):
        marks, tags, before = clause.marks, clause.verb_tags, sentence[place - 1]
        if "now" in marks or clause.joint & listed("contrast") or ";" in clause.joint:
            cause = ""
        if cause == "past" and clause.joint >= {",", "и"} and any("memory" in it.marks for it in sentence[:place]):
            cause = ""  # «вспомнил, как это было, и ударил»
        recalled = place and "memory" in before.marks and clause.words[0].text in ("как", "что", "how", "that")
        marks = marks - {"wish"} if clause.has("not") and clause.has("in-reach") else marks  # «не могу достать»
        own = next((mark for mark in ("later", "past", "unreal", "wish") if mark in marks), "past" if recalled else "")
        if "memory" in marks and not any(word.likely("GRND") for word in clause.words):
            own = own or "memory"
        if own == "past" and clause.has_verb and "past" not in tags and not recalled:
            own = ""  # «бью как в прошлый раз»
        cause = own or cause
        same_breath = place and not clause.joint & _PAUSES and clause.joint and "1per" not in tags - before.verb_tags
        if own:
            clause.mood = Mood.WISHED if own == "wish" else Mood.UNREAL
        elif place and "instead" in before.marks and before.words[-1].text == "того":
            clause.mood = Mood.UNREAL
        elif cause == "wish" and (":" in clause.joint or (len(before.words) == 1 and not before.has_verb)):
            clause.mood = Mood.WISHED  # «наверное, пойду»
        elif cause == "later" or (cause in ("past", "unreal") and "past" in tags):
            clause.mood = Mood.UNREAL
        elif "purpose" in marks:
            clause.mood = Mood.FAINT
        elif "aside" in marks and _opens_with(clause, "aside"):
            clause.mood = Mood.ASIDE
        elif same_breath and cause != "memory" and not (cause == "past" and tags):
            clause.mood = Mood.WISHED if before.mood is Mood.UNREAL and "1per" in tags else before.mood
        elif cause == "wish" and any(word.likely("INFN") for word in clause.words):
            clause.mood = Mood.WISHED


def _is_awaited(clause: Clause) -> bool:
    """«Когда подойдёт» and «пока Гуннар зацепит» are still to come, where «когда подходит» tells the story."""
    return (
        clause.words[0].text in ("когда", "пока")
        and clause.verb_tags >= {"futr", "3per"}
        and "pres" not in clause.verb_tags
    )


def _opens_with(clause: Clause, mark: str) -> bool:
    return mark in Clause(clause.words[:2], frozenset()).marks


def _suppose(sentence: list[Clause], place: int) -> None:
    """What hangs on a condition follows it, or else stands just before it."""
    condition = sentence[place]
    ends = next((at for at, it in enumerate(sentence) if at > place and it.joint & {")", ";", "]"}), len(sentence))
    denied = condition.has("not")
    # The rules see to these by themselves: one who cannot reach, or is still Shaken, is refused.
    recovers = any(term.sense in ("unshake", "soak") for term in condition.verbs) or condition.has("shaken")
    if not ("if" in condition.marks or _is_awaited(condition)) or (condition.has("in-reach") and not denied):
        mood = Mood.WISHED
    else:
        mood = Mood.REAL if recovers and not denied and "1per" in condition.verb_tags else Mood.CONDITIONAL
    # Without commas, or with only "otherwise", the condition's clause holds what hangs on it too.
    orders = [term for term in condition.verbs if term.first != condition.verb_at or not term.first]
    otherwise = condition.words[0].text in ("иначе", "otherwise", "else")
    condition.mood = mood if otherwise or (orders and mood is Mood.CONDITIONAL) else Mood.CONDITION
    hanging = sentence[place + 1 : ends]
    if not hanging and place and condition.mood is Mood.CONDITION:
        hanging = [sentence[place - 1]]
    for clause in hanging:
        if clause.mood in (Mood.REAL, Mood.WISHED):
            clause.mood = mood


def _ask(sentence: list[Clause]) -> None:
    """The question runs from its first word of asking. What comes before that may be an order."""
    asking = (at for at, it in enumerate(sentence) if it.marks & {"question", "if", "aside"})
    start = next(asking, len(sentence) - 1)
    for place, clause in enumerate(sentence):
        if place >= start:
            clause.mood = Mood.UNREAL
        elif clause.mood in (Mood.REAL, Mood.CONDITIONAL):
            clause.mood = Mood.WISHED if clause.has_verb and len(clause.words) > 1 else Mood.FAINT
