# How .ci/run shares two cores among the Makefile's targets. `b: | a` makes b wait for a.
include Makefile

# One lane has the suites that wait on real servers, and give up after a time. They take turns.
test-browser: | drills
test-engines: | test-browser
test-proxies: | test-engines
test-discord: | test-proxies

# The other has those that only compute. They run at a lower priority, on what the first lane leaves idle.
test-slow: | test-postgresql
test-postgresql test-slow: PYTEST := nice -n 5 $(PYTEST)

.PHONY: check-compose
check-compose:
	.ci/check-compose
