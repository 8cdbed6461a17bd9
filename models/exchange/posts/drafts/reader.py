"""A pasted text, or a line that the GM types, as drafts.

    found = drafts(text, scene, AtTheTable(campaign), seen=(entry.post for entry in the_fights_entries))
    for draft in found:
        if draft.status is Status.PLAYED:
            file.commit(draft.outcomes)

Nothing here changes the campaign. Each draft's outcomes start from what the sure drafts before it leave, so commit them
in order, and draft again after any other change. To settle a doubt, draft again with
`rulings={place: reading.ruling}`, so that the later posts are played on what that one leaves.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from models.exchange.posts.drafts.authors import authors_of, heroes, is_player_of, opening_name
from models.exchange.posts.drafts.draft import Draft, Reading, Ruling, Status
from models.exchange.posts.drafts.drafting import Drafting, Option, unsure
from models.exchange.posts.drafts.seen import News, Seen
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.reader import words_of
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.pages.post import Post, Role
from models.exchange.posts.pages.reader import posts_in
from rules.core import limits
from rules.core.facts import phrase
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.sources import Source
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.sheet.edits import SetPlayer


class Drafted(NamedTuple):
    drafts: list[Draft]
    source: Source  # a copy of the one given, as the sure drafts have left it


def drafts(
    text: str, scene: Scene, source: Source, seen: Iterable[str] = (), rulings: Mapping[int, Ruling] | None = None
) -> list[Draft]:
    """One draft for each post, each played on what the sure ones before it leave (house rule 16).

    `source` gives the rolls that the posts lack, and is left as it was. `seen` is the `post` of each of the fight's
    entries. `rulings` go by the posts' places. Raises `Refusal` for a text past the bounds of `rules.core.limits`.
    """
    return drafted(text, scene, source, seen, rulings).drafts


def drafted(
    text: str, scene: Scene, source: Source, seen: Iterable[str] = (), rulings: Mapping[int, Ruling] | None = None
) -> Drafted:
    posts, known, names, found = posts_in(text), Seen(seen), Names(scene), []
    first_new, budget = _first_new(posts, known, scene), limits.PASTE_WORDS
    for place, post in enumerate(posts):
        news = known.news_in(post)
        length = _length(words_of(news.post)) if news.post else 0
        too_long = length > min(budget, limits.POST_WORDS)
        budget -= 0 if too_long else length
        reader = _PostReader(post, news, scene, names, source, passed_over=place < first_new, too_long=too_long)
        draft, after = reader.read((rulings or {}).get(place, Ruling()))
        found.append(draft)
        if draft.outcomes:
            scene, source = Scene(draft.outcomes[-1].campaign, scene.encounter.id), after
            known.add(post)
    return Drafted(found, source)


def typed_order(line: str, scene: Scene, source: Source, chosen: str = "", ruling: Ruling | None = None) -> Draft:
    """What the GM types for any figure: the one whose name starts the line, or else the `chosen` one.

    It is `TALK` if it gives no order. Its entries keep no post, so the same line can be typed again.
    """
    posts = posts_in(" ".join(line.split())) or [Post(None, line)]
    post = replace(posts[0], header=None, rolls=tuple(roll for it in posts for roll in it.rolls))
    too_long = _length(line) > limits.POST_WORDS
    reader = _PostReader(post, News(post), scene, Names(scene), source, too_long=too_long, chosen=chosen, by_gm=True)
    return reader.read(ruling or Ruling())[0]


def _first_new(posts: Sequence[Post], known: Seen, scene: Scene) -> int:
    """Posts above the last that was played are old. If its round is over, so are those up to the GM's answer."""
    last = max((at for at, post in enumerate(posts) if post.key and not known.news_in(post).post), default=-1)
    header = posts[last].header if last >= 0 else None
    if not header or any(map(scene.has_begun, authors_of(scene, header))):
        return last
    answers = (at for at, post in enumerate(posts) if at > last and post.header and post.header.role is Role.GM)
    return next(answers, last)


def _length(text: str) -> int:
    return len(re.findall(r"[^\W\d_]{1,30}|[0-9]{1,6}", text))


