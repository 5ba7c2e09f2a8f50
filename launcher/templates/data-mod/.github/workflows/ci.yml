name: CI
on:
  push:
    branches-ignore: [source]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
env:
  CABINET_GIT: ${{ vars.CABINET_GIT }}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: bash .github/install-cabinet.sh
      - run: cabinet check .
      - run: cabinet pack .
      - uses: actions/upload-artifact@v7
        with:
          name: @id@
          path: "*.zip"
      - name: Publish a tag as a release
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          bash .github/publish.sh "$GITHUB_REF_NAME"
          echo "Players add this source: https://raw.githubusercontent.com/$GITHUB_REPOSITORY/source/" >>"$GITHUB_STEP_SUMMARY"
