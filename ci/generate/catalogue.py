"""Compiles each rules/catalogue/AREA[.PART].yaml into `Rule`s, named RULE_AREA_SLUG."""

import sys
from pathlib import Path
from typing import Any

from c_source import Values, identifier, read_tables, string, write_header, write_source

TEXTS = ("summary", "reason", "fix")


def symbol(rule_id: str) -> str:
    return f"rule_{identifier(rule_id)}"


def link_aliases(rules: dict[str, dict[str, Any]]) -> None:
    """Gives an entry with `aliasOf` the texts of the rule that it names; each gets a `synonym`."""
    for rule_id, rule in rules.items():
        if "aliasOf" not in rule:
            continue
        target = rules.get(rule["aliasOf"])
        if not target or "aliasOf" in target or "synonym" in target:
            sys.exit(f"rule {rule_id}: aliasOf must name a rule that has no other alias")
        rule |= {**target, **rule, "synonym": rule["aliasOf"]}
        target["synonym"] = rule_id


def definition(rule_id: str, rule: dict[str, Any], values: Values) -> str:
    missing = [key for key in ("level", *TEXTS, "example") if not rule.get(key)]
    if missing:
        sys.exit(f"rule {rule_id} lacks {', '.join(missing)}")
    members = {"id": string(rule_id), "level": f"LEVEL_{rule['level'].upper()}",
               **{key: string(rule[key].strip()) for key in TEXTS},
               "example": values.address(rule["example"])}
    if "synonym" in rule:
        members["synonym"] = f"&{symbol(rule['synonym'])}"
    if "baselinedAs" in rule:
        members["baselined_as"] = string(rule["baselinedAs"])
    if rule.get("recurs"):
        members["recurs"] = "true"
    if "fields" in rule:
        members["fields"] = values.address(rule["fields"])
    listed = ", ".join(f".{name} = {value}" for name, value in members.items())
    return f"const Rule {symbol(rule_id)} = {{{listed}}};"


def main(folder: Path, out: Path) -> None:
    values = Values()
    rules = {}
    for part, table in read_tables(folder).items():
        area = part.split(".")[0]
        header = ['#include "findings/rule.h"']
        for slug, rule in table.items():
            rules[f"{area}/{slug}"] = rule
            name = symbol(f"{area}/{slug}")
            header += [f"extern const Rule {name};", f"#define {name.upper()} (&{name})"]
        write_header(out / "catalogue" / f"{part}.h", header)
    link_aliases(rules)
    declarations = [f"extern const Rule {symbol(rule['synonym'])};"
                    for rule in rules.values() if "synonym" in rule]
    definitions = [definition(rule_id, rule, values) for rule_id, rule in rules.items()]
    listed = "".join(f"&{symbol(rule_id)}, " for rule_id in sorted(rules))
    write_source(out / "catalogue.c",
                 ['#include "findings/rule.h"', *values.lines, *declarations, *definitions,
                  f"const RuleId rule_catalogue[] = {{{listed}NULL}};"])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
