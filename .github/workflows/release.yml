name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows, os: ubuntu-latest, targets: x86_64-pc-windows-gnu }
          - { platform: linux, os: ubuntu-latest, targets: x86_64-unknown-linux-gnu }
          - { platform: macos, os: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      PLATFORM: ${{ matrix.platform }}
      TARGETS: ${{ matrix.targets }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGETS" && rustup default 1.95
      - if: matrix.platform == 'windows'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends gcc-mingw-w64-x86-64 nsis librsvg2-bin icoutils zip
      - if: matrix.platform == 'linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install --requirement packaging/linux/requirements.txt
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - if: matrix.platform == 'macos'
        run: brew install librsvg
      - run: packaging/build "$PLATFORM" target/dist
      - if: matrix.platform == 'linux'
        run: target/x86_64-unknown-linux-gnu/release/roundcall simulate --entrants 13 --seed 1
      - if: matrix.platform == 'macos'
        run: |
          ditto -x -k target/dist/*.zip "$RUNNER_TEMP"
          codesign --verify --deep "$RUNNER_TEMP/Roundcall.app"
          "$RUNNER_TEMP/Roundcall.app/Contents/MacOS/roundcall" simulate --entrants 13 --seed 1
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: target/dist/roundcall*
          if-no-files-found: error

  # The Windows files are built on Linux, so this is the first that Windows itself sees of them.
  install:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: windows
      - shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item *-setup.exe).FullName -ArgumentList /S
          & "$env:LOCALAPPDATA\Programs\Roundcall\roundcall.exe" simulate --entrants 13 --seed 1

  draft:
    if: github.ref_type == 'tag'
    needs: install
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum roundcall* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --notes "" roundcall* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
