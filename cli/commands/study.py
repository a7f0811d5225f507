"""`study`."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import save_picture
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import PICTURE_SUFFIXES, Output
from ruleskit.cli.signals import quiet_workers
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bots
from ruleskit.referee.contests import ring_study_report, study_report
from ruleskit.referee.contests.ring_study import ring_studies, traced_rings
from ruleskit.referee.contests.study import Plan, played_games, studies
from ruleskit.referee.setups import seed_or_new
from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import GAMES, Defaults, Json
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.settings import one_of
from ruleskit.text.messages import Setting, say

_GAMES = 200
_BETWEEN_CHANGES = re.compile(r"[,،;](?=[^,،;=]*=)")  # a table of distances has commas of its own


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
    screen, game, games, seed = reader.screen, one_of("GAME", game, GAMES), games or _GAMES, seed_or_new(seed)
    variants = [reader.defaults(game), *(_variant(reader, game, each) for each in against)]
    destination, result = out.destination(PICTURE_SUFFIXES), Json(seed=seed)
    if game == "panic-lab":
        for name in (name for name, given in (("players", players), ("level", level)) if given):
            raise refuse(say("a study of Panic Lab has no bots"), about=Setting(name))
        boxes = [each.ring_box() for each in variants]
        traced = traced_rings(boxes, games, seed, quiet_workers(workers))
        of_rings = ring_studies(boxes, games, screen.progress(traced, games * len(boxes), say("Playing games")))
        told, result["studies"] = ring_study_report.report(of_rings, seed), [each.as_json() for each in of_rings]
    else:
        plan = Plan(
            [each.box(players or 2) for each in variants], players or 2, level or bots.DEFAULT_LEVEL, games, seed
        )
        played = played_games(plan, quiet_workers(workers))
        found = studies(plan, screen.progress(played, len(plan.every_bout()), say("Playing games")))
        told = study_report.report(plan, found)
        result |= {"level": plan.level, "studies": [each.as_json() for each in found]}
    if screen.wants_json:
        screen.json(result)
    else:
        show(screen, told)
    if destination:
        save_picture(screen, destination, told)
    return ANSWERED


def _variant(reader: Reader, game: str, typed: str) -> Defaults:
    """A box file takes the place of the usual one, and changes are made to the usual one."""
    if not typed.strip():
        raise refuse(say("a value is needed"), about=Setting("against"))
    if os.path.exists(typed) or ("=" not in typed and "." in typed):  # noqa: PTH110 (it never raises)
        other, usual = Reader(reader.screen, typed, reader.rulings).defaults(game), reader.defaults(game)
        if other.box() == usual.box() if game == "trampoline" else other.ring_box() == usual.ring_box():
            raise refuse(say("{file} changes nothing in {game}", file=typed, game=game), about=Setting("against"))
        return other
    try:
        changes = read_defaults(None, [each.strip() for each in _BETWEEN_CHANGES.split(typed)], game).overrides
    except InvalidInput as invalid:
        raise refuse(invalid.first.problem, about=Setting("against")) from None
    usual = reader.defaults(game)
    return replace(usual, overrides=usual.overrides | changes)
