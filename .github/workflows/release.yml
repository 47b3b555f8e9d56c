# Publishing a release such as v1.2.3 moves the tag v1 to it, once the checks have passed there.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release
  queue: max

jobs:
  check:
    uses: ./.github/workflows/ci.yml
    permissions: { contents: read }

  tag:
    needs: check
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v6
        with: { fetch-depth: 0 }
      - name: Move the major tag
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: bash scripts/move-major-tag.sh "$TAG"
