"""What a match's record says beside its moves."""

from typing import Literal, NamedTuple

from ruleskit.text.messages import Message, say

Kind = Literal["hint", "undo", "stand-in", "finished", "lent", "taken"]


class Note(NamedTuple):
    kind: Kind
    name: str
    by: str = ""

    def told(self) -> Message:
        return {
            "hint": say("{name} had a hint.", name=self.name),
            "undo": say("{name} took a move back.", name=self.name),
            "stand-in": say("A bot stood in for {name}.", name=self.name),
            "finished": say("A bot finished the game for {name}.", name=self.name),
            "lent": say("{by} agreed to open {name}'s seat to another browser.", name=self.name, by=self.by),
            "taken": say("{name}'s seat was opened in another browser, while only bots played.", name=self.name),
        }[self.kind]
