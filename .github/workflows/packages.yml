name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: tools/package linux
      - run: tools/packaging/inspect
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: dist/, if-no-files-found: error}

      - name: Gather the fonts for macOS, since conda-forge has none of them
        run: |
          mkdir fonts
          cp /usr/share/fonts/truetype/nanum/NanumGothic.ttf /usr/share/fonts/truetype/nanum/NanumGothicBold.ttf fonts
          cp /usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf fonts
          for font in fonts-nanum fonts-symbola; do cp "/usr/share/doc/$font/copyright" "fonts/$font.txt"; done
      - uses: actions/upload-artifact@v4
        with: {name: fonts, path: fonts/, retention-days: 1}

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: tools/package windows
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: dist/, if-no-files-found: error}

  macos:
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: fonts}
      - uses: mamba-org/setup-micromamba@v2
        with: {environment-file: environment.yml}
      - run: HANPAN_FONTS="$PWD/fonts" tools/package macos
        shell: bash -el {0}
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: dist/, if-no-files-found: error}
