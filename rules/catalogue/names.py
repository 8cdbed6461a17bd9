"""Matching names the way people type them."""

import re
import unicodedata

from rules.catalogue.entries import Entry

_BOOK_TERMS = {
    "защита": "блок",
    "смекалка": "ум",
    "характер": "дух",
    "черта": "грань",
    "черты": "грани",
    "изъян": "подвох",
    "статист": "экстра",
}


def folded(name: str) -> str:
    """A name without its letter case, spacing, punctuation or the dots of ё."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("ё", "е")
    return "".join(letter for letter in text if letter.isalnum() or letter == "+")


def slug(name: str) -> str:
    """The id that a name gives: lower case, with hyphens."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def matches(query: str, *texts: str) -> bool:
    """Whether every word of a search occurs somewhere in these texts."""
    haystack = [folded(text) for text in texts] if query else []
    return all(any(folded(word) in text for text in haystack) for word in query.split())


def names_of(entry: Entry) -> tuple[str, ...]:
    return (entry.name.en, entry.name.ru, *entry.aliases)


def split_detail(name: str) -> tuple[str, str]:
    """Part `Knowledge (Legends)` or `greedy:minor` into the name and its detail."""
    parted = re.fullmatch(r"([^:(]*)[:(](.*?)\)?", name.strip(), re.DOTALL)
    return (parted[1].strip(), parted[2].strip()) if parted else (name.strip(), "")


def in_campaigns_terms(query: str) -> str:
    """The official Russian edition's words, as the campaign's page has them."""
    return " ".join(_BOOK_TERMS.get(word, word) for word in query.lower().split())
