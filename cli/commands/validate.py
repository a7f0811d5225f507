"""`validate`."""

from collections.abc import Sequence

from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.reader import Reader
from ruleskit.cli.screen import faults_json
from ruleskit.schemas.faults import Fault, Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.folders import passed_over_data
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import say, say_n


def run(reader: Reader, files: Sequence[str], *, strict: bool, only_ours: bool) -> int:
    screen = reader.screen
    errors, warnings, count = Faults(), list[Fault](), 0
    found = reader.documents(files, errors, only_ours=only_ours)
    try:
        for document in found:
            count += 1
            warnings += _warnings(document)
    except InvalidInput as too_many:
        errors = Faults(too_many.errors)
    if not (count or errors or only_ours):
        raise refuse(say("there are no files to examine"))
    screen.warn(*warnings)
    if any(fault.unexamined for fault in errors):
        errors.settle()
    screen.faults(errors)
    if screen.wants_json:
        screen.json({"valid": not errors, "errors": faults_json(errors)} | passed_over_data(reader.passed_over))
    elif errors:
        screen.say(say_n("Not valid: {n} fault.", "Not valid: {n} faults.", n=len(errors)))
    else:
        screen.say(say_n("Valid: {n} document.", "Valid: {n} documents.", n=count))
    reader.tell_of_files_passed_over()
    return NO if errors or (strict and screen.fails_if_strict()) else ANSWERED


def _warnings(document: AnyDocument) -> list[Fault]:
    if isinstance(document, RingDocument) and not document.ring.cards and document.place:
        return [document.place.fault(say("with no ring, this serves only as a box"))]
    return list(document.warnings)
