"""What each roll is for. A question shows the event, and the log has it with its dice."""

from rules.core.facts import Label, Named
from rules.state.event import Audience, Event


class RollForInitiative(Event, code="initiative"):
    who: Named


class RollForInitiativeFoes(Event, code="initiative-foes"): ...


class RollForAttack(Event, code="attack"):
    who: Named
    target: Named


class RollForFreeAttack(Event, code="free-attack"):
    who: Named
    target: Named


class RollForDamage(Event, code="damage"):
    who: Named
    target: Named


class RollForShieldDamage(Event, code="shield-damage"):
    who: Named
    target: Named


class RollForVictim(Event, code="victim"):
    who: Named
    names: tuple[Named, ...]


class RollForSoak(Event, code="soak"):
    who: Named
    count: int


class RollForSpirit(Event, code="spirit"):
    who: Named


class RollForRun(Event, code="run"):
    who: Named


class RollForHook(Event, code="hook"):
    who: Named
    target: Named


class RollForShieldContest(Event, code="contest"):
    who: Named


class RollForPull(Event, code="pull"):
    who: Named
    item: Label


class RollForResist(Event, code="resist"):
    who: Named


class RollForLuck(Event, code="luck", audience=Audience.PARTYS_OWN):
    who: Named


class RollForBadLuck(Event, code="bad-luck", audience=Audience.PARTYS_OWN):
    who: Named


class RollForNaturalHealing(Event, code="natural-healing"):
    who: Named


class RollForTending(Event, code="tend"):
    who: Named
    target: Named


class RollForTrait(Event, code="trait"):
    who: Named
    name: Label
    trait: str


class EarlierRollKept(Event, code="earlier-roll-kept", audience=Audience.PARTYS_OWN):
    who: Named
    name: Label
    trait: str


class RollForDice(Event, code="dice", audience=Audience.GM):
    text: str


class RollForReading(Event, code="reading"):
    who: Named


class RollForDisguise(Event, code="disguise"):
    who: Named


class RollForDivination(Event, code="divination"):
    who: Named


class RollForPiercing(Event, code="piercing"):
    who: Named


class RollForConcealment(Event, code="concealment", audience=Audience.GM): ...


class RollForBeing(Event, code="being", audience=Audience.GM): ...


class RollForContact(Event, code="keep-contact"):
    who: Named


class RollForHelm(Event, code="helm"):
    who: Named
    target: Named


class RollForGrip(Event, code="grip"):
    who: Named


class RollForDefense(Event, code="defense"):
    who: Named


class RollForExtraction(Event, code="extraction"):
    who: Named


class RollForBerserk(Event, code="berserk"):
    who: Named


class RollForCalm(Event, code="calm"):
    who: Named


class RollForBonds(Event, code="bonds"):
    who: Named


class RollForFear(Event, code="fear"):
    who: Named


class RollForCasting(Event, code="cast"):
    who: Named
    name: Label


class RollForDisruption(Event, code="disruption"):
    who: Named


class RollForWhirl(Event, code="whirl"):
    target: Named


class RollForKnock(Event, code="knock"):
    target: Named


class RollForDrain(Event, code="drain"):
    target: Named


class RollForSurge(Event, code="surge"):
    who: Named


class RollForIncapacitation(Event, code="incapacitation"):
    who: Named


class RollForBleeding(Event, code="bleeding"):
    who: Named


class RollForFate(Event, code="fate"):
    who: Named


class RollForSurvival(Event, code="survival"):
    who: Named


class RollForInjury(Event, code="injury"):
    who: Named
