"""The cards beside the sheet: points left, problems, and experience."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.screens.party.advances import experience_card
from gui.screens.party.budget import bought_text, pool_line, powers_line
from gui.screens.party.player import player_card
from gui.screens.party.tweaks import ask_tweaks
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Glyph, Piece, button, card, column, row, text
from gui.widgets.inputs import check_box
from gui.widgets.named import naming
from gui.widgets.unavailable import enable_if
from gui.wording.problems import problem_text
from rules.derived.points import points_of
from rules.derived.problems import Problem
from rules.derived.profile import Profile
from rules.sheet.edits import AllowProblem, SetExtraFunds, SetTrait, SetWildCard
from rules.sheet.named import in_party
from rules.state.character import Role


def standing_cards(desk: Desk, profile: Profile, problems: list[Problem], reveal: Callable[[str], None]) -> QLayout:
    hero = profile.character.role is Role.HERO
    return column(
        _points_card(desk, profile) if hero else _foe_card(desk, profile),
        _problems_card(desk, profile, problems, reveal) if problems else None,
        experience_card(desk, profile, problems) if hero else None,
        player_card(desk, profile.character) if hero else None,
        gap=12,
    )


def _points_card(desk: Desk, profile: Profile) -> QWidget:
    who, extra = profile.character.id, profile.build.extra_funds
    points = points_of(profile.build, profile.catalogue)
    paid_for = not points.hindrances.over

    fewer = button(
        "",
        partial(desk.do, SetExtraFunds(who, extra - 1)),
        "quiet",
        glyph="minus",
        name="fewer-funds",
        hint=tr("Take a Hindrance point back"),
    )
    more = button(
        "",
        partial(desk.do, SetExtraFunds(who, extra + 1)),
        "quiet",
        glyph="plus",
        name="more-funds",
        hint=tr("700 more for a Hindrance point"),
    )
    enable_if(fewer, extra > 0, tr("No Hindrance point has gone on funds."))
    earning = "" if points.hindrances.given else tr("A Major gives 2, and two Minor 1 each.")
    purse = text(
        tr("{count} left", count=profile.funds), "bold", "amber" if profile.funds < 0 else "ice", name="funds-left"
    )
    allowed = len(profile.character.allowed)
    withdraw = button(
        tr("Allowed by the GM: {count}. Withdraw", count=allowed),
        partial(desk.do, AllowProblem(who, None)),
        "link",
        name="withdraw",
    )
    return card(
        text(tr("Points"), "section"),
        pool_line(
            tr("Attributes"), points.attributes, bought_text(points.attributes), "attributes-left", paid_for=paid_for
        ),
        pool_line(tr("Skills"), points.skills, bought_text(points.skills), "skills-left", paid_for=paid_for),
        pool_line(tr("Edges"), points.edges, bought_text(points.edges), "edges-left", paid_for=paid_for),
        powers_line(profile),
        pool_line(tr("Hindrance points"), points.hindrances, earning, "hindrances-left", paid_for=False),
        column(
            row(text(tr("Funds"), "bold"), STRETCH, purse),
            row(
                text(tr("{amount} to start with", amount=profile.starting_funds), "muted"), STRETCH, fewer, more, gap=0
            ),
            gap=0,
        ),
        withdraw if allowed and not desk.for_player else None,
        gap=8,
    )


def _foe_card(desk: Desk, profile: Profile) -> QWidget:
    who = profile.character.id
    tweak: QWidget = button(tr("Size, Pace, hide") + "…", lambda: ask_tweaks(tweak, desk, who), name="tweaks")
    return card(
        text(tr("Friend") if in_party(profile.character) else tr("Foe"), "section"),
        naming(desk, profile.character),
        check_box(tr("Wild Card"), profile.build.wild_card, lambda now: desk.do(SetWildCard(who, now)), "wild-card"),
        tweak,
    )


def _problems_card(desk: Desk, profile: Profile, problems: list[Problem], reveal: Callable[[str], None]) -> QWidget:
    who = profile.character.id
    pieces: list[Piece] = [
        row(
            Glyph("warning", colors().amber),
            text(tr("%n problem(s)", count=len(problems)), "section", "amber"),
            STRETCH,
        )
    ]
    for problem in problems:
        lack = next((lack for lack in problem.lacks if lack.trait), None)
        fix = None
        # If he has the die by now, it was an advance that came too early, and raising it is no cure.
        if lack and lack.die and not ((has := profile.traits.die(lack.trait)) and has >= lack.die):
            words = f"{local(profile.catalogue.trait_name(lack.trait))} → {lack.die}"
            fix = button(
                words, partial(desk.do, SetTrait(who, lack.trait, lack.die)), "main", name=f"fix:{problem.place}"
            )
        place = f"trait:{lack.trait}" if lack and lack.trait in profile.traits.dice else problem.place
        show = button(tr("Show me"), partial(reveal, place), "tight", name=f"show:{problem.place}")
        allow = button(
            tr("Allow"),
            partial(desk.do, AllowProblem(who, problem.key)),
            "tight",
            name=f"allow:{problem.place}",
            hint=tr("Allow as GM"),
        )
        buttons = row(show, None if desk.for_player else allow, gap=6)
        pieces += [text(problem_text(problem), "bold", wrap=True, name="problem"), fix, buttons]
    return card(*pieces, look="problem", name="problems")
