"""Reading whole files: which game each document is, and which document is meant."""

from collections.abc import Iterator

from ruleskit.text.messages import Setting, any_of, either, say
from ruleskit.text.rulebooks import BOOKS

from . import limits, title_lines
from .document import GAMES, Defaults
from .faults import Fault, Faults, InvalidInput, refuse
from .panic_lab import loading as panic_lab
from .panic_lab.document import RingDocument
from .panic_lab.questions import RingQuestion
from .reading import words
from .reading.nodes import Mapping, Node, Scalar
from .reading.source import Source
from .trampoline import loading as trampoline
from .trampoline.document import ParkDocument
from .trampoline.questions import ParkQuestion

AnyDocument = RingDocument | ParkDocument
AnyQuestion = RingQuestion | ParkQuestion


def read_one(source: Source, defaults: Defaults, game: str | None = None, pick: int | None = None) -> AnyDocument:
    """The file's only document, or the one picked, counting from 1."""
    picked, count = None, 0
    for count, node in enumerate(title_lines.documents(source), 1):
        if count == (1 if pick is None else pick):
            picked = node
    if count > 1 and pick is None:
        problem = say("this file holds {n} documents; choose one with {option}", n=count, option=Setting("pick"))
        raise InvalidInput(Fault(problem, source.name))
    if picked is None:
        raise InvalidInput(
            Fault(say("there is no document {pick}: the file holds {n}", pick=pick, n=count), source.name)
        )
    return playable(read_document(picked, defaults, game))


def read_each(source: Source, defaults: Defaults, faults: Faults) -> Iterator[AnyDocument]:
    """The sound documents of a file. What is wrong with the others is added to `faults`."""
    found = title_lines.documents(source)
    while True:
        try:
            node = next(found, None)  # after a fault of syntax, there is no next
            if node is None:
                return
            document = read_document(node, defaults)
        except InvalidInput as invalid:
            faults.add(invalid.errors)
        else:
            yield document


def playable(document: AnyDocument) -> AnyDocument:
    if isinstance(document, RingDocument) and not document.ring.cards:
        raise refuse(say("{key} is missing", key="ring"), document.place)
    return document


def read_document(node: Node, defaults: Defaults, game: str | None = None) -> AnyDocument:
    """`game` is the one that the command names, if it does."""
    if not isinstance(node, Mapping):
        if game == "trampoline":
            raise refuse(
                say("a position is made of keys and values, such as {example}", example="pieces: {b2: [blue 5]}"),
                node.place,
            )
        return panic_lab.read_document(Mapping(node.place, [(Scalar(node.place, "ring"), node)]), defaults)
    _refuse_later_format(node)
    named = game_of(node)
    if named and game and named != game:
        its, ours = (either(each, BOOKS[each].name) for each in (named, game))
        raise refuse(say("this file is for {named}, not {game}", named=its, game=ours), _value(node, "game").place)
    if not (named or game):
        problem = say("say which game this is: add {choices}", choices=any_of(f'"game: {name}"' for name in GAMES))
        raise refuse(problem, node.place)
    if (named or game) == "panic-lab":
        return panic_lab.read_document(node, defaults)
    return trampoline.read_document(node, defaults)


def _value(node: Mapping, key: str) -> Node:
    return next((value for name, value in node.pairs if words.canonical(name.text) == key), Scalar(node.place, ""))


def game_of(node: Mapping) -> str | None:
    named = _value(node, "game")
    if not isinstance(named, Scalar) or named.empty:
        return None
    try:
        return words.choose(named.text, GAMES)
    except InvalidInput as invalid:
        raise refuse(invalid.first.problem, named.place) from None


def _refuse_later_format(node: Mapping) -> None:
    """Runs before anything else, since a later format's other keys would only mislead."""
    given = _value(node, "format")
    try:
        version = words.whole_number(given.text) if isinstance(given, Scalar) else 0
    except InvalidInput:
        return  # the schema says so, among the other faults
    if version > limits.FORMAT:
        problem = say(
            "this file is in format {format}, and this ruleskit reads format {n}; upgrade it",
            format=version,
            n=limits.FORMAT,
        )
        raise refuse(problem, given.place)
