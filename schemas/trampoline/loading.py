"""From canonical data to a ParkDocument: what is impossible is refused, what is unusual gets a warning."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ruleskit.engine.trampoline.board import DEFAULT_TILES, WHITE, Board, Rulings, Tile
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, POINTS, ROWS
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece, pile_of
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.scoring import TRIPLE
from ruleskit.engine.trampoline.setup import COLOURS, WEIGHTS
from ruleskit.schemas import limits
from ruleskit.schemas.document import Defaults, Json, park_rulings, rulings_of
from ruleskit.schemas.faults import InvalidInput, unexamined
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Draft
from ruleskit.schemas.reading.claims import headings, read_checks, refuse_mixed
from ruleskit.schemas.reading.nodes import Mapping, Node, Scalar
from ruleskit.schemas.reading.schema import KeyPath, expanded, wrong_tiles
from ruleskit.text.messages import all_of, any_of, say
from ruleskit.text.words import word

from . import phrases
from .document import ParkDocument
from .questions import SECONDS, DoSums, FindWins, ParkQuestion, Survey, TryMove

_QUESTIONS = {"jump": (), "win-in": ("seconds",), "weight": ("distance", "ahead", "onto")}


def read_document(node: Mapping, defaults: Defaults) -> ParkDocument:
    own_tiles = _own_tiles(node)
    tiles = own_tiles or defaults.tiles or DEFAULT_TILES
    draft = Draft(phrases.readers(tiles))
    data = draft.validated(node, expanded("trampoline"))
    if "tiles" in data:
        _check_tiles(draft, data["tiles"])
    _check_pieces(draft, data)
    players = _players(draft, data)
    checks = read_checks(draft, data, lambda entry, path: _question(draft, entry, path, "players" in data))
    _warn_of_empty_queues(draft, node, data)
    fields = headings(draft, data)

    ruled = defaults.rulings(rulings_of(data.get("rulings", {})))
    board = Board(tiles, park_rulings(ruled))
    assumed = set(Rulings._fields) - set(ruled) | (set() if own_tiles or defaults.tiles else {"tiles"})
    assumed |= {"stacks"} if "queues" in data and "stacks" not in data else set()
    park = _park(data, board, players)
    return ParkDocument(park, tuple(data.get("moves", ())), checks=checks, assumed=frozenset(assumed), **fields)


def read_question(node: Node, park: Park) -> ParkQuestion:
    draft = Draft(phrases.readers(park.board.tiles))
    entry = draft.validated(node, expanded("trampoline", "check") | {"required": []})
    draft.settle()
    question, _ = _question(draft, entry, (), bool(park.players))
    draft.settle()
    return question


def _park(data: Json, board: Board, players: list[str]) -> Park:
    piles = tuple(pile_of(data.get("pieces", {}).get(cell, ())) for cell in CELLS)
    starter = players.index(data["starter"]) if "starter" in data else 0
    round_ = Round(
        queues=tuple(tuple(data.get("queues", {}).get(str(point), ())) for point in POINTS),
        stacks=tuple((colour, tuple(weights)) for colour, weights in data.get("stacks", {}).items()),
        turn=players.index(data["turn"]) if "turn" in data else starter,
        starter=starter,
        referee=data.get("referee", 1),
        known="queues" in data or "stacks" in data,
    )
    seats = data.get("players", ())
    savings = tuple(seat.get("savings", 0) for seat in seats) or (0,)
    return Park(board, piles, round_, tuple(players), savings, tuple(seat.get("name", "") for seat in seats))


def _own_tiles(node: Mapping) -> tuple[Tile, ...]:
    """Read ahead of the rest, whose cells may be named by them. Their faults are reported with the rest."""
    for key, value in node.pairs:
        if words.canonical(key.text) == "tiles":
            try:
                rows = Draft(phrases.readers(())).read(value, expanded("trampoline")["properties"]["tiles"], ())
            except InvalidInput:
                break
            return tuple(tile for row in rows or () for tile in row or ())[: len(CELLS)]
    return ()


def _check_tiles(draft: Draft, rows: list[list[Tile]]) -> None:
    if not draft.sound("tiles"):
        return
    for index, (row, length) in enumerate(zip(rows, ROWS.values(), strict=True)):
        if len(row) != length:
            draft.fault(("tiles", index), wrong_tiles())
    if not draft.sound("tiles"):
        return
    placed = [(("tiles", row, at), tile) for row, tiles in enumerate(rows) for at, tile in enumerate(tiles)]
    for cell, (path, tile) in enumerate(placed):
        if tile != WHITE if cell == CENTRE else tile.colour == WHITE.colour:
            draft.fault(path, say("the centre, c3, is white, and no other tile is"))
    tiles = tuple(tile for _, tile in placed)
    odd = [word(name) for name, cells in Board(tiles).families.items() if len(cells) != TRIPLE]
    twins = [str(tile) for tile, count in Counter(tiles).items() if count > 1]
    if odd:
        draft.warn(
            ("tiles",), say("usually each colour and letter is on three tiles; not so {names}", names=all_of(odd))
        )
    if twins:
        draft.warn(("tiles",), say("usually no two tiles are alike; not so {names}", names=all_of(twins)))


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


def _players(draft: Draft, data: Json) -> list[str]:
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
    return colours


def _warn_of_empty_queues(draft: Draft, node: Mapping, data: Json) -> None:
    """A bare `queues:` may be a line not yet filled in, and it ends the game."""
    bare = [words.canonical(key.text) for key, value in node.pairs if isinstance(value, Scalar) and value.empty]
    for key in ("queues", "stacks"):
        if key in bare and not (data.get("queues") or data.get("stacks")):
            draft.warn(
                (key,), say("{key} is empty, so every piece has entered; remove it if more are to come", key=key)
            )


def _question(draft: Draft, entry: Json, path: KeyPath, has_players: bool) -> tuple[ParkQuestion, Iterable[str]]:
    refuse_mixed(draft, entry, path, _QUESTIONS)
    for key, other, given in (("weight", "distance", "distance" in entry), ("win-in", "players", has_players)):
        if key in entry and not given:
            draft.fault((*path, key), say("{option} needs {other} too", option=key, other=other))
    savings = entry.get("savings")
    if "weight" in entry:
        onto = tuple(entry.get("onto", ()))
        return DoSums(entry["weight"], entry.get("distance", 1), entry.get("ahead", 0), onto, savings), ["sums"]
    if "jump" in entry:
        return TryMove(entry["jump"], savings), ["illegal", "jump"]
    if "win-in" in entry:
        return FindWins(entry["win-in"], entry.get("seconds", SECONDS), savings), ["illegal", "wins"]
    return Survey(savings), ["illegal", "position", "game"]
