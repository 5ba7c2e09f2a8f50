# Set the repository variable CABINET_GIT to the git URL that you got Cabinet from.
name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  CABINET_GIT: ${{ vars.CABINET_GIT }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo install --git "${CABINET_GIT:?is not set}" --locked --no-default-features cabinet
      - run: cabinet check .
      - run: cabinet pack .
      - uses: actions/upload-artifact@v4
        with:
          name: @id@
          path: "*.zip"
