"""Flags, help, exit statuses, colour, and output files that are whole or absent."""

import json
import os
import pty
import resource
import signal
import subprocess
import time

import pytest
import yaml

from conftest import BINARY
from samples import admission_policy, config_map, example, faulty, overlays

COMMANDS = "check audit mutate render clusters snapshot baseline rules explain".split()


@pytest.mark.parametrize("args, said", [
    (["--formt", "json"], "did you mean --format?"),
    (["--format", "xml"], "use one of text, json, sarif"),
    (["--base"], "--base needs a value"),
    (["--base", "--all"], "--base needs a value"),
    (["--staged", "--head", "HEAD"], "give only one"),
    (["--kube-version", "1.21"], "too old"),
    (["--kube-version", "latest"], "such as 1.37"),
    (["--nodes", "-1"], "takes a count"),
    (["-n", "Not A Name"], "lower-case"),
    (["--fail-on", "info"], "error, warning, note or never"),
    (["--report", "sarif"], "FORMAT=FILE"),
    (["--as-group", "admins"], "add --as"),
    (["--since", "2025-01-01"], "check does not take --since"),
    (["audit", "--since", "soon"], "takes a date"),
    (["audit", "main", "apps"], "put -- before paths"),
    (["chekc"], "did you mean check?"),
    (["missing.yaml"], "missing.yaml"),
    (["-o", "no/such/out.json"], "cannot write no/such/out.json"),
    (["-o", "json"], "use --format"),
    (["-o", "a", "--report", "json=a"], "a is named for two reports"),
    (["--config", "none.yaml"], "cannot read none.yaml"),
    (["rules", "quota"], "takes no operand"),
])
def test_a_bad_call_exits_with_2_and_says_why(folder, args, said):
    result = folder.run(*args)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("preadmit: ") and said in result.err


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_that_fits_a_terminal(folder, command):
    result = folder.run(command, "--help")
    assert result.status == 0 and result.out.startswith(f"Usage: preadmit {command} ")
    assert max(map(len, result.out.splitlines())) <= 80
    assert f"\n  {command} " in folder.run("--help").out
    assert f"\\&{command} " in folder.run("manual").out


def test_the_version_is_that_of_the_reports(folder):
    assert folder.run("--version").out == f"preadmit {folder.check()['tool']['version']}\n"


def test_flags_may_be_spelled_in_every_usual_way(folder):
    folder.write({"-odd.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"})
    for args in (["-n", "x", "check"], ["-nx"], ["-n=x"], ["check", "--namespace=x"]):
        report = folder.run(*args, "--format=json", "--", "-odd.yaml").json
        assert report["changes"][0]["object"]["namespace"] == "x"


@pytest.mark.parametrize("level, statuses", [
    ("error", [1, 1, 1, 0]), ("warning", [0, 1, 1, 0]), ("note", [0, 0, 1, 0])])
def test_fail_on_sets_the_exit_status(folder, level, statuses):
    folder.write({"a.yaml": faulty(), ".preadmit.yaml": f"rules: {{'api/*': {level}}}"})
    assert [folder.run("--fail-on", threshold).status
            for threshold in ("error", "warning", "note", "never")] == statuses


def test_a_newer_release_is_predicted_as_the_newest_known(folder):
    report = folder.write({"a.yaml": config_map()}).check("--kube-version", "v1.99.2-eks-1")
    assert any("1.99 behaves as Kubernetes 1.37" in text for text in report["assumptions"])


@pytest.mark.parametrize("flags, verdict", [
    ("", "unknown"), ("--as ann", "denied"), ("--as ann --as-group ops", "admitted")])
def test_a_policy_learns_the_requester_from_the_flags(folder, flags, verdict):
    policy = admission_policy("configmaps", """expression: "'ops' in request.userInfo.groups" """)
    folder.write({"a.yaml": config_map(), "policy.yaml": policy})
    (change,) = folder.check("a.yaml", "--context", "policy.yaml", *flags.split())["changes"]
    assert change["verdict"] == verdict


def on_terminal(folder, env):
    ours, theirs = pty.openpty()
    subprocess.run([BINARY], cwd=folder.path, stdout=theirs, env={**os.environ, **env})
    text = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    return text


def test_colour_is_for_a_terminal_that_wants_it(folder):
    folder.write({"a.yaml": faulty()})
    assert b"\033[" in on_terminal(folder, {"TERM": "xterm"})
    assert b"\033[" not in on_terminal(folder, {"TERM": "xterm", "NO_COLOR": "1"})
    assert "\033[" not in folder.run().out
    assert "\033[" in folder.run("--color", "always").out


def test_output_replaces_a_file_through_its_link_and_keeps_its_mode(folder):
    folder.write({"a.yaml": faulty(), "real.txt": "old"})
    (folder.path / "real.txt").chmod(0o600)
    (folder.path / "link.txt").symlink_to("real.txt")
    result = folder.run("-o", "link.txt", "--report", "json=report.out", "a.yaml")
    assert (result.status, result.out) == (1, "")
    assert folder.read("real.txt") == folder.run("a.yaml").out
    assert (folder.path / "real.txt").stat().st_mode & 0o777 == 0o600
    assert json.loads(folder.read("report.out")) == folder.check("a.yaml")


