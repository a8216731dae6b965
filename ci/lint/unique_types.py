"""Checks that no two headers define one type name, so that a search for a name finds one type."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
BODY = re.compile(r"\{[^{}]*\}")
# The name is that of a function pointer, or else the last word before any parameters or size.
TYPEDEF = re.compile(r"\btypedef\b[^;]*?(?:\(\*(\w+)\)|\b(\w+))\s*(?:\([^;]*\)|\[\w*\])?;")
WRAPPER = re.compile(r"\b(?:VECTOR|__attribute__)\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)")


def type_names(source: str) -> set[str]:
    text, bodies = WRAPPER.sub(" ", COMMENT.sub(" ", source)), 1
    while bodies:
        text, bodies = BODY.subn(" ", text)
    return {pointer or name for pointer, name in TYPEDEF.findall(text)}


def clashes(roots: list[Path]) -> Iterator[str]:
    headers = defaultdict(list)
    for root in roots:
        for path in sorted(root.rglob("*.h")):
            for name in type_names(path.read_text("utf-8")):
                headers[name].append(str(path))
    for name, paths in sorted(headers.items()):
        if len(paths) > 1:
            yield (f"{' and '.join(paths)} each define the type {name}: "
                   "prefix one with its module, or include the other header")


if __name__ == "__main__":
    sys.exit("\n".join(clashes([Path(root) for root in sys.argv[1:]])) or None)
