"""From canonical data to a ParkDocument: what is impossible is refused, what is unusual gets a warning."""

from collections import Counter
from collections.abc import Iterator, Sequence, Sized

from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.geometry import CELLS, INDEX, POINTS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece, pile_of
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import RULINGS, Rules
from ruleskit.engine.trampoline.setup import COLOURS, WEIGHTS
from ruleskit.schemas import limits
from ruleskit.schemas.document import Check, Defaults, Json, park_rules, rulings_of
from ruleskit.schemas.faults import Fault, InvalidInput, unexamined
from ruleskit.schemas.guessed import park_without_guesses
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Draft
from ruleskit.schemas.reading.claims import headings, read_checks, refuse_mixed
from ruleskit.schemas.reading.nodes import Mapping, Node, Scalar
from ruleskit.schemas.reading.schema import KeyPath, expanded
from ruleskit.text.messages import all_of, any_of, either, say
from ruleskit.text.trampoline import names
from ruleskit.text.trampoline.names import Cell
from ruleskit.text.trampoline.reasons import overfull
from ruleskit.text.words import word

from . import tiles
from .document import ParkDocument
from .layout import Layout
from .moves import Typed
from .questions import SECONDS, DoSums, FindWins, ParkQuestion, Survey, TryMove
from .readers import ParkReaders

_QUESTIONS = {"jump": (), "win-in": ("seconds",), "weight": ("distance", "ahead", "onto")}


def read_document(node: Mapping, defaults: Defaults) -> ParkDocument:
    # A saved game was played on the values that it lists as guessed.
    guessed = tiles.read_ahead(node, "guessed") or []
    guessed = [] if guessed and (defaults.is_for_play or tiles.read_ahead(node, "moves")) else guessed
    laid = tiles.laid(node, defaults.tiles, guessed)
    layout = tiles.with_piles_named(node, laid)
    draft = Draft(ParkReaders(layout))
    data = draft.validated(node, expanded("trampoline"))
    if "tiles" in data:
        tiles.check_tiles(draft, data["tiles"])
    if (tile_set := tiles.tile_set(data.get("tiles"))) and data.get("pieces"):
        draft.warn(("tiles",), say("one flat list does not say how the tiles lie; write them in five rows"))
    _check_pieces(draft, data)
    _check_players(draft, data)
    _warn_of_empty_queues(draft, node, data)
    house_rules = defaults.for_document(data).rulings(data.get("house_rules") or {})
    if draft.sound("house_rules"):
        for cell, pile in (data.get("pieces") or {}).items():
            tile, called = laid[INDEX[cell]], Cell(INDEX[cell])
            named = either(called, names.tile(tile)) if tile.letter else called
            _check_room(draft, ("pieces", cell), named, pile, park_rules(house_rules))
    park, moves, last = None, tuple[Move, ...](), None
    if all(draft.sound(key) for key in data if key != "checks") and draft.sound("players"):
        given = park_without_guesses(data, guessed)
        ruled = defaults.for_document(data).rulings(given["rulings"] | data.get("house_rules", {}))
        park = park_of(given, Board(laid, park_rules(ruled), unchosen=frozenset(RULINGS).difference(ruled)))
        park = park.with_unplaced(layout.unplaced_among(INDEX[cell] for cell in park.pieces()))
        for typed in data.get("moves", ()):
            park = park.with_unplaced(typed.unplaced) if typed.unplaced else park
        moves, last = _record(draft, data.get("moves", ()), park)
    checks = read_checks(
        draft, data, "trampoline", lambda entry, path: _question(draft, entry, path, "players" in data, last)
    )
    fields = headings(draft, data)
    assert park
    overruled = defaults.overruled(park.board.rules)
    return ParkDocument(park, moves, tile_set, checks=checks, overruled=overruled, **fields)


def _record(draft: Draft, typed: Sequence[Typed], park: Park) -> tuple[tuple[Move, ...], Park | None]:
    """The moves, and a park that has the queues as they leave them. Whether they are legal is the referee's affair."""
    moves = []
    for index, each in enumerate(typed):
        if not (move := _placed(draft, ("moves", index), each, park)):
            return (), None
        moves.append(move)
        park = park._replace(round=park.round.after([move], len(park.players)))
    return tuple(moves), park


def _placed(draft: Draft, path: KeyPath, typed: Typed, park: Park) -> Move | None:
    try:
        return typed.placed(park)
    except InvalidInput as invalid:
        draft.fault(path, invalid.first)
        return None


def read_question(node: Node, document: ParkDocument) -> tuple[Check[ParkQuestion], list[Fault]]:
    """Reads a question as a check that expects nothing, with any warnings."""
    park = document.park
    draft = Draft(ParkReaders(Layout(park.board)))
    entry = draft.validated(node, expanded("trampoline", "check") | {"required": []})
    draft.settle()
    last = park._replace(round=park.round.after(document.moves, len(park.players)))
    question = _question(draft, entry, (), bool(park.players), last)
    draft.settle()
    return Check(question, {}, ruling=rulings_of(entry.get("ruling", {}))), draft.warnings


