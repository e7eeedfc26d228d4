# Each target sets up what it needs in $(VENV). None needs a GPU or a system CUDA toolkit.
PYTHON ?= python3
VENV ?= .venv
GROUP ?= dev
CUDA ?= 13.5

BIN := $(VENV)/bin
SPECS := specs/runtime.yaml specs/nvrtc.yaml specs/driver.yaml
SOURCES := setup.py codegen/build/extensions.py \
	$(shell find cuda_enums -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.h')
HANDWRITTEN_CYTHON := $(wildcard cuda_enums/_*.pyx cuda_enums/_*.pxd cuda_enums/capi.pxd \
	cuda_enums/_core/*.pyx cuda_enums/_core/*/*.px? cuda_enums/_core/*/*.pyx \
	 specs/handwritten/*.pxi examples/casters/with_*.pyx benchmarks/peers/*.pyx)

.PHONY: demo test test-slow build tools regenerate check-drift lint bench matrix sanitize wheel clean
.NOTPARALLEL:

demo: regenerate
	$(MAKE) build
	$(BIN)/python examples/demo.py

test: tools build
	$(BIN)/python -m pytest -m "not slow" -n auto --maxprocesses 8 --dist loadfile
	$(BIN)/python -m pytest tests/stand_in

test-slow: tools build
	$(BIN)/python -m pytest -m slow -n 2 --dist loadgroup

build: $(VENV)/.built

tools: $(VENV)/.tools

regenerate: $(VENV)/.ready
	for api in runtime nvrtc driver; do \
		$(BIN)/python -m codegen extract --api $$api -o specs/$$api.yaml || exit; \
	done
	$(BIN)/python -m codegen generate $(SPECS) -o cuda_enums

check-drift: $(VENV)/.ready
	$(BIN)/python -m codegen generate $(SPECS) -o cuda_enums --check

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(HANDWRITTEN_CYTHON)
	$(BIN)/mypy

bench: tools build
	$(BIN)/python -m benchmarks $(OPTIONS)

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
	$(BIN)/python -m pip install --quiet --group base
	touch $@

$(VENV)/.built: $(VENV)/.ready $(SOURCES)
	@echo "Compiling the extensions; a clean build takes about a minute."
	PYTHONWARNINGS="ignore:Editable installation" \
		$(BIN)/python -m pip install --quiet --no-build-isolation --no-deps --editable .
	$(BIN)/python -m compileall -q cuda_enums codegen
	touch $@
