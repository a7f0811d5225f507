"""`study`."""

from collections.abc import Sequence
from dataclasses import replace

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import save_picture
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import PICTURE_SUFFIXES, Output
from ruleskit.cli.seeds import seed_or_new
from ruleskit.cli.signals import quiet_workers
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.study import Plan, played_games, studies
from ruleskit.referee.study_report import report
from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.settings import one_of
from ruleskit.text.messages import Setting, say

_GAMES = 200


def run(
    reader: Reader,
    game: str,
    players: int | None,
    level: int | None,
    games: int | None,
    against: Sequence[str],
    seed: int | None,
    out: Output,
    workers: int | None,
) -> int:
    screen, defaults = reader.screen, reader.defaults(one_of("GAME", game, ["trampoline"]))
    players, destination = players or 2, out.destination(PICTURE_SUFFIXES)
    boxes = {"": defaults.box(players)} | {each: _box(defaults, each, players) for each in against}
    plan = Plan(boxes, players, level or bots.DEFAULT_LEVEL, games or _GAMES, seed_or_new(seed))
    played = screen.progress(played_games(plan, quiet_workers(workers)), plan.games * len(boxes), say("Playing games"))
    found = studies(plan, played)
    told = report(plan, found, set(RULINGS) - defaults.rulings({}).keys())
    if screen.wants_json:
        screen.json({"seed": plan.seed, "level": plan.level, "studies": [each.as_json() for each in found]})
    else:
        show(screen, told)
    if destination:
        save_picture(screen, destination, told)
    return ANSWERED


def _box(usual: Defaults, ruling: str, players: int) -> Box:
    if not ruling.strip():
        raise refuse(say("a value is needed"), about=Setting("against"))
    try:
        other = read_defaults(None, [ruling], "trampoline")
        return replace(usual, overrides=usual.overrides | other.overrides).box(players)
    except InvalidInput as invalid:
        raise refuse(invalid.first.problem, about=Setting("against")) from None
