"""The prompt after a game."""

from collections.abc import Callable

from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline.game import Game
from ruleskit.referee.trampoline import review_report
from ruleskit.referee.trampoline import seat_reports as reports
from ruleskit.referee.trampoline.review import review
from ruleskit.schemas.reading import words
from ruleskit.text import house_rules
from ruleskit.text.messages import say

_REVIEW_SECONDS = 15
_AFTERWARDS = say(
    "Type {review} to see where the game turned, {guesses} for the bots' guesses, or nothing to leave.",
    review="review",
    guesses="guesses",
)


def look_back(screen: Screen, game: Game, seat: int, explain: Callable[[], None]) -> None:
    screen.gap()
    screen.say(_AFTERWARDS)
    while (typed := words.canonical(screen.ask(say("Now")) or "")) not in ("", "quit"):
        if typed == "review":
            show(
                screen,
                review_report.report(review(game.turns, _REVIEW_SECONDS), house_rules.of(game.start.board.rules)),
            )
        elif typed == "why":
            explain()
        elif typed != "guesses":
            screen.say(_AFTERWARDS)
        else:
            last = game.pop()
            show(screen, reports.guesses([game.view(each) for each in range(len(game.start.players))], seat))
            game.play(last)
