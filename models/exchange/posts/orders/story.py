"""A post's words as sentences whose clauses know their figures, cells, mood and subject."""

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause, sentences_in
from models.exchange.posts.orders.mentions import Mentions
from models.exchange.posts.orders.moods import set_moods
from models.exchange.posts.orders.moves import place_figures
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.objects import describe
from models.exchange.posts.orders.speech import without_speech
from models.exchange.posts.orders.subjects import set_subjects
from models.exchange.posts.orders.words import Kind, words_in


def narration_of(text: str, actor: Actor, names: Names) -> str:
    def is_name(quoted: str) -> bool:
        clause = Clause(list(words_in(quoted)), frozenset())
        named = any(it.kind is Kind.CELL or names.called(it) or actor.things.is_his(it) for it in clause.words)
        return named or any("NOUN" in term.tags for term in clause.verbs)

    return without_speech(text, is_name)


def spoken_of(text: str, narration: str, names: Names) -> set[str]:
    speech = "".join(letter if letter != kept else " " for letter, kept in zip(text, narration, strict=True))
    return {who for word in words_in(speech) for who in names.called(word)}


def sentences_of(narration: str, actor: Actor, names: Names) -> list[list[Clause]]:
    sentences, mentions = list(sentences_in(words_in(narration))), Mentions(names, actor.id, actor.foes)
    for sentence in sentences:
        for clause in sentence:
            clause.mentions = mentions.in_clause(clause)
        set_moods(sentence)
    set_subjects(sentences, actor.id, actor.things.is_his)
    for sentence in sentences:
        place_figures(actor.scene, sentence)
        describe(sentence, actor.id)
    return sentences
