name: CI

on:
    # Other branches are checked once, as pull requests.
    push:
        branches: [main, master]
    pull_request:
    workflow_call:

permissions:
    contents: read

jobs:
    checks:
        runs-on: ubuntu-latest
        # Debian has Chromium as a plain package; Ubuntu has it only as a snap.
        container: node:20-bookworm
        timeout-minutes: 60
        steps:
            - uses: actions/checkout@v4
            - run: .ci/run
