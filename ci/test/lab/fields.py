"""The `diff` of a report, and the fields in which two objects differ."""

import copy
from collections.abc import Iterator
from typing import Any

from casefile import Json


def parent_and_key(root: Json, pointer: str) -> tuple[Any, Any]:
    *steps, last = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    parent: Any = root
    for step in steps:
        parent = parent[int(step)] if isinstance(parent, list) else parent.setdefault(step, {})
    return parent, int(last) if isinstance(parent, list) else last


def with_diff(old: Json, diff: list[Json]) -> Json:
    """Removals go first, since their paths are those of the old object."""
    result = copy.deepcopy(old)
    removals = [parent_and_key(result, each["path"]) for each in diff if "after" not in each]
    for parent, key in reversed(removals):
        if isinstance(parent, list) or key in parent:
            del parent[key]
    for each in (each for each in diff if "after" in each):
        parent, key = parent_and_key(result, each["path"])
        if isinstance(parent, list) and "before" not in each:
            parent.insert(key, each["after"])
        else:
            parent[key] = each["after"]
    return result


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, f"{path}/{key}")
    elif value is not None:
        yield path, value


def changed_fields(old: Json, new: Json) -> set[str]:
    before, after = dict(leaves(old)), dict(leaves(new))
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}
