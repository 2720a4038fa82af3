# Each target does its own set-up, starting from a Debian that has only Python 3.11+ and make.

QT_LIBRARIES := libcups2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 \
	libwayland-client0 libwayland-cursor0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
	libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0 libxkbcommon-x11-0
VIRTUAL_SCREEN := xauth xdotool xvfb
# The tests read PDFs back, and print names in Chinese, Arabic and Devanagari.
PAPER_TOOLS := fonts-noto-cjk fonts-noto-core poppler-utils
# PyInstaller needs Python as a shared library, which Debian's own Python ships separately.
LIBPYTHON := import sys; sys.base_prefix == "/usr" and print("libpython3.%d" % sys.version_info.minor)
WINE := wine wine64 nsis fonts-dejavu-core fonts-liberation fonts-wine libfontconfig1 libfreetype6 \
	libxcomposite1 libxcursor1 libxfixes3 libxi6 libxinerama1 libxrandr2 libxrender1
# All that touch files, the terminal or other processes, and a sample of the window's.
TESTS_ON_WINDOWS := tests/storage tests/exchange tests/test_cli.py tests/test_failed_start.py \
	tests/packaging_/test_other_systems.py tests/ui/safety \
	tests/ui/shell/test_campaigns.py tests/ui/sheet/test_sheet_tracks.py tests/ui/printing/test_export.py \
	tests/ui/options/test_preferences.py::test_the_text_size_changes_in_mid_word_and_the_window_stays_where_it_is

APT := sh packaging/apt-install
BIN := .venv/bin
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo .tools/bin/uv)
XVFB := xvfb-run --auto-servernum --server-args="-screen 0 1920x1200x24 -noreset"
PRIVATE_MOUNTS := unshare --mount --map-root-user
WINDOWS := build/windows
IN_DEBIAN_13 := packaging/windows/in-debian-13
WINDOWS_PYTHON := packaging/windows/python

.PHONY: dist-windows test-windows bench-windows windows-environment windows-requirements
.PHONY: run test soak bench screenshots bundle dist test-atspi test-bundle test-deb environment bundle-environment test-environment

run: environment
	$(BIN)/ironsworn-desktop

test: test-environment
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --numprocesses=auto --dist=worksteal

# The small disks are mounted in a namespace of its own, where the system allows one.
soak: test-environment
	SOAK=1 $$($(PRIVATE_MOUNTS) true 2>/dev/null && echo $(PRIVATE_MOUNTS) env SOAK_MOUNTS=1) \
		$(BIN)/pytest tests/soak --capture=no -o faulthandler_timeout=0 -k "$(ONLY)"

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

dist-windows: windows-environment
	$(XVFB) $(WINDOWS_PYTHON) -m PyInstaller --noconfirm --clean --log-level=WARN \
		--distpath=$(WINDOWS)/dist --workpath=$(WINDOWS)/pyinstaller packaging/ironsworn-desktop.spec
	$(BIN)/python packaging/windows/pack.py $(WINDOWS)/dist/ironsworn-desktop $(IN_DEBIAN_13) makensis

test-windows: dist-windows
	$(XVFB) packaging/windows/new-prefix clean
	PREFIX=clean $(XVFB) $(WINDOWS_PYTHON) -m pytest tests/windows
	$(XVFB) $(WINDOWS_PYTHON) -m pytest --numprocesses=$$(nproc) $(TESTS_ON_WINDOWS)

bench-windows: windows-environment
	$(XVFB) $(BIN)/python -m tests.benchmarks windows

windows-environment: windows-requirements environment $(WINDOWS)/python $(WINDOWS)/prefix
	$(UV) pip install --quiet --python-platform=x86_64-pc-windows-msvc --python-version=3.11 --only-binary=:all: \
		--target=$(WINDOWS)/python/Lib/site-packages --requirements=pyproject.toml --group=dev

windows-requirements:
	@[ "$$(id -u) $$(uname -m)" = "0 x86_64" ] && command -v micromamba >/dev/null || { \
		echo "The Windows build needs Debian on x86-64, root, and micromamba on the PATH." >&2; exit 1; }
	@$(APT) gcc-mingw-w64-x86-64-win32 mmdebstrap $(VIRTUAL_SCREEN)

# Debian 12's Wine is too old for pydantic.
$(WINDOWS)/debian-13:
	rm -rf $@.part && mkdir -p $@.part
	unshare --mount mmdebstrap --quiet --variant=apt --dpkgopt=force-unsafe-io --include="$(WINE)" trixie $@.part
	mv $@.part $@

$(WINDOWS)/prefix: | $(WINDOWS)/debian-13
	$(XVFB) packaging/windows/new-prefix prefix.part
	mv $@.part $@

$(WINDOWS)/python:
	rm -rf $@.part
	micromamba create --quiet --yes --root-prefix=$(CURDIR)/$(WINDOWS)/conda --prefix=$(CURDIR)/$@.part \
		--platform=win-64 --channel=conda-forge python=3.11
	@# To Windows, lib/ would be the same folder as Lib/. And it has its own C runtime.
	cd $@.part && rm -r lib api-ms-win-*.dll ucrtbase.dll Library/bin/api-ms-win-*.dll Library/bin/ucrtbase.dll
	realpath --relative-to=$@.part/Lib/site-packages . >$@.part/Lib/site-packages/checkout.pth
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
