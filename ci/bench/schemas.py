"""Writes the strict JSON schemas that kubeconform needs, from a real API server's OpenAPI.

  PYTHONPATH=ci/test/lab schemas.py FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

from plane import Plane

EITHER = {"oneOf": [{"type": "string"}, {"type": "number"}]}


def standalone(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        name = schema["$ref"].split("/")[-1]
        if name.endswith(("Quantity", "IntOrString")):
            return EITHER
        return {} if "JSONSchemaProps" in name else standalone(definitions[name], definitions)
    result = {key: schema[key] for key in ("type", "required", "enum") if key in schema}
    for key in ("items", "additionalProperties"):
        if key in schema:
            result[key] = standalone(schema[key], definitions)
    if "properties" in schema:
        result["additionalProperties"] = False
        result["properties"] = {name: standalone(field, definitions)
                                for name, field in schema["properties"].items()}
    return result


def main(folder: Path) -> None:
    with Plane() as plane:
        definitions = plane.get("/openapi/v2")["definitions"]
    folder.mkdir(parents=True, exist_ok=True)
    for schema in definitions.values():
        for kind in schema.get("x-kubernetes-group-version-kind", []):
            words = (kind["kind"].lower(), kind["group"].split(".")[0], kind["version"])
            (folder / f"{'-'.join(filter(None, words))}.json").write_text(
                json.dumps(standalone(schema, definitions)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
