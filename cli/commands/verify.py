"""`verify`."""

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.views.report import show
from ruleskit.referee.checks import Checked, Verified, rulebook_examples, run_checks
from ruleskit.referee.checks_report import report
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.text.messages import say

_WARNINGS_SHOWN = 3  # in checks, odd positions are often meant


def run(call: Call) -> int:
    warnings: list[Fault] = []
    faults, found, guessed = Faults(), list[Checked](), set[str]()
    documents = call.documents("FILE", faults) if call.has("FILE") else rulebook_examples(call.defaults(), faults)
    for document in call.screen.progress(documents, None, say("Checking")):
        warnings += document.warnings
        if not faults:
            found += run_checks(document)
            guessed |= {guess.name for guess in document.guessed} if document.checks else set()
    call.screen.faults(warnings[:_WARNINGS_SHOWN], warning=True)
    if len(warnings) > _WARNINGS_SHOWN:
        call.screen.note(say("{command} lists all {n} warnings.", command="ruleskit validate", n=len(warnings)))
    faults.settle()
    if not found:
        raise refuse(say("there are no checks to run"))
    verified = Verified(tuple(found))
    if call.has("json"):
        call.screen.json(verified.as_json())
    else:
        show(call.screen, report(verified, guessed))
    return NO if verified.failed else ANSWERED
