"""The play reference: what a manoeuvre, a wound or a hazard does, as the app plays it."""

from dataclasses import dataclass
from functools import cache

import rtoml
from pydantic import TypeAdapter

from gui.language import local, tr
from gui.wording.terms import OPTIONS
from resources import ROOT
from rules.core.facts import Label
from rules.core.options import Options
from rules.engine.actions import actions


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    title: Label
    text: Label  # short enough for a tooltip and the printed page
    more: Label = Label()
    chapter: Label = Label()  # on the topic that opens one
    words: tuple[str, ...] = ()  # what else it is looked up by
    rules: tuple[int, ...] = ()  # the house rules behind it
    options: tuple[str, ...] = ()  # those that change it
    actions: tuple[str, ...] = ()  # the verbs that it explains

    @property
    def names(self) -> tuple[str, ...]:
        titles = (self.title, *(actions()[verb].name for verb in self.actions))
        return (*(name for title in titles for name in (title.en, title.ru)), *self.words)

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text.en, self.text.ru, self.more.en, self.more.ru)

    def brief(self, options: Options) -> str:
        """Its text, and how this campaign plays it where there is a choice."""
        chosen = (tr(OPTIONS[option][getattr(options, option)]) + "." for option in self.options)
        return " ".join((local(self.text), *chosen))


@cache
def topics() -> dict[str, Topic]:
    tables = rtoml.loads((ROOT / "reference.toml").read_text("utf-8"))["topics"]
    return {topic.id: topic for topic in TypeAdapter(list[Topic]).validate_python(tables)}


def explained(name: str, options: Options) -> str:
    """The topic with this id, or the one about the action with this verb, for a tooltip. Empty if there is none."""
    topic = topics().get(name) or next((it for it in topics().values() if name in it.actions), None)
    return f"{local(topic.title)}. {topic.brief(options)}" if topic else ""
