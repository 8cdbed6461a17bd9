"""A portrait inside a character file, as base64."""

import base64
import binascii
from pathlib import Path

from models.errors import FileError


def encoded(picture: bytes) -> str:
    return base64.b64encode(picture).decode("ascii")


def decoded(text: str, path: Path) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError) as error:
        raise FileError(path, "bad-value", key="portrait", value=repr(text[:40])) from error
