# Attaches every package to a draft release when a version's tag is pushed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: "8.0.x"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Rust and the linkers
        run: |
          rustup toolchain install 1.94.0 --profile minimal
          rustup default 1.94.0
          xargs rustup target add <ffi/everywhere/rust-targets.txt
          pip install -r ffi/everywhere/requirements.txt
          sudo apt-get update
          sudo apt-get install -y clang lld gcc-mingw-w64-x86-64-win32
      - name: Check that the tag is the version
        run: |
          version=$(cargo pkgid --package turnwise-ffi | sed 's/.*[#@]//')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml has the version $version." >&2
            exit 1
          fi
      - run: ffi/package --everywhere
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
          if-no-files-found: error

  # Apart, so that nothing which the build downloads runs with the right to write.
  release:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          packages=(*)
          sha256sum "${packages[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes "${packages[@]}" SHA256SUMS
