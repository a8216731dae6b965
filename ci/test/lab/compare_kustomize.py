"""Compares `preadmit render` with `kustomize build`, as data, on every kustomization in a tree.

A kustomization that refers to anything remote is never given to kustomize. The exit status is 1
where preadmit prints other objects than kustomize, or refuses what kustomize builds.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Iterator, Optional

import yaml

FILE_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")
TREE_FIELDS = ("resources", "bases", "components", "generators", "transformers", "validators")
FILE_FIELDS = ("crds", "configurations", "patchesstrategicmerge", "path", "paths", "files",
               "envs", "env", "targetfilepath")
REMOTE = re.compile(r"://|^git::|^[\w.-]+@|^github\.com[/:]", re.IGNORECASE)
FAULTS = ("differs", "refused")


class Loader(yaml.CSafeLoader):
    """Reads scalars as Kubernetes does: no dates, no base 60, and a bare `=` is text."""


def construct_scalar(loader: Loader, node: yaml.ScalarNode) -> Any:
    if ":" in node.value or node.tag.endswith(("timestamp", "value")):
        return node.value
    is_integer = node.tag.endswith("int")
    return loader.construct_yaml_int(node) if is_integer else loader.construct_yaml_float(node)


Loader.yaml_constructors = Loader.yaml_constructors | {
    f"tag:yaml.org,2002:{tag}": construct_scalar for tag in ("timestamp", "value", "int", "float")}


def documents(text: bytes) -> list[Any]:
    return [document for document in yaml.load_all(text, Loader) if document is not None]


def kustomization_in(folder: Path) -> Optional[Path]:
    return next((folder / name for name in FILE_NAMES if (folder / name).is_file()), None)


def references(value: Any, field: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from references(member, str(key).lower())
    elif isinstance(value, list):
        for item in value:
            yield from references(item, field)
    elif isinstance(value, str) and field in TREE_FIELDS + FILE_FIELDS:
        yield field, value


def may_be_remote(text: bytes, folder: Path, seen: set[Path], in_plugin: bool = False) -> bool:
    """Whether a kustomization, or the configuration of a plugin, leads to a URL."""
    try:
        found = list(references(documents(text)))
    except yaml.YAMLError:
        return b"://" in text or b"github.com" in text or b"@" in text
    for field, name in found:
        is_plugin = in_plugin or field in ("generators", "transformers", "validators")
        if "\n" in name:
            if is_plugin and may_be_remote(name.encode(), folder, seen, True):
                return True
        elif REMOTE.search(name):
            return True
        elif field in TREE_FIELDS and (path := (folder / name).resolve()) not in seen:
            seen.add(path)
            inner = kustomization_in(path) or (path if is_plugin and path.is_file() else None)
            if inner and may_be_remote(inner.read_bytes(), inner.parent, seen, is_plugin):
                return True
    return False


def kustomize_build(program: str, folder: Path, cache: Optional[Path]) -> Optional[bytes]:
    """None where it fails."""
    stored = cache / hashlib.sha256(bytes(folder)).hexdigest() if cache else None
    if stored and stored.exists():
        status, _, output = stored.read_bytes().partition(b"\n")
        return output if status == b"0" else None
    run = subprocess.run([program, "build", "--load-restrictor", "LoadRestrictionsNone", folder],
                         capture_output=True)
    if stored:
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_bytes(b"%d\n%s" % (run.returncode, run.stdout))
    return None if run.returncode else run.stdout


def first_difference(wanted: Any, got: Any, path: str = "") -> Optional[str]:
    if isinstance(wanted, dict) and isinstance(got, dict):
        pairs = [(key, wanted.get(key, ...), got.get(key, ...)) for key in {**wanted, **got}]
    elif isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        pairs = [(index, *pair) for index, pair in enumerate(zip(wanted, got))]
    elif wanted == got and isinstance(wanted, bool) == isinstance(got, bool):
        return None
    else:
        shown = [json.dumps(value, default=lambda _: "(absent)")[:200] for value in (wanted, got)]
        return f"{path or '/'}: kustomize has {shown[0]}, preadmit {shown[1]}"
    differences = (first_difference(a, b, f"{path}/{key}") for key, a, b in pairs)
    return next(filter(None, differences), None)


def judge(options: argparse.Namespace, tree: Path, file: Path) -> tuple[str, str]:
    """The outcome for one kustomization, and what there is to say about it."""
    remote = may_be_remote(file.read_bytes(), file.parent, set())
    wanted = None if remote else kustomize_build(options.kustomize, file.parent, options.cache)
    run = subprocess.run([options.preadmit, "render", file.parent.relative_to(tree)], cwd=tree,
                         capture_output=True)
    said = run.stderr.decode(errors="replace").strip().partition("\n")[0]
    if run.returncode not in (0, 1, 2):
        return "refused", f"exit status {run.returncode}"
    if wanted is None:
        return "lenient" if run.stdout.strip() else "remote" if remote else "both fail", said
    if wanted.strip() and not run.stdout.strip():
        return "refused" if run.returncode else "skipped", said
    difference = first_difference(documents(wanted), documents(run.stdout))
    return ("differs", difference) if difference else ("equal", "")


def kustomizations(tree: Path) -> Iterator[Path]:
    for folder, children, _ in os.walk(tree):
        children[:] = sorted(child for child in children if child != ".git")
        file = kustomization_in(Path(folder))
        if file and not re.search(rb"^kind: *[\"']?Component", file.read_bytes(), re.MULTILINE):
            yield file


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preadmit", type=lambda path: Path(path).resolve())
    parser.add_argument("trees", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--kustomize", default="kustomize")
    parser.add_argument("--cache", type=Path, help="keeps kustomize's output for unchanged trees")
    parser.add_argument("--verbose", action="store_true", help="also list what neither builds")
    options = parser.parse_args()
    faults = 0
    for tree in options.trees:
        outcomes: Counter[str] = Counter()
        for file in kustomizations(tree):
            outcome, remark = judge(options, tree, file)
            outcomes[outcome] += 1
            if outcome in (*FAULTS, "skipped", "lenient") or options.verbose and outcome != "equal":
                print(f"{outcome}: {file.parent.relative_to(tree)}: {remark}", flush=True)
        print(f"{tree.name}:", ", ".join(f"{n} {name}" for name, n in outcomes.most_common()))
        faults += sum(outcomes[fault] for fault in FAULTS)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
