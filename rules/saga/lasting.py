"""Timed effects and Power Points as the hours pass. None of it takes a roll."""

from collections import Counter
from math import ceil

from rules.catalogue.entries import Stat
from rules.combat import timed
from rules.combat.damage.conditions import run_out
from rules.combat.damage.hazards import PROTECTION
from rules.core.facts import Label
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.power_points import regain_points, spend_points
from rules.events.magic import Upkeep
from rules.state.calendar import MINUTES_AN_HOUR, ROUNDS_A_MINUTE
from rules.state.campaign import Campaign
from rules.state.character import DYING, UNCONSCIOUS, Character, Fate, Role, Timed


def in_force(campaign: Campaign) -> list[tuple[Character, Timed]]:
    """Each timed effect between fights, with its bearer."""
    bearers = (it for it in campaign.characters.values() if it.timed and not campaign.fight_of(it.id))
    return [(bearer, effect) for bearer in bearers for effect in bearer.timed if effect.runs_on_the_calendar]


def dying_within(campaign: Campaign, minutes: int) -> list[Character]:
    return [
        bearer
        for bearer, it in in_force(campaign)
        if it.key == DYING
        and bearer.fate is not Fate.DEAD
        and bearer.role is not Role.COPY
        and (it.last_round or 0) <= minutes * ROUNDS_A_MINUTE
    ]


def run_down(play: Play, minutes: int) -> Counter[str]:
    """From the calendar's present minute. Returns for how many of them each was under Environmental Protection."""
    protected, paid = Counter[str](), Counter[tuple[str, Label]]()
    minute, first = play.campaign.calendar.minute, len(play.events)
    _end_untimed(play)
    while minutes:
        lasting = [(bearer, it) for bearer, it in in_force(play.campaign) if it.last_round is not None]
        stretch = min(minutes, MINUTES_AN_HOUR - minute) if lasting else minutes
        # Points come back on the hour, so a stretch ends either there or when something runs out.
        stretch = min([stretch, *(max(1, ceil((it.last_round or 0) / ROUNDS_A_MINUTE)) for _, it in lasting)])
        hours, minute = divmod(minute + stretch, MINUTES_AN_HOUR)
        minutes -= stretch
        protected.update(dict.fromkeys((bearer.id for bearer, it in lasting if it.key == PROTECTION), stretch))
        _recharge(play, hours)
        _age(play, list(dict.fromkeys(bearer.id for bearer, _ in lasting)), stretch * ROUNDS_A_MINUTE, paid)
    play.events[first:first] = [Upkeep(who=play.named(who), name=name, count=it) for (who, name), it in paid.items()]
    return protected


def _end_untimed(play: Play) -> None:
    """Rage, bonds and the like."""
    ending = {(bearer.id, it.id) for bearer, it in in_force(play.campaign) if it.last_round is None}
    timed.end_where(play, lambda who, it: (who, it.id) in ending)


def _recharge(play: Play, hours: int) -> None:
    for it in play.campaign.characters.values() if hours else ():
        if it.power_spent and (it.role is Role.HERO or not play.campaign.fight_of(it.id)):
            regain_points(play, it.id, hours * play.profile(it.id).setting(Stat.RECHARGE, 1))


def _age(play: Play, bearers: list[str], rounds: int, paid: Counter[tuple[str, Label]]) -> None:
    for who in bearers:
        character = play.character(who)
        older = (
            it
            if it.last_round is None or not it.runs_on_the_calendar
            else replace(it, last_round=it.last_round - rounds)
            for it in character.timed
        )
        play.put(replace(character, timed=tuple(older)))
        if play.profile(who).under(DYING) or play.profile(who).under(UNCONSCIOUS):
            run_out(play, who)
    due = {it.id: it for who in bearers for it in play.character(who).timed if _has_run_out(it)}
    for effect in due.values():
        if bought := _keep_up(play, effect, paid):
            for character in map(play.character, bearers):
                kept = (
                    replace(it, last_round=(it.last_round or 0) + bought, maintained=True) if it.id == effect.id else it
                    for it in character.timed
                )
                play.put(replace(character, timed=tuple(kept)))
    timed.end_where(play, lambda who, it: who in bearers and _has_run_out(it))


def _has_run_out(effect: Timed) -> bool:
    return effect.runs_on_the_calendar and effect.last_round is not None and effect.last_round < 1


def _keep_up(play: Play, effect: Timed, paid: Counter[tuple[str, Label]]) -> int:
    """Pay for as many periods as it takes to reach the present, or as he can. Returns the rounds that they buy."""
    if not (effect.keep_up and effect.upkeep) or effect.caster not in play.campaign.characters:
        return 0
    caster, cost = play.profile(effect.caster), timed.upkeep_of(play.scene, effect)
    periods = min(ceil((1 - (effect.last_round or 0)) / effect.period), caster.power_points // cost)
    if caster.character.out or not periods:
        return 0
    paid[effect.caster, effect.name] += spend_points(play, effect.caster, periods * cost)
    return periods * effect.period
