from dataclasses import dataclass

import pytest

from rules.core.values import replace, value


@pytest.fixture(params=[value(), value(kw_only=True), dataclass(frozen=True)], ids=["value", "keywords", "frozen"])
def shield(request):
    @request.param
    class Shield:
        name: str
        damage: int = 0

    return Shield(name="oak")


def test_replace_changes_a_copy(shield):
    assert replace(shield, damage=3) == type(shield)(name="oak", damage=3)
    assert shield.damage == 0
    assert replace(shield, damage=0) in {shield}


@pytest.mark.parametrize("changes", [{"damge": 3}, {"name": "ash", "damge": 3}])
def test_replace_refuses_a_field_that_does_not_exist(shield, changes):
    with pytest.raises((TypeError, AttributeError), match="damge"):
        replace(shield, **changes)
