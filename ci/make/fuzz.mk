# Every src/**/NAME_fuzz.c is a libFuzzer target.

FUZZ_SOURCES := $(filter %_fuzz.c,$(ALL_SOURCES))
FUZZ_NAMES := $(notdir $(FUZZ_SOURCES:_fuzz.c=))
FUZZ_SECONDS ?= 300
FUZZ = $(PYTHON) -B ci/test/fuzz/run.py $(BUILD)/sanitized/fuzz

.PHONY: fuzzers fuzz fuzz-short

fuzzers: $(FUZZ_NAMES:%=$(BUILD)/fuzz/%)

$(FUZZ_NAMES:%=$(BUILD)/fuzz/%): $$(call objects,$$(foreach file,$(FUZZ_SOURCES),\
		$$(if $$(findstring /$$(@F)_fuzz.c,$$(file)),$$(file)))) $(BUILD)/libpreadmit.a
	@mkdir -p $(@D)
	$(call step,LD,$@) $(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LIBS) -o $@

# ONLY=cel runs one target.
fuzz: sanitized-build
	$(FUZZ) -max_total_time=$(FUZZ_SECONDS) $(or $(ONLY),$(FUZZ_NAMES))

fuzz-short: sanitized-build
	$(FUZZ) -seed=1 -runs=3000 $(FUZZ_NAMES)
