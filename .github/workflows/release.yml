name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates gh
      - uses: actions/checkout@v4
      - run: ./run package
      - name: Check that the tag is the program's version
        run: test "$(build/emberfin --version)" = "emberfin ${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" build/packages/* --repo "$GITHUB_REPOSITORY" --notes-file docs/changelog.md
        env:
          GH_TOKEN: ${{ github.token }}
