# What is made by running the program.

.PHONY: demo docs golden

demo: $(BUILD)/preadmit
	@PREADMIT=$(abspath $<) testdata/example/demo

docs: $(BUILD)/preadmit
	$< rules --format markdown -o docs/rules.md
	$(PYTHON) -B ci/generate/options.py rules/facts/options.yaml > $(BUILD)/preadmit.schema.json
	mv $(BUILD)/preadmit.schema.json ci/schema/

# Rewrites testdata/golden. Read the diff before committing it.
golden: $(BUILD)/preadmit
	REFRESH_GOLDEN=1 PREADMIT=$(abspath $<) \
		$(PYTHON) -B -m pytest -q -p no:cacheprovider ci/test/e2e/test_golden.py
