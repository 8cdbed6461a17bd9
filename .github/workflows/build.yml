name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs its builder's glibc, so the builder is an old one.
          - { system: Linux, runner: ubuntu-22.04, package: dist/*.tar.gz }
          - { system: Windows, runner: windows-2025, package: dist/*-setup.exe }
          - { system: macOS, runner: macos-15, package: dist/*.zip }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
            libxcb-shape0 xvfb xdotool x11-xkb-utils
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - name: Lint
        if: runner.os == 'Linux'
        run: python packaging/dev.py lint
      - name: Test
        run: python packaging/dev.py test
      - name: Build
        run: python packaging/dev.py bundle

      - name: Try the bundle, and play the evening on it
        if: runner.os == 'Linux'
        run: |
          python packaging/dev.py installed dist/skjaldborg/skjaldborg
          BUNDLE=dist/skjaldborg/skjaldborg QT_QPA_PLATFORM=xcb \
            xvfb-run -a -s "-screen 0 1920x1080x24" python packaging/dev.py test tests/gui/test_bundle.py
      - name: Try the app
        if: runner.os == 'macOS'
        run: python packaging/dev.py installed dist/Skjaldborg.app/Contents/MacOS/skjaldborg
      - name: Install, try and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Skjaldborg"
          Start-Process (Get-Item dist\*-setup.exe).FullName -ArgumentList /S -Wait
          python packaging/dev.py installed "$folder\skjaldborg-cli.exe"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\uninstall.exe" -ArgumentList /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left $folder behind." }

      - uses: actions/upload-artifact@v4
        with:
          name: skjaldborg-${{ matrix.system }}
          path: ${{ matrix.package }}
          if-no-files-found: error
