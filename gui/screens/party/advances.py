"""Experience: XP, the history of advances, and taking or correcting one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import STRETCH, Elided, Piece, button, card, column, grown, heading, row, text
from gui.widgets.dialogs import CommandDialog
from gui.widgets.inputs import Choice, Segments, line_edit, spin_box
from gui.widgets.search_focus import search_box_in
from gui.widgets.section import Section
from gui.wording.character_text import advance_text
from gui.wording.problems import PROBLEMS
from gui.wording.terms import RANKS, say, term
from rules.catalogue.catalogue import ATTRIBUTES, KNOWLEDGE
from rules.derived.advances import advance_fault, is_cheap, rank_of_advance
from rules.derived.problems import Problem
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.derived.traits import advances_earned, history, xp_for_advance
from rules.dice.die import D4
from rules.sheet.edits import SetAdvance, SetXp
from rules.state.character import Advance


def experience_card(desk: Desk, profile: Profile, problems: list[Problem]) -> QWidget:
    who, build = profile.character.id, profile.build
    taken, faulty = len(build.advances), {problem.place for problem in problems}
    xp = spin_box(build.xp, name="xp")
    xp.setKeyboardTracking(False)
    xp.setAccessibleName(tr("Experience"))
    xp.setProperty("commits", True)
    xp.valueChanged.connect(lambda value: desk.do(SetXp(who, value)))
    pieces: list[Piece] = [heading(tr("Experience"), xp)]
    for index, advance in enumerate(build.advances):
        bad = faulty & {f"advance:{index}", f"edge:{advance.edge}"}
        change = button(
            "",
            partial(ask_advance, xp, desk, who, index),
            "quiet",
            glyph="pencil",
            name=f"advance:{index}",
            hint=tr("Correct"),
        )
        strike = button(
            "",
            partial(desk.do, SetAdvance(who, index, None)),
            "quiet",
            glyph="close",
            name=f"remove:advance:{index}",
            hint=tr("Remove"),
        )
        words = Elided(advance_text(profile, index), tone="amber" if bad else "")
        pieces.append(row(text(str(xp_for_advance(index + 1)), "muted"), 6, grown(words), change, strike, gap=0))
    if (due := advances_earned(build.xp) - taken) > 0:
        pieces.append(
            button(
                tr("Take an advance ({count})", count=due),
                partial(ask_advance, xp, desk, who, taken),
                "main",
                name="advance",
            )
        )
    else:
        pieces.append(text(tr("Next advance at {xp} XP", xp=xp_for_advance(taken + 1)), "muted"))
    return card(*pieces, gap=4)


def ask_advance(parent: QWidget, desk: Desk, who: str, index: int) -> None:
    _AdvanceDialog(parent, desk, profile_of(desk.campaign, who), index).open()


class _AdvanceDialog(CommandDialog):
    """Everything is offered as things stood before this advance."""

    def __init__(self, parent: QWidget, desk: Desk, profile: Profile, index: int) -> None:
        self._profile, self._index = profile, index
        self._before = history(profile.build, profile.catalogue)[index]
        self._fields, self._fault = Section(), text("", tone="amber", wrap=True, name="fault")
        self._chosen: Callable[[], Advance | None] = lambda: None
        kinds = {
            "edge": tr("An Edge"),
            "attribute": tr("An attribute"),
            "skill": tr("One skill"),
            "skills": tr("Two skills"),
        }
        title = tr("Advance {number}: {rank}", number=index + 1, rank=term(RANKS, rank_of_advance(index)))
        body = [Segments(kinds, "edge", self._show_kind, "kind"), grown(self._fields), self._fault]
        super().__init__(parent, desk, title, body, tr("Take"), self._as_command)
        self.fit_to(900, 600)
        self._show_kind("edge")

    def _show_kind(self, kind: str) -> None:
        self._fields.show_for(kind, self._edge_fields if kind == "edge" else partial(self._trait_fields, kind))
        self._judge()
        boxes = (it for it in self._fields.findChildren(QComboBox) if it.isVisibleTo(self))
        (search_box_in(self) or next(boxes, self._fields)).setFocus()

    def _edge_fields(self) -> QWidget:
        from gui.screens.party.pickers import edge_picker  # only now: a start can do without it

        picker = edge_picker(self._profile, self._before, rank_of_advance(self._index))
        picker.table.picked.connect(self._judge)
        picker.table.doubleClicked.connect(lambda: self.submit())
        self._chosen = lambda: Advance(edge=picker.value) if picker.value else None
        return picker

    def _trait_fields(self, kind: str) -> QLayout:
        catalogue, before = self._profile.catalogue, self._before
        usable = [skill.id for skill in catalogue.skills.values() if not skill.barred and skill.id != KNOWLEDGE]
        traits = {
            "attribute": list(ATTRIBUTES),
            "skill": list(dict.fromkeys([*before.skills, *usable])),
            "skills": [skill for skill in before.skills if is_cheap(skill, before, catalogue)],
        }[kind]
        if len(traits) < 2:
            self._chosen = lambda: None
            return column(text(tr("This takes two trained skills that are below their attributes."), "muted"), STRETCH)

        def words(trait: str) -> str:
            die = before.die(trait)
            return f"{local(catalogue.trait_name(trait))}: " + (f"{die} → {die.stepped(1)}" if die else f"— → {D4}")

        boxes = [
            Choice(
                [(trait, words(trait)) for trait in traits], traits[at], f"trait-{at + 1}", about=tr("What to raise")
            )
            for at in range(1 + (kind == "skills"))
        ]
        topic = line_edit("", tr("or a new Knowledge topic"), "topic") if kind == "skill" else None
        for box in boxes:
            box.on_change(lambda _: self._judge())

        def chosen() -> Advance:
            if topic and topic.text().strip():
                return Advance(skills=(catalogue.skill_id(f"{KNOWLEDGE}:{topic.text()}"),))
            return (
                Advance(attribute=boxes[0].value)
                if kind == "attribute"
                else Advance(skills=tuple(box.value for box in boxes))
            )

        self._chosen = chosen
        return column(*boxes, topic, STRETCH)

    def _judge(self) -> None:
        advance = self._chosen()
        fault = advance and advance_fault(self._profile.build, self._index, advance, self._profile.catalogue)
        self._fault.setText(say(PROBLEMS, fault) if fault else "")

    def _as_command(self) -> SetAdvance | None:
        advance = self._chosen()
        return SetAdvance(self._profile.character.id, self._index, advance) if advance else None
