"""Pasted posts as answers to the rolls that are awaited outside a fight. Only their dice and Bennies are read."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from models.exchange.posts.dice import PostDice, Use
from models.exchange.posts.drafts.authors import authors_among
from models.exchange.posts.drafts.draft import Draft, Reading, Ruling, Status
from models.exchange.posts.drafts.seen import Seen
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.pages.post import Post, Role
from models.exchange.posts.pages.reader import posts_in
from models.exchange.posts.rolls.roll import Flaw, PostedRoll
from rules.catalogue.names import folded
from rules.core.facts import Label, Phrase, phrase
from rules.core.values import replace
from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Throw
from rules.engine.at_the_table import AtTheTable, Nobody
from rules.engine.awaited import throw_these
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.saga.checks.typed import traits_in
from rules.saga.journeys import awaited_on_the_way
from rules.sheet.edits import SetPlayer
from rules.state import character
from rules.state.campaign import Campaign
from rules.state.question import Question

_MOST_ANSWERS = 100  # a journey asks for one roll after another
_STEM = 4  # letters, at the least
_BENNY = r"(?:фишк|бенни|benn(?:y|ie))"
_REROLL = r"(?:перебр[ао]|перекид|перекин|рерол|re-?roll)"
_SPENDS = re.compile(
    rf"\b(?:(?:трач|трат|потра|использ|жгу|сжига|за\b|spend|us(?:e|ing)\b|burn|for\b)\w* (?:\w+ )?{_BENNY}|{_REROLL})",
    re.I,
)
_KEEPS = re.compile(
    rf"\b(?:не (?:буду |стану |хочу )?(?:трач|трат|потра|{_REROLL})|без (?:{_BENNY}|{_REROLL})"
    rf"|(?:{_BENNY}|{_REROLL})\w* (?:\w+ть )?(?:не (?:буду|стану|хочу|нуж|надо)|(?:по|при|с)?берег)"
    rf"|(?:по|при|с)?берег\w+ {_BENNY}"
    rf"|(?:не трогаю|sav(?:e|ing)|keep\w*) (?:\w+ )?{_BENNY}|оставляю (?:бросок|как есть|результат)"
    rf"|(?:\w+n['’]t|not|no) (?:spend|us(?:e|ing)\b|{_REROLL}|{_BENNY})|keep\w* (?:the|that|my) (?:roll|result))",
    re.I,
)
_MENTIONS = re.compile(rf"\b{_BENNY}\w*", re.I)

Belongs = Callable[[Question], bool]


class Answers(NamedTuple):
    drafts: list[Draft]  # in the order of the posts
    outcomes: list[Outcome]  # of the sure ones, in the order in which to commit them


def answers_in(
    text: str,
    campaign: Campaign,
    belongs: Belongs,
    seen: Iterable[str] = (),
    rulings: Mapping[int, Ruling] | None = None,
) -> Answers:
    """A leader's post is played after his helpers', wherever it stands. Raises `Refusal` for too long a text."""
    posts, known, rulings = posts_of(text, campaign), Seen(seen), rulings or {}
    first_new, drafts, outcomes = _first_new(posts, known), dict[int, Draft](), list[Outcome]()
    left = list(range(len(posts)))
    while left:
        played_before = len(outcomes)
        for place in left:
            reader = _Reader(posts[place], known, campaign, belongs, old=place < first_new)
            drafts[place] = draft = reader.read(rulings.get(place, Ruling()))
            if draft.outcomes:
                campaign, outcomes = draft.outcomes[-1].campaign, [*outcomes, *draft.outcomes]
                known.add(posts[place])
        # What was played may have opened a roll for an earlier post, or left nothing for a doubtful one to answer.
        left = [place for place in left if drafts[place].status is Status.UNSURE and len(outcomes) > played_before]
    return Answers([drafts[place] for place in range(len(posts))], outcomes)


def posts_of(text: str, campaign: Campaign) -> list[Post]:
    """With no headers, each line that starts with a hero's name starts a post."""
    posts = posts_in(text)
    if any(post.header for post in posts):
        return posts
    pieces = [""]
    for line in text.splitlines():
        pieces += [""] * bool(_opening_name(campaign, line))
        pieces[-1] += line + "\n"
    return [post for piece in pieces if piece.strip() for post in posts_in(piece)]


