"""Lays a case out in a temporary folder, apart from the settings and the cache of the user."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath

from casefile import Json

TIMEOUT_SECONDS = 20
STATES: dict[str, list[str]] = {"before": ["--old"], "live": ["--live"], "after": []}
GIT = ["git", "-c", "user.name=case", "-c", "user.email=case@example.com"]


@dataclass
class Workspace:
    """A case's files. Its cache and its home are empty, and lie beside them."""

    top: Path

    @property
    def folder(self) -> Path:
        return self.top / "work"

    def call(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        # Within a git hook, GIT_DIR would lead the case's commits into the user's repository.
        env = {name: value for name, value in os.environ.items()
               if not name.startswith(("GIT_", "PRE_COMMIT", "XDG_"))}
        env |= {"HOME": str(self.top / "home"), "PREADMIT_CACHE": str(self.top / "cache"),
                "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": str(self.top)}
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True,
                              timeout=TIMEOUT_SECONDS)

    def git(self, *args: str) -> None:
        self.call(*GIT, *args).check_returncode()

    def write(self, files: dict[str, str | None]) -> None:
        for name, text in files.items():
            file = self.folder / name
            if text is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text)


def needs_helm(case: Json) -> bool:
    names = (name for files in (*case.get("commits", []), case.get("edit", {})) for name in files)
    return ("--no-helm" not in case.get("args", [])
            and any(PurePath(name).name == "Chart.yaml" for name in names))


def lay_out_states(case: Json, workspace: Workspace) -> list[str]:
    arguments = [] if "--kube-version" in case.get("args", []) else ["--kube-version", "1.34"]
    for state, flag in STATES.items():
        if state in case or state == "after":
            workspace.write({f"{state}.yaml": case.get(state) or ""})
            arguments += [*flag, f"{state}.yaml"]
    return arguments


def lay_out_repository(case: Json, workspace: Workspace) -> list[str]:
    workspace.git("init", "--quiet", "--template=", "--initial-branch=main")
    for files in case["commits"]:
        workspace.write(files)
        workspace.git("add", "--all")
        workspace.git("commit", "--quiet", "--allow-empty", "--message", "change")
    workspace.write(case.get("edit", {}))
    if "live" not in case:
        return []
    workspace.write({"../live.yaml": case["live"]})
    return ["--live", "../live.yaml"]


@contextmanager
def laid_out(case: Json) -> Iterator[tuple[Workspace, list[str]]]:
    """The case's workspace, and the arguments that make preadmit report on it."""
    with tempfile.TemporaryDirectory() as top:
        workspace = Workspace(Path(top))
        workspace.folder.mkdir()
        inputs = (lay_out_repository if "commits" in case else lay_out_states)(case, workspace)
        yield workspace, [case.get("command", "check"), "--format", "json",
                          *map(str, case.get("args", [])), *inputs]
