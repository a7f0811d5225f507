"""A class's results, for the teacher's page."""

import json
from collections import Counter, defaultdict
from datetime import timedelta

from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation, language
from ruleskit.text.messages import say
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.puzzles.wording import heading

from .stored import Class, day_of


def sets_data(class_: Class, words: Translation) -> list[Json]:
    return [each._asdict() | {"name": each.name or words(say("Set {n}", n=each.set))} for each in class_.sets()]


def labels(class_: Class, words: Translation, set_: int | None = None) -> dict[str, Json]:
    """Each puzzle's tag, with its `number` in the class and its `place` in its set."""
    found, before = {}, 0
    for each in class_.sets():
        for place, puzzle in enumerate(class_.puzzles(each.set) if set_ in (None, each.set) else (), 1):
            tag = puzzle.data["puzzle"]
            name = words(heading(tag["kind"], tag["level"], tag.get("lesson", "")))
            found[puzzle.id] = tag | {"set": each.set, "number": before + place, "place": place, "name": name}
        before += each.count
    return found


def as_json(lang: str, set_: int | None, forget_after: int | None, class_: Class) -> bytes:
    """The results of one set, or else of all."""
    pupils, words = {pupil.id: pupil for pupil in class_.pupils()}, language(lang)
    given = {id_: Json() for id_ in pupils}
    made_by = defaultdict[str, list[int]](list)
    for pupil, puzzle, answer, mistake, _ in class_.answers(set_=set_):
        given[pupil][puzzle] = {
            "answer": answer,
            "right": not mistake,
            "skipped": mistake == SKIPPED.mistake,
            "mistake": mistake and words(MISTAKES[mistake]),
        }
        if mistake and mistake != SKIPPED.mistake:
            made_by[mistake].append(pupil)
    results = {
        "name": class_.name,
        "forget_after": forget_after,
        "kept_until": forget_after and str(day_of(class_.used) + timedelta(forget_after)),
        "sets": sets_data(class_, words),
        "puzzles": list(labels(class_, words, set_).values()),
        "pupils": [
            {"pupil": id_, "name": name, "code": code, "answers": given[id_]} for id_, name, code in pupils.values()
        ],
        "mistakes": [
            {
                "mistake": words.sentence(MISTAKES[key]),
                "count": len(ids),
                "pupils": [
                    {"pupil": id_, "name": pupils[id_].name, "count": n} for id_, n in Counter(ids).most_common()
                ],
            }
            for key, ids in sorted(made_by.items(), key=lambda each: -len(each[1]))
        ],
    }
    return json.dumps(results).encode()
