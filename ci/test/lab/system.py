"""What a file of systems/ gives to play.py, as its `SYSTEM`."""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import casefile
from casefile import Json
from plane import CONTROLLERS, Plane
from player import Player

Choices = dict[str, list[Any]]


@dataclass
class System:
    release: str  # as a case's `source` names it, such as "Kyverno v1.19.0"
    # Starts the programs, and returns when they serve. It is given the manifests of `--crds`.
    start: Callable[[Plane, list[Json]], None]
    player: type[Player]
    # A case without `expect`. Many share a plane, so the word `shop` must be in the name of each
    # namespace and cluster-scoped object, and nothing may act beyond those.
    random_case: Callable[[random.Random], Json]
    controllers: str = CONTROLLERS  # Kubernetes' own
    scheduler: bool = False
    flags: tuple[str, ...] = ()  # further ones for the API server


def as_state(manifests: list[Json]) -> str:
    """The text of a case's `before` or `after`."""
    return "---\n".join(casefile.dump(manifest) for manifest in manifests)


def given(**members: object) -> Json:
    return {name: value for name, value in members.items() if value is not None}


def manifest(kind: str, name: str, namespace: str = "shop", labels: Json | None = None,
             **members: object) -> Json:
    """`kind` is such as "apps/v1/Deployment"."""
    api_version, _, kind = kind.rpartition("/")
    metadata = {"name": name, "namespace": namespace, "labels": labels}
    return {"apiVersion": api_version, "kind": kind,
            "metadata": {key: value for key, value in metadata.items() if value}, **members}


def random_states(chance: random.Random, choices: Choices, editable: list[str],
                  render: Callable[[Json], object], start: Json) -> tuple[Json, Json]:
    """Two states, each a pick from every list of `choices`, that differ in one to three picks."""
    old = {key: chance.choice(values) for key, values in choices.items()} | start
    new = old
    for _ in range(chance.choice([1, 1, 2, 2, 3])):
        last = new
        while render(new) in (render(last), render(old)):
            key = chance.choice(editable)
            new = last | {key: chance.choice(choices[key])}
    return old, new


def describe(old: Json, new: Json) -> str:
    return "; ".join(f"{key}: {old[key]} -> {new[key]}" for key in old if old[key] != new[key])


def random_change(chance: random.Random, choices: Choices, editable: list[str],
                  render: Callable[[Json], list[Json]], start: Json | None = None) -> Json:
    """A case whose manifests `render` makes of two `random_states`."""
    old, new = random_states(chance, choices, editable, render, start or {})
    return {"about": describe(old, new), "args": ["--complete"],
            "before": as_state(render(old)), "after": as_state(render(new))}


def read_manifests(places: list[str]) -> list[Json]:
    for place in places:
        if not Path(place).exists():
            sys.exit(f"{place}: no such file or folder")
    return [doc for path in casefile.find(places) for doc in casefile.read_all(path)
            if isinstance(doc, dict) and "kind" in doc]


def install_definitions(plane: Plane, manifests: list[Json]) -> None:
    definitions = [each for each in manifests
                   if each["kind"] == "CustomResourceDefinition" and "names" in each["spec"]]
    if not definitions:
        sys.exit("--crds holds no CustomResourceDefinition")
    for definition in definitions:
        reply = plane.create(json.loads(json.dumps(definition, default=str)))
        if reply.status not in (201, 409):
            sys.exit(f"{casefile.identity(definition)} is refused: {reply.body.decode()}")
    plane.wait_until("the CRDs are served", lambda: all(
        plane.resource(f"{each['spec']['group']}/{version['name']}", each["spec"]["names"]["kind"])
        for each in definitions for version in each["spec"]["versions"] if version["served"]))
