"""The work tree, the index and commits, in every shape of repository that git makes."""

import os
import shutil

import pytest
from conftest import BINARY, Folder, Repository
from manifests import actions, config_map, deployment, errors, pod_quota, rules
from test_read_files import WIDGET, widget_crd

ALLOW_EXTENSIONS = ["config", "core.repositoryFormatVersion", "1"]


@pytest.fixture(autouse=True)
def known_leak(monkeypatch, tmp_path_factory):
    """libgit2 1.5 leaks PCRE2's match data when it opens a repository that may have extensions."""
    suppressions = tmp_path_factory.mktemp("leaks") / "known"
    suppressions.write_text("leak:libpcre2-8.so\n")
    monkeypatch.setenv("LSAN_OPTIONS", f"suppressions={suppressions}:print_suppressions=0")


def clone(repo, *options, name="clone"):
    copy = Repository.__new__(Repository)
    Folder.__init__(copy, repo.path.parent / name)
    repo.git("clone", "--quiet", *options, f"file://{repo.path}", copy.path)
    return copy


def refusal(folder, *args, **how):
    result = folder.run(*args, **how)
    assert result.status == 2, result.out
    return result.err


@pytest.fixture
def grown(repo):
    """Three commits: a and b, a edited, c added."""
    repo.commit({"apps/a.yaml": config_map("a"), "more/b.yaml": config_map("b")})
    repo.commit({"apps/a.yaml": config_map("a", "2")})
    repo.commit({"apps/c.yaml": config_map("c")})
    return repo


def test_each_state_is_compared_with_its_own_base(grown):
    grown.write({"staged.yaml": config_map("staged")}).git("add", ".")
    grown.write({"untracked.yaml": config_map("untracked"), "more/b.yaml": None,
                 ".gitignore": "out/\n*.gen.yaml\n", "out/x.yaml": config_map("x"),
                 "y.gen.yaml": config_map("y")})
    assert actions(grown.check()) == ["create staged", "create untracked", "delete b"]
    assert actions(grown.check("--staged")) == ["create staged"]
    assert actions(grown.check("--head", "HEAD~1")) == ["update a"]
    assert actions(grown.check("--head", "HEAD~2")) == ["create a", "create b"]
    assert actions(grown.check("--all", "--head", "HEAD", "apps")) == ["create a", "create c"]
    assert "create x" not in actions(grown.check("--all"))
    assert actions(grown.check("out/x.yaml")) == ["create x"]


def test_base_means_the_merge_base(grown):
    grown.git("checkout", "--quiet", "-b", "topic", "HEAD~1")
    grown.commit({"d.yaml": config_map("d")})
    assert actions(grown.check("--base", "main")) == ["create d"]
    assert "unknown revision mian" in refusal(grown, "--base", "mian")


