name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - name: Let Chromium's sandbox start outside an installed package
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  package:
    needs: check
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      # One runner for each processor, because npm installs native modules only for its own.
      matrix:
        include:
          - { os: ubuntu-24.04, app: dist/linux-unpacked, cli: bin/casebook, asar: resources/app.asar }
          - { os: macos-15, app: dist/mac-arm64/Casebook.app/Contents/Resources, cli: bin/casebook, asar: app.asar }
          - { os: macos-15-intel, app: dist/mac/Casebook.app/Contents/Resources, cli: bin/casebook, asar: app.asar }
          - { os: windows-2025, app: dist/win-unpacked, cli: bin/casebook.cmd, asar: resources/app.asar }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y rpm
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run dist -- "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Diagnose the package's own sample case with its command line
        working-directory: ${{ matrix.app }}
        run: ./${{ matrix.cli }} analyze ${{ matrix.asar }}/resources/sample-case --json | grep drain-blocked-by-pdb
      - uses: actions/upload-artifact@v4
        with:
          name: casebook-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.rpm
            dist/*.tar.gz
            dist/*.dmg
            dist/*.zip
            dist/*.exe
