# Speed and memory, as ratios to a bare libyaml pass and to peers. ONLY=audit runs one part.

.PHONY: bench

bench: $(BUILD)/preadmit $(BUILD)/floor
	@test -x /usr/bin/time || ci/deps time
	$(PYTHON) -B ci/bench/bench.py $(BUILD) $(ONLY)

$(BUILD)/floor: ci/bench/floor.c
	$(call step,CC,$<) $(COMPILE) $(LDFLAGS) $< $(shell pkg-config --libs yaml-0.1) -o $@
