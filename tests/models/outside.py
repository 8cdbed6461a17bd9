"""Small files in the shapes that other tools write."""

import base64

DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
NAMES = ("agility", "smarts", "spirit", "strength", "vigor")


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


# Cropped at (10, 20). A wall runs between columns C and D, with a shut door in row 2; another lies far outside.
HALL = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 4}, "pixels_per_grid": 128},
    "line_of_sight": [line((13, 19), (13, 21)), line((13, 22), (13, 30)), line((50, 20), (50, 24))],
    "portals": [{"bounds": line((13, 21), (13, 22)), "closed": True}],
    "image": base64.b64encode(DOT).decode(),
}

SAVAGED = {
    "appVersion": "3.2.4",
    "name": "Old Bersi",
    "playerName": "Somebody",
    "wildcard": True,
    "background": "<p>Lame &amp; proud</p>",
    "attributes": [{"name": name, "value": "d8", "dieValue": 8} for name in NAMES],
    "skills": [
        {"name": "(Unskilled)", "value": "d4-2", "dieValue": 4},
        {"name": "Fighting", "value": "d10-1", "dieValue": 10},
        {"name": "Athletics", "value": "d6", "dieValue": 6},
    ],
    "paceTotal": 5,
    "parryTotal": 7,
    "toughnessTotal": 8,
    "armorValue": 2,
    "edges": [{"name": "Sweep"}, {"name": "Iron Jaw"}],
    "hindrances": [{"name": "Elderly (major)", "major": True}],
    "weapons": [{"name": "Unarmed"}, {"name": "Whale bow", "damage": "2d8", "range": "9/18/36", "ap": 1}],
    "armor": [{"name": "(Unarmored)"}, {"name": "Plate corselet", "armor": 3, "equipped": False}],
    "gear": [{"name": "Sea chest", "contains": {"gear": [{"name": "Soap", "quantity": 2}]}}],
}


def foundry(body="system"):
    size = {"changes": [{"key": f"{body}.stats.size", "mode": 2, "value": "2"}], "transfer": True}
    worn = {"equipStatus": 3} if body == "system" else {"equipped": True}
    items = [
        ("Skill", "Fighting", {"die": {"sides": "8"}}),
        ("skill", "Unskilled", {"die": {"sides": 4}}),
        ("edge", None, {}),
        ("hindrance", "Greedy", {"major": True}),
        ("weapon", "Tree", {"damage": "@str+d10+1", "ap": "2", **worn}),
        ("armor", "Bark", {"armor": "3", "locations": {"torso": True}, **worn}),
        ("armor", "Spare bark", {"armor": 5, "locations": {"torso": True}}),
    ]
    return {
        "name": "Jötunn",
        "type": "npc",
        body: {
            "attributes": {name: {"die": {"sides": 18 if name == "strength" else 10}} for name in NAMES},
            "stats": {"speed": {"value": "8"}, "parry": {"value": 0}, "toughness": {"value": 99, "armor": ""}},
            "details": {"autoCalcToughness": True, "autoCalcParry": True},
        },
        "items": [
            *({"type": kind, "name": name, body: keys} for kind, name, keys in items),
            {"type": "ability", "name": "Huge", body: {}, "effects": [size]},
        ],
        "effects": [
            *[size] * (body == "data"),
            {"disabled": True, "changes": [{"key": f"{body}.stats.size", "mode": 5, "value": "9"}]},
        ],
    }
