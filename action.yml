name: autowave
description: Fails if a first sync of a repository's Argo CD Applications would fail or hang, or if their order is stale.

inputs:
  roots:
    description: The roots, one on each line. The default is those of .autowave-fleet.yaml.
    default: ""
  options:
    description: Options that both commands take, one on each line, such as --offline or --values=values-prod.yaml.
    default: ""
  check:
    description: Whether to run `cmp fleet check`. true or false.
    default: "true"
  strict:
    description: Whether the check fails on warnings, and on what was not seen. true or false.
    default: "false"
  baseline:
    description: The file of accepted findings, if it is not the default one.
    default: ""
  sarif-file:
    description: A file for the check's findings as SARIF. Without one, they become annotations.
    default: ""
  check-order:
    description: Whether to run `cmp fleet order --check`. true or false.
    default: "true"
  on-conflict:
    description: The --on-conflict with which you write the order. fix, fail or keep.
    default: fix
  working-directory:
    description: The folder in which the paths of the other inputs start.
    default: .

runs:
  using: composite
  steps:
    # The job's PATH stays as it is: its own Python remains, and so does the POSIX cmp.
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install autowave
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/autowave"
        "$RUNNER_TEMP/autowave/bin/pip" install --quiet --disable-pip-version-check \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - name: Check the fleet
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # An input that was written into the script would be run as code.
      env:
        INPUT_ROOTS: ${{ inputs.roots }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_CHECK: ${{ inputs.check }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_CHECK_ORDER: ${{ inputs.check-order }}
        INPUT_ON_CONFLICT: ${{ inputs.on-conflict }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action.sh" "$RUNNER_TEMP/autowave/bin/argocd-autowave"
