"""`study`."""

from dataclasses import replace

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.levels import bots_level
from ruleskit.cli.pictures import save_picture
from ruleskit.cli.saving import PICTURE_SUFFIXES
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.study import Plan, games, studies
from ruleskit.referee.study_report import report
from ruleskit.schemas import settings
from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Setting, say

_GAMES, _MOST_GAMES = 200, 100_000


def run(call: Call) -> int:
    game = call.game(("trampoline",))
    counts, destination = settings.player_counts(game), call.destination("out", PICTURE_SUFFIXES)
    players = call.whole("players", counts[0], counts[-1]) or counts[0]
    boxes = {"": call.defaults(game).box(players)} | {each: _box(call, each, players) for each in call.each("against")}
    level = bots_level(call)
    plan = Plan(boxes, players, level, call.whole("games", 1, _MOST_GAMES) or _GAMES, call.seed)
    played = call.screen.progress(games(plan, call.workers()), plan.games * len(boxes), say("Playing games"))
    found = studies(plan, played)
    told = report(plan, found, set(RULINGS) - call.defaults(game).rulings({}).keys())
    if call.has("json"):
        call.screen.json({"seed": plan.seed, "level": level, "studies": [each.as_json() for each in found]})
    else:
        show(call.screen, told)
    if destination:
        save_picture(call, destination, told)
    return ANSWERED


def _box(call: Call, ruling: str, players: int) -> Box:
    if not ruling.strip():
        raise refuse(say("a value is needed"), about=Setting("against"))
    try:
        usual, other = call.defaults("trampoline"), read_defaults(None, [ruling], "trampoline")
        return replace(usual, overrides=usual.overrides | other.overrides).box(players)
    except InvalidInput as invalid:
        raise refuse(invalid.first.problem, about=Setting("against")) from None
