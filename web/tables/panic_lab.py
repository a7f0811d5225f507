"""Panic Lab at a table: the ring, the rounds, and the pauses between them."""

from itertools import count
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import DECK, LABS, ROLLS, Card, Room, Vent, card_name, for_the_game_of
from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.engine.panic_lab.match import Match, Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.panic_lab.rules import Rules
from ruleskit.engine.panic_lab.setup import Box, shuffled_ring
from ruleskit.referee import scene_data
from ruleskit.schemas import stored
from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import Translation
from ruleskit.text.messages import say, wordless
from ruleskit.text.panic_lab import names, wrong_touch
from ruleskit.web.errors import Refused

from .race import Race, Touch
from .seats import Seat, Seats

COUNTDOWN, BETWEEN_ROUNDS = 3_000, 8_000


class Last(NamedTuple):
    """The round just played."""

    round: int
    chase: Chase
    touches: list[Touch]
    whys: dict[tuple[int, Translation], str]  # by the card touched, since several often make the same slip


def is_playable(ring: Ring) -> bool:
    return sum(bool(chase(ring, roll).card) for roll in ring.rolls()) > 1


class PanicLab:
    """`cards` names the book's game for which the deck is shuffled each match; None keeps the table's own ring."""

    name = "panic-lab"
    seat_counts = range(2, 11)
    messages = ("touch", "roll", "pause", "cards")
    turns_key = "rounds"

    def __init__(self, ring: Ring, cards: int | None, rng: Random, deck: tuple[Card, ...] = DECK) -> None:
        """A ring with no cards is laid from the deck."""
        self._cards, self._rng, self._box = cards, rng, Box(deck, ring.black, rules=ring.rules)
        self._match = Match(self._shuffled(cards) if cards and not ring.cards else ring, ())
        self._round = 1  # the one being played, or the next
        self._race: Race | None = None
        self._last: Last | None = None
        self._roll_at: int | None = None
        self._is_paused = False
        self._laid: tuple[Ring | None, Json] = None, {}
        self.unsaved: list[Json] = []  # rounds, as a record has them

    @property
    def ring(self) -> Ring:
        return self._match.ring

    @property
    def rules(self) -> Rules:
        return self._box.rules

    @property
    def _taker(self) -> str | None:
        """Who took the last round's token."""
        return self._match.tallies[-1].taker if self._match.tallies else None

    def _shuffled(self, cards: int) -> Ring:
        return next(filter(is_playable, (shuffled_ring(self._rng, self._box, cards) for _ in count())))

    @property
    def winners(self) -> list[str]:
        return self._match.winners

    def start(self, players: list[str], now: int) -> Json:
        """Returns the opening of the match's record. The first match is played on the ring that the lobby showed."""
        ring = self._shuffled(self._cards) if self._cards and self._match.players else self.ring
        self._match = Match(ring, players)
        self._last, self._roll_at, self._is_paused = None, now + COUNTDOWN, False
        return as_data(RingDocument(ring, tuple(players)))

    def choose_cards(self, cards: int) -> None:
        self._cards = cards
        if not self._match.players:
            self._match = Match(self._shuffled(cards), ())

    def handle(self, seat: Seat, message: Json, allowed: int, seats: Seats, now: int) -> bool:
        """Whether there is anything to tell. A touch is kept from everyone until its round is over."""
        if message["type"] == "touch":
            self._touch(seat, message, allowed, now)
            return False
        if self._race:
            raise Refused("not-your-turn", say("The dice are already rolled."))
        if message["type"] == "pause":
            if self._is_paused:
                raise Refused("stale", say("The game is already paused."))
            self._is_paused = True
        elif self._may_roll(seat, seats):
            self._roll(seats, now)
        else:
            raise Refused("not-your-turn", say("It is not your turn to roll."))
        return True

    def is_past(self, message: Json) -> bool:
        return bool(message["type"] == "touch" and message["round"] < self._round)

    def _touch(self, seat: Seat, message: Json, allowed: int, now: int) -> None:
        if not self._race or message["round"] != self._round:
            raise Refused("not-your-turn", say("The dice are not rolled yet."))
        if message["card"] not in self.ring.numbers:
            raise Refused("bad-message", wordless("{clause}.", clause=names.no_such_card(message["card"], self.ring)))
        if self._race.touched_by(seat):
            raise Refused("stale", say("You have already touched a card in this round."))
        self._race.touch(seat, int(message["card"]), message["ms"], allowed, now)

    def _roller(self, seats: Seats) -> Seat | None:
        """The last round's winner, but in a pause only for as long as the server would have waited."""
        winner = seats.playing_as(self._taker) if self._last and self._roll_at is not None else None
        return winner if winner and winner.is_here else None

    def _may_roll(self, seat: Seat, seats: Seats) -> bool:
        """The first roll is the server's, unless someone has paused."""
        return self._roller(seats) in (None, seat) and bool(self._last or self._is_paused)

    def _roll(self, seats: Seats, now: int) -> None:
        # Not one with no answer, nor the last again, whose answer everyone has just been sent.
        again = self._last and self._last.chase.roll
        rolls = (self._rng.choice(ROLLS) for _ in count())
        chases = (chase(self.ring, roll) for roll in rolls if roll != again and roll.lab in self.ring.labs)
        self._race = Race(self.ring, next(each for each in chases if each.card), now)
        self._roll_at, self._is_paused = None, False
        self._race.plan(seats, self._rng, now)

    def seats_changed(self, seats: Seats, now: int) -> None:
        if self._race:
            self._race.plan(seats, self._rng, now)
        elif not seats.anyone_here:
            self._roll_at = None
        elif self._roll_at is None:
            self._roll_at = now + BETWEEN_ROUNDS  # time for the others to come back too

    def deadline(self, seats: Seats) -> int | None:
        if self._race:
            return self._race.deadline(seats)
        return self._roll_at

    def tick(self, seats: Seats, now: int) -> bool:
        """Whether anything has happened."""
        if (deadline := self.deadline(seats)) is None or now < deadline:
            return False
        if self._is_paused:
            self._roll_at = None
        elif not self._race:
            self._roll(seats, now)
        elif not (seats.anyone_here or self._race.is_answered()):
            self.break_off()  # bots do not play on alone
        elif self._race.is_over(seats, now):
            self._score(self._race)
            self.seats_changed(seats, now)
        else:
            return False
        return True

    def break_off(self) -> None:
        """Drops the round. Its number is not used again, so that a touch for it is stale."""
        if self._race:
            self._race, self._round = None, self._round + 1

    def _score(self, race: Race) -> None:
        touches = race.touches()
        played = Round(race.roll, {touch.name: touch.card for touch in touches})
        self._match.play(played)
        self.unsaved.append({"dice": str(race.roll), "touches": played.touches})
        self._last, self._race, self._round = (
            Last(self._round, race.chase, touches, {}),
            None,
            self._round + 1,
        )

    def _ring_data(self) -> Json:
        """Worked out once for each ring, since every state and every save has it."""
        if self._laid[0] is not self.ring:
            self._laid = self.ring, RingDocument(self.ring).position_data() | {"ways": scene_data.ways(self.ring)}
        return self._laid[1]

    def shared_state(self, seats: Seats, now: int, phase: str) -> Json:
        race, tokens = self._race, self._match.tokens
        roll_at = self._roll_at if phase == "playing" and not self._is_paused else None
        return self._ring_data() | {
            "cards": self._cards,
            "in_play": self._in_play(phase),
            "tokens": [tokens[seat.name] if seat.plays else 0 for seat in seats],
            "tokens_to_win": self.rules.tokens_to_win,
            "round": self._round,
            "dice": race and str(race.roll),
            "way": race and self.ring.way(race.roll.lab, race.roll.arrow),
            "rolled_ago": race and now - race.started,
            "roll_in": None if roll_at is None else max(roll_at - now, 0),
            "roller": seats.number(self._roller(seats)),
            "paused": self._is_paused,
            "last": self._last and self._told(self._last, seats),
        }

    def _in_play(self, phase: str) -> list[str]:
        """Whether there are vents and rooms, in this match or else in the next."""
        cards = for_the_game_of(self._cards, self._box.deck) if self._cards and phase == "over" else self.ring.cards
        kinds = set(map(type, cards))
        return [name for name, kind in (("vent", Vent), ("room", Room)) if kind in kinds]

    def _told(self, last: Last, seats: Seats) -> Json:
        touches = ((seats.number(seats.playing_as(name)), card, ms) for name, card, ms, _ in last.touches)
        first = next((touch for touch in last.touches if touch.name == self._taker), None)
        return scene_data.path(self.ring, last.chase) | {
            "round": last.round,
            "winner": seats.number(seats.playing_as(self._taker)),
            "first": first and {"name": first.name, "ms": first.ms, "stand_in": first.by_a_stand_in},
            "touches": [{"seat": seat, "card": card, "ms": ms} for seat, card, ms in touches if seat is not None],
        }

    def own_state(self, seat: Seat | None, language: Translation, phase: str) -> Json:
        if self._race:
            return {"touched": self._race.touched_by(seat), "why": None}
        if seat and seat.plays and (last := self._last):
            for name, card, *_ in last.touches:
                if name == seat.name and card != last.chase.card:
                    if (card, language) not in last.whys:
                        last.whys[card, language] = language.sentence(wrong_touch.why(self.ring, last.chase, card))
                    return {"touched": None, "why": last.whys[card, language], "lost": self._lost_by(name)}
        return {"touched": None, "why": None}

    def _lost_by(self, name: str) -> int:
        """The tokens that the last round cost them."""
        before = [tally.tokens[name] for tally in self._match.tallies[-2:-1]]
        return sum(before) - self._match.tokens[name]

    def standings(self) -> dict[str, Json]:
        return {name: {"tokens": held} for name, held in self._match.tokens.items()}

    def may(self, seat: Seat, seats: Seats) -> list[str]:
        if self._race:
            return [] if self._race.touched_by(seat) else ["touch"]
        return [*(["roll"] if self._may_roll(seat, seats) else []), *([] if self._is_paused else ["pause"])]

    def as_data(self) -> Json:
        last = self._last
        return {
            "ring": self._ring_data()["ring"],
            "black": dict(zip(LABS, self.ring.black, strict=True)),
            **house_rules_data(self.rules),
            **({} if self._box.deck == DECK else {"deck": list(map(card_name, self._box.deck))}),
            "cards": self._cards,
            "players": self._match.players,
            "round": self._round + 1 if self._race else self._round,  # a restart drops the round
            "paused": self._is_paused,
            "last": last
            and {"round": last.round, "dice": str(last.chase.roll), "touches": list(map(list, last.touches))},
        }

    @classmethod
    def of_data(cls, data: Json, opening: Json | None, rounds: list[Json], rng: Random) -> "PanicLab":
        ring = stored.ring({key: data[key] for key in ("ring", "black", "house_rules") if key in data})
        game = cls(ring, data["cards"], rng, stored.cards(data["deck"]) if "deck" in data else DECK)
        game._match = Match(ring, data["players"])
        game._match.replay(Round(stored.roll(each["dice"]), each["touches"]) for each in rounds)
        game._round, game._is_paused = data["round"], data["paused"]
        if last := data["last"]:
            touches = [Touch(*touch) for touch in last["touches"]]
            game._last = Last(last["round"], chase(ring, stored.roll(last["dice"])), touches, {})
        return game
