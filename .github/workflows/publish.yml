name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The tests drive Debian's build of Chromium.
    container:
      image: debian:13
      options: --init --shm-size 2g
    permissions:
      contents: read
      pages: read
    outputs:
      pages: ${{ steps.pages.outputs.base_url != '' }}
    steps:
      - name: Install what the steps below need
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends ca-certificates git python3-venv zstd
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v6
        with:
          path: ~/.cache/pocket-arcade
          key: runtime-${{ hashFiles('web/runtime/**', 'tests/environments.py') }}
      - name: Test
        run: bash .ci/run
      - name: Find the address on Pages
        id: pages
        if: github.event_name != 'pull_request'
        # A repository that has not turned Pages on still gets its tests and its zip.
        continue-on-error: true
        uses: actions/configure-pages@v6
      - name: Build
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: python3 dev.py build --runtime bundled ${ADDRESS:+--url "$ADDRESS"}
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: build/web
      # The page that a copy's shares lead to is built into it, so itch.io gets a copy of its own.
      - name: Build for itch.io
        if: github.ref_type == 'tag' && vars.ITCH_GAME != ''
        env:
          ITCH_GAME: ${{ vars.ITCH_GAME }}
        run: |
          address="https://${ITCH_GAME%%/*}.itch.io/${ITCH_GAME#*/}"
          python3 dev.py build --runtime bundled --url "$address" --out build/itch
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag' && vars.ITCH_GAME != ''
        with:
          name: itch
          path: build/itch

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - name: Test all that needs no browser and no toolchain
        run: >-
          python dev.py test --ignore tests/browser --ignore tests/web
          --ignore tests/test_new_game.py --ignore tests/test_workflow.py

  # A newcomer's first build: nothing is cached, and the C sources come from their makers.
  bundled:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        include:
          - os: ubuntu-latest
            chrome: google-chrome
          - os: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Build
        run: python dev.py build --runtime bundled
      - name: Run that site in Chrome
        env:
          POCKET_ARCADE_CHROMIUM: ${{ matrix.chrome }}
          POCKET_ARCADE_SITE: build/web
        run: python dev.py test tests/browser/test_bundle.py

  pages:
    needs: build
    if: github.ref == 'refs/heads/main' && needs.build.outputs.pages == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: web
          path: web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web
      - id: deploy
        uses: actions/deploy-pages@v5

  itch:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    env:
      HAS_KEY: ${{ secrets.BUTLER_API_KEY != '' }}
    steps:
      - uses: actions/download-artifact@v8
        if: env.HAS_KEY == 'true' && vars.ITCH_GAME != ''
        with:
          name: itch
          path: web
      - name: Push to itch.io
        if: env.HAS_KEY == 'true'
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          ITCH_GAME: ${{ vars.ITCH_GAME }}
        run: |
          : "${ITCH_GAME:?Set the repository variable ITCH_GAME to USER/GAME}"
          curl -fsSL -o butler.zip https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip -d butler
          chmod +x butler/butler
          butler/butler push web "$ITCH_GAME:html5" --userversion "$GITHUB_REF_NAME"
