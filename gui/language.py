"""The interface's language. Strings are English in the source; `resources/translations` has the rest."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache

from PySide6.QtCore import QLocale, QTranslator

from resources import ROOT
from rules.core.facts import Label

LANGUAGE_NAMES = {"ru": "Русский", "en": "English"}
CONTEXT = "Skjaldborg"  # one for all, so that a term is translated once

_translator = QTranslator()
_language = ""


def system_language() -> str:
    asked = next((value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(name))), "")
    if not asked and sys.platform != "linux":
        asked = QLocale.system().uiLanguages()[0]
    return "ru" if asked.startswith("ru") else "en"


def set_language(language: str) -> None:
    global _language
    _language = language
    _translator.load(str(ROOT / "translations" / f"{language}.qm"))
    _translated.cache_clear()


def language() -> str:
    return _language


@contextmanager
def speaking(tongue: str) -> Iterator[None]:
    """For a page in another language than the window's."""
    usual = _language
    set_language(tongue)
    try:
        yield
    finally:
        set_language(usual)


def tr(text: str, meaning: str = "", /, **facts: object) -> str:
    """Translate, then fill in `{facts}`. `%n` is the fact `count`, and picks the plural form."""
    count = facts.get("count") if "%n" in text else None
    number = count if isinstance(count, int) else -1
    return _translated(text, meaning, number).format_map({name: _shown(fact) for name, fact in facts.items()})


@lru_cache(maxsize=4096)
def _translated(text: str, meaning: str, count: int) -> str:
    return (_translator.translate(CONTEXT, text, meaning, count) or text).replace("%n", str(count))


def later(text: str) -> str:
    """Mark a string of a table for translation; `tr` translates it when it is used."""
    return text


def local(label: Label) -> str:
    return (label.ru or label.en) if _language == "ru" else (label.en or label.ru)


def number(value: Decimal | int) -> str:
    if isinstance(value, int):
        return f"{value:d}".replace("-", "−")
    text = f"{value.normalize():f}".replace("-", "−")
    return text.replace(".", ",") if _language == "ru" else text


def signed(value: Decimal | int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def _shown(fact: object) -> object:
    if isinstance(fact, Label):
        return local(fact)
    return number(fact) if isinstance(fact, Decimal | int) else fact
