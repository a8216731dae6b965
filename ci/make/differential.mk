# `make differential` holds preadmit against a real API server, whose programs must be on PATH.
# SEED=2 plays other mutations, and COUNT=500 fewer.
.PHONY: differential
differential: $(BUILD)/preadmit
	$(PYTHON) -B ci/test/lab/differential.py $< $(SEED:%=--seed=%) $(COUNT:%=--count=%)
