"""`validate`."""

from collections.abc import Sequence

from ruleskit.cli.errors import fault_json
from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.reader import Reader
from ruleskit.schemas.faults import Fault, Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import say, say_n


def run(reader: Reader, files: Sequence[str]) -> int:
    screen = reader.screen
    errors, warnings, count = Faults(), list[Fault](), 0
    found = reader.documents(files, errors)
    try:
        for document in found:
            count += 1
            warnings += _warnings(document)
    except InvalidInput as too_many:
        errors = Faults(too_many.errors)
    if not (count or errors):
        raise refuse(say("there are no files to examine"))
    screen.faults(warnings, warning=True)
    if any(fault.unexamined for fault in errors):
        errors.settle()
    screen.faults(errors)
    if screen.wants_json:
        result = {"errors": list(map(fault_json, errors)), "warnings": list(map(fault_json, warnings))}
        screen.json({"valid": not errors} | result)
    elif errors:
        screen.say(say_n("Not valid: {n} fault.", "Not valid: {n} faults.", n=len(errors)))
    else:
        screen.say(say_n("Valid: {n} document.", "Valid: {n} documents.", n=count))
    return NO if errors else ANSWERED


def _warnings(document: AnyDocument) -> list[Fault]:
    if isinstance(document, RingDocument) and not document.ring.cards and document.place:
        return [document.place.fault(say("with no ring, this serves only as a box"))]
    return list(document.warnings)
