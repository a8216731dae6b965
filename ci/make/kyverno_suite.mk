# The tests of Kyverno's public policies, as cases.
SUITES ?= ../shared/suites

.PHONY: suites suite-kyverno

suites: $(if $(wildcard $(SUITES)/kyverno),suite-kyverno)

suite-kyverno: $(BUILD)/preadmit
	$(PYTHON) -B ci/test/cases/score.py --allow-unlisted $< $(SUITES)/kyverno
