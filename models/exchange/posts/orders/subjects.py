"""Who does what a clause tells."""

from collections.abc import Callable

from models.exchange.posts.orders.clauses import SOMETHING, Clause, Mention, Mood
from models.exchange.posts.orders.words import Word

_HE = ("он", "она", "тот", "he", "she")


def set_subjects(sentences: list[list[Clause]], who: str, is_his: Callable[[Word], bool]) -> None:
    """`is_his` tells the words for his own weapons, which may strike in his stead."""
    last_named = ""
    for sentence in sentences:
        carried, addressed = "", len(sentence) > 1 and any(_is_address(it, who) for it in (sentence[0], sentence[-1]))
        addressed = addressed and "," in sentence[1].joint | sentence[-1].joint and ":" not in sentence[1].joint
        for clause in sentence:
            subject = _subject(clause, who, is_his)
            if subject is None and any(word.text in _HE for word in clause.words[: clause.verb_at]):
                subject = carried
                if last_named and not carried and clause.mood is Mood.REAL:
                    clause.mood = Mood.WISHED  # "he" may be the foe of the sentence before
            elif subject is not None and subject != SOMETHING and clause.mood is Mood.REAL:
                last_named = subject
            if subject is None and addressed and clause.verb_at == 0 and not clause.verb_tags:
                clause.mood = Mood.UNREAL  # "Bram, hit him"
            clause.subject = carried if subject is None else subject
            if clause.mood in (Mood.REAL, Mood.WISHED) and "while" not in clause.marks:
                carried = clause.subject


def _is_address(clause: Clause, who: str) -> bool:
    names = (it for it in clause.mentions if it.nominative and who not in it.whom.figures)
    return any(it.end - it.first == len(clause.words) and (not it.first) for it in names) and clause.joint <= {","}


def _subject(clause: Clause, who: str, is_his: Callable[[Word], bool]) -> str | None:
    """None where the clause has none of its own."""
    words, at, tags = clause.words, clause.verb_at, clause.verb_tags
    if ("1per" in tags and "3per" not in tags) or any(word.text in ("я", "i", "i'll", "i'm") for word in words):
        for mention in clause.mentions:
            mention.subject = mention.nominative and mention.whom.figures == {who}
        return ""
    if tags & {"2per", "impr"} and not tags & {"3per", "past"} and not any(it.likely("NOUN") for it in words[at:][:1]):
        clause.mood = Mood.UNREAL  # it is said to another
        return None
    for mention in clause.mentions:
        if _is_subject(clause, mention):
            mention.subject = True
            return "" if who in mention.whom.figures else min(mention.whom.figures, default=SOMETHING)
    if at is None:
        return None
    if not words[at].russian:
        opens = at > 1 and words[0].among("articles")
        return (
            (None if any(map(is_his, words[:at])) else SOMETHING) if opens or words[0].text in ("you", "it") else None
        )
    for place, word in enumerate(words[:at]):
        if word.likely("NOUN") and word.may_be("NOUN", "nomn") and not clause.preposition(place):
            clause.of_a_weapon = is_his(word)
            if (
                clause.of_a_weapon
                or word.among("hero")
                or word.among("filler")
                or any(it.first == place for it in clause.verbs)
            ):
                return ""
            if word.likely("anim") and clause.mood is Mood.REAL:
                clause.mood = Mood.WISHED  # most likely another name for his hero
                return ""
            return SOMETHING
    return None


def _is_subject(clause: Clause, mention: Mention) -> bool:
    """It is the subject, or its owner is: «топор налётчика бьёт»."""
    words, at = clause.words, clause.verb_at
    if clause.preposition(mention.first) or mention.whom.pronoun:
        return False
    if at is None:
        opens = all(word.among("articles") for word in words[: mention.first])
        return mention.nominative and opens and (mention.end < len(words) or not clause.joint)
    if mention.first > at:
        return False
    before = words[mention.first - 1] if mention.first else None
    if before and before.likely("NOUN") and before.may_be("nomn") and not clause.preposition(mention.first - 1):
        return True
    return mention.nominative or not words[mention.first].russian
