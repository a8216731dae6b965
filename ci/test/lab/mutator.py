"""Seeded random edits of valid manifests, guided by the API server's own schemas."""

import copy
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from casefile import Json

TEXTS = ["", " ", "a", "A", "a b", "a_b", "a.b", "a/b", "a/b/c", "-a", "a-", "1", "0", "-1", "1a",
         "8080", "50%", "0%", "150%", "/", "/a", "a/../b", "..", ".", "..a", "*", "*.example.com",
         "example.com", "example.com/a", "Example.com/a", "kubernetes.io/a", "a" * 16, "a" * 64,
         "a" * 254, "10.1.2.3", "127.0.0.1", "010.1.2.3", "10.1.2.0/24", "10.1.2.3/8", "fd00::1",
         "https://example.com", "None", "é", "a=b", "a:b", "1Gi", "100m", "1.5"]
NUMBERS = [-1, 0, 1, 2, 3, 10, 99, 101, 256, 512, 599, 600, 1801, 3601, 30080, 65535, 65536, 86401,
           100001, 2 ** 31 - 1, 2 ** 31]
AMOUNTS = ["0", "1", "-1", "100m", "1500m", "0.0001", "3Mi", "1Gi", "1G", "1e3", "64Ti", "1gb", 2]
KEYS = ["cpu", "memory", "storage", "pods", "ephemeral-storage", "hugepages-2Mi", "requests.cpu",
        "limits.memory", "example.com/gpu", "requests.example.com/gpu", "count/pods"]
MISFITS: list[Any] = [None, "text", 7, 1.5, True, [], {}, ["text"], {"key": "text"}]
# These decide where a request goes, or are the server's to write.
FIXED = {("apiVersion",), ("kind",), ("status",), ("metadata",), *(("metadata", key) for key in (
    "namespace", "uid", "resourceVersion", "generation", "selfLink", "managedFields",
    "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds"))}
DEPTH = 3
NODE_PORTS = range(30000, 32768)

Steps = tuple[str | int, ...]


@dataclass
class Spot:
    """A value in a manifest."""
    path: Steps
    parent: Any
    schema: Json

    @property
    def value(self) -> Any:
        return self.parent[self.path[-1]]

    @property
    def field(self) -> str:
        return field_of(self.path)

    def put(self, value: Any) -> None:
        self.parent[self.path[-1]] = value


def field_of(path: Steps) -> str:
    """The same for a field wherever it stands, and for all items of a list."""
    return f"{field_of(path[:-1])}[]" if isinstance(path[-1], int) else path[-1]


