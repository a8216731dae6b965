"""References and producers that the config declares."""
import json

import pytest

from samples import rules_of

CONFIG = """
references:
  Backup.example.com:
    - {at: /spec/database, to: Database.example.com}
    - {at: /spec/login, to: Secret, key: /key}
producers:
  Database.example.com:
    - {makes: Secret, suffixes: [-login], keys: /spec/users/*}
"""
DATABASE = """apiVersion: example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec: {users: [reader, writer]}
"""


def backup(database="orders", login="orders-login", key="reader"):
    return f"""apiVersion: example.com/v1
kind: Backup
metadata: {{name: nightly, namespace: shop}}
spec:
  database: {database}
  login: {{name: {login}, key: {key}}}
"""


@pytest.mark.parametrize("manifest, rules", [
    (backup(), []),
    (backup(database="odrers"), ["reference/mistaken"]),
    (backup(login="orders-logn"), ["reference/mistaken"]),
    (backup(key="admin"), ["reference/missing-key"]),
    (backup(database="elsewhere", login="elsewhere"), []),
])
def test_a_declared_reference_is_followed(folder, manifest, rules):
    folder.write({".preadmit.yaml": CONFIG, "database.yaml": DATABASE, "backup.yaml": manifest})
    assert rules_of(folder.check("--all")) == rules


@pytest.mark.parametrize("text, said", [
    ("references: {A.example.com: [{at: /spec/a}]}", "needs `to`"),
    ("references: {A.example.com: [{at: spec.a, to: Secret}]}", "must be a path"),
    ("references: {A.example.com: [{at: /a, to: [Secret]}]}", "to must be a text"),
    ("producers: {A.example.com: [{makes: Secret, sufixes: [a]}]}", "unknown key 'sufixes'"),
    ("producers: {A.example.com: {makes: Secret}}", "must be a list"),
    ("producers: [Secret]", "must be a map"),
])
def test_a_bad_row_names_its_line(folder, text, said):
    result = folder.write({".preadmit.yaml": text, "a.yaml": DATABASE}).run()
    assert result.status == 2 and ".preadmit.yaml:1:" in result.err and said in result.err


def test_a_baseline_from_before_a_custom_kind_had_a_default_namespace_still_holds(repo):
    entry = {"about": "ExternalSecret Login", "rule": "api/invalid-name", "field": "metadata.name",
             "cluster": "default", "fingerprint": "0feb0fbdfc5feb10"}
    repo.write({"a.yaml": "apiVersion: external-secrets.io/v1\nkind: ExternalSecret\n"
                          "metadata: {name: Login}\n"})
    assert rules_of(repo.check("--all")) == ["api/invalid-name"]
    repo.write({".preadmit-baseline.json": json.dumps({"version": 1, "findings": [entry]})})
    assert rules_of(repo.check("--all")) == []
