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
          # The oldest runner, so that the binary needs no recent glibc.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: roundcall${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - run: cargo build --release --locked --target "$TARGET"
      - if: matrix.target != 'x86_64-apple-darwin'
        run: '"target/$TARGET/release/$BINARY" simulate --entrants 13 --seed 1'
      - run: |
          mkdir "roundcall-$TARGET"
          cp -r "target/$TARGET/release/$BINARY" README.md LICENSE-* docs "roundcall-$TARGET"
          tar -czf "roundcall-$TARGET.tar.gz" "roundcall-$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: roundcall-${{ matrix.target }}
          path: roundcall-*.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum roundcall-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --notes "" roundcall-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
