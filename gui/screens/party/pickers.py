"""Choosing an Edge, a Hindrance or a power. What he qualifies for comes first."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.party.ability_fields import AbilityFields
from gui.screens.party.budget import powers_line, powers_pool
from gui.widgets.basics import Action, Piece, column, grown, text
from gui.widgets.dialogs import CommandDialog
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import Choice, search_box
from gui.widgets.section import Section
from gui.wording.entries import facts_line, what_it_does
from gui.wording.numbers import summary_of
from gui.wording.problems import lacks_text
from gui.wording.search import Search
from gui.wording.terms import EDGE_GROUPS, GRADES, term
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Entry, Grade, Rank
from rules.catalogue.names import names_of
from rules.catalogue.versions import is_version
from rules.derived.abilities import ABILITY
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.derived.requirements import Lack, edge_lacks, lacks, power_lacks
from rules.derived.traits import Traits, history, which_edge
from rules.engine.steps import Step
from rules.sheet.edits import SetHindrance, SetPower, TakeEdge
from rules.state.character import Role

Detail = Callable[[str], QLineEdit | Choice[str] | AbilityFields | None]
"""Gives the field for an entry that needs one more thing said: a topic, a grade, a weapon."""


class Picker(QWidget):
    """A searchable table. `value` is the chosen key, with `:detail` where it takes one."""

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Sequence[Listed],
        detail: Detail = lambda _: None,
        facts: Callable[[str], str] = lambda _: "",
    ) -> None:
        super().__init__()
        self._rows, self._detail_for, self._facts_of = rows, detail, facts
        self._detail: QLineEdit | Choice[str] | AbilityFields | None = None
        self._below = Section()
        self._search = search_box(tr("A name in Russian or English"), self._filter)
        self.table = EntryTable(columns, "choices")
        self.table.picked.connect(self._show_detail)
        self.table.steer_from(self._search)
        self.setLayout(column(self._search, grown(self.table), self._below, gap=8))
        self.setFocusProxy(self._search)
        self._filter()

    @property
    def value(self) -> str:
        key, field = self.table.key or "", self._detail
        said = field.text().strip() if isinstance(field, QLineEdit) else field.value if field is not None else ""
        return f"{key}:{said}" if said else key

    def _filter(self) -> None:
        search = Search(self._search.text())
        found = [listed for listed in self._rows if search.finds(*listed.names, *listed.cells[:2])]
        best = min(found, key=lambda listed: (search.rank(listed.names), not search.finds(*listed.names)), default=None)
        self.table.show_rows(found)
        self.table.select(best.key if best else None)
        self._show_detail()

    def _show_detail(self) -> None:
        listed = next((listed for listed in self._rows if listed.key == self.table.key), None)

        def build() -> QLayout | None:
            self._detail = self._detail_for(listed.key) if listed else None
            if not listed:
                return None
            facts = text(said, "muted", wrap=True, name="facts") if (said := self._facts_of(listed.key)) else None
            verdict = text(listed.cells[-1], tone="amber", wrap=True, name="lacks") if listed.tone == "amber" else None
            return column(text(f"{listed.cells[0]}. {listed.cells[1]}", wrap=True), facts, verdict, self._detail, gap=3)

        self._below.show_for(listed, build)


def ask_pick(
    parent: QWidget,
    desk: Desk,
    title: str,
    picker: Picker,
    command: Callable[[str], Step | None],
    done: Action | None = None,
    above: Piece = None,
) -> CommandDialog:
    body = [above, grown(picker)]
    dialog = CommandDialog(
        parent, desk, title, body, tr("Add"), lambda: command(picker.value) if picker.value else None, done
    )
    picker.table.doubleClicked.connect(lambda: dialog.submit())
    dialog.fit_to(900, 600)
    dialog.open()
    return dialog


def _facts(entries: Mapping[str, Entry], catalogue: Catalogue) -> Callable[[str], str]:
    return lambda key: facts_line(entries[key], catalogue)


def _judged(judgements: Iterable[tuple[Entry, str, Sequence[Lack], str]]) -> list[Listed]:
    """Rows from each entry, what it does, what he lacks for it, and what to say if he lacks nothing."""
    groups = (tr("Can be taken"), tr("Not yet"), tr("Not of the age"))
    rows = []
    for entry, about, missing, otherwise in judgements:
        group = groups[2 if entry.barred else bool(missing)]
        verdict = tr("needs {lacks}", lacks=lacks_text(missing)) if missing else otherwise
        rows.append(
            Listed(
                entry.id,
                (local(entry.name), about, verdict),
                group,
                tone="amber" if missing else "muted",
                names=names_of(entry),
            )
        )
    return sorted(rows, key=lambda listed: (groups.index(listed.group), listed.cells[0]))


def _columns(last: str, width: int = 250) -> list[Column]:
    return [Column(tr("Name"), 220), Column(tr("What it does")), Column(last, width)]


def edge_picker(profile: Profile, traits: Traits, rank: Rank) -> Picker:
    catalogue = profile.catalogue
    had = set(map(which_edge, traits.edges))
    edges = [edge for edge in catalogue.edges.values() if which_edge(edge.id) not in had or edge.repeat != "never"]
    edges = [edge for edge in edges if edge.group != ABILITY and not is_version(edge.id)]
    rows = _judged(
        (it, summary_of(it), edge_lacks(it.id, it, traits, rank, catalogue), term(EDGE_GROUPS, it.group))
        for it in edges
    )

    def detail(key: str) -> Choice[str] | None:
        if catalogue.edges[key].choice == "trait":
            best_first = sorted(traits.dice, key=traits.dice.__getitem__, reverse=True)
            return Choice(
                [(trait, f"{local(catalogue.trait_name(trait))} {traits.dice[trait]}") for trait in best_first],
                name="detail",
                about=tr("Skills"),
            )
        if catalogue.edges[key].choice == "weapon":
            weapons = [
                (gear.id, local(gear.name)) for gear in catalogue.gear.values() if gear.weapon and not gear.barred
            ]
            return Choice(weapons, next((item.gear for item in profile.hands), None), "detail", about=tr("Weapons"))
        return None

    return Picker(_columns(""), rows, detail, _facts(catalogue.edges, catalogue))


def pick_edge(parent: QWidget, desk: Desk, who: str) -> None:
    profile = profile_of(desk.campaign, who)
    if profile.character.role is Role.HERO:  # what is taken here is taken at creation
        picker = edge_picker(profile, history(profile.build, profile.catalogue)[0], Rank.NOVICE)
    else:
        picker = edge_picker(profile, profile.traits, profile.rank_to_qualify)
    ask_pick(parent, desk, tr("Add an Edge"), picker, lambda edge: TakeEdge(who, edge))


def pick_ability(parent: QWidget, desk: Desk, who: str) -> None:
    profile = profile_of(desk.campaign, who)
    edges = profile.catalogue.edges
    free = (it for it in edges.values() if it.group == ABILITY and (it.repeat != "never" or not profile.level(it.id)))
    rows = sorted(
        (Listed(it.id, (local(it.name), summary_of(it)), names=names_of(it)) for it in free), key=lambda it: it.cells
    )
    picker = Picker(_columns("")[:2], rows, lambda key: AbilityFields(edges[key]) if edges[key].takes else None)
    ask_pick(parent, desk, tr("Add a special ability"), picker, lambda ability: TakeEdge(who, ability))


def pick_hindrance(parent: QWidget, desk: Desk, who: str) -> None:
    profile = profile_of(desk.campaign, who)
    catalogue, traits = profile.catalogue, profile.traits
    free = [it for it in catalogue.hindrances.values() if it.id not in traits.hindrances and not is_version(it.id)]
    rows = _judged(
        (it, summary_of(it), lacks(it.needs, traits, catalogue), " / ".join(term(GRADES, grade) for grade in it.grades))
        for it in free
    )

    def grades(key: str) -> Choice[str]:
        hindrance = catalogue.hindrances[key]
        return Choice(
            [(grade, term(GRADES, grade)) for grade in hindrance.grades],
            hindrance.usual_grade,
            "detail",
            about=tr("Hindrances"),
        )

    def command(chosen: str) -> Step:
        hindrance, _, grade = chosen.rpartition(":")
        return SetHindrance(who, hindrance, Grade(grade))

    ask_pick(parent, desk, tr("Add a Hindrance"), Picker(_columns(tr("Grade"), 200), rows, grades), command)


def pick_power(parent: QWidget, desk: Desk, who: str, *, until_full: bool = False) -> None:
    """With `until_full` it asks again for as long as he is due a power."""
    profile = profile_of(desk.campaign, who)
    catalogue, known = profile.catalogue, {power.id for power in profile.build.powers}
    rank = profile.rank_to_qualify
    powers = [power for power in catalogue.powers.values() if power.id not in known and not is_version(power.id)]
    rows = _judged(
        (it, what_it_does(it), power_lacks(it, profile.traits, rank, catalogue), tr("{cost} PP", cost=it.cost))
        for it in powers
    )
    picker, window = Picker(_columns("", 200), rows, facts=_facts(catalogue.powers, catalogue)), parent.window()

    def go_on() -> None:
        if until_full and (pool := powers_pool(profile_of(desk.campaign, who))) and pool.left:
            pick_power(window, desk, who, until_full=True)

    ask_pick(parent, desk, tr("Add a power"), picker, lambda power: SetPower(who, power), go_on, powers_line(profile))