@pytest.mark.parametrize("link, target, output", [
    ("comment.md", "../outside/keep.txt", "comment.md"),
    ("reports", "../outside", "reports/keep.txt"),
    ("comment.md", "../outside/keep.txt", "mine.md"),
])
@pytest.mark.parametrize("command", ["check", "audit", "rules"])
def test_output_does_not_follow_a_link_that_git_tracks(repo, command, link, target, output):
    repo.write({"../outside/keep.txt": "keep"})
    (repo.path / link).symlink_to(target)
    repo.commit({"a.yaml": faulty()})
    (repo.path / "mine.md").symlink_to("comment.md")
    result = repo.run(command, "-o", output)
    assert result.status == 2 and "a symbolic link that git tracks" in result.err
    assert repo.read("../outside/keep.txt") == "keep"


READ = {"a.yaml": faulty(), "broken.yaml": "kind: [\n", ".preadmit.yaml": "failOn: never\n",
        "k/kustomization.yaml": "configMapGenerator: [{name: a, files: [a.txt]}]\n", "k/a.txt": "a",
        "c/Chart.yaml": "name: c\n", "c/values.yaml": "a: b\n", "c/templates/a.tpl": "{{ a }}"}


@pytest.mark.parametrize("path", READ)
@pytest.mark.parametrize("command", ["check", "check --all", "audit", "render", "clusters"])
def test_output_does_not_replace_a_file_that_is_read(repo, command, path):
    repo.commit(READ)
    result = repo.run(*command.split(), "-o", path)
    assert result.status == 2 and "is also read" in result.err
    assert repo.git("status", "--porcelain") == ""


def test_output_replaces_an_earlier_report_among_the_manifests(repo):
    repo.commit({"a.yaml": faulty()})
    for _ in range(2):
        assert repo.run("--all", "--format", "json", "-o", "report.json").status == 1


def assert_untouched(folder):
    assert folder.read("out.txt") == "old"
    assert sorted(os.listdir(folder.path)) == ["a.yaml", "out.txt"]


@pytest.fixture
def occupied(folder):
    return folder.write({"a.yaml": faulty(), "out.txt": "old"})


def test_a_failed_run_leaves_the_file_as_it_was(occupied):
    assert occupied.run("-o", "out.txt", "missing.yaml").status == 2
    assert_untouched(occupied)


def test_an_input_is_never_written_over(occupied):
    result = occupied.run("mutate", "a.yaml", "-o", "./a.yaml")
    assert result.status == 2 and occupied.read("a.yaml") == faulty()


def test_a_failed_write_leaves_the_file_as_it_was(occupied):
    done = subprocess.run([BINARY, "-o", "out.txt"], cwd=occupied.path, capture_output=True,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)))
    assert done.returncode == 2 and b"cannot write out.txt" in done.stderr
    assert_untouched(occupied)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_the_file_as_it_was(occupied, number):
    with subprocess.Popen([BINARY, "-o", "out.txt", "-"], cwd=occupied.path, stdin=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        while len(os.listdir(occupied.path)) < 3 and process.poll() is None:
            time.sleep(0.005)
        process.send_signal(number)
        assert process.wait() == -number
    assert_untouched(occupied)


def test_a_closed_pipe_is_a_quiet_failure_that_spares_the_other_reports(occupied):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([BINARY, "--report", "json=out.txt"], cwd=occupied.path, stdout=writing,
                          stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"")
    assert json.loads(occupied.read("out.txt"))["summary"]["error"] == 1


def test_a_full_disk_is_named(occupied):
    result = occupied.call("sh", "-c", '"$0" >/dev/full', BINARY)
    assert result.status == 2 and "No space left" in result.err


def test_mutate_prints_the_patched_objects_and_leaves_out_the_denied(repo):
    example(repo).edit("apps/web.yaml", "1.4.0", "1.5.0")
    result = repo.write({"apps/bad.yaml": faulty()}).run("mutate")
    (web,) = yaml.safe_load_all(result.out)
    assert web["spec"]["paused"] is True
    assert result.status == 1 and "api/unknown-field" in result.err


def test_render_prints_the_objects_alone(folder):
    result = folder.write(overlays("prod")).run("render", "prod")
    assert (result.status, result.err) == (0, "")
    assert yaml.safe_load(result.out) == yaml.safe_load(faulty().replace("shop", "prod"))


def test_clusters_lists_roots_and_what_is_not_rendered(repo):
    remote = {"far/kustomization.yaml": "resources: [https://example.com/app.yaml]\n"}
    repo.commit(overlays("prod", "staging") | remote)
    listed = repo.run("clusters", "--format", "json").json
    assert dict(name="prod", applied=True, roots=["prod"], objects=1) in listed["clusters"]
    assert [each["file"] for each in listed["skipped"]] == ["far/kustomization.yaml"]
    assert "not rendered:\n    far/kustomization.yaml: " in repo.run("clusters").out


@pytest.mark.parametrize("words, offered", [
    ("preadmit cl", ["clusters"]),
    ("preadmit --kr", ["--kruise-version"]),
    ("preadmit audit --si", ["--since"]),
    ("preadmit audit --format ", ["text", "json", "sarif"]),
    ("preadmit explain api/unknown-f", ["api/unknown-field"]),
])
def test_bash_completes(folder, words, offered):
    script = """source <(preadmit completion bash); COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _preadmit preadmit "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    path = f"{os.path.dirname(BINARY)}:{os.environ['PATH']}"
    result = folder.call("bash", "-c", script, "bash", *words.split(" "), env={"PATH": path})
    assert result.out.split() == offered
