"""What PyYAML makes of a text. Its errors are told as the slips that people make, and never in its own words."""

from collections.abc import Iterator

import yaml

from ruleskit.schemas import limits
from ruleskit.schemas.faults import Fault, unexamined
from ruleskit.text.messages import Message, say

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # ten times as fast, where PyYAML was built with it


def values(text: str) -> Iterator[tuple[int, int]]:
    """Where each value lies whose layout is its own affair: one in brackets or quotes, or begun on the line above.

    Raises YAMLError or UnicodeError if the text is not valid.
    """
    brackets: list[int] = []
    for event in yaml.parse(text, LOADER):
        assert event.start_mark and event.end_mark
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent) and (event.flow_style or brackets):
            brackets.append(start)
            if len(brackets) > limits.NESTING:
                raise yaml.YAMLError
        elif isinstance(event, yaml.CollectionEndEvent) and brackets:
            opened = brackets.pop()
            yield from [] if brackets else [(opened, end)]
        elif isinstance(event, yaml.ScalarEvent):
            event.value.encode()  # the pure-Python loader lets half a character through
            if not brackets and (event.style or text[start - event.start_mark.column : start].strip()):
                yield start + (not event.style), end


def too_deep() -> Fault:
    return unexamined(say("lists and mappings are nested deeper than the limit of {n} levels", n=limits.NESTING))


def likeliest_slip(error: yaml.MarkedYAMLError) -> tuple[Message | Fault, yaml.Mark | None]:
    """The slip that most likely caused a YAML error, and where to look for it."""
    said, opened, found = f"{error.context} {error.problem}", error.context_mark, error.problem_mark
    if "nesting" in said:
        return too_deep(), found
    if "flow sequence" in said or "flow mapping" in said:
        closer = "]" if "sequence" in said else "}"
        return say("this bracket is not closed: a comma or {closer} is missing", closer=closer), opened
    if "escape" in said or "hex" in said:
        return say("a backslash starts an escape within double quotes: use single quotes"), found
    if "quoted scalar" in said:
        return say("this quotation mark is not closed"), opened
    if "simple key" in said:
        return say("this line needs a colon after its key, or a dash or an indent before it"), opened
    if "mapping values" in said:
        return say("a colon is not expected here: check the indentation, or put the text in quotes"), found
    if "unexpected ':'" in said:
        return say("this colon needs a space and a value after it"), found
    if "document start" in said:
        return say("the document ends above this line: check the indentation, or put --- between two documents"), found
    if "node content" in said:
        return say("a value is missing here, or a bracket above is not closed"), found
    if "block" in said and "scalar" not in said:
        return say("this does not fit what is above it: check the indentation, dashes and quotes"), found
    return say("this sign has a meaning of its own in YAML: remove it, or put the text in quotes"), opened or found
