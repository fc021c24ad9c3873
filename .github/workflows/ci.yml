name: Test and release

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
        # An older Linux, because an executable needs a C library no older than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - run: pip install -e ".[test,lint]"
      - if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && mypy --strict && lint-imports
      - run: pytest
      - run: python tools/build_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ runner.os }}
          path: dist/minesweeper-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install ".[web]" build
      - name: Check that the tag is the version
        run: test "$(minesweeper --version)" = "minesweeper ${GITHUB_REF_NAME#v}"
      - run: python -m build
      - run: python tools/build_web.py
      - run: zip -r "../../dist/minesweeper-${GITHUB_REF_NAME#v}-web.zip" .
        working-directory: build/web
      - uses: actions/download-artifact@v4
        with:
          pattern: app-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
