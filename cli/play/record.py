"""The file in which a game is kept."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Destination, Output
from ruleskit.cli.screen import Screen
from ruleskit.engine.trampoline.game import Game
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_file, as_yaml
from ruleskit.text.messages import say

from .rivals import Rivals


class Record:
    def __init__(self, screen: Screen, document: ParkDocument, game: Game, rivals: Rivals, out: Output) -> None:
        self._screen, self._document, self._game, self._rivals = screen, document, game, rivals
        self.destination, self._overwrite = out.destination(DOCUMENT_SUFFIXES), out.overwrite
        # The moves that are safe in a file. A resumed game starts out so, unless it is to go elsewhere.
        self._saved = None if self.destination or not document.place else game.moves
        self._is_stuck = False  # since a write failed; the next is tried on `save` or on leaving

    def _as_played(self) -> ParkDocument:
        return replace(self._document, moves=self._game.moves)

    def save(self, name: str = "") -> None:
        if name and not (self.destination and name == self.destination.name):
            self.destination = Destination(name, DOCUMENT_SUFFIXES, overwrite=self._overwrite, about="save")
        if not self.destination:
            free = next(path for number in count(1) if not (path := Path(f"trampoline-{number}.yaml")).exists())
            self.destination = Destination(str(free), DOCUMENT_SUFFIXES, overwrite=False, about="save")
        self.destination.write(as_file(self._as_played(), self.destination.suffix))
        self._saved, self._is_stuck = self._game.moves, False
        self._screen.saved(self.destination.name)
        if not self._game.position.over():
            command = f"ruleskit play trampoline {self.destination.name}{self._rivals.as_options()}"
            self._screen.note(say("To go on: {command}", command=command))

    def keep_up(self) -> None:
        """Saves the game, if it has a file. A file that cannot be written stops no game."""
        try:
            if self.destination and not self._is_stuck:
                self.destination.write(as_file(self._as_played(), self.destination.suffix))
                self._saved = None  # so that leaving says where it is
        except InvalidInput as invalid:
            self._screen.warn(*invalid.errors)
            self._is_stuck = True

    def save_if_changed(self) -> None:
        if self._saved == self._game.moves:
            return
        try:
            self.save()
        except InvalidInput:
            # The game is not lost with the file: it can be copied from the screen.
            self._screen.write(as_yaml(self._as_played()), is_file=True)
            raise
