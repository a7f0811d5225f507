"""What the referee is asked on the Ask pages. Each function takes a request's body, and raises InvalidInput."""

from dataclasses import replace

from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.engine.trampoline.board import by_cell_name
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.standing import standing
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee import scene_data
from ruleskit.referee.explanation import report as report_of
from ruleskit.referee.report_data import report_data
from ruleskit.referee.results import published
from ruleskit.referee.trampoline.answers import Illegal, ParkAnswer, Position, Sums, Unjudged
from ruleskit.referee.trampoline.judge import replay
from ruleskit.referee.verdicts import as_json, ask, depends_on, posed
from ruleskit.schemas import title_lines
from ruleskit.schemas.document import GAMES, Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, game_of, playable, read_document
from ruleskit.schemas.limits import FORMAT
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import nodes, words
from ruleskit.schemas.reading.source import of_text
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import FindWins, TryMove
from ruleskit.schemas.writing import data_as_yaml, safe_to_sort
from ruleskit.text.in_words import InWords
from ruleskit.text.language import language
from ruleskit.text.messages import say
from ruleskit.text.trampoline.verdicts import legal_if
from ruleskit.web import limits

from .asked import defaults_for, source_of


def _document(asked: Json, defaults: Defaults) -> AnyDocument:
    game = words.choose(asked["game"], GAMES) if "game" in asked else None
    source = source_of(asked)
    found = list(title_lines.documents(source)) if source else [nodes.of_data(asked.get("document") or {})]
    meant = [
        node
        for node in found
        if len(found) == 1 or (game and isinstance(node, nodes.Mapping) and game_of(node) == game)
    ]
    if len(meant) != 1:
        raise refuse(say("this file holds {n} documents; give one position", n=len(found)))
    return playable(read_document(meant[0], defaults_for(asked, defaults), game))


def _question(asked: Json) -> nodes.Node:
    given = asked.get("question") or {}
    return next(nodes.documents(of_text("", given))) if isinstance(given, str) else nodes.of_data(given)


def is_a_search(asked: Json) -> bool:
    question = _question(asked)
    return isinstance(question, nodes.Mapping) and any(words.match(key.text, ["win-in"]) for key, _ in question.pairs)


def _posed(asked: Json, defaults: Defaults) -> tuple[AnyDocument, AnyQuestion]:
    """The question's warnings join the document's."""
    document, question, warnings = posed(_document(asked, defaults), _question(asked))
    if isinstance(question, FindWins):
        question = replace(question, seconds=min(question.seconds, limits.SEARCH))
    return replace(document, warnings=(*document.warnings, *warnings)), question


def solve(asked: Json, defaults: Defaults, lang: str) -> Json:
    document, question = _posed(asked, defaults)
    warnings = [each.as_json() for each in document.warnings]
    return as_json(document, question, ask(document, question)) | {"warnings": warnings}


def report(asked: Json, defaults: Defaults, lang: str) -> Json:
    document, question = _posed(asked, defaults)
    answer = ask(document, question)
    spoken = InWords(language(lang))
    if isinstance(document, ParkDocument):
        assert isinstance(answer, ParkAnswer)
        spoken = InWords(spoken, document.park if isinstance(answer, Sums) else answer.park)
    # To the person at the page, the box is their own and not this server's.
    told = report_data(report_of(replace(document, overruled={}), question, answer), spoken)
    needs = {key: value for key, value in published(answer.result()).items() if key in ("missing", "savings_needed")}
    if isinstance(answer, Position):
        needs["triples"] = _in_line_for_a_triple(answer.park)
    return {"yes": answer.yes} | told | needs | depends_on(document, question, answer)


def _in_line_for_a_triple(park: Park) -> list[str]:
    """The players who have one, or may on blank tiles. Of two, it matters who moved."""
    anyones = park._replace(players=(), round=park.round._replace(turn=0))
    return [each for each in park.players if each in (*park.triples(), *standing(anyones).may_have_a_triple)]


def landings(asked: Json, defaults: Defaults, lang: str) -> Json:
    """The landings that may follow the question's `jump`, which is half a move."""
    document, question = _posed(asked, defaults)
    if not (isinstance(document, ParkDocument) and isinstance(question, TryMove)):
        raise refuse(say("{key} is missing", key="jump"))
    park = _after_its_moves(document).park.with_unplaced(question.unplaced)
    park = park if question.savings is None else park.with_movers_savings(question.savings)
    return {"landings": list(scene_data.landings(park, question.call).values())}


def _after_its_moves(document: ParkDocument) -> ParkDocument:
    if isinstance(replayed := replay(document), Illegal):
        raise refuse(say("move {n} cannot be played: {why}", n=replayed.at, why=replayed.reason))
    if isinstance(replayed, Unjudged):
        raise refuse(legal_if(replayed.park, replayed.call, replayed.missing, replayed.at))
    return replace(document, park=replayed.park, moves=())


def editable(asked: Json, defaults: Defaults, lang: str) -> Json:
    """The position in canonical words, as data and as a file."""
    document = _document(asked, defaults)
    told: Json = {"warnings": [InWords(language(lang)).sentence(warning.problem) for warning in document.warnings]}
    if isinstance(document, RingDocument):
        data = _given_of_a_ring(document)
    else:
        document = _after_its_moves(document)
        data, told["scene"] = _given_of_a_park(document), scene_data.scene_data(ParkScene(document.park))
    data = {"game": document.game, "format": FORMAT} | {
        key: value for key, value in data.items() if value or key == "stacks"
    }
    return told | {"document": data, "yaml": data_as_yaml(safe_to_sort(data))}


def _given_of_a_ring(document: RingDocument) -> Json:
    ring = replace(document.ring, edition=Edition())
    return RingDocument(ring).position_data() | {"black": scene_data.ways(ring)}


def _given_of_a_park(document: ParkDocument) -> Json:
    data = document.position_data() | {"tiles": by_cell_name(document.park.board.given())}
    return data if "players" in data else data | {"referee": None}
