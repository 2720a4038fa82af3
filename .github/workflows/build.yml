name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  UV_PYTHON: "3.11"
  UV_PYTHON_PREFERENCE: only-system

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c 'from ironsworn_desktop import __version__; print(__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but ironsworn_desktop/__init__.py says $version."
            exit 1
          fi

  linux:
    needs: version
    runs-on: ubuntu-latest
    # A bundle runs on no older a C library than it was built with. This one has glibc 2.35.
    container: ubuntu:22.04
    timeout-minutes: 60
    env:
      LANG: C.UTF-8
    steps:
      - name: Install what the actions and their Python need
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
            ca-certificates git libexpat1 libreadline8 libsqlite3-0 make tzdata
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
        env:
          # Empty in the container. The runner's own cache holds a Python for its newer C library.
          AGENT_TOOLSDIRECTORY: /opt/hostedtoolcache
      - run: make test test-bundle
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    needs: version
    runs-on: windows-latest
    timeout-minutes: 60
    env:
      SIGNS: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv && uv sync && choco install nsis --no-progress
      - name: Test
        run: uv run pytest --numprocesses=auto
        env:
          PYTHONUTF8: "1" # for the tests' own files; the app names its encodings
      - name: Build
        run: uv run pyinstaller --noconfirm --clean --log-level=WARN packaging/ironsworn-desktop.spec
      - name: Sign the programs
        if: env.SIGNS == 'true'
        run: packaging/release/sign-windows dist/ironsworn-desktop/*.exe
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - name: Pack
        run: uv run python packaging/windows/pack.py dist/ironsworn-desktop "C:/Program Files (x86)/NSIS/makensis.exe"
      - name: Sign the installer
        if: env.SIGNS == 'true'
        run: packaging/release/sign-windows dist/*-setup.exe
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - name: Install it and try it
        run: |
          installer=(dist/*-setup.exe)
          "${installer[0]}" //S
          packaging/release/smoke-test "$LOCALAPPDATA/Programs/Ironsworn Desktop/ironsworn-desktop-cli.exe"
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    needs: version
    runs-on: macos-15 # not the newest, so that a library which needs the newest fails here
    timeout-minutes: 60
    env:
      SIGNS: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
      NOTARISES: ${{ secrets.APPLE_ID != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv && uv sync
      - name: Test
        run: uv run pytest --numprocesses=auto
      - name: Load the certificate
        if: env.SIGNS == 'true'
        run: |
          identity=$(packaging/release/load-macos-certificate)
          echo "MACOS_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
      - name: Build
        run: packaging/release/make-dmg
      - name: Mount it and try it
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          packaging/release/smoke-test "$RUNNER_TEMP/image/Ironsworn Desktop.app/Contents/MacOS/ironsworn-desktop"
          hdiutil detach -force "$RUNNER_TEMP/image"
      - name: Notarise
        if: env.SIGNS == 'true' && env.NOTARISES == 'true'
        run: |
          xcrun notarytool submit dist/*.dmg --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD" --wait
          xcrun stapler staple dist/*.dmg # This fails if Apple refused it.
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Publish the packages with their checksums
        run: |
          sha256sum ironsworn-desktop* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ironsworn-desktop* SHA256SUMS \
            --title "Ironsworn Desktop ${GITHUB_REF_NAME#v}" --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
