"""A marker in any source of a Secret reaches no report, however the file is broken."""

import base64
import json
import random
import re
import shutil

import pytest

FORMATS = ["text", "json", "sarif", "markdown", "github", "gitlab"]
BREAKAGES = 24
MARKER = "zqxjkvwmarkerpw"
# Base64 of the marker's middle, at each of the three offsets that it can have in a longer value.
SPELLINGS = [MARKER] + [base64.b64encode(MARKER[i:i + 12].encode()).decode() for i in range(3)]
ENCODED = base64.b64encode(MARKER.encode()).decode()


def indented(text, first, rest):
    return first + text.rstrip("\n").replace("\n", "\n" + rest) + "\n"


HEAD = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n  namespace: shop\n"
VALUES = f"""stringData:
  password: {MARKER}
  quoted: "{MARKER}!"
  key: |
    {MARKER}
    {MARKER}
"""
SECRET = HEAD + VALUES
MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: web\ndata:\n  mode: strict\n"
TARGET = {"s.yaml": f"{HEAD}data:\n  password: YQ==\n"}
OPERATIONS = f"""- op: add
  value: {MARKER}
  path: /data/password
- {{op: replace, path: "/stringData/other", value: {MARKER}}}
"""
PATCHES = "resources:\n- s.yaml\npatches:\n- target:\n    kind: Secret\n"
GENERATOR = "namespace: shop\nsecretGenerator:\n- name: db\n"
REPLACEMENT = f"""sourceValue: {MARKER}
targets:
- select:
    kind: Secret
  fieldPaths:
  - data.password
"""
FLUX = """apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: app
  namespace: flux-system
spec:
  path: ./app
  sourceRef: {kind: GitRepository, name: flux-system}
"""
CHART = {"c/Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n",
         "c/templates/s.yaml": HEAD + "stringData:\n  password: {{ .Values.db.password }}\n"}

# The first file of each is the one that gets broken.
SOURCES = {
    "data": {"a.yaml": f"{HEAD}data:\n  password: {ENCODED}\n  plain: {MARKER}\ntype: Opaque\n"},
    "stringData": {"a.yaml": f"{MAP}---\n{SECRET}---\n{MAP.replace('web', 'other')}"},
    "the kind last": {"a.yaml": f"{MAP}---\n{VALUES}metadata: {{name: db}}\napiVersion: v1\n"
                                "kind: Secret\n"},
    "flow style": {"a.yaml": f"{HEAD}stringData: {{a: {MARKER},\n  b: '{MARKER}'}}\n"},
    "a List": {"a.yaml": "apiVersion: v1\nkind: List\nitems:\n" + "".join(
        indented(item, "- ", "  ") for item in (MAP, SECRET, MAP.replace("web", "other")))},
    "JSON": {"a.json": json.dumps({"apiVersion": "v1", "data": {"a": ENCODED, "b": MARKER},
                                   "kind": "Secret", "metadata": {"name": "db"}}, indent=2)},
    "literals": {"kustomization.yaml": f"{GENERATOR}  literals:\n  - password={MARKER}\n"
                                       f"  - 'token={MARKER}'\nnamePrefix: a-\n"},
    "a generator plugin": {
        "g.yaml": "apiVersion: builtin\nkind: SecretGenerator\nmetadata:\n  name: db\n"
                  f"literals:\n- password={MARKER}\n",
        "kustomization.yaml": "generators: [g.yaml]\n"},
    "files": {"config.yaml": f"kind: Pool\ndatabase:\n  password: {MARKER}\n",
              "kustomization.yaml": f"{GENERATOR}  files: [config.yaml]\n"
                                    "  type: kubernetes.io/tls\n"},
    "envs": {"db.env": f"PASSWORD={MARKER}\nKEY=first\n{MARKER}+rest/of/it==\n",
             "kustomization.yaml": f"{GENERATOR}  envs: [db.env]\n"},
    "a strategic patch": {"p.yaml": SECRET, **TARGET,
                          "kustomization.yaml": f"{PATCHES}  path: p.yaml\n"},
    "an inline strategic patch": {
        "kustomization.yaml": f"{PATCHES}  patch: |\n{indented(SECRET, '    ', '    ')}", **TARGET},
    "a JSON patch": {"p.yaml": OPERATIONS, **TARGET,
                     "kustomization.yaml": f"{PATCHES}  path: p.yaml\n"},
    "an inline JSON patch": {
        "kustomization.yaml": f"{PATCHES}  patch: |\n{indented(OPERATIONS, '    ', '    ')}",
        **TARGET},
    "a replacement": {
        "r.yaml": REPLACEMENT, **TARGET,
        "kustomization.yaml": "resources: [s.yaml]\nreplacements: [{path: r.yaml}]\n"},
    "an inline replacement": {"kustomization.yaml": "resources: [s.yaml]\nreplacements:\n"
                                                    + indented(REPLACEMENT, "- ", "  "), **TARGET},
    "a Flux substitution": {
        "clusters/prod/app.yaml": f"{FLUX}  postBuild:\n    substitute:\n      pw: {MARKER}\n"
                                  "  prune: true\n",
        "app/s.yaml": HEAD + "data:\n  password: ${pw}\n"},
    "a Flux patch": {
        "clusters/prod/app.yaml": f"{FLUX}  patches:\n  - target: {{kind: Secret}}\n    patch: |\n"
                                  + indented(OPERATIONS, " " * 6, " " * 6),
        "app/s.yaml": TARGET["s.yaml"]},
    "a Template": {"a.yaml": "apiVersion: template.openshift.io/v1\nkind: Template\n"
                             "metadata:\n  name: t\nobjects:\n"
                             + indented(SECRET + "data:\n  a: ${PW}\n", "- ", "  ")
                             + f"parameters:\n- name: PW\n  value: {MARKER}\n"},
    "--live": {"live/a.yaml": SECRET + "immutable: true\n", **TARGET},
    "a HelmRelease": {"a.yaml": "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\n"
                                f"spec:\n  values:\n    password: {MARKER}\n"
                                "metadata: {name: Bad}\n"},
    "chart values": {"c/values.yaml": f"kind: Pool\ndb:\n  password: '*{MARKER}'\n", **CHART},
}


