"""The one immutable value that every command acts on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from rules.catalogue.catalogue import Catalogue
from rules.core.facts import Named
from rules.core.options import Options
from rules.core.values import value
from rules.state.calendar import Calendar
from rules.state.character import Character, Role
from rules.state.checks import Check, Task
from rules.state.encounter import Encounter, Stage
from rules.state.hazards import HazardRules
from rules.state.link import Link
from rules.state.question import Question
from rules.state.runes import Divination, Inscription
from rules.state.saga import SagaEntry, Subject
from rules.state.ship import Ship


@dataclass(frozen=True, slots=True)
class Loan:
    """An open loan, which is the IOU in both packs. A side that is None is `outsider`, who is not in the party."""

    id: int
    lender: str | None
    borrower: str | None
    owed: Decimal
    outsider: str = ""
    at_creation: bool = True  # then it is the debt that a picked Debtor stands for


@value()
class Campaign:
    name: str = ""
    seed: int = 0
    next_id: int = 1
    hour: int = 0  # of game time
    options: Options = Options()
    catalogue: Catalogue = field(default_factory=Catalogue)
    characters: Mapping[str, Character] = field(default_factory=dict)
    loans: Mapping[int, Loan] = field(default_factory=dict)
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    questions: Mapping[int, Question] = field(default_factory=dict)
    inscriptions: Mapping[int, Inscription] = field(default_factory=dict)
    divinations: Mapping[int, Divination] = field(default_factory=dict)
    throws: Mapping[str, int] = field(default_factory=dict)  # how often the app has thrown for each roller
    calendar: Calendar = Calendar()
    hazards: HazardRules = HazardRules()
    ship: Ship = Ship()
    saga: Mapping[int, SagaEntry] = field(default_factory=dict)
    subjects: Mapping[int, Subject] = field(default_factory=dict)
    checks: Mapping[int, Check] = field(default_factory=dict)
    tasks: Mapping[int, Task] = field(default_factory=dict)
    links: Mapping[int, Link] = field(default_factory=dict)

    def cast(self, role: Role) -> list[Character]:
        return [character for character in self.characters.values() if character.role is role]

    def loans_of(self, who: str) -> list[Loan]:
        return [loan for loan in self.loans.values() if who in (loan.lender, loan.borrower)]

    def net_borrowed(self, who: str) -> Decimal:
        return sum((loan.owed if loan.borrower == who else -loan.owed for loan in self.loans_of(who)), Decimal(0))

    def party_name(self, loan: Loan, who: str | None) -> str:
        """The name of a loan's lender or borrower."""
        return self.characters[who].name if who else loan.outsider

    def as_called_now(self, named: Named) -> Named:
        return self.characters[named.id].named if named.id in self.characters else named

    def fight_of(self, who: str) -> Encounter | None:
        """The one running fight that he is in."""
        running = (encounter for encounter in self.encounters.values() if encounter.stage is Stage.RUNNING)
        return next((encounter for encounter in running if who in encounter.figures), None)

    def question_holding(self, who: str) -> Question | None:
        for question in self.questions.values():
            if who in question.waiting:
                return question
        return None
