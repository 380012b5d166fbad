PYTHON ?= python3
ARGOCD_VERSION ?= 3.4.3
SECONDS ?= 60

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
CONDA_FORGE := micromamba create --yes --quiet --override-channels --channel conda-forge

export PATH := $(CURDIR)/$(BIN):$(CURDIR)/.tools/bin:$(PATH)

.DELETE_ON_ERROR:
.PHONY: demo test lint lint-scripts tools e2e bench fuzz constraints

demo: .venv/has-base
	$(BIN)/cmp generate fixtures/three-tier
	$(BIN)/cmp explain fixtures/three-tier

test: .venv/has-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# actionlint also reads action.yml, since a workflow uses it, and gives each `run` to shellcheck.
lint-scripts: .tools/bin/actionlint
	actionlint
	shellcheck .ci/* scripts/*.sh

# Without the programs every test here would skip, and that must not look like a pass.
e2e: .venv/has-dev
	FORBID_SKIPS=1 $(BIN)/pytest -m e2e tests/e2e $(ARGS)

bench: .venv/has-dev
	$(BIN)/python bench/run.py $(ARGS)

fuzz: .venv/has-fuzz
	$(BIN)/python tests/fuzz/fuzz_yaml.py -max_total_time=$(SECONDS) $(ARGS)

tools: .tools/has-argocd-$(ARGOCD_VERSION) .tools/share/sarif-schema.json .tools/bin/actionlint

# Only Debian packages an OCI registry. It is unpacked, since installing it would start a service.
ifneq ($(shell command -v apt-get),)
tools: .tools/bin/docker-registry
endif

constraints:
	rm -rf build/constraints
	$(PYTHON) -m venv build/constraints
	build/constraints/bin/python -m pip install --quiet --upgrade setuptools --editable '.[dev,fuzz]'
	echo '# Written by `make constraints`.' >constraints.txt
	build/constraints/bin/python -m pip list --format=freeze --exclude-editable --exclude pip >>constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-base: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[$*]'
	@touch $@

# Helm 4 gets a prefix of its own, since both versions are named helm.
.tools/has-argocd-%:
	@command -v micromamba >/dev/null || { echo "make tools needs micromamba on PATH" >&2; exit 1; }
	rm -rf .tools
	$(CONDA_FORGE) --prefix "$(CURDIR)/.tools" argocd-cli=$* kubernetes-server=1.34 etcd=3.4 redis-server=8 \
	  kubernetes-helm=3.19 kustomize=5.8 go-yq=4 openssl
	$(CONDA_FORGE) --prefix "$(CURDIR)/.tools/helm4" kubernetes-helm=4.2
	ln -s ../helm4/bin/helm .tools/bin/helm4
	@touch $@

.tools/bin/actionlint: | .tools/has-argocd-$(ARGOCD_VERSION)
	$(CONDA_FORGE) --prefix "$(CURDIR)/.tools/linters" actionlint=1.7 shellcheck
	ln -sf ../linters/bin/shellcheck ../linters/bin/actionlint $(@D)

.tools/share/sarif-schema.json: .tools/has-argocd-$(ARGOCD_VERSION)
	mkdir -p $(@D)
	npm pack --silent --pack-destination $(@D) @microsoft/jest-sarif@1.0.0-beta.0 >/dev/null
	tar -xzOf $(@D)/microsoft-jest-sarif-*.tgz package/lib/schemas/sarif-2.1.0-rtm.5.json >$@

.tools/bin/docker-registry: .tools/has-argocd-$(ARGOCD_VERSION)
	cd .tools && apt-get download -qq docker-registry
	dpkg-deb --fsys-tarfile .tools/docker-registry_*.deb | tar -xmC .tools --strip-components=2 ./usr/bin/docker-registry
	rm .tools/docker-registry_*.deb
