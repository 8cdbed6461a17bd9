"""Beside the board in the players' window: how the heroes fare, and the last rolls."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.board.map.token import draw_face
from gui.theme.palette import colors
from gui.widgets.basics import Elided, column, frame, grown, lined, row, text
from gui.widgets.marks import Mark, draw_badge, draw_mark
from gui.widgets.meters import Drawing
from gui.wording.log import Line, lines_of
from gui.wording.sight import or_unseen
from rules.catalogue.entries import Stat
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.history.players_view import players_events, players_events_between_fights
from rules.state.campaign import Campaign
from rules.state.character import MOST_WOUNDS, Role
from rules.state.encounter import Side, Stage

_MOST_HEROES = 12
_MOST_BENNIES = 6  # as pips; more are a number
_LOOKED_BACK, _MOST_LINES = 40, 12  # entries of the log, and lines shown
_PIP = 16
# They come between a roll and what it did, and add nothing to either.
_BESIDE_THE_POINT = ("attacks-", "turn", "moves", "phase-", "initiative-called", "settles")


class Hero(NamedTuple):
    id: str
    name: str
    portrait: str
    wounds: int
    waiting: int
    bennies: int
    notes: str
    is_due: bool  # to act, or to roll


def heroes_in(campaign: Campaign, scene: Scene | None) -> list[Hero]:
    """The party's Wild Cards on the players' board, or with no board every hero."""
    if not scene:
        return [_hero(campaign, it.id, None) for it in campaign.cast(Role.HERO)[:_MOST_HEROES]]
    party = [who for who, it in scene.encounter.figures.items() if it.side is Side.PARTY]
    wild_cards = [who for who in party if campaign.characters[who].build.wild_card]
    return [_hero(scene.campaign, who, scene) for who in (wild_cards or party)[:_MOST_HEROES]]


def _hero(campaign: Campaign, who: str, scene: Scene | None) -> Hero:
    profile, figure = profile_of(campaign, who), scene.figure(who) if scene else None
    character, shield = profile.character, profile.shield
    rolls = bool(scene) and any(it.step.ask.roller == who for it in campaign.questions.values())
    acts = bool(scene and figure in scene.yet_to_act)
    notes = {
        tr("is to roll"): rolls,
        tr("is to act"): acts and not rolls,
        tr("out of the fight"): character.out,
        tr("shaken"): character.shaken and not character.out,
        tr("lying down"): figure and figure.prone and not character.out,
        tr("Fatigue: {number}", number=character.fatigue): character.fatigue,
        tr("shield {number}", number=profile.durability_left(shield) if shield else 0): shield,
        tr("{number} PP", number=profile.power_points): profile.bonus(Stat.POWER_POINTS),
        **{local(effect.name): True for effect in character.timed},
    }
    words = " · ".join(note for note, applies in notes.items() if applies)
    waiting = figure.pending if figure else 0
    return Hero(
        who, character.name, character.portrait, character.wounds, waiting, character.bennies, words, acts or rolls
    )


def hero_list(desk: Desk, heroes: Sequence[Hero]) -> QLayout | None:
    return column(text(tr("Heroes"), "section"), *(_hero_row(desk, it) for it in heroes), gap=4) if heroes else None


def _hero_row(desk: Desk, hero: Hero) -> QWidget:
    face = Drawing(40, 40, partial(_draw_hero, hero.name, desk.picture(hero.portrait)))
    wounds = ([Mark.WOUND] * hero.wounds + [Mark.WAITING] * hero.waiting)[:MOST_WOUNDS]
    few = hero.bennies <= _MOST_BENNIES
    marks = [*((it, True) for it in wounds), *[(Mark.WOUND, False)] * (MOST_WOUNDS - len(wounds))]
    marks = [*[(Mark.BENNY, True)] * (hero.bennies if few else 1), *marks]
    pips = Drawing(len(marks) * _PIP, _PIP, partial(_draw_pips, marks))
    pips.setObjectName("pips")
    pips.setAccessibleName(f"{tr('Wounds')} {hero.wounds}, {tr('Bennies')} {hero.bennies}")
    head = row(grown(Elided(hero.name, "bold")), None if few else text(f"{hero.bennies} ×"), pips, gap=4)
    about = column(head, text(hero.notes, "muted", wrap=True) if hero.notes else None, gap=0)
    return frame(
        row(face, grown(about), margins=(8, 4, 8, 4)), "chosen" if hero.is_due else "tile", name=f"hero:{hero.id}"
    )


def _draw_hero(name: str, portrait: QImage | None, painter: QPainter, box: QRectF) -> None:
    if portrait:
        draw_face(painter, box.center(), box.width() / 2, portrait, foe=False)
    else:
        draw_badge(painter, box.adjusted(2, 2, -2, -2), name, foe=False)


def _draw_pips(marks: Sequence[tuple[Mark, bool]], painter: QPainter, box: QRectF) -> None:
    for at, (mark, filled) in enumerate(marks):
        draw_mark(painter, mark, QRectF(at * _PIP, 0, _PIP, _PIP), colors(), filled=filled)


def last_rolls(desk: Desk, scene: Scene | None) -> list[list[Line]]:
    """The lines of each entry that had a roll, newest first: of a running fight, or else from between fights."""
    fight = scene.encounter.id if scene and scene.encounter.stage is Stage.RUNNING else None
    found, room = list[list[Line]](), _MOST_LINES
    for events in reversed(desk.file.log(fight, _LOOKED_BACK)):
        told = list(players_events(events) if fight else players_events_between_fights(events, desk.campaign))
        if room > 0 and any(it.roll for it in told):
            lines = lines_of(it.with_figures(or_unseen) for it in told)
            found.append([it for it in lines if it.details or not it.code.startswith(_BESIDE_THE_POINT)][-room:])
            room -= len(found[-1])
    return found


def roll_list(entries: Sequence[Sequence[Line]]) -> QLayout:
    def entry(lines: Sequence[Line], *, newest: bool) -> QWidget:
        labels = []
        for line in lines:
            labels.append(text(line.head, "bold" if newest else "", wrap=True))
            labels += (text(detail, "muted", wrap=True) for detail in line.details)
        return lined(grown(column(*labels, gap=1)), pad=6)

    shown = [entry(it, newest=not at) for at, it in enumerate(entries)] or [
        text(tr("Nothing has been rolled yet."), "muted")
    ]
    return column(text(tr("Last rolls"), "section"), *shown, gap=0)
