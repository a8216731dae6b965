# `make differential` holds preadmit against a real API server, whose programs must be on PATH.
# MODE=plan holds `preadmit plan` against `kubectl diff` instead, and MODE=scheduler against
# kube-scheduler. SEED=2 plays other mutations, and
# COUNT=500 so many.
.PHONY: differential
differential: $(BUILD)/preadmit
	$(PYTHON) -B ci/test/lab/$(MODE:%=%_)differential.py $< $(SEED:%=--seed=%) $(COUNT:%=--count=%)