def park_of(data: Json, board: Board) -> Park:
    """Builds the park from sound data whose pieces have been read."""
    seats = data.get("players", ())
    players = [seat["colour"] for seat in seats]
    piles = tuple(pile_of(data.get("pieces", {}).get(cell, ())) for cell in CELLS)
    starter = players.index(data["starter"]) if "starter" in data else 0
    round_ = Round(
        queues=tuple(tuple(data.get("queues", {}).get(str(point), ())) for point in POINTS),
        stacks=tuple((colour, tuple(weights)) for colour, weights in data.get("stacks", {}).items()),
        turn=players.index(data["turn"]) if "turn" in data else starter,
        starter=starter,
        referee=data.get("referee", 1),
        known="stacks" in data or ("queues" in data and not any(data["queues"].values())),
    )
    savings = tuple(seat.get("savings", seat.get("saved_at_least", 0)) for seat in seats) or (0,)
    unknown = frozenset(seat for seat in range(len(savings)) if not seats or "savings" not in seats[seat])
    return Park(board, piles, round_, tuple(players), savings, tuple(seat.get("name", "") for seat in seats), unknown)


def _mentions(data: Json) -> Iterator[tuple[KeyPath, str, int]]:
    """Each place that names a colour, and how many pieces it stands for."""
    for key in ("pieces", "queues"):
        for where, pieces in (data.get(key) or {}).items():
            yield from (((key, where, at), p.colour, 1) for at, p in enumerate(pieces or ()) if isinstance(p, Piece))
    for colour, weights in (data.get("stacks") or {}).items():
        yield ("stacks", colour), colour, len(weights or ())
    for seat, player in enumerate(data.get("players") or ()):
        if player and player.get("colour"):
            yield ("players", seat, "colour"), player["colour"], 0


def _check_pieces(draft: Draft, data: Json) -> None:
    counts: Counter[str] = Counter()
    first: dict[str, KeyPath] = {}
    for path, colour, count in _mentions(data):
        first.setdefault(colour, path)
        counts[colour] += count
        if counts.total() > limits.PIECES:
            draft.fault(path, unexamined(say("this position has more pieces than the limit of {n}", n=limits.PIECES)))
            return
    # The rarest colours are the likeliest slips.
    usual = sorted(first, key=lambda colour: (colour not in COLOURS, -counts[colour]))[: len(COLOURS)]
    for colour, path in first.items():
        if colour not in usual:
            problem = say(
                "{colour} is a seventh colour; the game has six: {six}",
                colour=word(colour),
                six=all_of(map(word, usual)),
            )
            draft.fault(path, problem)
        elif counts[colour] > len(WEIGHTS):
            problem = say(
                "there are {n} {colour} pieces; the box has {most}",
                n=counts[colour],
                colour=word(colour),
                most=len(WEIGHTS),
            )
            draft.warn(path, problem)


def _check_room(draft: Draft, path: KeyPath, tile: object, pile: Sized | None, rules: Rules) -> None:
    if pile and len(pile) > rules.capacity:
        draft.fault(path, overfull(tile, len(pile), rules))


def _check_players(draft: Draft, data: Json) -> None:
    colours = [(player or {}).get("colour", "") for player in data.get("players") or ()]
    all_read = draft.sound("players")
    for seat, colour in enumerate(colours):
        if colour and colour in colours[:seat]:
            draft.fault(("players", seat, "colour"), say("{colour} is held by two players", colour=word(colour)))
    for key in ("starter", "turn", "moves"):
        if not (all_read and data.get(key)):
            continue
        if not colours:
            draft.fault((key,), say("{option} needs {other} too", option=key, other="players"))
        elif key != "moves" and data[key] not in colours:
            problem = say(
                "no player holds {colour}: give {held}", colour=word(data[key]), held=any_of(map(word, colours))
            )
            draft.fault((key,), problem)


def _warn_of_empty_queues(draft: Draft, node: Mapping, data: Json) -> None:
    """A bare `queues:` may be a line not yet filled in, and it ends the game."""
    bare = [words.canonical(key.text) for key, value in node.pairs if isinstance(value, Scalar) and value.empty]
    for key in ("queues", "stacks"):
        if key in bare and not (data.get("queues") or data.get("stacks")):
            draft.warn(
                (key,), say("{key} is empty, so every piece has entered; remove it if more are to come", key=key)
            )


def _question(draft: Draft, entry: Json, path: KeyPath, has_players: bool, last: Park | None) -> ParkQuestion:
    """`last` has the queues after the record's moves, unless a fault has left them unknown."""
    refuse_mixed(draft, entry, path, _QUESTIONS)
    for key, other, given in (("weight", "distance", "distance" in entry), ("win-in", "players", has_players)):
        if key in entry and not given:
            draft.fault((*path, key), say("{option} needs {other} too", option=key, other=other))
    if last:
        rules = last.board.rules._replace(**rulings_of(entry.get("ruling", {})))
        _check_room(draft, (*path, "onto"), say("the tile"), entry.get("onto"), rules)
        for cell, pile in zip(CELLS, last.piles, strict=True) if rules != last.board.rules else ():
            _check_room(draft, (*path, "ruling", "capacity"), Cell(INDEX[cell]), pile, rules)
    savings = entry.get("savings")
    if "weight" in entry:
        onto = tuple(entry.get("onto", ()))
        colour, weight = entry["weight"] if isinstance(entry["weight"], Piece) else ("", entry["weight"])
        return DoSums(weight, entry.get("distance", 1), entry.get("ahead", 0), onto, savings, colour)
    if "jump" in entry:
        typed = entry["jump"]
        call = _placed(draft, (*path, "jump"), typed, last) if last else None
        return TryMove(call or typed.move, savings, typed.unplaced)
    if "win-in" in entry:
        return FindWins(entry["win-in"], entry.get("seconds", SECONDS), savings)
    return Survey(savings)
