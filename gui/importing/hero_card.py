"""A character file in the preview: a new sheet, or line by line what it would change in one that is here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import Piece, card, column, frame, grown, row, styled, text
from gui.widgets.dialogs import form
from gui.widgets.inputs import Choice, check_box
from gui.widgets.section import Section
from gui.wording.character_text import sheet_facts, standing_of
from gui.wording.checking import own_entries_text
from gui.wording.problems import problem_text
from gui.wording.revision import Review
from models.exchange.characters.arrival import Arrival
from models.exchange.importing import Import
from rules.catalogue.catalogue import Catalogue
from rules.derived.points import points_of
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.sheet.revision.comparison import whose_file
from rules.sheet.revision.taking import Revise
from rules.state.character import Role


class HeroCard(QFrame):
    def __init__(self, desk: Desk, arrival: Arrival) -> None:
        super().__init__()
        styled(self, "card", "hero")
        self._desk, self._arrival = desk, arrival
        self._verdict, self._problems = Section(), Section()
        self._changes: dict[str, QCheckBox] = {}
        self._kept: dict[str, QCheckBox] = {}
        heroes = [(it.id, tr("In place of: {name}", name=it.name)) for it in desk.campaign.cast(Role.HERO)]
        twin = whose_file(desk.campaign, arrival.newcomer.character, arrival.postmark)
        self._whose = Choice(heroes if desk.for_player else [("", tr("As a new character")), *heroes], twin, "whose")
        self._whose.setAccessibleName(tr("Whose sheet it is"))
        self.setLayout(column(self._whose, self._verdict, self._problems, margins=(14, 12, 14, 12)))
        self._whose.setVisible(not desk.for_player)
        self._judge(self._whose.on_change(self._judge).value)

    def take(self, brought: Import) -> Import:
        return (
            brought.revise(self._command, self._arrival.portrait) if self._whose.value else brought.take(self._arrival)
        )

    @property
    def _command(self) -> Revise:
        arrival, for_player = self._arrival, self._desk.for_player
        return Revise(
            self._whose.value,
            arrival.newcomer,
            arrival.postmark,
            left=tuple(part for part, box in self._changes.items() if not box.isChecked()),
            forced=tuple(part for part, box in self._kept.items() if box.isChecked()),
            to_player=for_player,
            rules=arrival.rules if for_player else None,
        )

    def _judge(self, who: str) -> None:
        self._changes, self._kept = {}, {}
        self._verdict.show_for(who, lambda: column(*(self._revision() if who else self._new_sheet())))

    def _new_sheet(self) -> Iterator[Piece]:
        """A file does not vouch for itself: problems that it marks as allowed are listed too."""
        before = self._desk.campaign
        after = Import(before).take(self._arrival).campaign
        *others, who = after.characters
        profile = profile_of(after, who)
        yield text(profile.name, "section", wrap=True)
        yield text(standing_of(profile), "muted")
        fields = form(*((title, text(it, wrap=True)) for title, it in sheet_facts(profile).items()), line_height=0)
        fields.setVerticalSpacing(2)
        yield fields
        for other in others:
            if lent := profile_of(before, other).funds - profile_of(after, other).funds:
                words = tr("{name} lends him {amount}.", name=after.characters[other].name, amount=lent)
                yield text(words, tone="amber", wrap=True, name="lender")
        self._show_problems(profile.of(replace(profile.character, allowed=())))

    def _revision(self) -> Iterator[Piece]:
        review = Review(self._desk.campaign, self._command)
        results = text("", "bold", wrap=True, name="results")

        def follow(_ticked: object = None) -> None:
            after = review.outcome(self._command)
            results.setText("\n".join(review.results(after)))
            results.setVisible(bool(results.text()))
            self._show_problems(profile_of(after, self._whose.value))

        def listed(lines: Mapping[str, str], boxes: dict[str, QCheckBox], name: str) -> Iterator[QLayout]:
            for part, words in lines.items():
                box = boxes[part] = check_box("", boxes is self._changes, follow, f"{name}:{part}")
                box.setAccessibleName(words)
                both = part in review.comparison.both_changed
                note = text(tr("changed on both sides"), tone="amber") if both else None
                line = row(box, grown(text(words, wrap=True)), note, gap=4)
                line.setAlignment(box, Qt.AlignmentFlag.AlignTop)
                yield line

        yield text(review.source, "muted", name="source") if review.source else None
        yield from (text(it, "bold", "amber", wrap=True, name="warning") for it in review.warnings)
        yield text(tr("What would change"), "section")
        nothing = tr("Nothing.") if review.kept else tr("Nothing: the sheets are alike.")
        changes: list[Piece] = [*listed(review.changes, self._changes, "take")] or [text(nothing)]
        yield frame(column(*changes, results, gap=4), name="changes")
        if review.kept:
            yield text(tr("What stays as it is here"), "section")
            yield text(tr("Tick a line to take the file's instead."), "muted", wrap=True)
            yield frame(column(*listed(review.kept, self._kept, "force"), gap=4), name="kept")
        follow()

    def _show_problems(self, profile: Profile) -> None:
        faults = [problem_text(problem) for problem in problems_of(profile)]
        if not (self._desk.for_player and self._arrival.rules):
            faults += _unlike_the_catalogue(self._arrival, self._desk.campaign.catalogue)
        unspent = _unspent(profile)
        self._problems.show_for((faults, unspent), lambda: column(_problems(faults), _unspent_line(unspent)))


def _unspent(profile: Profile) -> list[str]:
    """No fault, but a player would want to be told before the first fight."""
    if profile.character.role is not Role.HERO or profile.character.in_play:
        return []
    points = points_of(profile.build, profile.catalogue)
    pools = {
        tr("Attributes"): points.attributes,
        tr("Skills"): points.skills,
        tr("Edges"): points.edges,
        tr("Hindrance points"): points.hindrances,
    }
    return [f"{name} {pool.left}" for name, pool in pools.items() if pool.left]


def _unspent_line(pools: list[str]) -> Piece:
    words = tr("Left unspent: {points}.", points=", ".join(pools))
    return text(words, tone="amber", wrap=True, name="unspent") if pools else None


def _unlike_the_catalogue(arrival: Arrival, catalogue: Catalogue) -> list[str]:
    newcomer = arrival.newcomer
    notes = [
        tr("The file brings its own catalogue entry: {name}.", name=entry.name)
        for entry in newcomer.entries
        if not catalogue.entry(entry.section, entry.id)
    ]
    if arrival.postmark and not arrival.rules:
        prices = {catalogue.item(it.gear): it.paid for it in newcomer.character.items if it.gear in catalogue.gear}
        notes += [
            tr("{name} costs {price} here, and {paid} in the file.", name=gear.name, price=gear.cost, paid=paid)
            for gear, paid in prices.items()
            if gear.cost != paid
        ]
    return [*notes, *own_entries_text(arrival, catalogue)]


def _problems(faults: list[str]) -> QFrame:
    if not faults:
        return text(tr("No problems"), "bold", "ice", name="problems")
    listed = text("\n".join(f"• {it}" for it in faults), wrap=True)
    return card(text(tr("%n problem(s)", count=len(faults)), "bold"), listed, look="problem", name="problems")
