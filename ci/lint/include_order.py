"""Checks that a folder of src/ includes only folders before it, and a system no other system."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ORDER = ("base", "doc", "kube", "expr", "findings", "source", "fetch", "render", "workspace",
         "engine", "systems", "triage", "report", "api", "cli")
WORKSPACE_ORDER = ("index", "clusters", "compare", "inputs")
# The model of a cluster knows no files.
MODEL, FILES = ("engine", "systems"), ("source", "fetch", "render", "workspace")
OUTSIDE = ("generated", "preadmit")
SHARED_SYSTEM = "kubernetes"


def objection(own: tuple[str, ...], included: tuple[str, ...]) -> str | None:
    if included[0] in OUTSIDE:
        return None
    if own[0] not in ORDER or included[0] not in ORDER:
        return "the order of folders does not name one of the two"
    if ORDER.index(included[0]) > ORDER.index(own[0]):
        return f"{included[0]}/ comes after {own[0]}/"
    if own[0] in MODEL and included[0] in FILES:
        return f"{own[0]}/ knows objects, and not the files that they come from"
    if own[0] == included[0] == "workspace" and min(len(own), len(included)) > 2:
        if WORKSPACE_ORDER.index(included[1]) > WORKSPACE_ORDER.index(own[1]):
            return f"{included[1]}/ comes after {own[1]}/"
    if included[0] != "systems":
        return None
    if own[0] == "systems":
        is_table = len(own) == 2
        return None if is_table or included[1] in (own[1], SHARED_SYSTEM) else (
            f"a system may use only {SHARED_SYSTEM}/ besides itself")
    return None if own[0] == "api" else "only api/ knows the systems"


def faults(root: Path) -> Iterator[str]:
    for path in sorted(root.rglob("*.[ch]")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            match = re.match(r'#include "(.+)"', line)
            why = match and objection(path.relative_to(root).parts, Path(match[1]).parts)
            if why:
                yield f"{path}:{number}: {line}: {why}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
