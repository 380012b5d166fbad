name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # .ci/run needs Debian and root. The tests kill process groups, so something must reap them.
    container:
      image: python:3.11-bookworm
      options: --init
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Own the checkout, or git refuses to read it
        run: chown -R root:root .
      - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: docker build --tag argocd-autowave .
      - name: Order an app with a read-only root
        shell: bash
        run: |
          docker run --rm --read-only --tmpfs /tmp --cap-drop ALL --volume "$PWD/fixtures:/mnt:ro" \
            argocd-autowave generate /mnt/three-tier | grep sync-wave

  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: pipx run --spec . argocd-autowave fleet order fixtures/platform --write
      - uses: ./
        with:
          roots: fixtures/platform
