"""Casting a power between fights, and treating a poison."""

from PySide6.QtWidgets import QLayout, QWidget

from gui.days.people import Ticks, living_heroes
from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import STRETCH, Piece, column, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, check_box
from gui.widgets.section import Section
from gui.wording.chances import percent
from gui.wording.numbers import dice_of, modifier_list
from rules.catalogue.catalogue import ATTRIBUTES, KNOWLEDGE
from rules.catalogue.entries import Power, Working
from rules.combat.magic.choices import can_lend, is_lendable
from rules.combat.magic.off_board import CastOffBoard, Treat, needs_board
from rules.combat.monsters.curing import cure_ask
from rules.derived.off_board import OffBoard
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.dice.chances import chance_of
from rules.state.campaign import Campaign
from rules.state.character import Character

_STRANGER = ""


def castable(profile: Profile) -> list[tuple[Power, int]]:
    """Each way to cast each of his powers. Rune Divination has a screen of its own."""
    powers = filter(None, (profile.catalogue.powers.get(known.id) for known in profile.build.powers))
    return [(power, way) for power in powers for way in range(len(power.workings))]


def casters_of(campaign: Campaign) -> list[Character]:
    return [it for it in living_heroes(campaign) if it.build.powers and castable(profile_of(campaign, it.id))]


class CastDialog(CommandDialog):
    def __init__(self, parent: QWidget, desk: Desk, who: str = "", power: str = "") -> None:
        campaign, self._wanted = desk.campaign, power
        casters = {it.id: it.name for it in (*casters_of(campaign), *([campaign.characters[who]] if who else ()))}
        self._caster = Choice(casters.items(), who, "caster").on_change(lambda _: self._show_powers())
        self._powers, self._details = Section(), Section()
        self._summary, self._roll = text("", "muted", wrap=True), text("", "bold", wrap=True, name="roll")
        body: list[Piece] = [
            self._labelled(tr("Who casts"), self._caster),
            self._powers,
            self._summary,
            self._details,
            STRETCH,
            self._roll,
        ]
        super().__init__(parent, desk, tr("Cast a power"), body, tr("Cast"), self._cast)
        self._show_powers()
        self.fit_to(600, 420)

    @staticmethod
    def _labelled(words: str, field: QWidget | QLayout) -> QLayout:
        """The fields are built apart, and their labels are made as wide as each other."""
        line = form((words, field))
        if (item := line.itemAt(0, line.ItemRole.LabelRole)) and (label := item.widget()):
            label.setMinimumWidth(130)
        return line

    @property
    def _profile(self) -> Profile:
        return profile_of(self._desk.campaign, self._caster.value)

    @property
    def _chosen(self) -> tuple[Power, Working]:
        power = self._desk.campaign.catalogue.powers[self._power.value[0]]
        return power, power.workings[self._power.value[1]]

    def _show_powers(self) -> None:
        ways = {(power.id, way): (power, power.workings[way]) for power, way in castable(self._profile)}
        named = [(key, local(power.name_of(working))) for key, (power, working) in ways.items()]
        hurt = any(it.fresh_wounds for it in living_heroes(self._desk.campaign))
        healing = next((key for key, (_, working) in ways.items() if hurt and working.deed == "heal"), None)
        self._power = Choice(named, (self._wanted, 0) if self._wanted else healing, "power").on_change(
            lambda _: self._show_details()
        )
        self._powers.show_for(self._power, lambda: column(self._labelled(tr("Power"), self._power)))
        self._show_details()

    def _show_details(self) -> None:
        power, working = self._chosen
        self._summary.setText(" · ".join(filter(None, (local(power.summary), local(power.lasts)))))
        campaign, caster = self._desk.campaign, self._profile.character
        people = list({it.id: it for it in (*living_heroes(campaign), caster)}.values())
        likeliest = max(people, key=lambda it: (it.fresh_wounds, it.wounds)) if working.deed == "heal" else caster
        if working.deed == "succor":
            likeliest = max(people, key=lambda it: it.fatigue)
        if power.reach == "self" and power.targets == 1:
            people = [caster]
        hostile = bool(working.resist or working.damage or needs_board(working))
        self._several = Ticks(people, [likeliest.id] * (not hostile), self._show_roll)
        self._stranger = check_box(tr("Someone with no sheet"), hostile, lambda _: self._show_roll(), "stranger")
        targets = [*((it.id, it.name) for it in people), (_STRANGER, tr("Someone with no sheet"))]
        self._target = Choice(targets, _STRANGER if hostile else likeliest.id, "target")
        self._target.on_change(lambda _: self._show_roll())
        self._choice = Choice(self._choices(working), name="choice").on_change(lambda _: self._show_roll())
        self._is_single = power.most_targets(working) == 1
        whom = self._target if self._is_single else column(4, self._several, self._stranger)
        fields = [self._labelled(tr("On whom"), whom)]
        if working.choice:
            fields.append(self._labelled(tr("Edge") if working.choice == "edge" else tr("Trait"), self._choice))
        self._details.show_for(self._target, lambda: column(*fields, gap=10))
        self._details.tab_after(self._powers.tab_after(self._caster))
        self._show_roll()

    def _choices(self, working: Working) -> list[tuple[str, str]]:
        catalogue = self._desk.campaign.catalogue
        if working.choice == "edge":
            edges = [it for it in catalogue.edges.values() if is_lendable(it)]
            return [(it.id, local(it.name)) for it in [it for it in edges if can_lend(self._profile, it)] or edges]
        skills = (it.id for it in catalogue.skills.values() if not it.barred and it.id != KNOWLEDGE)
        return (
            [(it, local(catalogue.trait_name(it))) for it in (*ATTRIBUTES, *skills)] if working.choice else [("", "")]
        )

    def _cast(self) -> CastOffBoard:
        stranger = self._target.value == _STRANGER if self._is_single else self._stranger.isChecked()
        targets = () if stranger else (self._target.value,) if self._is_single else self._several.chosen
        power, way = self._power.value
        return CastOffBoard("", self._caster.value, power, way, targets, choice=self._choice.value, stranger=stranger)

    def _show_roll(self) -> None:
        cast, scene = self._cast(), OffBoard(self._desk.campaign)
        self._several.enable(not cast.stranger, tr("The power is for someone with no sheet."))
        ask = cast.asks(scene)[0]
        modifiers = f" ({modifier_list(ask.modifiers)})" if ask.modifiers.parts else ""
        cost = tr("{cost} PP of {left}", cost=cast.cost(scene), left=self._profile.power_points)
        chance = tr("chance {chance}", chance=percent(chance_of(ask)))
        self._roll.setText(f"{local(ask.trait) if ask.trait else ''} {dice_of(ask)}{modifiers} · {chance} · {cost}")


def ask_treatment(parent: QWidget, desk: Desk, patient: str) -> None:
    scene = OffBoard(desk.campaign)
    asks = {
        it: cure_ask(scene, it, patient)
        for it in dict.fromkeys([*(it.id for it in living_heroes(desk.campaign)), patient])
    }
    best_first = sorted(asks, key=lambda it: (scene.is_out(it), -asks[it].modifiers.total - asks[it].dice[0] / 2))
    healer = Choice([(it, f"{scene.name(it)} · {dice_of(asks[it])}") for it in best_first], name="healer")
    title = tr("Treat: {name}", name=scene.name(patient))
    CommandDialog(
        parent, desk, title, [form((tr("Healer"), healer))], tr("Tend"), lambda: Treat(healer.value, patient)
    ).open()
