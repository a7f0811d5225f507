"""The gettext catalogues. `make messages` keeps them in step with the source, as `babel.cfg` says."""

import ast
import re
from collections.abc import Iterator
from typing import BinaryIO

TRANSLATED = r'(?<=: ").*(?=")'  # in a rulebook's checks, whatever is in quotes


def sentences(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    """Finds each `say` and `say_n`. Babel's own reader misses one inside an f-string, or inside a `screen.say(…)`."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name("say"), [template, *_]):
                yield node.lineno, "say", (ast.literal_eval(template),), []
            case ast.Call(ast.Name("say_n"), [one, many, *_]):
                yield node.lineno, "say_n", (ast.literal_eval(one), ast.literal_eval(many)), []


def example_titles(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    """Finds the titles, places and errata of the rulebooks' examples, which `verify` shows."""
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        if found := re.search(TRANSLATED, line):
            yield number, None, found[0], []
