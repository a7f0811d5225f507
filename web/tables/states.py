"""What a table tells: the part of a state that everyone may know, and the part that is one person's."""

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation

from .notes import Note
from .seats import Seat
from .table import HOSTS, Table


def shared_state(table: Table, now: int) -> Json:
    seats, game = table.seats, table.game
    winners = (seats.number(seats.playing_as(name)) for name in game.winners)
    return {
        "type": "state",
        "game": game.name,
        "version": table.version,
        "phase": table.phase,
        "match": table.match,
        "host": seats.number(seats.host),
        "seats": list(map(_sitter, seats)),
        "queue": [guest.name for guest in table.guests.waiting()],
        "claims": [{"claim": at, "seat": seats.number(claim.seat)} for at, claim in table.guests.heard().items()],
        "claimable": [at for at, seat in enumerate(seats) if not seat.is_here and table.can_be_claimed(seat)],
        "alone": table.is_playing and bool(seats.alone_with_bots),
        "held": table.held_at is not None,
        "winners": [seat for seat in winners if seat is not None],
        "result": _result(table) if table.phase == "over" else None,
        **game.shared_state(seats, table.game_time(now), table.phase),
    }


def _sitter(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "bot": bool(seat.level),
        "connected": seat.is_here or bool(seat.level),
        "level": seat.level,
        "left": seat.left,
        **({"stand_in": True} if seat.has_a_stand_in else {}),
        **({"lent_by": list(seat.lent.values())} if seat.lent else {}),
    }


def _result(table: Table) -> list[Json]:
    """By name, since seats are given up and taken after a game."""
    return [
        {
            "name": name,
            "seat": table.seats.number(table.seats.playing_as(name)),
            "won": name in table.game.winners,
            "stand_in": Note("finished", name) in table.notes,
            "helped": Note("hint", name) in table.notes or Note("undo", name) in table.notes,
            **figures,
        }
        for name, figures in table.game.standings().items()
    ]


def own_state(table: Table, person: Seat | None, language: Translation) -> Json:
    """For a player, a guest or a watcher."""
    you = table.seats.number(person)
    if person and you is not None:
        return {"you": you, "may": _may(table, person), **table.game.own_state(person, language, table.phase)}
    waits = person and ("queue" if person in table.guests.queue else "claim")
    may = ["leave"] if person else ["sit"] * table.has_a_free_seat
    return {"you": None, "may": may, "waits": waits, **table.game.own_state(None, language, table.phase)}


def _may(table: Table, seat: Seat) -> list[str]:
    """What a page should offer."""
    seats, game = table.seats, table.game
    may = ["leave", *(game.may(seat, seats) if table.is_playing else ())]
    if seat is not seats.host:
        return may
    if table.is_playing:
        return may + ["end"] * table.may_end(seat) + ["stand-in"] * any(map(table.needs_a_stand_in, seats))
    may += ["remove", *(kind for kind in game.messages if kind in HOSTS)]
    return may + ["bot"] * table.has_a_free_seat + ["start"] * (len(seats.staying) in game.seat_counts)
