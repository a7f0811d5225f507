"""Why a message or a request changes nothing."""

from typing import Literal

from ruleskit.engine.trampoline import jumps
from ruleskit.text.messages import Message

Rule = Literal["not-host", "not-your-turn", "stale", "bad-message", "bad-key", "limit", "ambiguous"] | jumps.Rule


class Refused(Exception):
    def __init__(self, rule: Rule, reason: Message) -> None:
        super().__init__(rule, reason)
        self.rule, self.reason = rule, reason
