# On a tag such as v0.2.0, attaches to a release a `queens` for each system, and the complete site,
# so that both can be used without Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    strategy:
      matrix:
        include:
          # In an older Debian, so that the binary asks for an old C library.
          - { system: ubuntu-24.04, container: "rust:bookworm", target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, container: "rust:bookworm", target: aarch64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-latest, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    permissions:
      contents: read
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Try it, and pack it
        run: |
          test "$(installed/bin/queens count 12)" = 14200
          cp LICENSE installed/bin
          tar -czf "queens-$TARGET.tar.gz" -C installed/bin .
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: queens-*.tar.gz

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup target add wasm32-unknown-unknown
      - run: npm ci --no-audit --no-fund
      - run: cargo book build --complete --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: zip -qr ../../queens-site.zip .
        working-directory: target/book
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: queens-site.zip

  publish:
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum queens-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" queens-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
