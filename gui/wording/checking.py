"""What `check` prints."""

from textwrap import shorten

from gui.language import local, tr
from gui.wording.character_text import numbers_text
from gui.wording.problems import problem_text
from gui.wording.readings import DOUBTS
from gui.wording.terms import say
from models.exchange.any_file import Found
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.writer import character_json
from models.exchange.maps.uvtt import BattleMap
from models.storage.codec import Data
from rules.catalogue.catalogue import Catalogue
from rules.core.facts import Phrase
from rules.derived.problems import Problem, problems_of
from rules.derived.profile import Profile
from rules.sheet.own_entries import can_have_his_own, clashing

_SHOWN = 120  # characters of a long stretch


def character_text(profile: Profile, problems: list[Problem], kept: str) -> str:
    verdict = tr("%n problem(s)", count=len(problems)) if problems else tr("No problems")
    listed = "\n".join([verdict, *(f"- {problem_text(problem)}" for problem in problems)])
    return "\n\n".join(filter(None, (numbers_text(profile), kept, listed)))


def account_text(arrival: Arrival, profile: Profile) -> str:
    """What was guessed, and what was read but means nothing to the rules."""
    lists = {
        tr("To check:"): [*doubts_text(arrival), *own_entries_text(arrival, Catalogue())],
        tr("Only text, in the notes:"): [shorten(it, _SHOWN, placeholder="…") for it in _as_text(arrival)],
    }
    catalogue = profile.catalogue
    strange = [local(catalogue.trait_name(skill)) for skill in profile.traits.skills if not catalogue.skill(skill)]
    skills = tr("Skills that Deluxe lacks, kept under their own names: {names}", names=", ".join(strange))
    paragraphs = ["\n• ".join([title, *lines]) for title, lines in lists.items() if lines]
    return "\n".join([*[skills] * bool(strange and arrival.account), *paragraphs])


def _as_text(arrival: Arrival | None) -> list[str]:
    return list(arrival.account.as_text) if arrival and arrival.account else []


def _doubts(arrival: Arrival | None) -> list[tuple[str, Phrase]]:
    """Each with the words that it is about."""
    if not (account := arrival and arrival.account):
        return []
    about_words = [(stretch.words, it) for _, stretch, reading in account.rows for it in reading.doubts]
    return [*about_words, *(("", it) for it in account.doubts)]


def doubts_text(arrival: Arrival) -> list[str]:
    return [
        " — ".join(filter(None, (shorten(words, _SHOWN // 2, placeholder="…"), say(DOUBTS, doubt))))
        for words, doubt in _doubts(arrival)
    ]


def own_entries_text(arrival: Arrival, catalogue: Catalogue) -> list[str]:
    """What becomes of the entries of his that differ from the campaign's."""
    return [
        tr("“{name}” in the file differs from the campaign's. Each keeps its own numbers.", name=entry.name)
        if can_have_his_own(entry)
        else tr("“{name}” in the file differs from the campaign's. The campaign's stands.", name=entry.name)
        for entry in clashing(arrival.newcomer.entries, catalogue)
    ]


def import_notes(found: Found, catalogue: Catalogue) -> list[str]:
    """What the window's preview would have shown, for `import` to print."""
    if isinstance(found, Arrival):
        notes = [*doubts_text(found), *own_entries_text(found, catalogue)]
        return [f"{found.newcomer.character.name}: {it}" for it in notes]
    if isinstance(found, BattleMap) and (windows := len(found.encounter.terrain.windows)):
        return [
            f"{found.encounter.name}: " + tr("Openings that are not shut, taken for windows: {value}.", value=windows)
        ]
    return []


def check_json(profile: Profile, arrival: Arrival | None = None) -> Data:
    """What `check --json` prints."""
    problems = [{"code": it.fault, "message": problem_text(it)} for it in problems_of(profile)]
    doubts = [{"code": it.code, "text": words, "message": say(DOUBTS, it)} for words, it in _doubts(arrival)]
    return character_json(profile, problems, _as_text(arrival)) | {"doubts": doubts}
