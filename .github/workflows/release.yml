name: Release

# `released` leaves out drafts and pre-releases.
on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Move the major tag to its newest release
        shell: bash
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          version="v$(node dist/cli.js --version | grep -oE '[0-9]+\.[0-9]+\.[0-9]+')"
          if [ "$version" != "$TAG" ]; then
            echo "::error::The tag is $TAG, but dist/ was built as $version."
            exit 1
          fi
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" | grep -xE 'v[0-9.]+' | sort -V | tail -n 1)"
          if [ "$newest" != "$TAG" ]; then
            echo "$major stays where it is: $newest is newer than $TAG."
            exit 0
          fi
          git push --force origin "HEAD:refs/tags/$major"
