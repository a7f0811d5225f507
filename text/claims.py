"""Each key that a claim can hold, and its values, in the games' words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ruleskit.engine.panic_lab.cards import Amoeba, Roll
from ruleskit.engine.panic_lab.ring import Edition, Ring
from ruleskit.engine.trampoline.geometry import CENTRE, INDEX
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece

from . import left_out
from .claim_words import CLAUSES, SUBJECTS, VALUES
from .coverage import TOPICS
from .messages import Message, all_of, any_of, clipped, joined, say, wordless
from .panic_lab import names as cards
from .trampoline import names
from .words import word

Path = tuple[str | int, ...]

# The key that tells one item of a list from another.
NAMED_BY = {
    "steps": "card",
    "touches": "card",
    "odds": "card",
    "rolls": "dice",
    "cases": "black",
    "jumps": "jump",
    "wins": "jump",
    "outcomes": "move",
    "strikes": "tile",
    "players": "colour",
    "depends_on": "name",
    "otherwise": "value",
}
# Mappings whose keys are cells, colours, players or points.
_BY_NAME = ("owners", "scores", "tokens", "pieces", "unplaced", "tiles", "queues", "stacks", "reach")
_ITEMS_SHOWN, _LONGEST = 6, 160


class Told(NamedTuple):
    what: Message
    orders: list[Message]  # to the author


def tile(park: Park, cell: int) -> object:
    return say("the centre") if cell == CENTRE else names.cell_and_tile(park, cell)


@dataclass(frozen=True)
class Claims:
    """Words for the claims about one result."""

    position: Park | Ring
    result: Mapping[str, Any]

    def against(self, path: Path, claim: Any, answer: Any, *, among_others: bool) -> Told:
        if path[0] in ("touched", "touches") and path[0] not in self.result:
            what = say("The example judges a touch, but does not say which card was touched.")
            return Told(what, [say("name the card that was touched")])
        if (path[-1], str(claim)) in CLAUSES and (path[-1], str(answer)) in CLAUSES:
            claimed, true = (self._clause(path, value) for value in (claim, answer))
            what = say("The example says that {claim}, but by the rules {answer}.", claim=claimed, answer=true)
            return Told(what, [say("say that {answer}", answer=true)])
        if path[-1] == "count":
            counted = say("the sets of pieces that can be thrown") if path == ("thrown", "count") else None
            facts = {"subject": counted or self._subject(path[:-1]), "claim": claim, "answer": answer}
            what = say("The example counts {subject} as {claim}, but the rules give {answer}.", **facts)
        elif path[-1] in ("some", "every"):
            path = path[:-1]
            facts = {
                "subject": self._subject(path),
                "claim": self._value((*path, 0), claim),
                "answer": self._value(path, answer),
            }
            what = say("The example has {claim} among {subject}, but the rules give {answer}.", **facts)
        else:
            facts = {
                "subject": self._subject(path),
                "claim": self._value(path, claim),
                "answer": self._value(path, answer),
            }
            what = say("The example gives {subject} as {claim}, but the rules give {answer}.", **facts)
        right, wrong = _quoted(facts["answer"]), _quoted(facts["claim"])
        if among_others:
            return Told(what, [say("print {answer} for {subject}", answer=right, subject=facts["subject"])])
        return Told(what, [say("print {answer} in place of {claim}", answer=right, claim=wrong)])

    def apart(self, path: Path, claimed: Sequence[Any], given: Sequence[Any]) -> Told:
        """Of a list, the items that only the claim has, and those that only the result has."""
        subject, told, orders = self._subject(path), [], []
        if claimed:
            items = self._value(path, list(claimed))
            told.append(
                say("The example has {items} among {subject}, but the rules do not.", items=items, subject=subject)
            )
            orders.append(say("take out {items}", items=items))
        if given:
            items = self._value(path, [self._name_alone(path, item) for item in given])
            told.append(say("The example leaves {items} out of {subject}.", items=items, subject=subject))
            orders.append(say("add {items}", items=items))
        return Told(joined(" ", told), orders)

    def _clause(self, path: Path, value: object) -> Message:
        return self._within(path, _filled(CLAUSES[str(path[-1]), str(value)], self._name_of(path[:-1])))

    def _subject(self, path: Path) -> Message:
        while isinstance(path[-1], int):
            path = path[:-1]
        parent, key = _keys(path)
        if parent in _BY_NAME:
            return self._within(path, _filled(SUBJECTS[f"{parent}.*"], self._name(parent, key)))
        if key in TOPICS and (key != "energy" or parent == "house_rules"):
            return TOPICS[key]
        subject = SUBJECTS.get(f"{parent}.{key}") or SUBJECTS.get(key) or say("the entry {name}", name=key)
        return self._within(path, _filled(subject, self._name_of(path[:-1])))

    def _within(self, path: Path, told: Message) -> Message:
        """Adds which roll, jump or outcome it is of, where there are several."""
        key, index, *inner = (*path, "", "")
        if not isinstance(index, int) or key not in ("rolls", "cases", "jumps", "wins", "outcomes", "depends_on"):
            return told
        is_of_all = key == "outcomes" and "force" in inner
        if is_of_all or inner[0] == NAMED_BY[str(key)] or len(self._at(path[:1]) or ()) < 2:
            return told
        return say("{told} (for {name})", told=told, name=self._name_of(path[:2]))

    def _at(self, path: Path) -> Any:
        found: Any = self.result
        for part in path:
            found = found[int(part)] if isinstance(found, list) else (found or {}).get(part)
        return found

    def _name_of(self, path: Path) -> object:
        """What the item at this place goes by."""
        key = NAMED_BY.get(_keys(path)[1], "card") if path else ""
        item = self._at(path)
        if not isinstance(item, dict) or key not in item:
            return ""
        if key == "card" and isinstance(ring := self.position, Ring):
            name = cards.card(ring.card(item[key]), ring.edition)
            return say("card {card} ({name})", card=item[key], name=name)
        return self._value((*path, key), item[key])

    @staticmethod
    def _name_alone(path: Path, item: Any) -> Any:
        key = NAMED_BY.get(_keys(path)[1])
        return {key: item[key]} if isinstance(item, dict) and key in item else item

    def _name(self, mapping: str, name: str) -> object:
        if name in INDEX and isinstance(self.position, Park) and mapping != "tokens":
            return tile(self.position, INDEX[name])
        return word(name) if mapping in ("scores", "stacks") else int(name) if mapping == "queues" else name

    def _value(self, path: Path, value: Any) -> object:
        parent, key = _keys(path)
        kind = parent if parent in _BY_NAME else key
        match value:
            case None | [] | {} if not value:
                is_of_people = kind in ("owners", "winners", "leaders")
                return say("nobody") if is_of_people else say("nothing")
            case bool():
                return say("yes") if value else say("no")
            case int() | float():
                return value
            case [list(), *_] if kind == "thrown":
                return any_of(self._value(path, each) for each in value)
            case list():
                return _some_of([self._value((*path, 0), each) for each in value[:_ITEMS_SHOWN]], len(value))
            case dict():
                return self._described(path, value)
        return self._text(kind, str(value))

    def _described(self, path: Path, item: Mapping[str, Any]) -> Message:
        key, told = _keys(path)[1], list[object]()
        for name, value in list(item.items())[:_ITEMS_SHOWN]:
            shown = self._value(path if name in ("some", "every", "count") else (*path, name), value)
            if key in _BY_NAME:
                shown = wordless("{name}: {value}", name=self._name(key, name), value=shown)
            elif name == "card":
                shown = say("card {card}", card=shown)
            told.append(shown)
        return wordless("{first} ({rest})", first=told[0], rest=told[1:]) if told[1:] else wordless("{it}", it=told[0])

    def _text(self, kind: str, text: str) -> object:
        edition = self.position.edition if isinstance(self.position, Ring) else Edition()
        match kind, text.split():
            case _ if (kind, text) in VALUES:
                return VALUES[kind, text]
            case "wanted", [colour, pattern, shape]:
                return cards.amoeba(Amoeba(colour, pattern, shape), edition)
            case "dice", [lab, arrow, colour, pattern, shape]:
                return cards.roll(Roll(lab, arrow, Amoeba(colour, pattern, shape)), edition)
            case "thrown" | "pieces" | "queues", [colour, weight]:
                return names.piece(Piece(colour, int(weight)))
            case "tile", _:
                return self._name(kind, text)
            case "missing", _:
                return left_out.facts([text])
            case "name", _ if text in TOPICS:
                return TOPICS[text]
            case "winners", _ if isinstance(self.position, Ring):
                return text
            case "owners" | "winners" | "leaders" | "turn" | "starter" | "colour" | "black", _:
                return word(text)
        return clipped(text, _LONGEST)


def _keys(path: Path) -> tuple[str, str]:
    """The last two."""
    *_, parent, key = "", "", *(part for part in path if isinstance(part, str))
    return parent, key


def _quoted(value: object) -> object:
    return value if isinstance(value, int) else say('"{text}"', text=value)


def _filled(told: Message, name: object) -> Message:
    return Message(told.template, {"name": name, **told.facts})


def _some_of(shown: list[object], count: int) -> Message:
    more = [say("{n} more", n=count - _ITEMS_SHOWN)] if count > _ITEMS_SHOWN else []
    return all_of([*shown, *more])
