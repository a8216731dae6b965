"""Turns rules/facts/options.yaml into rows of C tables. As a script, prints the config's schema."""

import json
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from c_source import string

Table = dict[str, Any]


class OptionType(NamedTuple):
    """src/api/option_table.c has a parse_NAME for each."""
    member_type: str
    schema: Table


TEXT = {"type": "string", "minLength": 1}
COUNT = {"type": "integer", "minimum": 0}
TYPES = {
    "switch": OptionType("bool", {"type": "boolean"}),
    "text": OptionType("const char *", TEXT),
    "list": OptionType("Strings", {"type": "array", "items": TEXT}),
    "count": OptionType("int64_t", COUNT),
    "size": OptionType("size_t", COUNT),
    "namespace": OptionType("const char *", {
        "type": "string", "pattern": "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"}),
    "level": OptionType("int", {"enum": ["error", "warning", "note", "never"]}),
    "date": OptionType("int64_t", TEXT),
    "version": OptionType("Versions", {
        "type": ["string", "number"], "pattern": r"^v?[0-9]\.[0-9]+([.+-].*)?$"}),
}
PLACES = {"top": "AT_TOP", "cluster": "IN_CLUSTER", "both": "AT_TOP | IN_CLUSTER"}
ROW_KEYS = {"type", "member", "handler", "commands", "argument", "letter", "help", "input",
            "config"}


def options_of(table: Table) -> Table:
    """Every option's row, by name. Exits at a row that makes no sense."""
    options: Table = {}
    for rows in (*table["flags"].values(), table["library_only"]):
        for name, row in rows.items():
            problems = {
                "is listed twice": name in options,
                f"has unknown keys: {sorted(set(row) - ROW_KEYS)}": set(row) - ROW_KEYS,
                "needs either a type or a handler": ("type" in row) == ("handler" in row),
                "names a file, so the config may not set it": "input" in row and "config" in row,
            }
            for problem, holds in problems.items():
                if holds:
                    sys.exit(f"rules/facts/options.yaml: {name} {problem}")
            options[name] = row
    return options


def config_keys(table: Table) -> Table:
    """Every key of the config, as a row like those of `config_only`."""
    keys = dict(table["config_only"])
    for name, row in options_of(table).items():
        if "config" in row:
            keys[re.sub("-(.)", lambda match: match[1].upper(), name)] = {
                "config": row["config"], "option": name,
                "reader": "read_option_list" if row["type"] == "list" else "read_option",
                "schema": {"description": row["help"] + ".", **TYPES[row["type"]].schema}}
    return keys


def commands_of(table: Table, names: list[str]) -> list[str]:
    sets = table["command_sets"]
    return [command for name in names
            for command in (commands_of(table, sets[name]) if name in sets else [name])]


def option_row(name: str, row: Table) -> str:
    member = "settings.versions" if row["type"] == "version" else row["member"]
    offset = f"OFFSET_OF({TYPES[row['type']].member_type}, {member})"
    return f"{{{string(name)}, parse_{row['type']}, {offset}, {int('commands' in row)}}}"


def flag_row(table: Table, heading: str, name: str, row: Table) -> str:
    commands = "NULL"
    if row["commands"] != "all":
        names = ", ".join(map(string, commands_of(table, row["commands"])))
        commands = f"(const char *const[]){{{names}, NULL}}"
    members = {
        "name": string(name), "letter": ord(row.get("letter", "\0")), "heading": string(heading),
        "commands": commands, "argument": string(row.get("argument")),
        "help": string(row["help"] + ("; repeatable" if row.get("type") == "list" else "")),
        "is_input": int(row.get("input", False)), "handler": row.get("handler", "NULL")}
    return "{" + ", ".join(f".{key} = {value}" for key, value in members.items()) + "}"


def key_row(name: str, row: Table) -> str:
    option = string(row.get("option"))
    return f"{{{string(name)}, {PLACES[row['config']]}, {row['reader']}, {option}}}"


def header_lines(table: Table) -> list[str]:
    """A macro for each table, since its rows name functions that are static where it is used."""
    macros = {
        "OPTION_ROWS": [option_row(name, row)
                        for name, row in options_of(table).items() if "type" in row],
        "FLAG_ROWS": [flag_row(table, heading, name, row)
                      for heading, rows in table["flags"].items() for name, row in rows.items()],
        "CONFIG_KEY_ROWS": [key_row(name, row) for name, row in config_keys(table).items()],
    }
    return [f"#define {name} \\\n    " + ", \\\n    ".join(rows) for name, rows in macros.items()]


def schema_of(table: Table) -> Table:
    def map_at(place: str) -> Table:
        return {"type": "object", "additionalProperties": False,
                "properties": {name: row["schema"] for name, row in config_keys(table).items()
                               if row["config"] in (place, "both")}}

    definitions = table["schema_definitions"]
    return {"$schema": "http://json-schema.org/draft-07/schema#",
            "$comment": "Generated from rules/facts/options.yaml by `make docs`.",
            "title": ".preadmit.yaml", **map_at("top"),
            "definitions": {**definitions,
                            "cluster": {**map_at("cluster"), **definitions["cluster"]}}}


if __name__ == "__main__":
    print(json.dumps(schema_of(yaml.safe_load(Path(sys.argv[1]).read_text("utf-8"))), indent=2))
