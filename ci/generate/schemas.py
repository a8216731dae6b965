"""Compiles rules/schemas/ into the tables of kube/schema.h.

rules/schemas/kubernetes.defaults.yaml describes the format.
"""

import re
import sys
from pathlib import Path
from typing import Any

from c_source import Values, identifier, read_tables, string, write_source

Table = dict[str, Any]

LEAVES = ("any", "boolean", "bytes", "int-or-string", "int32", "int64", "number", "quantity",
          "string", "time")
MERGE_FLAGS = ("merge", "retain-keys", "replace", "set", "atomic")
OTHER_FIELDS = "..."
MAX_FIELDS = 64  # the decoder keeps them in a bit set
FOREVER = 255
FIELD_NAME_SLOTS, FIELD_NAME_FACTOR = 8192, 89


def parse(text: str) -> tuple[str, dict[str, str]]:
    """The first word, and the others as NAME or NAME=VALUE."""
    first, *words = text.split()
    return first, {name: value for name, _, value in (word.partition("=") for word in words)}


def take_span(words: dict[str, str]) -> str:
    return f".since = {words.pop('since', 0)}, .until = {words.pop('until', FOREVER)}"


def strings(texts: list[str]) -> str:
    return f"(const char *const[]){{{''.join(string(text) + ', ' for text in texts)}NULL}}"


