"""Compiles each rules/facts/NAME.yaml into a constant tree: `Node facts_NAME(void)`.

options.yaml names members and functions of C, so options.py makes rows of C tables of it.
"""

import sys
from pathlib import Path

import options
import outlines
from c_source import Values, identifier, read_tables, write_header, write_source


def main(folder: Path, out: Path) -> None:
    values = Values()
    functions = []
    tables = read_tables(folder)
    write_header(out / "facts" / "options.h", options.header_lines(tables.pop("options")))
    for name in ("gitops_schemas", "delivery_schemas"):
        tables[name] = outlines.schemas(tables[name])
    for name, table in tables.items():
        signature = f"Node facts_{identifier(name)}(void)"
        write_header(out / "facts" / f"{name}.h", ['#include "doc/node.h"', f"{signature};"])
        functions += [f'#include "generated/facts/{name}.h"',
                      f"{signature} {{ return node_of({values.address(table)}); }}"]
    write_source(out / "facts.c", ['#include "doc/node.h"', *values.lines, *functions])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
