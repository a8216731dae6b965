"""Compiles each rules/catalogue/AREA[.PART].yaml into `Rule`s, named RULE_AREA_SLUG."""

import sys
from pathlib import Path
from typing import Any

from c_source import Values, identifier, read_tables, string, write_header, write_source

TEXTS = ("summary", "reason", "fix")


def definition(rule_id: str, rule: dict[str, Any], values: Values) -> str:
    missing = [key for key in ("level", *TEXTS, "example") if not rule.get(key)]
    if missing:
        sys.exit(f"rule {rule_id} lacks {', '.join(missing)}")
    texts = ", ".join(f".{key} = {string(rule[key].strip())}" for key in TEXTS)
    return (f"const Rule rule_{identifier(rule_id)} = {{.id = {string(rule_id)}, "
            f".level = LEVEL_{rule['level'].upper()}, {texts}, "
            f".example = {values.address(rule['example'])}}};")


def main(folder: Path, out: Path) -> None:
    values = Values()
    rules = {}
    for part, table in read_tables(folder).items():
        area = part.split(".")[0]
        header = ['#include "findings/rule.h"']
        for slug, rule in table.items():
            rules[f"{area}/{slug}"] = definition(f"{area}/{slug}", rule, values)
            name = f"rule_{identifier(f'{area}/{slug}')}"
            header += [f"extern const Rule {name};", f"#define {name.upper()} (&{name})"]
        write_header(out / "catalogue" / f"{part}.h", header)
    listed = "".join(f"&rule_{identifier(rule_id)}, " for rule_id in sorted(rules))
    write_source(out / "catalogue.c", ['#include "findings/rule.h"', *values.lines, *rules.values(),
                                       f"const RuleId rule_catalogue[] = {{{listed}NULL}};"])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
