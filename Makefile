# Thin targets over CMake and scripts/. docs/internals.md describes them.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 60
# clang-tidy 22 skips system headers, and so takes a quarter of the time of 14.
LLVM ?= -22

# $(call configure,FOLDER,FLAGS) and $(call compile,FOLDER,ARGUMENTS)
configure = cmake -S . -B $(1) --log-level=WARNING -DCMAKE_RULE_MESSAGES=$(if $(CI),OFF,ON) $(2) $(CMAKE_FLAGS)
compile = MAKEFLAGS=-s cmake --build $(1) --parallel $(JOBS) $(2)
ctest = ctest --parallel $(JOBS) --output-on-failure --no-tests=error --test-dir
clang = -DCMAKE_CXX_COMPILER=clang++$(LLVM) -DCMAKE_BUILD_TYPE=Debug

.NOTPARALLEL:
.PHONY: all lean demo test test-long test-all sanitized sanitize lint bench fuzz current install package clean

all:
	@scripts/packages.sh build
	$(call configure,$(BUILD))
	$(call compile,$(BUILD),--target advocate)

lean:
	@scripts/lean.sh

demo: all
	@scripts/demo.sh $(BUILD)/advocate

test: labels = --label-exclude long
test-long: labels = --label-regex long
test-long test-all: programs = --target all test_lean
test test-long test-all: all
	@scripts/packages.sh test
	@scripts/lean.sh || [ -z "$$CI" ]
	$(call compile,$(BUILD),$(programs))
	$(ctest) $(BUILD) $(labels)

sanitized:
	@scripts/packages.sh build test clang
	$(call configure,$(BUILD)-sanitize,$(clang) -DADVOCATE_SANITIZE=ON -DCMAKE_CXX_FLAGS_DEBUG=)
	$(call compile,$(BUILD)-sanitize)

sanitize: sanitized
	ASAN_OPTIONS=malloc_context_size=4:$$ASAN_OPTIONS $(ctest) $(BUILD)-sanitize --label-exclude 'lean|manual|long'

lint:
	@scripts/packages.sh build clang lint
	$(call configure,$(BUILD)-lint,$(clang))
	$(call compile,$(BUILD)-lint,--target precompiled)
	scripts/lint.sh $(BUILD)-lint $(JOBS) run-clang-tidy$(LLVM)

bench: all
	@scripts/packages.sh test
	@scripts/lean.sh || true
	$(call compile,$(BUILD),--target bench_replay)
	python3 tests/bench/bench.py $(BUILD)/advocate $(THEOREMS)

fuzz:
	@scripts/packages.sh build clang
	$(call configure,$(BUILD)-fuzz,$(clang) -DADVOCATE_FUZZ=ON -DCMAKE_CXX_FLAGS_DEBUG='-O1 -g1')
	$(call compile,$(BUILD)-fuzz,--target fuzzers)
	scripts/fuzz.sh $(BUILD)-fuzz $(FUZZ_SECONDS)

# Against conda-forge's newest Z3, fmt, GMP and Catch2, which need its C++ runtime too.
current: conda = $(abspath $(BUILD))-current/libraries
current: conda_runtime = "-DCMAKE_EXE_LINKER_FLAGS=-L$(conda)/lib -Xlinker -rpath=$(conda)/lib"
current:
	@scripts/packages.sh build test
	scripts/conda.sh $(conda) libz3 fmt gmp 'catch2>=3' nlohmann_json cli11
	$(call configure,$(BUILD)-current,-DCMAKE_PREFIX_PATH=$(conda) $(conda_runtime))
	$(call compile,$(BUILD)-current)
	$(ctest) $(BUILD)-current --label-exclude 'lean|long'

install: all
	cmake --install $(BUILD) --prefix "$(PREFIX)" --strip

package: all
	@scripts/packages.sh package
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/packages

clean:
	rm -rf $(BUILD) $(addprefix $(BUILD)-,sanitize lint fuzz current)
