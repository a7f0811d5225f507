"""`study`."""

import csv
import io
from collections.abc import Sequence

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import save_picture
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import PICTURE_SUFFIXES, Output
from ruleskit.cli.signals import quiet_workers
from ruleskit.cli.variants import variants
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bots
from ruleskit.referee.contests import ring_study_report, study_report
from ruleskit.referee.contests.ring_study import RingStudy, ring_studies, traced_rings
from ruleskit.referee.contests.study import Study, every_bout, played_games, studies
from ruleskit.referee.contests.variants import Plan, Variant
from ruleskit.referee.setups import seed_or_new
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.settings import one_of
from ruleskit.text.messages import say

_GAMES = 200


def run(
    reader: Reader,
    game: str,
    players: str | None,
    level: int | None,
    games: int | None,
    against: Sequence[str],
    seed: int | None,
    out: Output,
    workers: int | None,
) -> int:
    screen, game = reader.screen, one_of("GAME", game, GAMES)
    level, games, seed = level or bots.DEFAULT_LEVEL, games or _GAMES, seed_or_new(seed)
    asked, pool = variants(reader, game, players, against), quiet_workers(workers)
    destination = out.destination((*PICTURE_SUFFIXES, ".csv"))
    found: Sequence[Study | RingStudy]
    if game == "panic-lab":
        of_rings = Plan([Variant(each.ring_box(), seats, typed) for each, seats, typed in asked], level, games, seed)
        traced = screen.progress(traced_rings(of_rings, pool), games * len(asked), say("Playing games"))
        found = rings = ring_studies(of_rings, traced)
        told = ring_study_report.report(of_rings, rings)
    else:
        plan = Plan([Variant(each.box(seats), seats, typed) for each, seats, typed in asked], level, games, seed)
        for foreseen in study_report.foreseen(plan):
            screen.note(foreseen)
        played = screen.progress(played_games(plan, pool), len(every_bout(plan)), say("Playing games"))
        found = parks = studies(plan, played)
        told = study_report.report(plan, parks)
    if screen.wants_json:
        screen.json({"seed": seed, "level": level, "studies": [each.as_json() for each in found]})
    else:
        show(screen, told)
    if destination and destination.suffix == ".csv":
        destination.write(_as_csv(found))
        screen.saved(destination.name)
    elif destination:
        save_picture(screen, destination, told)
    return ANSWERED


def _as_csv(found: Sequence[Study | RingStudy]) -> str:
    rows = [
        {"study": str(study.name), "game": number, "players": study.variant.players} | row
        for study in found
        for number, row in enumerate(study.rows(), 1)
    ]
    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
