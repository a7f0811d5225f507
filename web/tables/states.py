"""What a table tells: the part of a state that everyone may know, and the part that is one person's."""

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation

from .notes import Note
from .seats import Seat
from .table import OWNERS, Table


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
        "making_room": [{"name": guest.name, "seat": seats.number(seat)} for guest, seat in table.making_room()],
        "claims": [
            {"claim": number, "seat": seats.number(claim.seat), "code": claim.code}
            for number, claim in table.guests.heard().items()
        ],
        "claimable": [at for at, seat in enumerate(seats) if table.can_be_claimed(seat)],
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
        **({"lent_by": [by for by in seat.lent.values() if by]} if seat.lent else {}),
    }


def _result(table: Table) -> list[Json]:
    """The last game's standings by name, since seats are given up and taken after a game."""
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


def own_state(table: Table, key: str, language: Translation, now: int) -> Json:
    """The part of the state that differs between players, guests and watchers."""
    person = table.with_key(key)
    if not (person and person in table.seats):
        return {"you": None, **_outside(table, person, now), **table.game.own_state(None, language, table.phase)}
    borrowed, own = table.is_borrowed(key), table.game.own_state(person, language, table.phase)
    if not borrowed:
        own["was_lent_by"] = person.was_lent_by
    elif table.is_playing and "colour" in own:  # a hint would tell the colour too
        own = {name: value for name, value in own.items() if name != "hint"} | {"colour": None}
    return {
        "you": table.seats.number(person),
        "borrowed": borrowed,
        "may": _may(table, person, borrowed=borrowed),
        **own,
    }


def _outside(table: Table, guest: Seat | None, now: int) -> Json:
    if not guest:
        return {"may": ["sit"] if table.has_a_free_seat else [], "waits": None}
    if not (claim := table.guests.claim_of(guest)):
        return {"may": ["leave"], "waits": "queue"}
    due = table.granted_at(claim)
    return {"may": ["leave"], "waits": "claim", "code": claim.code, "granted_in": due and max(due - now, 0)}


def _may(table: Table, seat: Seat, *, borrowed: bool) -> list[str]:
    """What a page should offer."""
    seats, game = table.seats, table.game
    may = ["leave", *(game.may(seat, seats) if table.is_playing else ())]
    is_host = seats.is_host(seat, borrowed=borrowed)
    if borrowed or (is_host and any(each.lent for each in seats)):
        may.append("revoke")
    if is_host:
        may += _for_the_host(table, seat)
    return [kind for kind in may if not (borrowed and kind in OWNERS)]


def _for_the_host(table: Table, host: Seat) -> list[str]:
    seats, game = table.seats, table.game
    if table.is_playing:
        offered = {"end": table.may_end(host), "stand-in": any(map(table.needs_a_stand_in, seats))}
    else:
        offered = {"remove": True, "cards": "cards" in game.messages, "bot": table.has_a_free_seat}
        offered["start"] = len(seats.staying) in game.seat_counts
    return [kind for kind, is_offered in offered.items() if is_offered]
