"""`validate`."""

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.failing import fault_json
from ruleskit.schemas.faults import Fault, Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import say, say_n


def run(call: Call) -> int:
    errors, warnings, count = Faults(), list[Fault](), 0
    found = call.documents(call.each("FILE"), errors)
    try:
        for document in found:
            count += 1
            warnings += _warnings(document)
    except InvalidInput as too_many:
        errors = Faults(too_many.errors)
    if not (count or errors):
        raise refuse(say("there are no files to examine"))
    call.screen.faults(warnings, warning=True)
    if any(fault.unexamined for fault in errors):
        errors.settle()
    call.screen.faults(errors)
    if call.has("json"):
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
