"""A stage, a controller or a system that nothing lists compiles, links and never runs."""

import re

import pytest

from conftest import ROOT

SOURCES = [file.read_text() for file in sorted((ROOT / "src/systems").rglob("*.c"))
           if not file.stem.endswith(("_test", "_fuzz"))]


def defined(kind, sources):
    return {name for text in sources
            for name in re.findall(rf"(?m)^(?:static )?const {kind}\s+(\w+)\s*=", text)}


def listed(kind, sources):
    """The names in the arrays of `kind`, in the files that define a system or list them all."""
    code = "".join(re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", text) for text in sources
                   if re.search(r"(?m)^const System\b", text))
    return {name for items in re.findall(rf"const {kind} \*const \w+\[\] =([^;]*);", code)
            for name in re.findall(r"&(\w+)", items)}


@pytest.mark.parametrize("kind", ["Stage", "Controller", "System"])
def test_each_is_listed(kind):
    assert defined(kind, SOURCES)
    assert defined(kind, SOURCES) == listed(kind, SOURCES)


def test_a_stage_that_is_only_mentioned_is_not_listed():
    sources = ["const Stage a = {0};\nconst Stage b = {0};\nconst Stage c = {0};\nf(&b);",
               "static const Stage *const stages[] = {&a, /* &c, */ NULL};\nconst System s = {0};"]
    assert defined("Stage", sources) - listed("Stage", sources) == {"b", "c"}
