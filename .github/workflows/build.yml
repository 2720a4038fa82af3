name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  UV_PYTHON: "3.11"
  UV_PYTHON_PREFERENCE: only-system

jobs:
  linux:
    # A bundle runs on no older a C library than it was built with.
    runs-on: ubuntu-22.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: .ci/run
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows-and-macos:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            command: dist/ironsworn-desktop/ironsworn-desktop-cli.exe
            pack: cd dist && 7z a ironsworn-desktop-windows.zip ironsworn-desktop
          - system: macos
            command: dist/Ironsworn Desktop.app/Contents/MacOS/ironsworn-desktop
            # Unlike the upload's own zip, ditto keeps the app's links and modes.
            pack: ditto -c -k --keepParent "dist/Ironsworn Desktop.app" dist/ironsworn-desktop-macos.zip
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv && uv sync
      - name: Test
        run: uv run pytest --numprocesses=auto
        env:
          PYTHONUTF8: "1" # for the tests' own files; the app names its encodings
      - name: Build
        if: ${{ !cancelled() }}
        run: uv run pyinstaller --noconfirm --clean --log-level=WARN packaging/ironsworn-desktop.spec
      - name: Import, print and check with the build
        if: ${{ !cancelled() }}
        env:
          APP: ${{ matrix.command }}
        run: |
          "$APP" import resources/greyfen.json build/Greyfen.ironsworn
          "$APP" export build/Greyfen.ironsworn build/Greyfen.pdf
          "$APP" check build/Greyfen.ironsworn
      - name: Pack
        run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