def _opening_name(campaign: Campaign, text: str) -> list[str]:
    word = folded(next(iter(text.split(maxsplit=1)), ""))
    heroes = campaign.cast(character.Role.HERO)
    return [it.id for it in heroes if word and [word] == [folded(first) for first in it.name.split()[:1]]]


def _first_new(posts: Sequence[Post], known: Seen) -> int:
    """Posts above the last that was played are old, and so are those that the GM has answered."""
    players = [at for at, post in enumerate(posts) if post.header and post.header.role is Role.PLAYER]
    gms = (at for at, post in enumerate(posts[: max(players, default=0)]) if post.header and at not in players)
    played = (at for at, post in enumerate(posts) if post.key and not known.news_in(post).post)
    return max((*gms, *played), default=0)


class _Wishes:
    """Spends one Benny if his words do. One who saw his dice fall, and said nothing, lets them stand."""

    def __init__(self, campaign: Campaign, who: str, *, spends: bool, app_throws: bool) -> None:
        self._rest, self._who, self._spends, self._app_throws = AtTheTable(campaign), who, spends, app_throws

    def accepts(self, ask: Ask) -> bool | None:
        if ask.roller != self._who or ask.offer is not Offer.BENNY or not ask.second_try:
            return self._rest.accepts(ask)
        spends, self._spends = self._spends and not ask.after_success, False
        return spends

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        return throw() if self._app_throws and ask.roller == self._who else self._rest.roll(ask, throw)


