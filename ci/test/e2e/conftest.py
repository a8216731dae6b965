"""Fixtures that run the binary named by $PREADMIT, apart from the user's git and terminal."""

import json
import os
import shlex
import shutil
import subprocess
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
BINARY = os.path.abspath(os.environ.get("PREADMIT", ROOT / "build/preadmit"))
LIBRARY = Path(BINARY).with_name("libpreadmit.so")

needs_helm = pytest.mark.skipif(not shutil.which("helm"), reason="helm is not on PATH")


def compile_c(*arguments):
    """With the compiler and flags that make was given, as a sanitized library needs."""
    subprocess.run([*shlex.split(os.environ.get("CC", "cc")),
                    *shlex.split(os.environ.get("CFLAGS", "")), *map(str, arguments)], check=True)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status in (0, 1), self.err
        return json.loads(self.out)


class Folder:
    """A directory to write files to and run the binary in."""

    def __init__(self, path):
        self.path = Path(path)
        self.path.mkdir(parents=True, exist_ok=True)

    def write(self, files):
        """`files` maps paths to texts, which are dedented, or to bytes; None deletes."""
        for name, content in files.items():
            file = self.path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                file.unlink()
            elif isinstance(content, bytes):
                file.write_bytes(content)
            else:
                file.write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return self

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        (self.path / name).write_text(text.replace(old, new), encoding="utf-8")

    def call(self, *command, stdin="", env=None, cwd="."):
        done = subprocess.run([str(word) for word in command], cwd=self.path / cwd, input=stdin,
                              env={**os.environ, **(env or {})}, capture_output=True,
                              encoding="utf-8", timeout=120)
        return Result(done.returncode, done.stdout, done.stderr)

    def run(self, *args, **how):
        """Runs preadmit. `how`: stdin, env, and cwd below this folder."""
        result = self.call(BINARY, *args, **how)
        assert result.status in (0, 1, 2) and "Sanitizer" not in result.err, result.err
        return result

    def check(self, *args, **how):
        """The JSON report of `preadmit check`."""
        return self.run("check", "--format", "json", *args, **how).json

    def audit(self, *args, **how):
        """The JSON reports of `preadmit audit`."""
        result = self.run("audit", "--format", "json", *args, **how)
        assert result.status in (0, 1), result.err
        return [json.loads(line) for line in result.out.splitlines()]


class Repository(Folder):
    """A folder after `git init`, on the unborn branch main."""

    def __init__(self, path):
        super().__init__(path)
        self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *args, **how):
        result = self.call("git", *args, **how)
        assert result.status == 0, result.err
        return result.out.strip()

    def commit(self, files=None, message="Change", date="2025-01-01T12:00:00Z"):
        """Writes `files`, commits everything, and returns the commit's id."""
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", message,
                 env={"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date})
        return self.git("rev-parse", "HEAD")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    for name in list(os.environ):
        if name.startswith(("GIT_", "PRE_COMMIT", "XDG_", "KUBE", "HELM_", "PREADMIT_",
                            "NO_COLOR")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("PREADMIT_ALLOW_HOSTS", "127.0.0.1")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path_factory.getbasetemp()))
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")


@pytest.fixture
def folder(tmp_path):
    """An empty directory outside git."""
    return Folder(tmp_path / "folder")


@pytest.fixture
def repo(tmp_path):
    """An empty git repository."""
    return Repository(tmp_path / "repo")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """A function that puts a script first on PATH under a program's name, and gives its path."""
    def install(name, script):
        program = tmp_path / "bin" / name
        program.parent.mkdir(exist_ok=True)
        program.write_text(script)
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{program.parent}:{os.environ['PATH']}")
        return program
    return install