@dataclass
class _PostReader:
    post: Post
    news: News
    scene: Scene
    names: Names
    source: Source
    passed_over: bool = False
    too_long: bool = False
    chosen: str = ""
    by_gm: bool = False

    def read(self, ruling: Ruling) -> tuple[Draft, Source]:
        post, header = self.news.post, self.post.header
        idle = Draft(
            self.post, Status.SEEN if not post or self.news.grown else Status.TALK, text=words_of(post or self.post)
        )
        if not post or ruling.skip or (header and header.role is not Role.PLAYER):
            return idle, self.source
        authors = [ruling.who] if ruling.who in self.scene.encounter.figures else self._authors(post)
        if self.too_long:
            reasons = [Reason(Why.TOO_LONG)] * bool(authors or post.rolls)
            return self._unsure(idle, reasons, []) if reasons else idle, self.source
        if len(authors) != 1:
            return self._of_unknown_author(idle, post, authors, ruling), self.source
        drafting = Drafting(post, authors[0], self.scene, self.names, self.source)
        draft = replace(idle, who=authors[0], text=drafting.order.text)
        if self._only_retouched(post, authors[0]):
            return replace(draft, status=Status.SEEN), self.source
        if drafting.is_talk and not self.scene.campaign.question_holding(authors[0]):
            return draft, self.source
        tried, reasons, options = drafting.tried(replace(ruling, waived=ruling.waived | frozenset(self._warnings())))
        reasons[:0] = [it for it in self._warnings() if it not in ruling.waived and (tried.outcomes or reasons)]
        draft = replace(
            draft,
            spans=drafting.spans(tried),
            intended=tried.intended,
            uses=() if tried.stopped else tuple(tried.dice.uses),
            unused=() if tried.stopped else tuple(tried.dice.unused),
        )
        if reasons:
            options = options or [(phrase("as-read"), replace(ruling, waived=ruling.waived | frozenset(reasons)))] * (
                bool(tried.outcomes) and not tried.stopped
            )
            others = [it for it in dict.fromkeys(drafting.order.others) if it != draft.who and not ruling.who]
            as_others = [(phrase("hero", who=self.scene.name(it)), Ruling(who=it)) for it in others]
            return self._unsure(draft, reasons, [*as_others, *options]), self.source
        if not tried.outcomes:
            return draft, self.source
        return replace(
            draft, status=Status.PLAYED, outcomes=self._kept(tried.outcomes, draft.who, ruling)
        ), tried.source

    def _authors(self, post: Post) -> list[str]:
        opening = opening_name(self.scene, self.names, post.prose)
        if not post.header:
            return opening or [self.chosen] * (self.chosen in self.scene.encounter.figures)
        authors = authors_of(self.scene, post.header)
        his = [who for who in opening if is_player_of(self.scene.campaign.characters[who], post.header)]
        return his if len(his) == 1 and not post.header.character else authors

    def _of_unknown_author(self, idle: Draft, post: Post, authors: Sequence[str], ruling: Ruling) -> Draft:
        """He is asked about only if his words would be an order from somebody."""
        opening = [who for who in opening_name(self.scene, self.names, post.prose) if who in heroes(self.scene)]
        likely = list(authors) or sorted(
            heroes(self.scene), key=lambda who: (who not in opening, self._has_player(who))
        )
        if not likely or not (post.header or post.rolls or self.by_gm or self.names.may_occur_in(words_of(post))):
            return idle
        if not (post.rolls or post.doubts):
            order = Drafting(post, likely[0], self.scene, self.names, self.source).order
            concrete = any(deed.cells or (deed.whom and len(deed.whom.figures) < 3) for deed in order.deeds)
            if not order.says_anything or not (post.header or authors or concrete or self.by_gm):
                return idle
        reason = Reason(Why.UNKNOWN_AUTHOR, post.header.names) if post.header else Reason(Why.NO_AUTHOR)
        return self._unsure(
            idle, [reason], [(phrase("hero", who=self.scene.name(it)), replace(ruling, who=it)) for it in likely]
        )

    def _has_player(self, who: str) -> bool:
        return bool(self.scene.campaign.characters[who].player)

    def _warnings(self) -> list[Reason]:
        return [Reason(Why.REWRITTEN)] if self.news.rewritten else [Reason(Why.PASSED_OVER)] * self.passed_over

    def _only_retouched(self, post: Post, who: str) -> bool:
        """Whether a post that was played has been rewritten, and has the same dice and the same order."""
        if not (old := self.news.rewritten) or len(old.rolls) != len(post.rolls):
            return False

        def gist(it: Post) -> object:
            order = Drafting(it, who, self.scene, self.names, self.source).order
            deeds = [(it.verb, it.whom and it.whom.figures, it.cells, it.items, it.manner) for it in order.deeds]
            return deeds, order.soak, order.unshake, order.reroll, len(order.declarations), len(order.reasons)

        return gist(old) == gist(post)

    def _kept(self, outcomes: Sequence[Outcome], who: str, ruling: Ruling) -> tuple[Outcome, ...]:
        """With the post's text, and with the nick remembered if the GM had to say whose it is."""
        header = self.post.header
        kept = (outcomes[0] if self.by_gm else outcomes[0].from_post(self.post.text), *outcomes[1:])
        if not (header and header.nick and ruling.who) or authors_of(self.scene, header):
            return kept
        nicks = (*self.scene.campaign.characters[who].player, header.nick)
        return (*kept, perform(kept[-1].campaign, SetPlayer(who, nicks), self.source))

    def _unsure(self, draft: Draft, reasons: Sequence[Reason], options: Sequence[Option]) -> Draft:
        choices = (*options, (phrase("skip"), Ruling(skip=True)))
        return unsure(
            draft, reasons, (Reading(label, ruling, lambda it: self.read(it)[0]) for label, ruling in choices)
        )