@dataclass
class _Reader:
    whole: Post
    known: Seen
    campaign: Campaign
    belongs: Belongs
    old: bool

    def read(self, ruling: Ruling) -> Draft:
        news, header = self.known.news_in(self.whole), self.whole.header
        post = news.post or self.whole
        words = "\n".join(filter(None, (post.prose, post.aside, post.private)))
        idle = Draft(self.whole, Status.SEEN if not news.post or news.grown else Status.TALK, text=words)
        if not news.post or ruling.skip or (header and header.role is not Role.PLAYER):
            return idle
        authors = [ruling.who] if ruling.who else self._authors(post)
        if len(authors) != 1:
            return self._of_unknown_author(idle, post, authors or self._awaited(self.campaign), ruling)
        idle = replace(idle, who=authors[0])
        if authors[0] not in self._awaited(self.campaign):
            return replace(idle, unused=post.rolls)
        draft, reasons = self._played(idle, post, ruling)
        if draft.outcomes or reasons:
            reasons[:0] = [Reason(Why.REWRITTEN)] if news.rewritten else [Reason(Why.PASSED_OVER)] * self.old
        if reasons := [it for it in dict.fromkeys(reasons) if it not in ruling.waived]:
            return self._unsure(draft, reasons, self._options(idle, post, reasons, ruling))
        if not draft.outcomes:
            return draft
        return replace(draft, status=Status.PLAYED, outcomes=self._kept(draft, ruling))

    def _asked(self, campaign: Campaign) -> list[Question]:
        return [it for it in campaign.questions.values() if self.belongs(it) and not it.step.ask.by_gm]

    def _awaited(self, campaign: Campaign) -> list[str]:
        """Now, or after another's roll."""
        waiting = {who for question in self._asked(campaign) for who in question.waiting}
        return [it.id for it in campaign.cast(character.Role.HERO) if it.id in waiting]

    def _authors(self, post: Post) -> list[str]:
        if post.header:
            return authors_among(self.campaign.cast(character.Role.HERO), post.header)
        return _opening_name(self.campaign, post.text) or self._awaited(self.campaign)

    def _of_unknown_author(self, idle: Draft, post: Post, likely: Sequence[str], ruling: Ruling) -> Draft:
        likely = [who for who in likely if who in self._awaited(self.campaign)]
        if not likely or not (post.rolls or post.doubts):
            return idle
        reason = Reason(Why.UNKNOWN_AUTHOR, post.header.names) if post.header else Reason(Why.NO_AUTHOR)
        heroes = ((phrase("hero", who=self.campaign.characters[it].name), replace(ruling, who=it)) for it in likely)
        return self._unsure(idle, [reason], heroes)

    def _played(self, idle: Draft, post: Post, ruling: Ruling) -> tuple[Draft, list[Reason]]:
        """As far as it can be, with all that speaks against that."""
        who, campaign, outcomes = idle.who, self.campaign, list[Outcome]()
        words = "\n".join((idle.text, *(roll.comment for roll in post.rolls)))
        waived = {(it.why, it.flaw) for it in ruling.waived}
        keeps = bool(_KEEPS.search(words))
        spends = (Why.NO_BENNY, None) in waived or (bool(_SPENDS.search(words)) and not keeps)
        rolls = post.rolls
        reasons = [Reason(Why.DICE, doubt.line, doubt.flaw) for doubt in post.doubts]
        lines = "; ".join(roll.line for roll in rolls)
        if rolls and all(it.step.ask.roller != who for it in self._asked(campaign)):
            if not ruling.app_throws:
                return idle, [*reasons, Reason(Why.DICE_WAIT, lines)]
            outcomes = throw_these(campaign, lambda it: self._holds_up(it, who), AtTheTable)
            campaign = outcomes[-1].campaign if outcomes else campaign
        if Reason(Why.DICE, lines, Flaw.WHICH_ROLL) in ruling.waived:  # whatever he called them
            rolls = tuple(replace(roll, comment="") for roll in rolls)
        dice = PostDice(rolls, who, _Wishes(campaign, who, spends=spends, app_throws=ruling.app_throws))
        thrown = len(outcomes)
        for _ in range(_MOST_ANSWERS):
            fresh = len(outcomes) == thrown
            his = [it for it in self._asked(campaign) if it.step.ask.roller == who]
            question = _next_question(his, dice.unused, about_bennies=fresh and (spends or keeps))
            if fresh and not question and ruling.app_throws and rolls:
                question = next(iter(his), None)
            if not question:
                break
            if question.step.ask.offer is Offer.BENNY and not (spends or keeps):
                reasons += [Reason(Why.NO_BENNY, lines)] * fresh
                break
            outcome = perform(campaign, dice.answer(question), dice)
            same = any(it.step == question.step for it in outcome.campaign.questions.values())
            if same and not any(it.roll for it in outcome.events):  # on a journey the next roll may be just like it
                break
            campaign, outcomes = outcome.campaign, [*outcomes, outcome]
        # Nobody knows beforehand how many rolls a journey will take, so those left over at its end raise no doubt.
        arrived = _is_on_the_way(self.campaign, who) and not _is_on_the_way(campaign, who)
        spare = "; ".join(roll.line for roll in dice.unused) * arrived
        reasons += (Reason(Why.DICE, it.line, it.flaw) for it in dice.doubts if not (spare and it.line in spare))
        reasons += [Reason(Why.DICE, lines, Flaw.WHICH_ROLL)] * any(_is_misnamed(campaign, it) for it in dice.uses)
        if rolls and len(outcomes) == thrown and not reasons:
            reasons.append(Reason(Why.DICE, lines, Flaw.WHICH_ROLL))
        if outcomes and not (spends or keeps) and (benny := _MENTIONS.search(words)) and _falls_short(outcomes, who):
            reasons.append(Reason(Why.BENNY, benny[0]))
        return replace(idle, outcomes=tuple(outcomes), uses=tuple(dice.uses), unused=tuple(dice.unused)), reasons

    def _holds_up(self, question: Question, who: str) -> bool:
        return self.belongs(question) and who in question.waiting and question.step.ask.roller != who

    def _options(self, idle: Draft, post: Post, reasons: list[Reason], ruling: Ruling) -> list[tuple[Phrase, Ruling]]:
        """Only those that would play something."""
        agreed, whys = replace(ruling, waived=ruling.waived | frozenset(reasons)), {it.why for it in reasons}
        options = [(phrase("for-a-benny" if Why.NO_BENNY in whys else "as-read"), agreed)]
        if Why.BENNY in whys:
            options.append((phrase("for-a-benny"), replace(agreed, waived=agreed.waived | {Reason(Why.NO_BENNY)})))
        if Why.DICE_WAIT in whys:
            options = [(phrase("throw-missing"), replace(agreed, app_throws=True))]
        elif Why.DICE in whys and not self._played(idle, post, agreed)[0].outcomes:
            options = [(phrase("throw-anew"), replace(agreed, app_throws=True))]
        return [(label, it) for label, it in options if self._played(idle, post, it)[0].outcomes]

    def _kept(self, draft: Draft, ruling: Ruling) -> tuple[Outcome, ...]:
        """With the post's text, and with the nick remembered if the GM had to say whose it is."""
        header, heroes = self.whole.header, self.campaign.cast(character.Role.HERO)
        kept = (draft.outcomes[0].from_post(self.whole.text if header else ""), *draft.outcomes[1:])
        if not (header and header.nick and ruling.who) or authors_among(heroes, header):
            return kept
        nicks = (*self.campaign.characters[draft.who].player, header.nick)
        return (*kept, perform(kept[-1].campaign, SetPlayer(draft.who, nicks), Nobody()))

    def _unsure(self, draft: Draft, reasons: Sequence[Reason], options: Iterable[tuple[Phrase, Ruling]]) -> Draft:
        readings = tuple(Reading(label, it, self.read) for label, it in (*options, (phrase("skip"), Ruling(skip=True))))
        return replace(draft, status=Status.UNSURE, outcomes=(), reasons=tuple(reasons), readings=readings)


