"""House rules in words. An answer that used one says so."""

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules

from .messages import Message, clauses, say, say_n


def meaning(name: str, n: int) -> Message:
    return {
        "vanish_at": say("the amoeba vanishes at mutation {n}", n=n),
        "tokens_to_win": say_n("{n} token wins", "{n} tokens win", n=n),
        "penalty": say_n("a wrong touch costs {n} token", "a wrong touch costs {n} tokens", n=n),
        "energy": say("a turn brings {n} energy", n=n),
        "absorbed": say("a jump's force is its energy less {n}", n=n),
        "centre_loss": say("a force loses {n} as it passes to the centre", n=n),
        "capacity": say("a tile holds up to {n} pieces", n=n),
        "to_win": say("{n} matching tiles win", n=n),
        "centre_points": say("the centre scores {n}", n=n),
        "paired_points": say("a paired tile scores {n}", n=n),
        "lone_points": say("a lone tile scores {n}", n=n),
    }[name]


def of(rules: Rules | RingRules) -> list[Message]:
    """One line, or none."""
    meanings = [meaning(*each) for each in rules.house_rules().items()]
    return [say("House rules, not the book's: {rules}.", rules=clauses(meanings))] if meanings else []
