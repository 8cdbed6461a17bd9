"""An order as it was worded. What the board makes of it is worked out in `drafts`."""

from dataclasses import dataclass, field

from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.orders.words import Span
from rules.board.cells import Cell
from rules.state.encounter import Declaration

ATTACK, CAST, MOVE, FACE = "attack", "cast", "move", "face"
GAITS = ("move", "approach", "retreat", "run")


@dataclass(frozen=True, slots=True)
class Whom:
    """Words for a figure, and the figures that they fit."""

    figures: frozenset[str]
    span: Span
    pronoun: bool = False
    which: frozenset[str] = frozenset()  # keys of the list `which`
    beside: str = ""  # a figure that he is said to stand by

    def and_also(self, other: "Whom") -> "Whom":
        """Both descriptions at once. If they contradict each other, no figure fits."""
        if self.pronoun or other.pronoun:
            return self if other.pronoun else other
        span = Span(min(self.span.start, other.span.start), max(self.span.end, other.span.end))
        return Whom(self.figures & other.figures, span, False, self.which | other.which, self.beside or other.beside)


@dataclass(slots=True, eq=False)
class Deed:
    """One thing that he is to do: an action of the registry, a move or a turn."""

    verb: str
    span: Span
    rivals: tuple[str, ...] = ()  # other verbs that the same words may mean
    retold: list[Span] = field(default_factory=list)  # more words for the same deed
    whom: Whom | None = None
    cells: tuple[Cell, ...] = ()  # the last is where he goes, faces or casts
    direction: str = ""  # a key of the list `directions`
    steps: int = 0
    ways: set[str] = field(default_factory=set)  # of moving or attacking: keys of the list `verbs`
    aimless: bool = False  # he goes to something that is not on the board
    beside: str = ""  # a figure that he is to end up next to
    beforehand: bool = False  # the move comes before an action that is told first
    afterwards: bool = False
    other_cells: tuple[Cell, ...] = ()  # he names a second place to go to
    items: tuple[int, ...] | None = None  # those of his things that the words fit, if any thing is named
    power: str = ""
    manner: set[str] = field(default_factory=set)  # keys of the list `manner`
    unsure_manner: dict[str, Span] = field(default_factory=dict)
    faint: bool = False  # it counts only if the dice bear it out
    insistent: bool = False  # faint, and yet too like an order to pass over in silence
    guessed: bool = False  # the verb is not known, and only dice for damage would make it an attack
    strange: Span | None = None  # it is done to something that the board does not have
    past: bool = False
    noun: bool = False
    commented: bool = False  # it stands only in the comment of a roll


@dataclass(slots=True)
class Order:
    text: str
    rolled: frozenset[str] = frozenset()  # what the comments of his dice name
    run_if_far: bool = False  # his running die is thrown only in case
    deeds: list[Deed] = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)
    soak: bool | None = None
    recover: bool = False  # he speaks of the Spirit roll
    unshake: bool = False  # with a Benny
    rolls_first: bool = False  # that Benny is for a failed Spirit roll
    loose_benny: Span | None = None  # one that he spends, with no word of what for
    reroll: bool = False
    declined: set[str] = field(default_factory=set)  # the verbs that he says he will not do
    stays: Span | None = None  # he says that he does not leave his place
    several: bool = False  # he says that he takes several actions
    mentioned: list[Whom] = field(default_factory=list)  # every foe and friend in the story, for a pronoun to mean
    spoken_of: set[str] = field(default_factory=set)  # those named only in speech
    heeded: list[Whom] = field(default_factory=list)  # of those, the ones that he himself turns to
    others: list[str] = field(default_factory=list)  # the other heroes that it gives orders to
    numbers: list[Span] = field(default_factory=list)  # those that stand for nothing known
    spans: list[Span] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)

    @property
    def says_anything(self) -> bool:
        firm = any(deed.insistent or not deed.faint for deed in self.deeds)
        return bool(firm or self.declarations or self.soak or self.recover or self.unshake or self.reroll)

    def words(self, span: Span) -> str:
        return " ".join(self.text[span.start : span.end].split())

    def doubt(self, why: Why, span: Span) -> None:
        self.spans.append(span)
        self.reasons.append(Reason(why, self.words(span)))
