import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.gui.evening", "tests.gui.driver")


@pytest.fixture(autouse=True)
def _own_home_and_english(tmp_path, monkeypatch):
    from gui.language import set_language

    monkeypatch.setenv("SKJALDBORG_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    set_language("en")


@pytest.fixture
def run(capsys):
    """Runs the command line, and gives its exit status, output and errors."""
    from gui.cli.main import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
