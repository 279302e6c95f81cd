name: buildmedic
description: Find the cause in an issue's build log, and answer with the fix and a label.
branding:
  icon: activity
  color: green

inputs:
  token:
    description: A token that may write issues (and pull requests, to comment on them), and read contents, actions and checks.
    default: ${{ github.token }}
  login:
    description: The login that the token acts as, such as my-app[bot]. Needed only for the token of your own GitHub App.
    default: ""
  dry-run:
    description: If true, write nothing to the issue, and show the plan in the run's summary.
    default: "false"
  issue:
    description: The number of an issue to triage, whatever the event. An issue that a workflow opens starts no other workflow.
    default: ""

outputs:
  status:
    description: One of applied, unchanged, dry-run, skipped and gone. Empty for a pull request.
    value: ${{ steps.triage.outputs.status }}
  signature:
    description: The id of the signature that matched, if any.
    value: ${{ steps.triage.outputs.signature }}

# No expression may appear in a script, so that no text of an issue can reach a shell.
runs:
  using: composite
  steps:
    - id: python
      if: ${{ inputs.issue || !github.event.issue.pull_request }}
      uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        update-environment: false
    - if: ${{ inputs.issue || !github.event.issue.pull_request }}
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/buildmedic"
        "$RUNNER_TEMP/buildmedic/bin/pip" install --quiet --disable-pip-version-check --no-compile \
          --constraint constraints.txt .
    - id: triage
      if: ${{ inputs.issue || !github.event.issue.pull_request }}
      shell: bash
      env:
        BUILDMEDIC_GITHUB_TOKEN: ${{ inputs.token }}
        BUILDMEDIC_GITHUB_LOGIN: ${{ inputs.login }}
        INPUT_ISSUE: ${{ inputs.issue }}
        BUILDMEDIC_DRY_RUN: ${{ inputs.dry-run }}
      run: |
        "$RUNNER_TEMP/buildmedic/bin/buildmedic" action
