"""Calling for a check: who rolls what."""

from collections.abc import Iterator

from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.checks import CannotHelp, CheckCalled
from rules.saga.checks.asking import WILD_DIE, ask_of, fight_around, kept_secret, name_of, put_check
from rules.saga.checks.rolling import GoOn, drop_check, questions_of
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.checks import Check, Roller, Share, Stranger

KEPT = 4  # of the checks that are made; the log has them all
LED_WILD_DIE = 10


@stored_step("check")
class CallCheck(Step):
    """Each of `who` rolls for himself. It takes no turn and no action."""

    trait: str
    who: tuple[str, ...]
    modifier: int = 0  # on the helpers' rolls too
    reason: str = ""
    helpers: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    stranger: Stranger | None = None
    against_trait: str = ""
    against_modifier: int = 0
    band: bool = False  # Extras who are alike roll once, with a Wild Die
    led: bool = False  # by a Leader of Men
    secret: bool = False
    own_parts: tuple[tuple[str, Part], ...] = ()  # what applies to one of them this time
    board: str = ""  # that it is called from
    subject: int = 0  # the person to persuade

    def run(self, play: Play) -> Steps:
        return self.opened(play, self.planned(play.campaign, any_helper=play.overrule))

    def opened(self, play: Play, check: Check) -> Steps:
        if fight_around(play.campaign, check):
            play.enter(check.encounter)
        else:
            _forget_old(play)
        check = replace(check, id=play.new_id())
        put_check(play, check)
        names = tuple(named for it in check.sharing(Share.CHECK) for named in (it.who, *it.band))
        play.tell(kept_secret(CheckCalled(names=names, name=name_of(play.campaign, check)), check.secret))
        for who in () if play.overrule else self.unskilled_helpers(play.campaign):
            told = CannotHelp(who=play.named(who), name=play.catalogue.trait_name(self.trait))
            play.tell(kept_secret(told, check.secret))
        return [GoOn(check.id)]

    def planned(self, campaign: Campaign, *, any_helper: bool = False) -> Check:
        """The check before any roll. Raises `Refusal`."""
        self._verify(campaign)
        unable = () if any_helper else self.unskilled_helpers(campaign)
        helpers = (who for who in dict.fromkeys(self.helpers) if who not in unable)
        rollers = [
            *(self._roller(campaign, who, Share.HELP) for who in helpers),
            *(self._roller(campaign, who, Share.CHECK) for who in dict.fromkeys(self.who)),
            *(self._roller(campaign, who, Share.RESIST) for who in dict.fromkeys(self.against)),
        ]
        if self.stranger:
            parts, trait = (Part(self.against_modifier, "gm"),), self.against_trait or self.trait
            rollers.append(Roller(Named("", self.stranger.name), Share.RESIST, trait, parts, stranger=self.stranger))
        fights = (campaign.fight_of(it.who.id) for it in rollers)
        encounter = next((it.id for it in fights if it), self.board)
        reason = " ".join(self.reason.split())
        check = Check(0, self.trait, tuple(rollers), self.modifier, reason, self.secret, encounter, self.subject)
        return replace(check, rollers=tuple(self._in_bands(campaign, check))) if self.band else check

    def unskilled_helpers(self, campaign: Campaign) -> list[str]:
        return [who for who in dict.fromkeys(self.helpers) if not profile_of(campaign, who).traits.die(self.trait)]

    def _verify(self, campaign: Campaign) -> None:
        everyone = [who for some in (self.who, self.helpers, self.against) for who in dict.fromkeys(some)]
        if not any(self.who):
            raise Refusal(No.IMPOSSIBLE, "nobody-rolls")
        if any(who not in campaign.characters for who in everyone):
            raise Refusal(No.IMPOSSIBLE, "gone")
        for who in (who for who in everyone if everyone.count(who) > 1):
            raise Refusal(No.IMPOSSIBLE, "rolls-twice", who=campaign.characters[who].name)
        if not self.subject:
            return
        if not (person := campaign.subjects.get(self.subject)):
            raise Refusal(No.IMPOSSIBLE, "gone")
        if (sheet := campaign.characters.get(person.character)) and sheet.role is Role.HERO:
            raise Refusal(No.IMPOSSIBLE, "hero-persuaded", who=person.name)
        if len(set(self.who)) > 1:
            raise Refusal(No.IMPOSSIBLE, "one-leads")

    def _roller(self, campaign: Campaign, who: str, share: Share) -> Roller:
        resists = share is Share.RESIST
        trait = self.against_trait or self.trait if resists else self.trait
        own = (part for whose, part in self.own_parts if whose == who)
        parts = (*own, Part(self.against_modifier if resists else self.modifier, "gm"))
        return Roller(campaign.characters[who].named, share, trait, tuple(it for it in parts if it.value))

    def _in_bands(self, campaign: Campaign, check: Check) -> Iterator[Roller]:
        """Extras with the same die and modifiers make one band. An opponent who is alone is none."""
        bands: dict[object, list[Roller]] = {}
        for roller in check.rollers:
            ask = ask_of(campaign, check, roller)
            alone = ask.wild_die or roller.stranger or roller.share is Share.HELP
            bands.setdefault(roller if alone else (roller.share, ask.dice, ask.modifiers.total), []).append(roller)
        for key, (first, *others) in bands.items():
            if key is first or (first.share is Share.RESIST and not others):
                yield first
            else:
                led = self.led and first.share is Share.CHECK
                yield replace(first, band=tuple(it.who for it in others), wild_die=LED_WILD_DIE if led else WILD_DIE)


def _forget_old(play: Play) -> None:
    """Never in a fight, whose record would have to hold what was forgotten."""
    campaign = play.campaign
    made = [it for it in campaign.checks.values() if not (questions_of(campaign, it.id) or fight_around(campaign, it))]
    for check in made[: max(0, len(made) - KEPT + 1)]:
        drop_check(play, check)