class Compiler:
    def __init__(self, files: dict[str, Table]) -> None:
        self.files = files
        self.types = self.section("types")
        self.defaults = self.section("defaults")
        self.functions = self.section("functions")
        self.gates = self.section("gates")
        self.values = Values()
        self.schemas: dict[str, str] = {}

    def section(self, title: str) -> Table:
        merged: Table = {}
        for file, table in self.files.items():
            for name, entry in table.get(title, {}).items():
                if name in merged:
                    sys.exit(f"{file}: {name} is in the {title} of another file too")
                merged[name] = entry
        return merged

    def schema(self, spelled: str, words: dict[str, str]) -> str:
        """The address of a type, with the way that it merges."""
        container = re.fullmatch(r"(list|map)\((.+)\)", spelled)
        if container:
            parts = [f".type = SCHEMA_{container[1].upper()}",
                     f".element = {self.schema(container[2], {})}"]
        elif spelled in LEAVES:
            parts = [f".type = SCHEMA_{identifier(spelled).upper()}"]
        elif spelled in self.types:
            parts = [".type = SCHEMA_STRUCT", f".structure = &struct_{identifier(spelled)}"]
        else:
            sys.exit(f"there is no type {spelled}")
        if words.get("merge"):
            parts.append(f".merge_key = {string(words['merge'])}")
        if "keys" in words:
            parts.append(f".keys = {strings(words['keys'].split(','))}")
        parts += [f".{identifier(flag)} = true" for flag in MERGE_FLAGS if flag in words]
        if unknown := set(words) - {"keys", *MERGE_FLAGS}:
            sys.exit(f"{spelled} has the unknown words {sorted(unknown)}")
        return "&" + self.schemas.setdefault(", ".join(parts), f"schema_{len(self.schemas)}")

    def default(self, words: dict[str, str], value: object) -> str:
        parts = [f".value = {self.values.address(value)}", f".since = {words.pop('since', 0)}"]
        words.pop("if", None)
        for sibling, choices in words.items():
            parts += [f".sibling = {string(sibling)}", f".choices = {strings(choices.split('|'))}"]
        return f"&(const Default){{{', '.join(parts)}}}"

    def struct(self, name: str) -> list[str]:
        fields = dict(self.types[name])
        others = fields.pop(OTHER_FIELDS, None)
        defaults = {parse(key)[0]: self.default(parse(key)[1], value)
                    for key, value in self.defaults.get(name, {}).items()}
        gates = self.gates.get(name, {})
        if unknown := {*defaults, *gates} - set(fields):
            sys.exit(f"{name} has no fields {sorted(unknown)}")
        if len(fields) > MAX_FIELDS:
            sys.exit(f"{name} has more than {MAX_FIELDS} fields")
        rows, implied = [], 0
        for index, key in enumerate(sorted(fields)):
            spelled, words = parse(fields[key])
            parts = [f".name = {string(key)}", take_span(words),
                     f".schema = {self.schema(spelled.rstrip('?'), words)}"]
            if spelled.endswith("?"):
                parts.append(".optional = true")
            if key in defaults:
                parts.append(f".fallback = {defaults[key]}")
            if key in gates:
                gate, when = parse(gates[key])
                parts.append(f".gate = {string(gate)}, .enabled = {when.get('since', FOREVER)}")
            implied |= (key in defaults or spelled in self.types) << index
            rows.append(f"    {{{', '.join(parts)}}},")
        parts = [f".name = {string(name)}", f".count = {len(rows)}", f".implied = {implied}U",
                 f".others = {self.schema(others, {}) if others else 'NULL'}",
                 f".complete = {self.functions.get(name, 'NULL')}"]
        listed = [".fields = (const Field[]){", *rows, "}"] if rows else []
        return [f"static const Struct struct_{identifier(name)} = {{{', '.join(parts)},",
                *listed, "};"]

    def kinds(self) -> list[str]:
        rows = {}
        for table in self.files.values():
            for group_kind, kind in table.get("kinds", {}).items():
                name, _, group = group_kind.partition(".")
                for version, text in kind["versions"].items():
                    spelled, words = parse(text)
                    api_version = f"{group}/{version}".lstrip("/")
                    custom = kind.get("custom", table.get("custom", False))
                    rows[name, group, version] = (
                        f"    {{.name = {string(name)}, .group_kind = {string(group_kind)}, "
                        f".api_version = {string(api_version)}, "
                        f".plural = {string(kind['plural'])}, "
                        f".scope = SCOPE_{kind['scope'].upper()}, .custom = {int(custom)}, "
                        f".opt_in = {int(words.pop('opt-in', None) is not None)}, "
                        f"{take_span(words)}, .schema = {self.schema(spelled, words)}}},")
        initials = (sum(name < chr(ord("A") + at) for name, _, _ in rows) for at in range(26))
        return ["const Kind kind_table[] = {", *(rows[key] for key in sorted(rows)), "};",
                f"const uint16_t kind_initials[] = {{{', '.join(map(str, initials))}}};",
                "const size_t kind_count = COUNT_OF(kind_table);"]

    def field_names(self) -> list[str]:
        """The hash table of doc/field_names.h."""
        slots: list[str | None] = [None] * FIELD_NAME_SLOTS
        for name in sorted({name for fields in self.types.values() for name in fields}):
            slot = len(name)
            for byte in (name[0] + name[len(name) // 2] + name[-1]).encode():
                slot = (slot * FIELD_NAME_FACTOR + byte) % FIELD_NAME_SLOTS
            while slots[slot]:
                slot = (slot + 1) % FIELD_NAME_SLOTS
            slots[slot] = None if name in (OTHER_FIELDS, "null", "on", "off") else name
        return ["const char *const field_names[FIELD_NAME_SLOTS] = {",
                *(f"    [{slot}] = {string(name)}," for slot, name in enumerate(slots) if name),
                "};", "const unsigned char field_name_lengths[FIELD_NAME_SLOTS] = {",
                *(f"    [{slot}] = {len(name)}," for slot, name in enumerate(slots) if name),
                "};"]

    def source(self) -> list[str]:
        if unknown := {*self.defaults, *self.functions, *self.gates} - set(self.types):
            sys.exit(f"there are no types {sorted(unknown)}")
        structs = [line for name in self.types for line in self.struct(name)]
        kinds = self.kinds()
        return ['#include "doc/field_names.h"', '#include "kube/defaults.h"',
                '#include "kube/schema.h"', *self.values.lines, *self.field_names(),
                *(f"static const Struct struct_{identifier(name)};" for name in self.types),
                *(f"static const Schema {name} = {{{body}}};"
                  for body, name in self.schemas.items()), *structs, *kinds]


def main(folder: Path, out: Path) -> None:
    write_source(out / "schemas.c", Compiler(read_tables(folder)).source())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
