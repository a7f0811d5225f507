"""Scenes and moves as the data that the board widget draws."""

from ruleskit.engine.panic_lab.cards import card_name
from ruleskit.engine.panic_lab.chase import Chase, cards_gone
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.board import Board, by_cell_name
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.referee import continuations
from ruleskit.engine.trampoline.strikes import strikes
from ruleskit.pictures import tokens
from ruleskit.pictures.scenes import FACE_DOWN, ParkScene, RingScene
from ruleskit.schemas.document import Json, house_rules_data, rulings_data
from ruleskit.schemas.trampoline.document import queues_data, rows_of


def scene_data(scene: RingScene | ParkScene, *, with_distances: bool = True) -> Json:
    if isinstance(scene, RingScene):
        ring, chase = scene.ring, scene.chase
        seen = [FACE_DOWN if number in scene.face_down else card_name(ring.card(number)) for number in ring.numbers]
        cards = {"ring": seen, "ways": ways(ring)}
        return cards | (path(ring, chase) if chase else {})
    park, flown = scene.park, flights(*scene.played) if scene.played else []
    return {
        "position": position(park) | {"referee": scene.referee},
        "shapes": tokens.outlines(park),
        **({} if park.board.is_whole else _not_laid(park.board)),
        **({"distances": distances(park)} if with_distances else {}),
        "owners": {} if scene.bare else park.owners(),
        "flights": flown if scene.with_forces else [each | {"force": None} for each in flown],
        "outlined": [CELLS[cell] for cell in scene.outlined],
        "badges": {CELLS[cell]: number for cell, number in scene.badges.items()},
        "asked": scene.asked and str(scene.asked),
        **({"linesFrom": str(scene.lines_from)} if scene.lines_from else {}),
    }


def _not_laid(board: Board) -> Json:
    unplaced = by_cell_name(board.unplaced_tiles())
    return {"blank": [CELLS[cell] for cell in sorted(board.blank)], "unplaced": unplaced}


def ways(ring: Ring) -> Json:
    """Where the black arrow points from each lab, if that was given."""
    return {lab: ring.ways[lab] for lab in ring.labs if lab in ring.ways}


def path(ring: Ring, chase: Chase) -> Json:
    steps = [
        {"card": card, "event": event, "wanted": wanted and str(wanted), "gone": gone}
        for (card, event, wanted), gone in zip(chase.steps, cards_gone(ring, chase), strict=True)
        if event != "pass"
    ]
    return {"dice": str(chase.roll), "card": chase.card, "way": chase.way, "path": steps}


def position(park: Park) -> Json:
    """What lies open on the table. A blank tile is an empty text."""
    rules = park.board.rules
    laid = {"tiles": rows_of(park.board), "pieces": park.pieces(), "queues": queues_data(park)}
    return laid | {"referee": park.round.referee, "rulings": rulings_data(rules.rulings()), **house_rules_data(rules)}


def distances(park: Park) -> Json:
    return {
        str(point): {CELLS[cell]: far for cell, far in reach.items()} for point, reach in park.board.distances.items()
    }


def flights(park: Park, move: Move) -> list[Json]:
    """The jumper's and then each thrown group's, of a move that may be only begun. `force` is what it strikes with."""
    if not (move.jump and (struck := strikes(park, move))):
        return []
    forces = {(strike.striker, strike.cell): strike.force for strike in struck}

    def flight(pieces: Pieces, start: str, cell: int) -> Json:
        return {"pieces": list(map(str, pieces)), "from": start, "to": CELLS[cell], "force": forces.get((pieces, cell))}

    leap = flight(struck[0].striker, f"{move.jump.point}.{move.jump.place}", move.jump.cell)
    return [leap, *(flight(each.pieces, CELLS[strike.cell], each.cell) for strike in struck for each in strike.flights)]


def landings(park: Park, begun: Move) -> dict[Move, Json]:
    """Each flight that may come next, by the move that it makes. None follows a whole move, or what is no move."""
    flown = flights(park, begun) if (onward := continuations(park, begun)) else []
    return {
        move: {"move": str(move)} | next(each for each in flights(park, move) if each not in flown) for move in onward
    }
