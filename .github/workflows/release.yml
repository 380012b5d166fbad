# docs/development.md lists the variable and the secrets that this needs.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  test:
    uses: ./.github/workflows/test.yml
    permissions:
      contents: read

  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Build the wheel and the source archive
        run: |
          python3 -m venv .venv
          .venv/bin/pip install --constraint constraints.txt build
          .venv/bin/python -m build
      - name: Compare the tag with the version
        run: |
          if [[ ! -e dist/argocd_autowave-${GITHUB_REF_NAME#v}-py3-none-any.whl ]]; then
            echo "::error::The tag is not v and the version in cmp/__init__.py"
            exit 1
          fi
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dist
          path: dist

  image:
    needs: [test, wheel]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - name: Find the registry in the image's name
        id: registry
        env:
          IMAGE: ${{ vars.IMAGE }}
        run: |
          : "${IMAGE:?set this repository variable to the name of the image, with its registry and no tag}"
          echo "host=${IMAGE%%/*}" >>"$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: docker/setup-qemu-action@96fe6ef7f33517b61c61be40b68a1882f3264fb8 # v4.2.0
      - uses: docker/setup-buildx-action@37fe631027851001ddb9b187196cc803df7f5f0e # v4.3.0
      - uses: docker/login-action@dbcb813823bdd20940b903addbd779551569679f # v4.6.0
        with:
          registry: ${{ steps.registry.outputs.host }}
          username: ${{ secrets.REGISTRY_USERNAME }}
          password: ${{ secrets.REGISTRY_PASSWORD }}
      - name: Build and push
        env:
          IMAGE: ${{ vars.IMAGE }}
        run: docker buildx build --platform linux/amd64,linux/arm64 --tag "$IMAGE:${GITHUB_REF_NAME#v}" --push .

  # The only job that may write to the repository. It runs none of the repository's code.
  publish:
    needs: [wheel, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
          path: dist
      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          IMAGE: ${{ vars.IMAGE }}
        run: |
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes \
            --notes "The image is $IMAGE:${GITHUB_REF_NAME#v}"
