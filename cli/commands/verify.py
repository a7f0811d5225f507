"""`validate` and `verify`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.failing import fault_json
from ruleskit.cli.views import checks as view
from ruleskit.referee.checks import RULEBOOKS, Verdict, Verified, verdicts
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Fault, Faults, InvalidInput, Unexamined, refuse
from ruleskit.schemas.files import AnyDocument, read_each
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.source import decode, read_file
from ruleskit.text.messages import say, say_n

from . import Call

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_WARNINGS_SHOWN = 3  # by verify, where odd positions are often meant


def _paths(names: list[str]) -> Iterator[str]:
    for name in names:
        if name != "-" and os.path.isdir(name):  # noqa: PTH112 (it never raises)
            found = Path(name).rglob("*")
            yield from sorted(str(path) for path in found if path.suffix.lower() in _SUFFIXES and path.is_file())
        else:
            yield name


def documents(call: Call, names: list[str], faults: Faults) -> Iterator[AnyDocument]:
    """Those of these files and folders; with none, the rulebooks' examples, which no box applies to."""
    defaults = call.defaults()
    if not names:
        for path in sorted(RULEBOOKS.glob("*.yaml")):
            source = decode(f"rulebooks/{path.name}", path.read_bytes())
            yield from read_each(source, replace(defaults, tiles=None, box_rulings={}), faults)
    yield from _documents_in(names, defaults, faults)


def _documents_in(names: list[str], defaults: Defaults, faults: Faults) -> Iterator[AnyDocument]:
    for name in _paths(names):
        try:
            source = read_file(name)
        except InvalidInput as invalid:
            faults.add(invalid.errors)
        else:
            yield from read_each(source, defaults, faults)


def verify(call: Call, names: list[str]) -> int:
    warnings: list[Fault] = []
    faults, found, assumed = Faults(), list[Verdict](), set[str]()
    for document in call.screen.progress(documents(call, names, faults), None, say("Checking")):
        warnings += document.warnings
        if not faults:
            found += verdicts(document)
            assumed |= document.assumed if document.checks else set()
    call.screen.faults(warnings[:_WARNINGS_SHOWN], warning=True)
    if len(warnings) > _WARNINGS_SHOWN:
        call.screen.note(say("{command} lists all {n} warnings.", command="ruleskit validate", n=len(warnings)))
    faults.settle()
    if not found:
        raise refuse(say("there are no checks to run"))
    verified = Verified(tuple(found))
    if call.screen.as_json:
        call.screen.json(verified.as_json())
    else:
        view.verified(call.screen, verified, assumed)
    return NO if verified.failed else ANSWERED


def validate(call: Call, names: list[str]) -> int:
    errors, warnings, count = Faults(), list[Fault](), 0
    found = _documents_in(names, call.defaults(), errors)
    try:
        for document in found:
            count += 1
            warnings += _warnings(document)
    except InvalidInput as too_many:
        errors = Faults(too_many.errors)
    if not (count or errors):
        raise refuse(say("there are no files to examine"))
    call.screen.faults(warnings, warning=True)
    if any(isinstance(fault.problem, Unexamined) for fault in errors):
        errors.settle()
    call.screen.faults(errors)
    if call.screen.as_json:
        result = {"errors": list(map(fault_json, errors)), "warnings": list(map(fault_json, warnings))}
        call.screen.json({"valid": not errors} | result)
    elif errors:
        call.screen.say(say_n("Not valid: {n} fault.", "Not valid: {n} faults.", n=len(errors)))
    else:
        call.screen.say(say_n("Valid: {n} document.", "Valid: {n} documents.", n=count))
    return NO if errors else ANSWERED


def _warnings(document: AnyDocument) -> list[Fault]:
    if isinstance(document, RingDocument) and not document.ring.cards and document.place:
        return [document.place.fault(say("with no ring, this serves only as a box"))]
    return list(document.warnings)
