"""Measures preadmit beside a bare libyaml pass (F), and beside the peers that are on PATH.

  bench.py PREADMIT BUILD [PART...]

Input is generated once, into BUILD/bench. kubeconform also needs $KUBECONFORM_SCHEMAS, a folder
that schemas.py wrote. $KUSTOMIZE_ROOT names a large root of your own for the part `render`. The
part `field` needs $FIELD, a folder of clones; it uses your own cache, and the catalogue $SCHEMAS.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import corpus
import inputs
from measure import Command, Cost, measure_in_turns, show, show_heading

FIELD_COMMITS = 15


class Bench:
    def __init__(self, preadmit: Path, build: Path) -> None:
        self.preadmit, self.build = preadmit, build
        self.cache = build / "bench" / "cache"
        # The input lies inside this project's own repository, which it must not be taken for.
        os.environ["GIT_CEILING_DIRECTORIES"] = str(build / "bench")

    def made(self, name: str, write: Callable[[Path], None]) -> Path:
        folder, draft = self.build / "bench" / name, self.build / "bench" / "draft"
        if not folder.exists():
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            write(draft)
            draft.rename(folder)
        return folder

    def tree(self, objects: int) -> Path:
        return self.made(f"tree-{objects}",
                         lambda folder: corpus.write_tree(corpus.World(objects), folder))

    def repository(self, commits: int) -> Path:
        return self.made(f"repository-{commits}",
                         lambda folder: corpus.write_repo(corpus.World(10_000), commits, folder))

    def beside_kubeconform(self, work: str, path: str,
                           *own: Command) -> tuple[Cost | None, list[Cost]]:
        schemas = os.environ.get("KUBECONFORM_SCHEMAS")
        if not schemas or not shutil.which("kubeconform"):
            return None, measure_in_turns(*own)
        location = f"{os.path.abspath(schemas)}/{{{{.ResourceKind}}}}{{{{.KindSuffix}}}}.json"
        peer, *costs = measure_in_turns(
            Command(own[0].folder, "kubeconform", "-strict", "-skip", "Rollout",
                    "-schema-location", location, path), *own)
        return show(f"kubeconform, {work}", peer), costs

    def check_all(self, objects: int, *paths: object) -> Command:
        return Command(self.tree(objects), self.preadmit, "check", "--all", *paths)

    def floor(self) -> Command:
        return Command(self.tree(10_000), self.build / "floor", ".")

    def show_beside_floor(self, work: str, command: Command) -> None:
        cost, floor = measure_in_turns(command, self.floor())
        show(work, cost, F=floor)

    def check(self) -> None:
        peer, (small, large, floor) = self.beside_kubeconform(
            "10,000 objects", ".", self.check_all(10_000), self.check_all(100_000), self.floor())
        show("F, 10,000 objects", floor)
        show("`check --all`, 10,000 objects", small, F=floor, kubeconform=peer)
        show("`check --all`, 100,000 objects", large, **{"10,000 objects": small})

    def policies(self) -> None:
        policies = self.made("policies", inputs.write_policies)
        plain, governed = measure_in_turns(self.check_all(10_000),
                                           self.check_all(10_000, ".", policies))
        show("`check --all`, 10,000 objects and 50 policies", governed, no_policies=plain)

    def staged(self) -> None:
        folder = self.repository(1)
        file = min(folder.rglob("*-api-*.yaml"))
        subprocess.run(["git", "reset", "--quiet", "--hard"], cwd=folder, check=True)
        file.write_text(file.read_text().replace("image: example/", "image: example/next-"))
        subprocess.run(["git", "add", str(file)], cwd=folder, check=True)
        config = self.build / "bench" / "config.yaml"
        config.write_text("clusters: [{name: prod, paths: [teams]}]\n")
        ways: dict[str, tuple[Path, list[object]]] = {
            "warm cache": (self.cache, []),
            "warm cache, cluster in the config": (self.cache, ["--config", config]),
            "no cache": (Path(os.devnull), [])}
        peer, costs = self.beside_kubeconform(
            "that one file", str(file),
            *(Command(folder, self.preadmit, "check", "--staged", *flags, cache=cache)
              for cache, flags in ways.values()))
        for work, cost in zip(ways, costs):
            show(f"`check --staged`, one file, {work}", cost, kubeconform=peer)

    def audit(self) -> None:
        for commits in (1000, 10_000):
            self.show_beside_floor(
                f"`audit`, {commits:,} commits",
                Command(self.repository(commits), self.preadmit, "audit", cache=self.cache))

    def field(self) -> None:
        """The first run of each commit warms the cache, so that helm is not run again."""
        flags = ["--schemas", os.environ["SCHEMAS"]] if "SCHEMAS" in os.environ else []
        for clone in sorted(Path(os.environ["FIELD"]).iterdir()) if "FIELD" in os.environ else []:
            commits = subprocess.check_output(
                ["git", "rev-list", "--first-parent", f"-{FIELD_COMMITS}", "HEAD", "--", "*.yaml"],
                cwd=clone, text=True).split()
            checks = (Command(clone, self.preadmit, "--head", commit, "--fail-on", "never", *flags)
                      for commit in commits)
            floor, *costs = measure_in_turns(self.floor(), *checks, most_runs=7)
            costs.sort(key=lambda cost: cost.cpu)
            show(f"{clone.name}, the median commit", costs[len(costs) // 2], F=floor)
            show(f"{clone.name}, the slowest of {len(costs)}", costs[-1], F=floor)

    def render(self) -> None:
        root = os.environ.get("KUSTOMIZE_ROOT")
        if root and shutil.which("kustomize"):
            peer, own = measure_in_turns(Command(Path(root), "kustomize", "build", "."),
                                         Command(Path(root), self.preadmit, "render", "."))
            show("kustomize, a real root", peer)
            show("`render`, that root", own, kustomize=peer)

    def shapes(self) -> None:
        for work, workloads, replicas in (("2,000,000,000 replicas", 1, 2_000_000_000),
                                          ("10,000 workloads in one namespace", 10_000, 2)):
            folder = self.made(f"release-{workloads}",
                               lambda folder: inputs.write_release(folder, workloads, replicas))
            self.show_beside_floor(f"a release of {work}",
                                   Command(folder, self.preadmit, "--old", "old.yaml", "new.yaml"))
        folder = self.made("overlays", lambda folder: inputs.write_overlays(folder, 10_000))
        self.show_beside_floor("`check --all`, 10,000 overlays on one base",
                               Command(folder, self.preadmit, "check", "--all"))


PARTS = (Bench.check, Bench.policies, Bench.staged, Bench.audit, Bench.field, Bench.render,
         Bench.shapes)


def main(preadmit: str, build: str, *names: str) -> None:
    parts = {part.__name__: part for part in PARTS}
    if not set(names) <= parts.keys():
        sys.exit(f"the parts are: {', '.join(parts)}")
    bench = Bench(Path(preadmit).resolve(), Path(build).resolve())
    show_heading()
    for name in names or parts:
        parts[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
