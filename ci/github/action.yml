name: preadmit
description: Predicts what the cluster does with a pull request. Check out with fetch-depth 0.

inputs:
  base:
    description: The revision to compare with. By default the target branch, or what a push replaced.
    default: ""
  args:
    description: Further flags and paths for `preadmit check`, between spaces.
    default: ""
  fetch:
    description: Whether to download charts, remote bases and schemas first, and keep them between runs.
    default: "true"

outputs:
  sarif:
    description: The path of the SARIF report, for code scanning.
    value: ${{ steps.check.outputs.sarif }}
  markdown:
    description: The path of the Markdown report, for a comment.
    value: ${{ steps.check.outputs.markdown }}

runs:
  using: composite
  steps:
    - name: Build preadmit, unless it is installed
      shell: bash
      run: |
        command -v preadmit && exit
        cd "$GITHUB_ACTION_PATH/../.."
        make deps
        make -s -j"$(nproc)" install PREFIX="$RUNNER_TEMP/preadmit"
        echo "$RUNNER_TEMP/preadmit/bin" >>"$GITHUB_PATH"
    - name: Keep the cache between runs
      if: inputs.fetch == 'true'
      uses: actions/cache@v4
      with:
        path: ~/.cache/preadmit
        key: preadmit-${{ github.run_id }}
        restore-keys: preadmit-
    - name: Predict
      id: check
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_FETCH: ${{ inputs.fetch }}
        EVENT_BASE: ${{ github.event.merge_group.base_sha || github.event.before }}
      run: '"$GITHUB_ACTION_PATH/check"'
