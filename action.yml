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

# No expression may appear in a script, so that no text of an issue can reach a shell. Paths come from variables,
# which the runner translates for a container, and the shell is `sh` because some containers have no other.
runs:
  using: composite
  steps:
    - id: found
      name: Look for a Python that the pinned packages have wheels for
      if: ${{ inputs.issue || !github.event.issue.pull_request }}
      shell: sh
      run: |
        if python3 -I -c 'import bz2, lzma, pip, ssl, sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null
        then echo usable=true
        else echo usable=false
        fi >>"$GITHUB_OUTPUT"
    - id: python
      if: ${{ steps.found.outputs.usable == 'false' }}
      uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
      with:
        python-version: "3.12"
        update-environment: false # later steps of the job keep their own Python
    - id: locate
      if: ${{ steps.found.outputs.usable }}
      shell: sh
      env:
        FETCHED_PYTHON: ${{ steps.python.outputs.python-path }}
      run: sh "$GITHUB_ACTION_PATH/action/start.sh" locate
    - id: cache
      if: ${{ steps.found.outputs.usable }}
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}
        restore-keys: ${{ steps.locate.outputs.packages }}
    - id: install
      if: ${{ steps.found.outputs.usable }}
      shell: sh
      env:
        FETCHED_PYTHON: ${{ steps.python.outputs.python-path }}
      run: sh "$GITHUB_ACTION_PATH/action/start.sh" install
    - if: ${{ steps.install.outputs.may-save && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}
    - id: triage
      if: ${{ steps.found.outputs.usable }}
      shell: sh
      env:
        FETCHED_PYTHON: ${{ steps.python.outputs.python-path }}
        BUILDMEDIC_GITHUB_TOKEN: ${{ inputs.token }}
        BUILDMEDIC_GITHUB_LOGIN: ${{ inputs.login }}
        BUILDMEDIC_DRY_RUN: ${{ inputs.dry-run }}
        INPUT_ISSUE: ${{ inputs.issue }}
      run: sh "$GITHUB_ACTION_PATH/action/start.sh" run
