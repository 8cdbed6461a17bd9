"""Gather the interface's strings into Qt Linguist files, keeping their translations, and compile them.

lupdate would give each class a context of its own, and a term would be translated once for each.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
PLURAL_FORMS = {"ru": 3, "en": 2}

Key = tuple[str, str]
"""A string, and the meaning that tells it from a twin."""


def strings_in_source() -> list[Key]:
    found: set[Key] = set()
    for path in (ROOT / "gui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "later"):
                texts = [str(argument.value) for argument in node.args if isinstance(argument, ast.Constant)]
                if texts:
                    found.add((texts[0], "".join(texts[1:])))
    return sorted(found)


def translations(language: str) -> dict[Key, list[str]]:
    """Each finished translation: one form, or its plural forms."""
    path = FOLDER / f"{language}.ts"
    known = {}
    for message in ElementTree.parse(path).iter("message") if path.exists() else ():
        forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
        if all(forms):
            known[message.findtext("source", ""), message.findtext("comment", "")] = forms
    return known


def wanted(language: str) -> list[Key]:
    """English needs only its plurals."""
    return [key for key in strings_in_source() if language != "en" or "%n" in key[0]]


def write(language: str, known: dict[Key, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Skjaldborg"
    for text, meaning in wanted(language):
        forms, plural = known.get((text, meaning)), "%n" in text
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if plural else {})
        ElementTree.SubElement(message, "source").text = text
        if meaning:
            ElementTree.SubElement(message, "comment").text = meaning
        translation = ElementTree.SubElement(message, "translation", {} if forms else {"type": "unfinished"})
        if plural:
            for form in forms or [""] * PLURAL_FORMS[language]:
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root)
    path = FOLDER / f"{language}.ts"
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


if __name__ == "__main__":
    for each in PLURAL_FORMS:
        write(each, translations(each))
