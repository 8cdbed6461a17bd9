"""Random foes, and the many ways in which books, forums and wikis print them."""

import textwrap
from dataclasses import dataclass, field

EN, RU = 0, 1
NAMES = [
    ("Ash hound", "Пепельный пёс"),
    ("Ketil the Red", "Кетиль Рыжий"),
    ("Fen eel", "Болотный угорь"),
    ("Ogre", "Огр"),
]
ABOUT = [
    (
        "It haunts the moor at a steady pace, and no one has seen where it sleeps.",
        "Он бродит по пустоши, и никто не видел, где он спит.",
    ),
    ("They say that its strength grows in the dark of the year.", "Говорят, его сила растёт в тёмную пору года."),
]
ATTRIBUTES = {
    "agility": ("Agility", "Ловкость"),
    "smarts": ("Smarts", "Смекалка"),
    "spirit": ("Spirit", "Характер"),
    "strength": ("Strength", "Сила"),
    "vigor": ("Vigor", "Выносливость"),
}
SKILLS = {
    "fighting": ("Fighting", "Драка"),
    "throwing": ("Throwing", "Метание"),
    "shooting": ("Shooting", "Стрельба"),
    "riding": ("Riding", "Верховая езда"),
    "notice": ("Notice", "Внимание"),
    "knowledge:legends": ("Knowledge (Legends)", "Знание (Легенды)"),
    "spellcasting": ("Spellcasting", "Колдовство"),
}
# By section: what it is to become, and its words in each language.
ENTRIES = {
    "edges": [
        ("improved-block", "Block (Improved)", "Улучшенный блок"),
        ("level-headed", "Level Headed", "Хладнокровие"),
        ("combat-reflexes", "Combat Reflexes", "Боевая закалка"),
        ("arcane-background:magic", "Arcane Background (Magic)", "Мистический дар (Магия)"),
        ("two-fisted", "Two-Fisted", "Атака с двух рук"),
    ],
    "hindrances": [
        ("greedy:major", "Greedy (Major)", "Жадность (крупный)"),
        ("vow:minor", "Vow (Minor)", "Клятва (мелкий)"),
        ("code-of-honor:major", "Code of Honor", "Кодекс чести"),
    ],
    "powers": [
        ("bolt", "bolt", "стрела"),
        ("light-obscure", "obscure", "тьма"),
        ("beast-friend", "beast friend", "друг зверей"),
    ],
    "gear": [
        ("axe Str+d8", "bearded axe (Str+d8)", "бородовидный топор (Сила+к8)"),
        ("javelin Str+d6 ×3", "3 javelins", "3 дротика"),
        ("bow Str+d6", "horn bow (Range 12/24/48, Str+d6)", "роговой лук (12/24/48, Сила+к6)"),
        ("long-sword Str+d8+1", "old sword (Str+d8+1, Parry −1)", "старый меч (Сила+к8+1, Защита −1)"),
        ("large-shield", "large linden shield (+2 Parry)", "большой липовый щит (+2 к Защите)"),
        ("pot-helm", "helm (+3)", "шлем (+3)"),
    ],
    "abilities": [
        ("bite Str", "Bite: Str.", "Укус: Сила."),
        ("claws Str+d8", "Claws: Str+d8, Reach 1.", "Когти: Сила+к8, Досягаемость 1."),
        ("fear:-2", "Fear −2: All who see it must roll.", "Страх −2: увидевшие его проходят проверку."),
        ("flight:12", "Flight: It has a flying Pace of 12.", "Полёт: его шаг в воздухе равен 12."),
        ("immunity:fire,cold", "Immunity: Fire and cold.", "Иммунитет: огонь и холод."),
        ("weakness:silver,+4", "Weakness (Silver): +4 damage.", "Уязвимость (серебро): +4 урона."),
        ("poison:lethal,-1", "Poison (−1): Lethal.", "Яд (−1): смертельный."),
        (
            "breath:cold,3d6,-2",
            "Frost Breath: Agility at −2, or 3d6 damage.",
            "Ледяное дыхание: Ловкость −2, иначе 3к6 урона.",
        ),
        ("slow-regeneration", "Regeneration (Slow): It heals.", "Регенерация (медленная): он исцеляется."),
        (
            "",
            "Coil: Once it holds its prey, the prey takes Str+d12 every round.",
            "Кольца: схватив жертву, он каждый раунд наносит Сила+к12.",
        ),
        ("", "Old Wound: Pace 4 and Parry 3 in the cold.", "Старая рана: на морозе Шаг 4 и Защита 3."),
    ],
}
LABELS = {
    "attributes": ("Attributes", "Характеристики"),
    "skills": ("Skills", "Навыки"),
    "edges": ("Edges", "Черты"),
    "hindrances": ("Hindrances", "Изъяны"),
    "powers": ("Powers", "Силы"),
    "gear": ("Gear", "Снаряжение"),
    "abilities": ("Special Abilities", "Особенности"),
    "pace": ("Pace", "Шаг"),
    "parry": ("Parry", "Защита"),
    "toughness": ("Toughness", "Стойкость"),
    "charisma": ("Charisma", "Харизма"),
}
EMPHASIS = [
    "{}",
    "{}",
    "**{}**",
    "*{}*",
    "__{}__",
    "[b]{}[/b]",
    "[color=red]{}[/color]",
    "\x1b[1;32m{}\x1b[0m",
    "'''{}'''",
]