def broken(text, chance):
    """One slip of the kinds that people make."""
    lines = text.splitlines()
    at = chance.randrange(len(lines))
    line = lines[at]
    # Never inside the marker, whose parts would not be found.
    column = chance.choice([i for i in range(len(line) + 1) if not any(
        0 < i - line.find(word) < len(word) for word in (MARKER, ENCODED) if word in line)])
    lines[at:at + 1] = chance.choice([
        [], [line, line], ["---", line], [line, "bogus: 1"], [" " + line], ["  " + line],
        [line[2:] if line.startswith("  ") else "\t" + line], [line[:column]],
        [line[:column], line[column:]], [line.replace(": ", ":", 1)], [line.replace(":", "", 1)],
        [line.replace(": ", f": {chance.choice('*&!{[%')}", 1)],
        [line.replace(MARKER, "{" + MARKER + "}")],
        [line[:column] + chance.choice("\"'[]{}:,#x") + line[column:]],
        [line[:column] + line[column + 1:]] if MARKER not in line[column:][:len(MARKER)] else [],
    ])
    return "\n".join(lines) + "\n"


def leaks(texts):
    return [line[:300] for text in texts for line in text.splitlines()
            if any(word in line for word in SPELLINGS)]


def is_a_name(folder):
    """Whether the slip made the marker part of an object's name, which the cluster shows too."""
    return re.search(f"^  name(space)?: .*{MARKER}", folder.run("render").out, re.MULTILINE)


def reports(folder, tmp_path, formats, *arguments):
    paths = [tmp_path / f"report.{form}" for form in formats]
    flags = [f"--report={form}={path}" for form, path in zip(formats, paths)]
    result = folder.run(*arguments, "--verbose", *flags)
    assert result.status != 2, result.err
    return [result.out, result.err] + [path.read_text() for path in paths]


def variants(source, count):
    files, chance = SOURCES[source], random.Random(source)
    name = next(iter(files))
    yield files
    for _ in range(count):
        yield {**files, name: broken(files[name], chance)}


def flags_for(source):
    if source != "chart values":
        return []
    if not shutil.which("helm"):
        pytest.skip("needs helm")
    return ["--helm"]


@pytest.mark.parametrize("source", SOURCES)
def test_no_report_of_a_broken_source_holds_the_marker(folder, tmp_path, source):
    flags = flags_for(source) + (["--live", "live"] if source == "--live" else [])
    for files in variants(source, BREAKAGES // 8 if "--helm" in flags else BREAKAGES):
        folder.write({name: text.encode() for name, text in files.items()})
        found = leaks(reports(folder, tmp_path, FORMATS, "check", *flags))
        assert not found or is_a_name(folder), next(iter(files.values()))


@pytest.mark.parametrize("source", SOURCES)
def test_no_audit_of_its_history_holds_the_marker(repo, tmp_path, source):
    flags = flags_for(source)
    for files in variants(source, 3):
        if not is_a_name(repo.write({name: text.encode() for name, text in files.items()})):
            repo.commit()
    repo.git("checkout", ".")
    assert not leaks(reports(repo, tmp_path, ["json", "sarif"], "audit", *flags))
    assert not leaks([repo.run("render", *flags).err, repo.run("mutate", "--all", *flags).err,
                      repo.run("baseline", *flags).out])
