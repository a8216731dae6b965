"""What is made from rules/facts/options.yaml agrees with it, and so do the docs."""

import json
import re
import sys

import jsonschema
import pytest
import yaml

from conftest import ROOT
from samples import config_map

TABLE_FILE = ROOT / "rules/facts/options.yaml"
SCHEMA_FILE = ROOT / "ci/schema/preadmit.schema.json"
TABLE = yaml.safe_load(TABLE_FILE.read_text())
FLAGS = {name: row for rows in TABLE["flags"].values() for name, row in rows.items()}


def test_the_schema_is_current(folder):
    made = folder.call(sys.executable, "-B", ROOT / "ci/generate/options.py", TABLE_FILE)
    assert made.out == SCHEMA_FILE.read_text(), "run `make docs`"
    jsonschema.Draft7Validator.check_schema(json.loads(made.out))


def test_the_table_names_only_commands_that_exist(folder):
    lists = [*TABLE["command_sets"].values(),
             *(row["commands"] for row in FLAGS.values() if row["commands"] != "all")]
    names = {name for names in lists for name in names} - set(TABLE["command_sets"])
    assert [name for name in names if folder.run("help", name).status] == []


@pytest.mark.parametrize("name", [name for name in FLAGS if FLAGS[name].get("type") == "version"])
def test_help_gives_the_releases_that_the_system_states(folder, name):
    span = re.search(r"\S+ to \S+", FLAGS[name]["help"])[0]
    major, newest = span.split(" to ")[1].split(".")
    assert f"releases {span} are modelled" in folder.run(f"--{name}", f"{major}.0").err
    folder.write({"a.yaml": config_map("a")})
    newer = (f"--{name}", f"{major}.{int(newest) + 1}")
    assert "newest release" in str(folder.check(*newer)["assumptions"])
    assert "newest release" not in str(folder.check(*newer, f"--{name}", f"{major}.{newest}"))


def test_the_docs_name_every_flag_and_key():
    commands = (ROOT / "docs/commands.md").read_text()
    assert [name for name in FLAGS if not re.search(f"--{name}[` ]", commands)] == []
    schema = json.loads(SCHEMA_FILE.read_text())
    keys = {*schema["properties"], *schema["definitions"]["cluster"]["properties"]}
    configuration = (ROOT / "docs/configuration.md").read_text()
    assert [key for key in keys if f"`{key}`" not in configuration] == []
