"""`arena`."""

from collections.abc import Sequence
from pathlib import Path

from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.own_bots import bot_named
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import YAML_SUFFIXES, Destination, Output
from ruleskit.cli.screen import Screen
from ruleskit.cli.signals import quiet_workers
from ruleskit.cli.views.report import show
from ruleskit.referee.contests.arena import Result, Standings, results
from ruleskit.referee.contests.arena_report import report
from ruleskit.referee.contests.bouts import Bout, rotated
from ruleskit.referee.setups import seed_or_new
from ruleskit.schemas import settings
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.writing import as_yaml
from ruleskit.text.messages import Setting, say

_GAMES, _SECONDS = 100, "10"
_RECORDS = "bot[1-4]-fault-*.yaml", "bot[1-4]-loss-*.yaml"


def run(
    reader: Reader,
    names: Sequence[str],
    games: int | None,
    seed: int | None,
    seconds: str | None,
    out: Output,
    workers: int | None,
) -> int:
    screen, defaults, seats = reader.screen, reader.defaults("trampoline"), settings.player_counts("trampoline")
    if len(names) not in seats:
        raise refuse(say("name {least} to {most} bots", least=seats[0], most=seats[-1]), about="BOT")
    bout = Bout(defaults.box(len(names)), (), seed_or_new(seed), 0, seconds=settings.seconds(seconds or _SECONDS))
    bots = tuple(bot_named(screen, name) for name in names)
    folder, bouts = _folder(out), list(rotated(bout._replace(bots=bots), games or _GAMES))
    played: list[Result] = []
    try:
        for result in screen.progress(results(bouts, quiet_workers(workers)), len(bouts), say("Playing games")):
            played.append(result)
    except KeyboardInterrupt:
        del played[len(played) - len(played) % len(bots) :]  # a deal counts once each bot has had each seat
        if not played:
            raise
    standings = Standings(names, played, len(bouts))
    if screen.wants_json:
        screen.json(standings.as_json())
    else:
        show(screen, report(standings))
    for place in range(len(names)):
        for number, result in standings.faults(place)[:1]:
            screen.note(standings.fault_told(place, number))
            screen.trace(result.faults[place].trace)
    if folder:
        _save(screen, standings, folder)
    return ANSWERED if standings.is_complete else INTERRUPTED


def _folder(out: Output) -> Path | None:
    """Checked first, so that a long run is not wasted."""
    if out.name is None:
        return None
    try:
        (folder := Path(out.name)).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise refuse(
            say("{file} cannot be written: {why}", file=out.name, why=error.strerror), about=Setting("out")
        ) from None
    for old in _records_in(folder)[:1] or [folder / "bot1-loss-1.yaml"]:
        out._replace(name=str(old)).destination(YAML_SUFFIXES)
    return folder


def _records_in(folder: Path) -> list[Path]:
    return sorted(path for pattern in _RECORDS for path in folder.glob(pattern))


def _save(screen: Screen, standings: Standings, folder: Path) -> None:
    """They replace an earlier run's, so that the two are not mixed."""
    records = {folder / f"{name}.yaml": record for name, record in standings.records(screen.page_language)}
    for path, record in records.items():
        Destination(str(path), YAML_SUFFIXES, overwrite=True, about=Setting("out")).write(as_yaml(record))
    for old in set(_records_in(folder)) - records.keys():
        old.unlink()
    screen.note(
        say(
            "Records saved in {folder}: {n}. {command} goes over one.",
            folder=folder,
            n=len(records),
            command="ruleskit review",
        )
    )
