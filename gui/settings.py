"""What the app remembers between starts, apart from the campaign."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_config_path, user_documents_path
from PySide6.QtCore import QByteArray, QSettings

_MOST_RECENT = 8


class Settings:
    """`SKJALDBORG_HOME` puts the settings and new campaigns in one folder, as for a memory stick."""

    def __init__(self) -> None:
        home = os.environ.get("SKJALDBORG_HOME")
        self.folder = Path(home) if home else user_config_path("skjaldborg")
        self.campaigns = Path(home) if home else user_documents_path() / "Skjaldborg"
        self._stored = QSettings(str(self.folder / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str) -> str:
        return str(self._stored.value(key, ""))

    def set(self, key: str, value: str) -> None:
        """Qt writes it out as soon as it is idle."""
        self._stored.setValue(key, value)

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self.get("recent").split("\n") if name]

    def opened(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.resolve(), *self.recent]))
        self.set("recent", "\n".join(map(str, paths[:_MOST_RECENT])))

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self.get("geometry").encode())

    @geometry.setter
    def geometry(self, saved: QByteArray) -> None:
        self.set("geometry", bytes(saved.data()).hex())

    def free_path(self, name: str, suffix: str) -> Path:
        """Where a new campaign of this name can go."""
        paths = (self.campaigns / (name + f" {number}" * (number > 1) + suffix) for number in count(1))
        return next(path for path in paths if not path.exists())
