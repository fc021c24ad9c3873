name: Test, publish and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-xkb-utils xclip fonts-noto-cjk
      - run: pip install -e ".[test,lint]"
      - if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && mypy --strict && lint-imports
      - run: pytest

  # The site is built once. What is published and released is the folder that was played here.
  site:
    runs-on: ubuntu-latest
    container: python:3.12-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y chromium
      - run: pip install -e ".[test]"
      # A cache never changes under its key, so raise the number to take up a changed runtime.
      - uses: actions/cache@v5
        with:
          path: build/runtime-cache
          key: runtime-1
      - run: python tools/build_web.py
      - run: python tools/play_site.py build/web
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: build/web
          if-no-files-found: error

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, because an executable needs a C library no older than the one that built it.
          - os: ubuntu-latest
            container: python:3.12-bullseye
            program: dist/minesweeper/minesweeper
          - os: windows-latest
            program: dist/minesweeper/minesweeper.exe
          - os: macos-latest
            program: dist/minesweeper.app/Contents/MacOS/minesweeper
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[app]"
      - run: python tools/build_app.py
      - run: python tools/smoke_test.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v6
        with:
          name: app-${{ matrix.os }}
          path: dist/minesweeper-*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [test, site]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: build/web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install . build
      - name: Check that the tag is the version
        run: test "$(minesweeper --version)" = "minesweeper ${GITHUB_REF_NAME#v}"
      - run: python -m build
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: build/web
      - run: zip -r "../../dist/minesweeper-${GITHUB_REF_NAME#v}-web.zip" .
        working-directory: build/web
      - uses: actions/download-artifact@v7
        with:
          pattern: app-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
