"""`verify`."""

import os
import shlex
from collections.abc import Callable, Collection, Iterable
from contextlib import closing

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.program import SECONDS, Program
from ruleskit.cli.views.report import show
from ruleskit.referee.checks import Checked, Verified, put_checks, rulebook_examples, run_checks
from ruleskit.referee.checks_report import of_a_program, report
from ruleskit.referee.report import Report
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.messages import Setting, say

_WARNINGS_SHOWN = 3  # in checks, odd positions are often meant
_MOST_SECONDS = 3600


def run(call: Call) -> int:
    if (command := call.text("program")) is None:
        if call.has("seconds"):
            raise refuse(say("{option} needs {other} too", option="--seconds", other="--program"))
        return _verify(call, run_checks, report)
    with closing(Program(_words(command), call.whole("seconds", 1, _MOST_SECONDS) or SECONDS)) as program:
        return _verify(call, lambda document: put_checks(document, program.ask), of_a_program)


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        raise refuse(say("this quotation mark is not closed"), about=Setting("program")) from None
    if not words:
        raise refuse(say("a value is needed"), about=Setting("program"))
    return words


def _verify(
    call: Call,
    check: Callable[[AnyDocument], Iterable[Checked]],
    told: Callable[[Verified, Collection[str]], Report],
) -> int:
    warnings: list[Fault] = []
    faults, found, guessed = Faults(), list[Checked](), set[str]()
    documents = call.documents("FILE", faults) if call.has("FILE") else rulebook_examples(call.defaults(), faults)
    for document in call.screen.progress(documents, None, say("Checking")):
        warnings += document.warnings
        if not faults:
            found += check(document)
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
        show(call.screen, told(verified, guessed))
    return NO if verified.failed else ANSWERED
