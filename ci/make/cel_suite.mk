# The conformance tests of CEL's specification, as part of `make suites`.
SUITES ?= ../shared/suites

.PHONY: suites suite-cel

suites: $(if $(wildcard $(SUITES)/cel),suite-cel)

suite-cel: $(BUILD)/suite-cel
	@$< $(wildcard $(SUITES)/cel/*.json)

$(BUILD)/suite-cel: ci/test/suites/cel.c $(BUILD)/libpreadmit.a
	$(call step,CC,$<) $(COMPILE) $(LDFLAGS) $< $(BUILD)/libpreadmit.a $(LIBS) -o $@
