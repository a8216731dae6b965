"""What the generators share: reading rules/ and spelling C."""

import re
from pathlib import Path
from typing import Any

import yaml

BANNER = "/* Generated from rules/. Do not edit. */\n"


def read_tables(folder: Path) -> dict[str, Any]:
    """The YAML files of a folder, by name without the ending."""
    return {path.stem: yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
            for path in sorted(folder.glob("*.yaml"))}


def identifier(name: str) -> str:
    return re.sub(r"\W", "_", name)


def string(text: str | None) -> str:
    """A C literal. Question marks are escaped because two of them can start a trigraph."""
    if text is None:
        return "NULL"
    return '"' + "".join(chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?'
                         else f"\\{byte:03o}" for byte in text.encode()) + '"'


def write_source(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(BANNER + "\n".join(lines) + "\n")


def write_header(path: Path, lines: list[str]) -> None:
    """Leaves an unchanged header alone, so that make does not rebuild its users."""
    lines = ["#pragma once", *lines]
    if not path.exists() or path.read_text() != BANNER + "\n".join(lines) + "\n":
        write_source(path, lines)


class Values:
    """Spells data as the constant `Value`s of doc/node.h, each distinct one once."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.names: dict[str, str] = {}

    def address(self, data: object) -> str:
        body = self.body(data)
        if body not in self.names:
            self.names[body] = f"value_{len(self.names)}"
            self.lines.append(f"static const Value {self.names[body]} = {{{body}}};")
        return f"&{self.names[body]}"

    def body(self, data: object) -> str:
        if isinstance(data, dict):
            members = ", ".join(f"{{{string(str(key))}, {self.address(value)}}}"
                                for key, value in data.items())
            held = f".members = (const Member[]){{{members}}}, " if data else ""
            return f"{held}.length = {len(data)}, .type = NODE_MAP"
        if isinstance(data, list):
            items = ", ".join(self.address(item) for item in data)
            held = f".items = (const Value *const[]){{{items}}}, " if data else ""
            return f"{held}.length = {len(data)}, .type = NODE_LIST"
        kind = {type(None): "NULL", bool: "BOOL", int: "INT", float: "FLOAT", str: "STRING"}
        text = "" if data is None else str(data).lower() if isinstance(data, bool) else str(data)
        return (f".text = {string(text)}, .length = {len(text.encode())}, "
                f".type = NODE_{kind[type(data)]}")