class Mutator:
    def __init__(self, seed: int, schemas: Json, originals: list[Json]) -> None:
        self.random = random.Random(seed)
        self.schemas = schemas
        self.by_kind = {(f"{gvk['group']}/{gvk['version']}".lstrip("/"), gvk["kind"]): schema
                        for schema in schemas.values()
                        for gvk in schema.get("x-kubernetes-group-version-kind", [])}
        self.seen: dict[str, list[Any]] = defaultdict(list)
        for original in originals:
            self.drop_later_fields(original, self.schema_of(original))
            for spot in self.spots_of(original):
                if spot.value not in self.seen[spot.field]:
                    self.seen[spot.field].append(spot.value)

    def resolve(self, schema: Json) -> Json:
        reference = schema.get("allOf", [schema])[0].get("$ref")
        name = reference and reference.rsplit("/", 1)[1]
        return {**self.schemas[name], "name": name} if name else schema

    def schema_of(self, manifest: Json) -> Json:
        schema: Json = self.by_kind[manifest["apiVersion"], manifest["kind"]]
        return schema

    def drop_later_fields(self, value: Any, schema: Json) -> None:
        """Fits a manifest to an older release."""
        fields = schema.get("properties")
        for item in value if isinstance(value, list) else ():
            self.drop_later_fields(item, self.resolve(schema.get("items", {})))
        for key in list(value) if fields and isinstance(value, dict) else ():
            if key in schema["properties"]:
                self.drop_later_fields(value[key], self.resolve(schema["properties"][key]))
            else:
                del value[key]

    def spots_of(self, manifest: Json) -> list[Spot]:
        return list(self.spots(manifest, self.schema_of(manifest), ()))

    def spots(self, value: Any, schema: Json, path: Steps) -> Iterator[Spot]:
        keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
        for key in keys:
            inner = (schema.get("properties", {}).get(key) or schema.get("items")
                     or schema.get("additionalProperties"))
            spot = Spot((*path, key), value, self.resolve(inner if type(inner) is dict else {}))
            yield spot
            yield from self.spots(spot.value, spot.schema, spot.path)

    def invent(self, path: Steps, schema: Json, depth: int = 0) -> Any:
        """A value of the right type: one that another manifest has there, or any."""
        choose, kind = self.random.choice, schema.get("type")
        if self.seen[field_of(path)] and self.random.random() < 0.5:
            return copy.deepcopy(choose(self.seen[field_of(path)]))
        if "enum" in schema and self.random.random() < 0.8:
            return choose(schema["enum"])
        if schema.get("name", "").endswith("Quantity"):
            return choose(AMOUNTS)
        if kind == "array":
            return [self.invent((*path, n), self.resolve(schema.get("items", {})), depth + 1)
                    for n in range(choose((0, 1, 1, 1, 2)) if depth < DEPTH else 0)]
        if kind == "object":
            return dict(self.invent_member(path, schema, depth)
                        for _ in range(choose((0, 1, 2, 3, 4)) if depth < DEPTH else 0))
        if kind == "boolean":
            return choose((True, False))
        counts = kind == "integer" or ("oneOf" in schema and self.random.random() < 0.5)
        return choose(NUMBERS) if counts else choose(TEXTS)

    def invent_member(self, path: Steps, schema: Json, depth: int = 0) -> tuple[str, Any]:
        fields, values = schema.get("properties"), schema.get("additionalProperties")
        key = self.random.choice(list(fields) if fields else self.random.choice((KEYS, TEXTS)))
        inner = fields[key] if fields else values if isinstance(values, dict) else {}
        return key, self.invent((*path, key), self.resolve(inner), depth + 1)

    def replace(self, spot: Spot) -> None:
        spot.put(self.invent(spot.path, spot.schema))

    def remove(self, spot: Spot) -> None:
        del spot.parent[spot.path[-1]]

    def extend(self, spot: Spot) -> None:
        if isinstance(spot.value, dict):
            key, value = self.invent_member(spot.path, spot.schema)
            if (*spot.path, key) not in FIXED:
                spot.value[key] = value
        elif isinstance(spot.value, list) and spot.value and self.random.random() < 0.5:
            spot.value.append(copy.deepcopy(self.random.choice(spot.value)))
        elif isinstance(spot.value, list):
            items = self.resolve(spot.schema.get("items", {}))
            spot.value.append(self.invent((*spot.path, 0), items))

    def nudge(self, spot: Spot) -> None:
        value = spot.value
        if isinstance(value, bool):
            spot.put(not value)
        elif isinstance(value, int):
            spot.put(self.random.choice((value + 1, value - 1, -value, value * 10, str(value))))
        elif isinstance(value, str):
            spot.put(self.random.choice((value.upper(), value.lower(), value[:-1], value[1:],
                                         *(value + end for end in " .-/1"), f"/{value}")))

    def mistype(self, spot: Spot) -> None:
        spot.put(copy.deepcopy(self.random.choice(MISFITS)))

    def misspell(self, spot: Spot) -> None:
        if isinstance(key := spot.path[-1], str):
            spot.parent[self.random.choice((key.upper(), key[:-1], f"{key}/"))] = spot.value
            self.remove(spot)

    def edit(self, manifest: Json, keeps_name: bool) -> str:
        """Changes `manifest` in one place, and says where and how."""
        edits: list[Callable[[Spot], None]] = [
            self.replace, self.extend, self.remove, self.nudge, self.mistype, self.misspell]
        [edit] = self.random.choices(edits, (6, 9, 4, 3, 1, 1))
        fixed = FIXED | ({("metadata", "name")} if keeps_name else set())
        spots = self.spots_of(manifest)
        if edit == self.extend:  # by the number of fields that could be added
            weights = [max(2, len(spot.schema.get("properties", ())))
                       if isinstance(spot.value, (dict, list)) else 0 for spot in spots]
        else:
            weights = [spot.path not in fixed for spot in spots]
        if not any(weights):
            return ""
        [spot] = self.random.choices(spots, weights)
        edit(spot)
        return f"{edit.__name__} {'.'.join(map(str, spot.path))}"

    def is_decidable(self, manifest: Json) -> bool:
        """A dry run admits node ports outside the range, which a real request does not. And a
        manifest without a name, which kubectl does not send."""
        if not manifest["metadata"].get("name"):
            return False
        return manifest["kind"] != "Service" or all(
            not spot.value or spot.value in NODE_PORTS for spot in self.spots_of(manifest)
            if spot.field in ("nodePort", "healthCheckNodePort") and type(spot.value) is int)

    def mutate(self, original: Json, keeps_name: bool) -> tuple[Json, str]:
        """A manifest that differs from `original` in one place, or now and then in two."""
        while True:
            mutant = copy.deepcopy(original)
            edits = [self.edit(mutant, keeps_name) for _ in range(self.random.choice((1, 1, 1, 2)))]
            renamed = mutant["metadata"].get("name") != original["metadata"]["name"]
            if mutant != original and not (keeps_name and renamed) and self.is_decidable(mutant):
                return mutant, ", ".join(edits)
