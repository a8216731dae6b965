"""Turns the outlines of rules/facts/*_schemas.yaml into JSON schemas."""

from typing import Any

TYPES = ("string", "integer", "number", "boolean", "object")
PATTERNS = {"duration": r"^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$", "minutes-or-seconds": "^[0-9]+(m|s)"}


def schema(outline: Any) -> dict[str, Any]:
    if isinstance(outline, list):
        return {"type": "array", "items": schema(outline[0])}
    if isinstance(outline, dict) and "*" in outline:
        return {"type": "object", "additionalProperties": schema(outline["*"])}
    if isinstance(outline, dict):
        return {"type": "object", "required": [name[:-1] for name in outline if name.endswith("!")],
                "properties": {name.rstrip("!"): schema(field) for name, field in outline.items()}}
    if outline in TYPES:
        return {"type": outline}
    if outline == "any":
        return {}
    if outline in PATTERNS:
        return {"type": "string", "pattern": PATTERNS[outline]}
    return {"type": "string", "enum": outline.split("|")}


def schemas(table: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {version: {kind: schema({"spec": spec}) for kind, spec in kinds.items()}
            for version, kinds in table.items()}
