"""A class's results, for the teacher's page."""

import json
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import groupby

from ruleskit.puzzles.habits import Chased, Given, given_to, habit_behind
from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation, language
from ruleskit.text.messages import say
from ruleskit.text.puzzles import mistakes
from ruleskit.text.puzzles.wording import heading

from .stored import Attempt, Class, day_of, stored_puzzle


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


def _by_habit(class_: Class, attempts: list[Attempt]) -> tuple[dict[int, str | None], dict[str, list[int]]]:
    """Each pupil's habit, and for each mistake its maker, once for each time.

    A wrong answer on a ring counts under its pupil's habit if that explains it, and otherwise under none.
    """
    answered = (class_.puzzle(id_) for id_ in {each.puzzle for each in attempts})
    chased = {each.id: stored_puzzle(each.document) for each in answered if _is_a_chase(each.data["puzzle"])}
    habits, made_by = dict[int, str | None](), defaultdict[str, list[int]](list)
    for pupil, own in groupby((each for each in attempts if each.mistake != SKIPPED.mistake), lambda each: each.pupil):
        on_rings: list[Given] = []
        for _, id_, typed, mistake, _ in own:
            if isinstance(puzzle := chased.get(id_), Chased):
                on_rings.append(given_to(puzzle, typed))
            elif mistake:
                made_by[mistake].append(pupil)
        habit = habits[pupil] = habit_behind(on_rings)
        for wrong in (each for each in on_rings if not each.is_right):
            made_by[habit if habit and wrong.is_explained_by(habit) else "scattered"].append(pupil)
    return habits, made_by


def _is_a_chase(tag: Json) -> bool:
    return tag["kind"] in ("chase", "backtrack")


def as_json(lang: str, set_: int | None, forget_after: int | None, class_: Class) -> bytes:
    """The results of one set, or else of all."""
    pupils, words = {pupil.id: pupil for pupil in class_.pupils()}, language(lang)
    given = {id_: Json() for id_ in pupils}
    attempts = class_.answers(set_=set_)
    habits, made_by = _by_habit(class_, attempts)
    for pupil, puzzle, answer, mistake, _ in attempts:
        given[pupil][puzzle] = {
            "answer": answer,
            "right": not mistake,
            "skipped": mistake == SKIPPED.mistake,
            "mistake": mistake and words(mistakes.named(mistake)),
        }
    results = {
        "name": class_.name,
        "forget_after": forget_after,
        "kept_until": forget_after and str(day_of(class_.used) + timedelta(forget_after)),
        "sets": sets_data(class_, words),
        "puzzles": list(labels(class_, words, set_).values()),
        "pupils": [
            {"pupil": id_, "name": name, "code": code, "habit": habits.get(id_), "answers": given[id_]}
            for id_, name, code in pupils.values()
        ],
        "mistakes": [
            {
                "mistake": words.sentence(mistakes.named(key)),
                "count": len(ids),
                "pupils": [
                    {"pupil": id_, "name": pupils[id_].name, "count": n} for id_, n in Counter(ids).most_common()
                ],
            }
            for key, ids in sorted(made_by.items(), key=lambda each: (each[0] == "scattered", -len(each[1])))
        ],
    }
    return json.dumps(results).encode()
