"""The data that ships with the app: catalogue, translations, fonts, icons and the sample campaign."""

from pathlib import Path

ROOT = Path(__file__).parent
