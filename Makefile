VERSION := 1.0.0

PREFIX ?= /usr/local
# GNU's name for the same thing.
prefix = $(PREFIX)
# All the code ends up in memory, so what needs no speed is kept small.
HOT := src/base/% src/reader/% src/solve/% src/game/% src/store/% src/term/% src/ui/widgets/% tests/%
CFLAGS ?= $(if $(filter $(HOT),$<),-O2,-Os)
PKG_CONFIG ?= pkg-config
export CC PKG_CONFIG

# Looked up at first use, so that `make deps run` finds what it has just installed.
once = $(eval $1 := $$(shell $2 2>/dev/null))$($1)
CURSES_CFLAGS = $(call once,CURSES_CFLAGS,$(PKG_CONFIG) --cflags-only-I ncursesw)
CURSES_LIBS = $(call once,CURSES_LIBS,$(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncurses)
TEST_CFLAGS = $(call once,TEST_CFLAGS,$(PKG_CONFIG) --cflags check vterm)
TEST_LIBS = $(call once,TEST_LIBS,$(PKG_CONFIG) --libs check vterm) -lutil -lm

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
PROJECT_FLAGS = -std=c11 -Isrc -D_XOPEN_SOURCE=700 -D_XOPEN_SOURCE_EXTENDED -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-DSTONEGAME_VERSION='"$(VERSION)"' $(CURSES_CFLAGS) $(CPPFLAGS)
# -g1 is enough for line numbers in a report, and compiles faster than -g.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CHECKED := build/check
CATALOGUE := assets/po/zh_CN.po
DEPS := sh src/scripts/deps.sh

GENERATED := build/made/prose.c build/made/catalogue.c build/made/assets.c
EMBEDDED := $(sort $(wildcard assets/languages/* assets/solutions/* assets/worksheet.css))
SOURCES := $(sort $(shell find src -name '*.c')) $(GENERATED)
LIBRARY := $(filter-out src/main.c,$(SOURCES))
SUPPORT := $(sort $(wildcard tests/support/*.c))
TESTS := $(sort $(wildcard tests/*.c))
LANGUAGE_TESTS := $(sort $(wildcard tests/languages/*.c))
ALL_CODE := $(sort $(shell find src tests -name '*.[ch]'))

released = $(patsubst %.c,build/release/%.o,$1)
checked = $(patsubst %.c,$(CHECKED)/%.o,$1)
# With -j, `deps` still has to come before the goals named beside it.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all run deps test check test-languages frames bench fuzz storm coverage po screenshots lint format clean
.PHONY: install uninstall dist deb
.DELETE_ON_ERROR:

all: build/stonegame

run: build/stonegame
	@build/stonegame

deps:
	@$(DEPS) install build test $(WITH)

NEEDS := needs-build needs-test needs-languages needs-lint needs-fuzz needs-screenshots
.PHONY: $(NEEDS)
$(NEEDS): needs-%: $(AFTER_DEPS)
	@$(DEPS) check build $*

build/stonegame: $(call released,$(SOURCES))
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

build/made/prose.c: src/scripts/prose.awk $(sort $(wildcard assets/lessons/*.txt))
	@mkdir -p $(@D)
	awk -f $^ >$@

build/made/assets.c: src/scripts/embed.sh $(EMBEDDED)
	@mkdir -p $(@D)
	@sh $^ >$@

build/made/catalogue.c: src/scripts/catalogue.sh src/scripts/catalogue.awk $(CATALOGUE) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	sh $< $(CATALOGUE) >$@

build/made/stonegame.pot: $(filter src/%,$(ALL_CODE)) build/made/prose.c | needs-test
	@xgettext --from-code=UTF-8 -k_ -kN_ --add-location=file -o $@ $^

po: build/made/stonegame.pot
	msgmerge --quiet --no-fuzzy-matching $(CATALOGUE) $< | msgattrib --no-obsolete --no-location -o $(CATALOGUE).new
	mv $(CATALOGUE).new $(CATALOGUE)

build/release/%.o: %.c Makefile | needs-build
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(CHECKED)/%.o: %.c Makefile | needs-test
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_FLAGS) -Itests $(TEST_CFLAGS) -Wall -Wextra $(SANITIZE) -MMD -MP -c $< -o $@

$(CHECKED)/stonegame: $(call checked,$(SOURCES))
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS)

$(CHECKED)/run-tests: $(call checked,$(TESTS))
$(CHECKED)/run-languages: $(call checked,$(LANGUAGE_TESTS))
$(CHECKED)/run-tests $(CHECKED)/run-languages: $(call checked,$(LIBRARY) $(SUPPORT))
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(TEST_LIBS)

# A version manager's python3 is a script that takes far longer to start than Python does, and
# check starts it for every row. The tests go straight to the real one.
$(CHECKED)/bin/python3:
	@mkdir -p $(@D)
	@if real=$$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null); then ln -sf "$$real" $@; fi

JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
UNDER_TEST = $(CHECKED)/stonegame $(CHECKED)/bin/python3
# ONLY picks files or cases. It is quoted, as its patterns are not for the shell.
run_tests = $(strip PATH="$$PWD/$(CHECKED)/bin:$$PATH" STONEGAME=$(CHECKED)/stonegame \
	$(CHECKED)/$1 $(foreach name,$(ONLY),'$(name)'))

test: needs-test
	@echo "Building the tests"
	@$(MAKE) -s $(JOBS) $(CHECKED)/run-tests $(UNDER_TEST) build/made/stonegame.pot
	@$(call run_tests,run-tests)

check: test

test-languages: needs-test
	@echo "Building the tests"
	@$(MAKE) -s $(JOBS) $(CHECKED)/run-languages $(UNDER_TEST)
	@$(call run_tests,run-languages)

# Builds first, so that a compile error leaves the stored frames alone.
frames: needs-test
	@$(MAKE) -s $(JOBS) $(CHECKED)/run-tests $(UNDER_TEST)
	rm -f tests/frames/*.txt
	@RENEW_FRAMES=1 $(MAKE) --no-print-directory test ONLY=frames

coverage:
	@find build/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(MAKE) --no-print-directory test test-languages CC=gcc CHECKED=build/coverage \
		SANITIZE='$(SANITIZE) -O0 --coverage'
	@gcov -n $$(find build/coverage/src -name '*.o') | awk -v least=90 -f src/scripts/coverage.awk

build/bench: $(call released,$(LIBRARY) $(wildcard tests/bench/*.c))
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) -lutil

bench: build/bench build/stonegame
	build/bench build/stonegame

FUZZ_SECONDS ?= 300
STORM_EVENTS ?= 1000000
FUZZERS := reader store
FUZZED := $(filter src/base/% src/reader/% src/solve/% src/game/% src/store/% %/catalogue.c %/assets.c,$(SOURCES))

build/fuzz/%: tests/fuzz/%.c $(FUZZED) $(filter src/%.h,$(ALL_CODE)) | needs-fuzz
	@mkdir -p $@.corpus
	@clang $(PROJECT_FLAGS) $(SANITIZE) -fsanitize=fuzzer -o $@ $< $(FUZZED)

.PRECIOUS: build/fuzz/%
fuzz: $(addprefix fuzz-,$(FUZZERS)) storm

storm:
	@STORM_EVENTS=$(STORM_EVENTS) CK_TIMEOUT_MULTIPLIER=1000 $(MAKE) --no-print-directory test ONLY=storm

fuzz-%: build/fuzz/%
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=5 -dict=tests/fuzz/words.dict \
		-artifact_prefix=build/fuzz/ -verbosity=0 -print_final_stats=1 -print_funcs=0 $<.corpus tests/samples

TIDY := $(addprefix tidy/,$(filter %.c,$(ALL_CODE)))
.PHONY: $(TIDY)

lint: needs-lint needs-languages needs-test $(GENERATED)
	@echo "clang-format"; clang-format --dry-run --Werror $(ALL_CODE)
	@echo "type check"; $(CC) $(PROJECT_FLAGS) $(WARNINGS) -Werror -fsyntax-only $(SOURCES)
	sh src/scripts/layers.sh
	sh src/scripts/lint_languages.sh
	msgfmt --check -o /dev/null $(CATALOGUE)
	mandoc -T lint -W style assets/stonegame.6
	zsh -f tests/completion.zsh
	@echo "clang-tidy"; $(MAKE) --no-print-directory -k $(JOBS) $(TIDY)

$(TIDY): tidy/%:
	@said=$$(clang-tidy --quiet $* -- $(PROJECT_FLAGS) -Itests $(TEST_CFLAGS) 2>&1) || { echo "$$said"; exit 1; }

screenshots: build/stonegame needs-screenshots
	xvfb-run -a -s '-screen 0 1600x1000x24' sh src/scripts/screenshots.sh

ZSH_COMPLETIONS ?= share/zsh/site-functions
# Each is a source, then its place under the prefix.
INSTALLED = build/stonegame:bin/stonegame assets/stonegame.6:share/man/man6/stonegame.6 \
	assets/completions/stonegame.bash:share/bash-completion/completions/stonegame \
	assets/completions/_stonegame:$(ZSH_COMPLETIONS)/_stonegame

install: build/stonegame
install uninstall:
	@sh src/scripts/install.sh $@ "$(DESTDIR)" "$(prefix)" $(INSTALLED)

RELEASE := stonegame-$(VERSION)

dist:
	rm -rf build/$(RELEASE) && mkdir -p build/$(RELEASE)
	cp -R Makefile README.md src assets tests .ci .clang-format .clang-tidy .gitignore build/$(RELEASE)
	tar -C build -czf build/$(RELEASE).tar.gz $(RELEASE) && rm -rf build/$(RELEASE)

deb: build/stonegame
	rm -rf build/deb
	@$(MAKE) --no-print-directory install DESTDIR=build/deb prefix=/usr ZSH_COMPLETIONS=share/zsh/vendor-completions
	sh src/scripts/deb.sh build/deb $(VERSION)

format:
	@clang-format -i $(ALL_CODE)

clean:
	rm -rf build

-include $(shell find build/release $(CHECKED) -name '*.d' 2>/dev/null)
