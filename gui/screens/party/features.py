"""The right column of the sheet: Edges, Hindrances, what is in hand, powers and injuries."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, signed, tr
from gui.screens.party.budget import powers_pool
from gui.screens.party.picking import Picked, change_ability, pick
from gui.screens.party.traits import roll_trait
from gui.theme.palette import colors
from gui.widgets.basics import (
    STRETCH,
    Action,
    Elided,
    Glyph,
    Piece,
    button,
    column,
    grown,
    heading,
    lined,
    row,
    text,
    tip,
)
from gui.widgets.harms import ask_marks
from gui.widgets.inputs import check_box, committing, line_edit
from gui.widgets.meters import meter
from gui.wording.numbers import arm_name, arm_numbers, marked, summary_of
from gui.wording.problems import lacks_text, problem_text
from gui.wording.terms import GRADES, LASTS, term
from rules.catalogue.entries import Entry, Hindrance, Power
from rules.derived import arms
from rules.derived.abilities import Ability
from rules.derived.effects import DEBTOR
from rules.derived.problems import Problem
from rules.derived.profile import Profile
from rules.derived.traits import ARCANE_BACKGROUND
from rules.engine.steps import Step
from rules.sheet.condition import CureInjury
from rules.sheet.edits import GiveUpEdge, SetHindrance, SetPower
from rules.sheet.marks import MarkItem, MarkPower
from rules.shop.loans import MarkDebt
from rules.state import pack
from rules.state.character import Flaw, Role
from rules.state.injuries import INJURIES


def features(desk: Desk, profile: Profile, problems: list[Problem]) -> QLayout:
    lines = _Lines(desk, profile, problems)
    parts = (lines.abilities(), lines.edges(), lines.hindrances(), lines.hands(), lines.powers(), lines.injuries())
    return column(*(column(*pieces, gap=0) for part in parts if (pieces := list(part))), gap=10)


class _Lines:
    def __init__(self, desk: Desk, profile: Profile, problems: list[Problem]) -> None:
        self._desk, self._profile, self._who = desk, profile, profile.character.id
        self._problems = {problem.place: problem for problem in problems}

    def _heading(self, title: str, kind: Picked, name: str) -> QWidget:
        add: QWidget = button(
            tr("Add"), lambda: pick(kind, add, self._desk, self._who), "link", glyph="plus", name=name
        )
        return lined(grown(heading(title, add)), pad=2)

    def _entry(
        self, place: str, name: str, entry: Entry | None, remove: Action | None, *aside: Piece, below: Piece = None
    ) -> QWidget:
        problem = self._problems.get(place)
        lacking = problem and (
            tr("needs {lacks}", lacks=lacks_text(problem.lacks)) if problem.lacks else problem_text(problem)
        )
        warning = (
            row(Glyph("warning", colors().amber, 16), grown(text(lacking, tone="amber", wrap=True)), gap=4)
            if lacking
            else None
        )
        cross = (
            button("", remove, "quiet", glyph="close", name=f"remove:{place}", hint=tr("Remove")) if remove else None
        )
        summary = summary_of(entry) if entry else ""
        if isinstance(entry, Hindrance) and not entry.effects:  # a temper or a vow has no number to apply
            summary = " · ".join(filter(None, (local(entry.summary), tr("role-play"))))
        title = row(Elided(name, "bold"), STRETCH, *aside, cross, gap=4)
        body = column(title, text(summary, "muted", wrap=True) if summary else None, warning, below, gap=0)
        made = lined(grown(body), pad=1, name=place)
        if cross:
            made.setFocusProxy(cross)
        return made

    def edges(self) -> Iterator[Piece]:
        catalogue, at_creation = self._profile.catalogue, len(self._profile.build.edges)
        yield self._heading(tr("Edges"), "edge", "add-edge")
        for index, taken in enumerate(self._profile.traits.edges):
            if taken in self._profile.abilities:
                continue
            remove = partial(self._desk.do, GiveUpEdge(self._who, taken)) if index < at_creation else None
            origin = None if remove else text(tr("by an advance"), "muted")
            yield self._entry(f"edge:{taken}", local(catalogue.edge_name(taken)), catalogue.edge(taken), remove, origin)

    def abilities(self) -> Iterator[Piece]:
        if self._profile.abilities or self._profile.character.role is not Role.HERO:
            yield self._heading(tr("Special Abilities"), "ability", "add-ability")
            yield from map(self._ability, self._profile.abilities.all)

    def _ability(self, ability: Ability) -> QWidget:
        change: QWidget = button(
            "",
            lambda: change_ability(change, self._desk, self._who, ability),
            "quiet",
            glyph="pencil",
            hint=tr("Change"),
            name=f"change:{ability.entry.id}",
        )
        remove = partial(self._desk.do, GiveUpEdge(self._who, ability.taken))
        aside = change if ability.entry.takes else None
        return self._entry(f"edge:{ability.taken}", local(ability.name), ability.entry, remove, aside)

    def _marking(
        self, name: str, title: str, marks: tuple[str, ...], command: Callable[[tuple[str, ...]], Step]
    ) -> QWidget | None:
        if self._desk.for_player:
            return None
        mark: QWidget = button(
            "",
            lambda: ask_marks(mark, self._desk, title, marks, command),
            "quiet",
            glyph="flame",
            name=name,
            hint=tr("Mark as fire, silver, magic"),
        )
        return mark

    def hindrances(self) -> Iterator[Piece]:
        profile, do = self._profile, self._desk.do
        yield self._heading(tr("Hindrances"), "hindrance", "add-hindrance")
        for flaw in profile.build.hindrances:
            entry = profile.catalogue.hindrances.get(flaw.id)
            other = next((grade for grade in (entry.grades if entry else ()) if grade is not flaw.grade), None)
            regrade = partial(do, SetHindrance(self._who, flaw.id, other))
            words = term(GRADES, flaw.grade)
            grade = (
                button(words, regrade, "link", name=f"grade:{flaw.id}", hint=tr("Change the grade"))
                if other
                else text(words, "muted")
            )
            paid = None
            if flaw.id == DEBTOR and not profile.owes:
                paid = check_box(
                    tr("The debt is paid"),
                    profile.character.debt_paid,
                    lambda now: do(MarkDebt(self._who, now)),
                    "debt-paid",
                )
            name, remove = (
                local(profile.catalogue.name_of(Hindrance, flaw.id)),
                partial(do, SetHindrance(self._who, flaw.id, None)),
            )
            yield self._entry(
                f"hindrance:{flaw.id}", name, entry, remove, grade, below=paid or self._own_words(flaw, entry)
            )
        if profile.owes and not profile.traits.has(DEBTOR):
            debtor = profile.catalogue.hindrances[DEBTOR]
            yield self._entry(f"hindrance:{DEBTOR}", local(debtor.name), debtor, None, text(tr("by a loan"), "muted"))

    def _own_words(self, flaw: Flaw, entry: Hindrance | None) -> QWidget | None:
        prompt = local(entry.asks) if entry else ""
        if not (prompt or flaw.text):
            return None
        box = line_edit(flaw.text, prompt or tr("In his own words"), f"own-words:{flaw.id}", "inline")
        box.setToolTip(tip(flaw.text))
        return committing(box, lambda typed: self._desk.do(SetHindrance(self._who, flaw.id, flaw.grade, typed)))

    def hands(self) -> Iterator[Piece]:
        profile = self._profile
        to_shop = button(
            tr("Open the pack"), partial(self._desk.asked_for.emit, "shop", None), "link", name="open-pack"
        )
        yield lined(grown(heading(tr("In hand"), to_shop)), pad=2)
        ready = arms.ready_arms(profile)
        for arm in ready[:-1] or ready:
            yield self._arm(arm)

    def _arm(self, arm: arms.Arm) -> QWidget:
        profile = self._profile
        gear = profile.gear(arm.item) if arm.item else None
        aside: Piece
        if arm.item and gear and arm.bash:
            left = profile.durability_left(pack.find(profile.character, arm.id))
            about = (
                tr("Parry {bonus}", bonus=signed(profile.shield_bonus.total))
                + " · "
                + tr("Armor {bonus}", bonus=signed(profile.shield_armor.value))
            )
            aside = column(text(tr("Durability {value}", value=left), "muted"), meter(gear.durability, left), gap=0)
        else:
            missile = arm.weapon.shoots
            roll, damage = arm_numbers(profile, arm, missile=missile)
            about = tr("{roll} · damage {damage}", roll=roll, damage=damage)
            skill, parts = arms.attack_skill(arm, missile=missile), arms.wielding_parts(profile, arm, missile=missile)
            roller: QWidget = button(
                "",
                lambda: roll_trait(roller, self._desk, profile, skill, *parts),
                "quiet",
                glyph="dice",
                name=f"roll-arm:{arm.id}",
                hint=tr("Roll"),
            )
            aside = roller
            if item := arm.item:
                mark = self._marking(
                    f"mark-arm:{arm.id}", local(arm.name), item.marks, partial(MarkItem, self._who, item.id)
                )
                aside = row(mark, roller, gap=0)
        words = column(Elided(arm_name(arm), "bold"), Elided(about, "muted"), gap=0)
        return lined(Glyph(gear.icon if gear else "fist", colors().text, 22), grown(words), aside, pad=3)

    def powers(self) -> Iterator[Piece]:
        profile, do = self._profile, self._desk.do
        if not profile.build.powers and not profile.traits.has(ARCANE_BACKGROUND):
            return
        yield self._heading(tr("Powers"), "power", "powers")
        yield from self._casters_prompts()
        for known in profile.build.powers:
            power = profile.catalogue.powers.get(known.id)
            trappings = line_edit(known.trappings, tr("Trappings"), f"trappings:{known.id}", "inline")
            committing(trappings, partial(self._set_trappings, known.id))
            name, remove = (
                local(profile.catalogue.name_of(Power, known.id)),
                partial(do, SetPower(self._who, known.id, None)),
            )
            cost = self._cost(power) if power else None
            mark = self._marking(f"mark-power:{known.id}", name, known.marks, partial(MarkPower, self._who, known.id))
            yield self._entry(
                f"power:{known.id}", marked(name, known.marks), power, remove, cost, mark, below=trappings
            )

    def _cost(self, power: Power) -> QWidget:
        """A click on it casts the power, unless that has a screen of its own."""
        words = tr("{cost} PP", cost=power.cost)
        if not power.workings:
            return text(words, "muted")

        def cast() -> None:
            from gui.days.casting import CastDialog  # only now, since it loads the rules of the fight

            CastDialog(made.window(), self._desk, self._who, power.id).open()

        hint = tr("Cast for {cost} PP", cost=power.cost)
        made = button(words, cast, "link", glyph="bolt", name=f"cast:{power.id}", hint=hint)
        return made

    def _casters_prompts(self) -> Iterator[Piece]:
        """What a new gift still waits for."""
        profile, desk, who = self._profile, self._desk, self._who
        if not (pool := powers_pool(profile)):
            return
        if pool.left:
            words = tr("Choose %n more power(s)", count=pool.left)
            choose: QWidget = button(words, lambda: pick("powers-due", choose, desk, who), "main", name="choose-powers")
            yield from (6, choose, 4)
        if (skill := profile.arcane_skill) and not profile.traits.die(skill):
            lack = tr("He casts untrained, at d4−2: he lacks {name}.", name=profile.catalogue.trait_name(skill))
            learn: QWidget = button(tr("Skills") + "…", lambda: pick("skill", learn, desk, who), "link", name="learn")
            yield lined(grown(text(lack, tone="amber", wrap=True, name="untrained-caster")), learn)

    def _set_trappings(self, power: str, trappings: str) -> None:
        self._desk.do(SetPower(self._who, power, trappings))

    def injuries(self) -> Iterator[Piece]:
        injuries = self._profile.character.injuries
        if injuries:
            yield lined(text(tr("Injuries"), "section"), pad=2)
        for index, injury in enumerate(injuries):
            cure, lasts = partial(self._desk.do, CureInjury(self._who, index)), text(term(LASTS, injury.lasts), "muted")
            yield self._entry(f"injury:{index}", local(INJURIES[injury.kind].name), None, cure, lasts)