@dataclass
class Foe:
    language: int
    name: str
    wild_card: bool
    attributes: dict
    skills: dict
    numbers: dict
    entries: dict = field(default_factory=dict)


def random_foe(chance):
    language, dice = chance.choice([EN, RU]), ["d4", "d6", "d8", "d10", "d12", "d12+2"]
    return Foe(
        language,
        chance.choice(NAMES)[language],
        chance.random() < 0.4,
        {it: chance.choice(dice) for it in ATTRIBUTES},
        {it: chance.choice(dice) for it in chance.sample(list(SKILLS), chance.randint(1, 5))},
        {
            "charisma": chance.randint(-3, 3),
            "pace": chance.randint(3, 12),
            "parry": chance.randint(2, 10),
            "toughness": chance.randint(9, 16),
            "armor": chance.randint(0, 3),
        },
        {section: chance.sample(pool, chance.randint(0, min(4, len(pool)))) for section, pool in ENTRIES.items()},
    )


def printed(foe, chance):
    language, emphasis = foe.language, chance.choice(EMPHASIS)
    colon_inside, bullet = chance.random() < 0.5, chance.choice(["- ", "• ", "* ", "– ", "\x84 "])
    letter, leader = (
        chance.choice(["d", "D", "кд"[chance.random() < 0.3] if language else "d"]),
        chance.choice([" ", " ", ": ", " — "]),
    )

    def label(key):
        words = LABELS[key][language]
        return emphasis.format(f"{words}:") if colon_inside else emphasis.format(words) + ":"

    def listed(key, items):
        if key == "abilities" or chance.random() < 0.25:
            mark = bullet if chance.random() < 0.7 else ""
            return [label(key), *(mark + it for it in items)]
        return [f"{label(key)} {chance.choice([', ', '; ']).join(items)}" + chance.choice(["", "."])]

    def traits(names, dice):
        return [names[it][language] + leader + die.replace("d", letter) for it, die in dice.items()]

    armor = foe.numbers["armor"] and chance.choice([" ({})", "({})", " (+{})"]).format(foe.numbers["armor"])
    values = {**foe.numbers, "toughness": f"{foe.numbers['toughness']}{armor or ''}"}
    values["charisma"] = (
        f"{values['charisma']:+}".replace("-", chance.choice("-−–")) if values["charisma"] else chance.choice("0-—")
    )
    numbers = [
        chance.choice(["; ", ", ", " | ", "\n"]).join(f"{label(it)} {values[it]}" for it in values if it in LABELS)
    ]
    sections = [listed("skills", traits(SKILLS, foe.skills)), numbers]
    sections += [listed(key, [it[1 + language] for it in entries]) for key, entries in foe.entries.items() if entries]
    if chance.random() < 0.5:
        chance.shuffle(sections)
    sections.insert(
        int(sections[0] is numbers and chance.random() < 0.5), listed("attributes", traits(ATTRIBUTES, foe.attributes))
    )
    title = chance.choice(["{}", "## {}", emphasis]).format(foe.name)
    if foe.wild_card:
        title = chance.choice(["{} ★", "{} (Wild Card)", "{}\nWild Card", "{} [Дикая карта]"]).format(title)
    sections[:0] = [[title], *[[chance.choice(ABOUT)[language]]] * (chance.random() < 0.5)]
    width = chance.choice([1000, 1000, 72, 50, 38])

    def wrapped(lines):
        lines = "\n".join(lines).split("\n")
        return "\n".join(textwrap.fill(it, width, break_long_words=False, break_on_hyphens=False) for it in lines)

    return chance.choice(["\n", "\n", "\n\n"]).join(map(wrapped, sections))
