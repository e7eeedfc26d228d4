# Each target sets up what it needs in $(VENV). None needs a GPU or a system CUDA toolkit.
PYTHON ?= python3
VENV ?= .venv
GROUP ?= dev
CUDA ?= 13.5

BIN := $(VENV)/bin
APIS := $(patsubst specs/%.overrides.yaml,%,$(wildcard specs/*.overrides.yaml))
SOURCES := setup.py $(wildcard specs/*.yaml specs/cu*/*.yaml specs/handwritten/* templates/*) \
	$(wildcard codegen/*.py codegen/*/*.py cuda_enums/_*.p[xy][dx] cuda_enums/capi.pxd) \
	$(shell find cuda_enums/_core cuda_enums/include -name '*.px?' -o -name '*.pyx' -o -name '*.h')
HANDWRITTEN_CYTHON := $(wildcard cuda_enums/_*.pyx cuda_enums/_*.pxd cuda_enums/capi.pxd \
	cuda_enums/_core/*.pyx cuda_enums/_core/*/*.px? \
	specs/handwritten/*.pxi examples/casters/with_*.pyx benchmarks/peers/*.pyx)
# One generated module is committed, so that a change to a template shows in review.
SNAPSHOT := tests/cases/snapshot
# The headers of the older set of modules.
CU12 := build/toolkits/12.9
CU12_APIS := $(basename $(notdir $(wildcard specs/cu12/*.yaml)))

.PHONY: demo test test-slow test-large build tools regenerate regenerate-cu12 check-drift lint bench
.PHONY: tensors bench-tensors test-gpu cross matrix sanitize wheel clean
.NOTPARALLEL:

demo: regenerate
	$(MAKE) build
	$(BIN)/python examples/demo.py

test: tools build
	$(BIN)/python -m pytest -m "not slow" -n auto --maxprocesses 8 --dist loadfile
	$(BIN)/python -m pytest tests/stand_in
	$(BIN)/python -m pytest tests/kernels

test-slow: tools build
	$(BIN)/python -m pytest -m slow -n 2 --dist loadgroup $(OPTIONS)

# The recipes on the real cuBLASLt, cuDNN and an old NCCL, whose wheels come to gigabytes.
test-large: tools build
	CUDA_ENUMS_TEST_LARGE=1 $(BIN)/python -m pytest tests/slow/test_recipes.py tests/slow/test_beside_pytorch.py $(OPTIONS)

build: $(VENV)/.built

tools: $(VENV)/.tools

regenerate: $(VENV)/.ready
	for api in $(APIS); do \
		$(BIN)/python -m codegen extract --api $$api -o specs/$$api.yaml || exit; \
	done
	$(BIN)/python -m codegen generate specs/nvrtc.yaml -o $(SNAPSHOT)
	$(BIN)/python -m codegen.formats

regenerate-cu12: $(VENV)/.ready
	includes=$$($(BIN)/python scripts/toolkits.py 12.9 $(CU12)) && for api in $(CU12_APIS); do \
		$(BIN)/python -m codegen extract --api $$api --module cu12.$$api $$includes \
			-o specs/cu12/$$api.yaml || exit; \
	done

check-drift: $(VENV)/.ready
	$(BIN)/python -m codegen generate specs/nvrtc.yaml -o $(SNAPSHOT) --check

lint: tools build
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(HANDWRITTEN_CYTHON)
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python scripts/core_layers.py

# PyTorch's build for CUDA brings an older toolkit than the specs', so ours is put back.
tensors bench-tensors: tools
	$(BIN)/python -m pip install --quiet --group $@
	$(BIN)/python -m pip install --quiet --group oracle

bench: bench-tensors build
	$(BIN)/python -m benchmarks $(if $(BASE),--base $(BASE)) $(OPTIONS)

# It needs no network and no $(VENV), only a $(PYTHON) that has the build and test packages.
test-gpu:
	CFLAGS="-O1 -g0" $(PYTHON) setup.py --quiet build_ext --inplace
	$(PYTHON) -c "from cuda_enums.driver import checked; checked.cuInit(0)"
	PYTHONPATH="$(CURDIR):$$PYTHONPATH" $(PYTHON) -m pytest -m gpu tests/gpu tests/bindings $(OPTIONS)

cross: tools build
	VENV=$(VENV) scripts/cross $(TARGETS)

matrix:
	scripts/matrix $(PYTHONS)

sanitize:
	scripts/sanitize

wheel: $(VENV)/.ready
	$(BIN)/python scripts/wheel_for_cuda.py $(CUDA)

clean:
	rm -rf build *.egg-info $(VENV)/.built
	find cuda_enums -name '*.so' -delete

$(VENV)/.tools: $(VENV)/.ready
	$(BIN)/python -m pip install --quiet --group $(GROUP)
	touch $@

$(VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python scripts/requirements.py > $(VENV)/requirements.txt
	$(BIN)/python -m pip install --quiet --group base --requirement $(VENV)/requirements.txt
	touch $@

$(VENV)/.built: $(VENV)/.ready $(SOURCES)
	@echo "Compiling the extensions; a clean build takes two to three minutes on two cores."
	$(BIN)/python -u setup.py --quiet build_ext --inplace
	PYTHONWARNINGS="ignore:Editable installation" \
		$(BIN)/python -m pip install --quiet --no-build-isolation --no-deps --editable .
	$(BIN)/python -m compileall -q cuda_enums codegen
	touch $@
