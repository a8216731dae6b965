# The linters, and the tests under sanitizers.

FORMATTED = $(shell find src include ci -name '*.[ch]')
SCRIPTS = $(shell find ci -name '*.py')
SANITIZED = BUILD=$(BUILD)/sanitized CC=clang CFLAGS='-O1 -gline-tables-only -Werror \
	-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
THREADED = BUILD=$(BUILD)/threads CFLAGS='-O0 -g1 -fsanitize=thread'

.PHONY: format lint lint-c lint-python sanitized-build test-sanitized test-threads

format:
	clang-format -i $(FORMATTED)

lint: lint-python lint-c

lint-c: $(GENERATED)
	clang-format --dry-run -Werror $(FORMATTED)
	$(PYTHON) -B ci/lint/include_order.py src
	$(PYTHON) -B ci/lint/unique_types.py src include
	printf '%s\n' $(filter %.c,$(FORMATTED)) | \
		xargs -P $$(nproc) -n 16 ci/lint/tidy "$(subst ",\",$(SOURCE_FLAGS))"

lint-python:
	$(PYTHON) -m flake8 ci
	for folder in $(filter-out ci/test/e2e/,$(sort $(dir $(SCRIPTS)))); do \
		MYPYPATH=ci/test/lab $(PYTHON) -m mypy --strict --no-error-summary \
			--cache-dir $(BUILD)/mypy $$folder*.py || exit; done

sanitized-build:
	$(MAKE) $(SANITIZED) $(BUILD)/sanitized/preadmit $(BUILD)/sanitized/unit-tests fuzzers

# A sanitizer's report must not look like the exit status of a finding. Without a fork for each
# unit test, leaks are looked for once. The check of strstr reads the whole text at each call, which
# makes a loop over a long one quadratic.
test-sanitized:
	CK_FORK=no ASAN_OPTIONS=exitcode=99:intercept_strstr=0 UBSAN_OPTIONS=exitcode=99 \
		$(MAKE) $(SANITIZED) test

test-threads:
	$(MAKE) $(THREADED) $(BUILD)/threads/preadmit
	PREADMIT=$(abspath $(BUILD))/threads/preadmit $(PYTHON) -B -m pytest -q -p no:cacheprovider \
		ci/test/e2e/test_properties.py -k thread
