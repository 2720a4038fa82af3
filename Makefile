# Each target does its own set-up, starting from a Debian that has only Python 3.11+ and make.

QT_LIBRARIES := libcups2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 \
	libwayland-client0 libwayland-cursor0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
	libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0 libxkbcommon-x11-0
VIRTUAL_SCREEN := xauth xdotool xvfb
# The tests read PDFs back, and print names in Chinese, Arabic and Devanagari.
PAPER_TOOLS := fonts-noto-cjk fonts-noto-core poppler-utils
# PyInstaller needs Python as a shared library, which Debian's own Python ships separately.
LIBPYTHON := import sys; sys.base_prefix == "/usr" and print("libpython3.%d" % sys.version_info.minor)

APT := sh packaging/apt-install
BIN := .venv/bin
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo .tools/bin/uv)
XVFB := xvfb-run --auto-servernum --server-args="-screen 0 1920x1200x24 -noreset"

.PHONY: run test bench screenshots bundle dist test-atspi test-bundle test-deb environment bundle-environment test-environment

run: environment
	$(BIN)/ironsworn-desktop

test: test-environment
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --numprocesses=auto

bench: test-environment bundle-environment
	$(XVFB) $(BIN)/python -m tests.benchmarks $(ONLY)

screenshots: test-environment
	$(XVFB) $(BIN)/python -m tests.screenshots

bundle: bundle-environment
	$(BIN)/pyinstaller --noconfirm --clean --log-level=WARN packaging/ironsworn-desktop.spec
	@# Python's libraries may look for others in the folder where Python was built.
	find dist/ironsworn-desktop -name 'libpython*' -o -path '*/lib-dynload/*' | xargs chrpath --delete

dist: bundle
	@$(APT) dpkg-dev
	$(BIN)/python packaging/dist.py

test-bundle: test-environment dist
	@$(APT) cups-client cups-core-drivers cups-daemon cups-filters desktop-file-utils weston x11-utils
	UV=$(UV) $(XVFB) $(BIN)/pytest tests/bundle

# A screen reader's view, on buses of its own. APP may name a bundle's executable.
test-atspi: test-environment
	@$(APT) at-spi2-core dbus python3-pyatspi
	$(XVFB) sh -c 'XDG_RUNTIME_DIR=$${XAUTHORITY%/*} dbus-run-session $(BIN)/pytest tests/atspi'

# Needs root, and downloads a Debian.
test-deb: test-environment dist build/bare-debian
	$(XVFB) $(BIN)/pytest tests/bundle/check_deb.py

# In a namespace, so that no mount outlives it.
build/bare-debian:
	@$(APT) debootstrap
	rm -rf $@.part && mkdir -p $@.part
	. /etc/os-release && unshare --mount debootstrap --variant=minbase $$VERSION_CODENAME $@.part
	mv $@.part $@

environment: $(filter .tools/%,$(UV))
	@$(APT) $(QT_LIBRARIES)
	$(UV) sync

bundle-environment: environment
	@$(APT) binutils chrpath $$($(BIN)/python -c '$(LIBPYTHON)')

test-environment: environment
	@$(APT) git $(VIRTUAL_SCREEN) $(PAPER_TOOLS)

# Debian's Python refuses `pip install` and may lack pip altogether, so uv gets an environment of its own.
.tools/bin/uv:
	@python3 -c 'import ensurepip' 2>/dev/null || $(APT) python3-venv
	python3 -m venv --clear .tools
	.tools/bin/pip install --quiet uv
