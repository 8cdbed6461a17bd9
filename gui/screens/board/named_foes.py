"""Named foes beside the board: how one stands when he is placed, and what became of each after the fight."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import STRETCH, Elided, Piece, button, card, grown, row, text
from gui.widgets.named import lot_button
from gui.widgets.section import Section
from gui.wording.hero_state import ailments, fate_text
from gui.wording.things import thing_text
from rules.derived.scene import Scene
from rules.sheet.condition import SetCondition
from rules.state.character import Character, Fate
from rules.state.encounter import Stage


class NamedFoes(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk

    def show_fates(self, scene: Scene) -> None:
        over = scene.encounter.stage is Stage.FINISHED
        named = [it for who in scene.encounter.figures if over and (it := scene.campaign.characters[who]).is_named]
        self.show_for(named, lambda: self._fates(named) if named else None)

    def show_returning(self, character: Character | None) -> None:
        self.show_for(character, lambda: self._returning(character) if character and character.is_named else None)

    def _fates(self, named: list[Character]) -> QWidget:
        pieces: list[Piece] = [text(tr("What became of them"), "section")]
        for character in named:
            pieces.append(row(grown(Elided(character.name, "bold")), lot_button(self._desk, character)))
            if character.fate is not Fate.DEAD and (state := " · ".join(ailments(character))):
                pieces.append(text(state, "muted", wrap=True))
        return card(*pieces, gap=2, name="named-fates")

    def _returning(self, character: Character) -> QWidget:
        catalogue, state = self._desk.campaign.catalogue, fate_text(character)
        things = ", ".join(thing_text(it, catalogue) for it in character.items) or tr("He has no gear.")
        rise = partial(self._desk.do, SetCondition(character.id, "out", 0))
        lives = character.out and character.fate is not Fate.DEAD
        return card(
            text(tr("{who} is placed as himself, as he now is.", who=character.name), "bold", wrap=True),
            text(state, tone="blood", wrap=True) if state else None,
            text(things, "muted", wrap=True),
            row(button(tr("Put him on his feet"), rise, "link", name="rise"), STRETCH) if lives else None,
            look="note",
            gap=2,
            name="returning",
        )