def test_an_edit_that_keeps_size_and_time_is_seen(grown):
    before = os.stat(grown.path / "more/b.yaml")
    grown.write({"more/b.yaml": config_map("b", "2")})
    os.utime(grown.path / "more/b.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert actions(grown.check()) == ["update b"]


def test_a_moved_file_is_no_change(grown):
    grown.git("mv", "apps", "services")
    assert actions(grown.check("--staged")) == []


def test_a_clean_checkout_says_that_nothing_was_compared(grown):
    result = grown.run()
    assert result.status == 0
    assert "--base" in result.out + result.err and "--all" in result.out + result.err


def test_old_faults_do_not_block_other_commits(repo):
    repo.commit({"bad.yaml": deployment("bad", -1), "broken.yaml": "kind: [\n"})
    assert rules(repo.write({"a.yaml": config_map("a")}).check()) == []


def test_standard_input_has_no_old_state(grown):
    assert actions(grown.check("-", stdin=config_map("a", "3"))) == ["create a"]


def test_a_path_narrows_the_report_and_the_rest_is_context(repo):
    repo.commit({"apps/web.yaml": deployment("web"), "policy/quota.yaml": pod_quota(2),
                 "gone.yaml": config_map("gone")})
    repo.write({"apps/web.yaml": deployment("web", 3), "a.yaml": config_map("a"),
                "gone.yaml": None})
    for report in repo.check("apps/web.yaml"), repo.check(cwd="apps"):
        assert actions(report) == ["update web"]
        assert errors(report)[0]["location"]["file"] == "apps/web.yaml"
    assert actions(repo.check("gone.yaml")) == ["delete gone"]
    assert "does not exist" in refusal(repo, "never.yaml")


def test_a_path_finds_its_own_repository(grown, folder):
    grown.write({"apps/a.yaml": config_map("a", "3")})
    assert actions(folder.check(grown.path / "apps")) == ["update a"]


def test_an_unborn_branch_has_no_old_state(repo):
    repo.write({"a.yaml": config_map("a")}).git("add", ".")
    assert actions(repo.check("--staged")) == actions(repo.check()) == ["create a"]
    assert "no commit yet" in refusal(repo, "audit")


def test_git_flags_need_a_repository(folder):
    for flags in ["--staged"], ["--head", "HEAD"], ["--base", "main"]:
        assert f"{flags[0]} needs a git repository" in refusal(folder, *flags)


def test_a_shallow_clone_works_as_far_as_it_reaches(grown):
    two = clone(grown, "--depth=2")
    two.git("worktree", "add", "--quiet", "../linked")
    for place in two, Folder(two.path.parent / "linked"):
        assert actions(place.check("--base", "HEAD~1")) == ["create c"]
        assert [actions(report) for report in place.audit()] == [["create c"]]
        assert "fetch-depth" in refusal(place, "--head", "HEAD~1")


def test_a_shallow_clone_without_the_merge_base_names_the_fix(grown):
    grown.git("checkout", "--quiet", "-b", "topic", "HEAD~1")
    grown.commit({"d.yaml": config_map("d")})
    shallow = clone(grown, "--depth=1", "--no-single-branch")
    assert "git fetch --unshallow" in refusal(shallow, "--base", "origin/main")


@pytest.mark.parametrize("kind", ["blob:none", "tree:0"])
def test_what_a_partial_clone_lacks_is_no_deletion(grown, kind):
    grown.git("config", "uploadpack.allowFilter", "true")
    partial = clone(grown, f"--filter={kind}")
    assert actions(partial.write({"d.yaml": config_map("d")}).check()) == ["create d"]
    assert "partial clone" in refusal(partial, "--head", "HEAD~1")
    assert "partial clone" in refusal(partial, "audit")


def test_a_bare_repository_needs_a_commit(grown):
    bare = clone(grown, "--bare")
    assert actions(bare.check("--head", "main")) == ["create c"]
    assert len(bare.audit()) == 3
    for flags in [], ["--staged"], ["--all"], ["clusters"]:
        assert "--head" in refusal(bare, *flags)


def install_hook(path, command):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{command}\n")
    path.chmod(0o755)


@pytest.mark.parametrize("how", [["--all"], ["apps/a.yaml"], []])
@pytest.mark.parametrize("linked", [False, True])
def test_a_hook_sees_the_index_of_its_commit(grown, how, linked):
    seen = grown.path.parent / "seen.json"
    install_hook(grown.path / ".git/hooks/pre-commit",
                 f"cd more && '{BINARY}' check --staged --format json .. > '{seen}'")
    if linked:
        grown.git("worktree", "add", "--quiet", "../linked")
        grown.path = grown.path.parent / "linked"
    grown.write({"apps/a.yaml": config_map("a", "3")})
    if not how:
        grown.git("add", ".")
    grown.git("commit", "--quiet", "--message", "Edit", *how)
    assert seen.read_text().count('"action"') == 1 and '"update"' in seen.read_text()


def test_a_receiving_hook_sees_the_pushed_commits(grown):
    bare = clone(grown, "--bare")
    install_hook(bare.path / "hooks/pre-receive",
                 f"read old new ref; '{BINARY}' check --base $old --head $new")
    grown.commit({"bad.yaml": deployment("bad", -1)})
    result = grown.call("git", "push", bare.path, "main")
    assert result.status != 0 and "bad.yaml" in result.err


@pytest.mark.parametrize("setup", [
    [["update-index", "--split-index"]],
    [["update-index", "--index-version", "4"]],
    [["config", "feature.manyFiles", "true"], ["config", "index.skipHash", "true"]],
    [["sparse-checkout", "set", "apps"]],
    [["sparse-checkout", "set", "--sparse-index", "apps"]],
    [ALLOW_EXTENSIONS, ["config", "extensions.worktreeConfig", "true"]],
    [ALLOW_EXTENSIONS, ["config", "extensions.partialClone", "origin"]],
    [["gc", "--quiet"], ["commit-graph", "write"], ["multi-pack-index", "write"]],
    [["config", "core.autocrlf", "true"], ["rm", "--quiet", "-r", "."], ["reset", "--hard"]],
])
def test_every_form_of_index_and_repository_reads_the_same(grown, setup):
    for command in setup:
        grown.git(*command)
    grown.write({"apps/a.yaml": config_map("a", "3")}).git("add", "apps")
    grown.write({"apps/c.yaml": config_map("c", "3")})
    assert actions(grown.check("--staged")) == ["update a"]
    assert actions(grown.check()) == ["update a", "update c"]


def test_a_format_that_libgit2_lacks_is_named(folder):
    folder.call("git", "init", "--quiet", "--object-format=sha256")
    folder.write({"a.yaml": config_map("a")})
    assert "SHA-256" in refusal(folder)
    assert actions(folder.check("--all")) == ["create a"]


def test_a_reftable_is_named(grown):
    grown.git(*ALLOW_EXTENSIONS)
    grown.git("config", "extensions.refStorage", "reftable")
    assert "reftable" in refusal(grown)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a directory away")
@pytest.mark.parametrize("everywhere", [False, True])
def test_another_owner_must_be_trusted(grown, everywhere):
    grown.write({"d.yaml": config_map("d")})
    for path in grown.path, grown.path / ".git":
        shutil.chown(path, 4321)
    assert "safe.directory" in refusal(grown)
    Folder(grown.path.parent).call("git", "config", "--global", "--add", "safe.directory",
                                   "*" if everywhere else grown.path)
    assert actions(grown.check()) == ["create d"]


def test_index_rows_that_are_no_manifests(grown):
    inner = Repository(grown.path / "inner")
    inner.commit({"x.yaml": config_map("x")})
    grown.write({"d.yaml": config_map("d")}).git("add", "--intent-to-add", "d.yaml")
    assert actions(grown.check()) == ["create d"]
    (grown.path / "link.yaml").symlink_to("apps/a.yaml")
    grown.git("add", "inner", "link.yaml")
    report = grown.check("--staged")
    assert (actions(report), rules(report)) == ([], [])
    assert actions(grown.check()) == ["create d"]


def test_a_conflict_is_named(grown):
    grown.git("checkout", "--quiet", "-b", "topic", "HEAD~2")
    grown.commit({"apps/a.yaml": config_map("a", "other")})
    assert grown.call("git", "merge", "main").status == 1
    assert "apps/a.yaml has a merge conflict" in refusal(grown, "--staged")
    assert rules(grown.check()) == ["input/syntax"]


def test_audit_takes_first_parents_that_change_a_manifest(grown):
    grown.git("checkout", "--quiet", "-b", "topic", "HEAD~1")
    grown.commit({"d.yaml": config_map("d")})
    grown.commit({"e.yaml": config_map("e")})
    grown.git("checkout", "--quiet", "main")
    grown.commit({"README.md": "Hello"})
    grown.git("merge", "--quiet", "--no-edit", "topic")

    def audited(*args):
        return [actions(report) for report in grown.audit(*args)]

    merged = ["create d", "create e"]
    assert audited() == [["create a", "create b"], ["update a"], ["create c"], merged]
    assert audited("HEAD~3..") == audited("topic..main") == [["create c"], merged]
    assert audited("--", "more") == [["create b"]]


def test_undoing_a_denied_change_is_not_denied(repo):
    for label in "web", "other", "web":
        repo.commit({"web.yaml": deployment("web", label=label)})
    verdicts = [report["changes"][0]["verdict"] for report in repo.audit()]
    assert verdicts == ["admitted", "denied", "admitted"]


def test_a_late_crd_moves_no_object(repo):
    repo.commit({"w.yaml": WIDGET})
    repo.commit({"crd.yaml": widget_crd("Namespaced")})
    repo.commit({"w.yaml": WIDGET + "  labels: {a: b}\n"})
    last = repo.audit()[-1]
    assert actions(last) == ["update w"]
    assert last["changes"][0]["object"]["namespace"] == "default"
