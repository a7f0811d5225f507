"""The claim that would pass: of the same shape as the one that fails, with the true values in it."""

from typing import Any

from ruleskit.referee.matching import Path, differences, is_ordered
from ruleskit.schemas.document import Json

from .narrowing import closest


def would_pass(claim: Json, result: Json) -> Json:
    """What the result has no key for is dropped, and whether the move is legal is claimed in its place."""
    kept = {key: value for key, value in claim.items() if key in result or value is None}
    if (kept == claim and "legal" not in claim) or "legal" not in result:
        return dict(mended(claim, result, ()))
    return {key: result[key] for key in ("legal", "rule") if key in result} | dict(mended(kept, result, ()))


def mended(claim: Any, result: Any, path: Path) -> Any:
    if not any(differences(claim, result, path)):
        return claim
    match claim, result:
        case dict(), dict():
            return {key: mended(value, result.get(key), (*path, key)) for key, value in claim.items()}
        case dict(), [_, *_]:
            return dict(_matcher(name, value, result, path) for name, value in claim.items())
        case [dict(), *_], list():
            return [
                mended(_meant_for(index, claim, item, path), item, (*path, index)) for index, item in enumerate(result)
            ]
    return result


def _matcher(name: str, claim: Any, items: list[Any], path: Path) -> tuple[str, Any]:
    """Where the items differ among themselves, `every` becomes `some`."""
    if name == "count":
        return name, len(items)
    index = closest(claim, dict(enumerate(items)), path)
    true = mended(claim, items[index], (*path, index))
    return "some" if any(differences({name: true}, items, path)) else name, true


def _meant_for(index: int, claims: list[Any], item: Any, path: Path) -> Any:
    if is_ordered(path):
        return claims[min(index, len(claims) - 1)]
    return min(claims, key=lambda claim: len(list(differences(claim, item, (*path, index)))))
