"""What `check` prints."""

from gui.language import local, tr
from gui.wording.character_text import numbers_text
from gui.wording.problems import problem_text
from models.exchange.characters.arrival import Arrival
from models.exchange.characters.writer import character_json
from models.storage.codec import Data
from rules.derived.problems import Problem, problems_of
from rules.derived.profile import Profile


def character_text(profile: Profile, problems: list[Problem], kept: str) -> str:
    verdict = tr("%n problem(s)", count=len(problems)) if problems else tr("No problems")
    listed = "\n".join([verdict, *(f"- {problem_text(problem)}" for problem in problems)])
    return "\n\n".join(filter(None, (numbers_text(profile), kept, listed)))


def only_text(arrival: Arrival, profile: Profile) -> str:
    """What was read but means nothing to the rules."""
    catalogue = profile.catalogue
    strange = [local(catalogue.trait_name(skill)) for skill in profile.traits.skills if not catalogue.skill(skill)]
    entries = "".join(f"\n• {words}" for words in arrival.only_text)
    if arrival.source == "other-tool":
        kept = tr("Deluxe has no place for these, so they are only in the notes: {entries}", entries=entries)
    else:
        kept = tr("Only text, in the notes: {entries}", entries=entries)
    skills = tr("Skills that Deluxe lacks, kept under their own names: {names}", names=", ".join(strange))
    return "\n".join([*[skills] * (bool(strange) and arrival.source != "file"), *[kept] * bool(entries)])


def check_json(profile: Profile) -> Data:
    """What `check --json` prints."""
    return character_json(profile, [{"code": it.fault, "message": problem_text(it)} for it in problems_of(profile)])
