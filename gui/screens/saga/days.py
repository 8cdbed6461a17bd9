"""The date, and what runs on it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.days.casting import CastDialog, ask_treatment, casters_of
from gui.days.hazard import HazardDialog
from gui.days.journey import JourneyDialog
from gui.days.people import living_heroes
from gui.days.time import add_time_actions, ask_date
from gui.desk import Desk
from gui.language import local, tr
from gui.posts.days import happening_post
from gui.posts.journey import journey_post
from gui.posts.post import Post
from gui.screens.saga.page import Part
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, button, card, column, grown, menu_button, row, text, tip
from gui.widgets.inputs import check_box
from gui.widgets.post_dialog import ReadyPostDialog
from gui.widgets.section import Section
from gui.wording.log import Line, lines_of
from gui.wording.saga.dates import clock_text, date_text, rounds_text
from gui.wording.saga.journeys import voyage_title
from gui.wording.terms import short_name
from rules.combat.timed import ChangeEffect
from rules.saga.journeys import ThrowTheRest, awaited_on_the_way, day_of
from rules.saga.lasting import in_force
from rules.saga.latest import latest_told
from rules.state.calendar import MINUTES_AN_HOUR, ROUNDS_A_MINUTE
from rules.state.campaign import Campaign
from rules.state.character import DYING, Character, Fate, Timed
from rules.state.event import Event
from rules.state.fatigue import causes_of, has_dropped
from rules.state.hazards import Hazard
from rules.state.journey import Voyage

_LOOKED_BACK = 30  # entries of the log
_MOST_LINES = 8
_LINES_ABOVE_A_QUESTION = 2  # which must stay in sight
_TOLD_BY_THE_CLOCK = ("time-passes", "minutes-pass")


class DaysPanel(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._date, self._clock = text("", "section", name="today"), text("", "muted", name="clock")
        self._running, self._journey, self._latest = Section(), Section(), Section()
        redate = button(
            "", partial(ask_date, self, desk), "quiet", glyph="pencil", name="set-date", hint=tr("Set the date")
        )
        time = menu_button(
            tr("Time passes"), lambda menu: add_time_actions(menu, self, desk), glyph="down", name="pass-time"
        )
        travel = button(tr("Journey") + "…", lambda: JourneyDialog(self, desk).open(), name="journey")
        hazard = button(tr("Hazard") + "…", self._ask_hazard, name="face-hazard")
        self._cast = button(tr("Cast a power") + "…", lambda: CastDialog(self, desk).open(), name="cast-power")
        self.setLayout(
            column(
                row(self._date, self._clock, STRETCH, redate),
                row(grown(time), grown(travel), gap=6),
                row(grown(self._cast), grown(hazard), gap=6),
                self._running,
                self._journey,
                self._latest,
            )
        )

    def _ask_hazard(self) -> None:
        HazardDialog(self, self.desk, [it.id for it in living_heroes(self.desk.campaign)]).open()

    def refresh(self) -> None:
        campaign = self.desk.campaign
        self._date.setText(date_text(campaign, campaign.hour))
        self._clock.setText(clock_text(campaign))
        self._cast.setVisible(bool(casters_of(campaign)))
        effects = [(bearer, it) for bearer, it in in_force(campaign) if bearer.fate is not Fate.DEAD]
        ailing = [(it.name, notes) for it in living_heroes(campaign) if (notes := ", ".join(_ailments(it)))]
        shown = [(bearer.name, it) for bearer, it in effects], ailing
        self._running.show_for(shown, partial(self._rows, effects, ailing))
        voyage, awaited = campaign.calendar.voyage, awaited_on_the_way(campaign)
        days = [(campaign.characters[it.step.ask.roller].name, day_of(it)) for it in awaited]
        self._journey.show_for((voyage, days), lambda: self._journey_card(voyage, days) if voyage else None)
        told = latest_told(self.desk.file.last_entries(None, _LOOKED_BACK))
        most = _LINES_ABOVE_A_QUESTION if any(not it.encounter for it in campaign.questions.values()) else _MOST_LINES
        self._latest.show_for((told, most), partial(self._latest_card, told, most))

    def _rows(self, effects: list[tuple[Character, Timed]], ailing: list[tuple[str, str]]) -> QLayout | None:
        rows: list[Piece] = [self._effect_row(bearer, effect) for bearer, effect in effects]
        rows += [text(f"{short_name(name)} — {notes}", "muted", wrap=True, name="ailing") for name, notes in ailing]
        return column(4, *rows, gap=2) if rows else None

    def _effect_row(self, bearer: Character, effect: Timed) -> QLayout:
        desk, change = self.desk, partial(ChangeEffect, "", bearer.id, effect.id)
        more: QWidget | None = None
        if effect.upkeep:
            more = check_box(tr("keep up"), effect.keep_up, lambda now: desk.do(change(now)), "keep-up")
            more.setToolTip(tip(tr("{cost} PP for each {time}", cost=effect.upkeep, time=rounds_text(effect.period))))
        elif effect.cure is not None:
            more = button(tr("Tend") + "…", partial(ask_treatment, self, desk, bearer.id), "link", name="treat")
        left = "" if effect.last_round is None else rounds_text(effect.last_round)
        return row(
            Glyph("warning" if effect.key == DYING else "rune", size=16),
            grown(Elided(f"{short_name(bearer.name)}: {local(effect.name)}")),
            text(left, "muted", name="lasts"),
            more,
            button("", partial(desk.do, change()), "quiet", glyph="close", name="end-effect", hint=tr("Remove")),
            gap=6,
        )

    def _journey_card(self, voyage: Voyage, days: list[tuple[str, int | None]]) -> QWidget:
        post = self._post_button(lambda campaign: journey_post(campaign, voyage), "post-journey")
        pieces: list[Piece] = [row(grown(Elided(voyage_title(voyage.journey), "bold")), post)]
        if days:
            where = (
                f"{short_name(name)} ({tr('day {day}', day=day)})" if day else short_name(name) for name, day in days
            )
            pieces.append(text(tr("Still on the way: {names}", names=", ".join(where)), "muted", wrap=True))
        if days and not voyage.journey.thrown:
            pieces.append(
                button(tr("Throw the rest for them"), partial(self.desk.do, ThrowTheRest()), name="throw-the-rest")
            )
        return card(*pieces, name="voyage")

    def _latest_card(self, told: list[Event], most: int) -> QWidget | None:
        lines = lines_of(told)
        if all(line.code in _TOLD_BY_THE_CLOCK for line in lines):
            return None
        post = self._post_button(lambda campaign: happening_post(campaign, told), "post-latest")
        first, *rest = lines
        pieces: list[Piece] = [row(grown(text(first.head, "bold", wrap=True)), post), *_details(first)]
        if left_out := len(rest[:-most]):
            pieces.append(text(tr("%n earlier line(s) in the post", count=left_out), "muted", wrap=True))
        for line in rest[-most:]:
            pieces += [text(line.head, wrap=True), *_details(line)]
        return card(column(*pieces, gap=2), name="latest")

    def _post_button(self, write: Callable[[Campaign], Post], name: str) -> QWidget:
        def show() -> None:
            ReadyPostDialog(self, self.desk, write(self.desk.campaign)).open()

        return button(tr("Post") + "…", show, "link", name=name)


def _details(line: Line) -> list[QWidget]:
    return [text(it, "muted", wrap=True) for it in line.details]


def _ailments(hero: Character) -> Iterator[str]:
    """What the passing of time bears on."""
    if hero.fresh_wounds:
        yield tr("wounds can be healed for {time} more", time=_minutes(MINUTES_AN_HOUR - hero.minutes_hurt))
    if hero.fatigue:
        causes = ", ".join(local(it.label).lower() for it in causes_of(hero))
        level = tr("dropped from Fatigue") if has_dropped(hero) else tr("Fatigue: {number}", number=hero.fatigue)
        yield f"{level} ({causes})" if causes else level
    for it in hero.exposures:
        if it.felled and it.hazard in (Hazard.HUNGER, Hazard.THIRST):
            yield tr("dies in {time}", time=_minutes(it.left)) if it.left else tr("dies within hours")


def _minutes(minutes: int) -> str:
    return rounds_text(max(minutes, 0) * ROUNDS_A_MINUTE)
