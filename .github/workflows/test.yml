name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.script }}
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        script: [test, check-targets, test-install]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
        with:
          cache-key: ${{ matrix.script }}
      - run: scripts/${{ matrix.script }}