def _next_question(his: Sequence[Question], rolls: Sequence[PostedRoll], *, about_bennies: bool) -> Question | None:
    """The first for which there are dice by name, or else by order, or else the offer that his words settle."""

    def fitted(question: Question) -> list[PostedRoll]:
        ask, begun = question.step.ask, question.step.begun
        trial = PostDice(rolls, ask.roller, Nobody())
        trial.roll(ask.rest(begun) if begun else ask, lambda: Roll(ask))
        return [roll for use in trial.uses for roll in use.rolls]

    fitting = {it.id: lines for it in his if (lines := fitted(it))}
    named = (it for it in his if it.id in fitting and fitting[it.id][0].comment)
    offers = (it for it in his if about_bennies and it.step.ask.offer is Offer.BENNY)
    return next(named, None) or next((it for it in his if it.id in fitting), None) or next(offers, None)


def _falls_short(outcomes: Sequence[Outcome], who: str) -> bool:
    rolls = (it.roll for outcome in outcomes for it in outcome.events if it.roll and it.roll.ask.roller == who)
    return not all(roll.successes() for roll in rolls)


def _is_misnamed(campaign: Campaign, use: Use) -> bool:
    """Whether he called his dice by another trait's name. A fight's reader knows only those that a fight rolls."""
    comments = [folded(word) for roll in use.rolls for word in roll.comment.split()]

    def is_named(trait: Label) -> bool:
        stems = (
            folded(name.split()[0])[: max(_STEM, len(name.split()[0]) - 2)] for name in (trait.en, trait.ru) if name
        )
        return any(word.startswith(stem) for stem in stems for word in comments)

    traits = map(campaign.catalogue.trait_name, traits_in(campaign))
    return bool(use.ask.trait and not is_named(use.ask.trait) and any(map(is_named, traits)))


def _is_on_the_way(campaign: Campaign, who: str) -> bool:
    return any(it.step.ask.roller == who for it in awaited_on_the_way(campaign))
