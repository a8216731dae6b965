# The public suites, which are kept outside the project. docs/accuracy.md says how to get them.
SUITES ?= ../shared/suites

suite_names := cel jmespath kyverno
present_suites := $(notdir $(wildcard $(suite_names:%=$(SUITES)/%)))
absent_suites := $(filter-out $(present_suites),$(suite_names))
no_suite = $(SUITES)/$(1) does not exist; docs/accuracy.md says how to get it

.PHONY: suites $(suite_names:%=suite-%)

suites: $(present_suites:%=suite-%)
	@$(foreach name,$(absent_suites),echo 'skipped the $(name) suite: $(call no_suite,$(name))';) :

# A suite that is asked for by name must be there.
$(absent_suites:%=suite-%): suite-%:
	@echo '$(call no_suite,$*)' >&2; exit 1

$(filter-out suite-kyverno,$(present_suites:%=suite-%)): suite-%: $(BUILD)/suite-%
	@$< $(wildcard $(SUITES)/$*/*.json)

# Kyverno's tests name only the policy's result, and many of their resources are incomplete.
$(filter suite-kyverno,$(present_suites:%=suite-%)): $(BUILD)/preadmit
	$(PYTHON) -B ci/test/cases/score.py --allow-unlisted $< $(SUITES)/kyverno

$(BUILD)/suite-%: ci/test/suites/%.c $(BUILD)/libpreadmit.a
	$(call step,CC,$<) $(COMPILE) $(LDFLAGS) $< $(BUILD)/libpreadmit.a $(LIBS) -o $@
