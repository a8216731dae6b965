# `make suites` runs the public suites, which are kept outside the project, where they are present.
SUITES ?= ../shared/suites

.PHONY: suites suite-jmespath

suites: $(if $(wildcard $(SUITES)/jmespath),suite-jmespath)

suite-jmespath: $(BUILD)/suite-jmespath
	@$< $(wildcard $(SUITES)/jmespath/*.json)

$(BUILD)/suite-jmespath: ci/test/suites/jmespath.c $(BUILD)/libpreadmit.a
	$(call step,CC,$<) $(COMPILE) $(LDFLAGS) $< $(BUILD)/libpreadmit.a $(LIBS) -o $@
