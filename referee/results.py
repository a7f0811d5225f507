"""A result as it is printed: `null` for each value that is open, and `missing` for the facts that would settle them."""

from typing import Any

from ruleskit.engine.undecided import Open
from ruleskit.schemas.document import Json


def published(result: Json) -> Json:
    missing: set[str] = set()

    def plain(value: Any) -> Any:
        if isinstance(value, Open):
            missing.update(value.missing)
            return None
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        return list(map(plain, value)) if isinstance(value, list) else value

    return {**plain(result), "missing": sorted(missing)}
