name: bricklint
description: Checks the Databricks compute that the repository would deploy. Needs Maven and a JDK, version 17 or newer.

inputs:
  path:
    description: The directory to scan.
    default: .
  config:
    description: The configuration file, in place of the nearest bricklint.yml.
  fail-on:
    description: The least severity that fails the step (error, warning, info or never).
    default: error
  strict:
    description: Whether to fail when something could not be checked.
    default: "false"
  allow-empty:
    description: Whether to pass when there is no Databricks compute at all.
    default: "false"
  target:
    description: The only bundle target to check.
  var-files:
    description: Terraform variable files to apply to every root, one to a line.
  since:
    description: Report only what was introduced since this git ref. Needs the history, so check out with fetch-depth 0.
  sarif-file:
    description: Also write a SARIF report to this file.

runs:
  using: composite
  steps:
    # Inputs arrive as environment variables, so that none can become script text.
    - shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_VAR_FILES: ${{ inputs.var-files }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        options=("--fail-on=${INPUT_FAIL_ON:-error}")
        [ -z "$INPUT_CONFIG" ] || options+=("--config=$INPUT_CONFIG")
        [ "$INPUT_STRICT" != true ] || options+=(--strict)
        [ "$INPUT_ALLOW_EMPTY" != true ] || options+=(--allow-empty)
        [ -z "$INPUT_TARGET" ] || options+=("--target=$INPUT_TARGET")
        [ -z "$INPUT_SINCE" ] || options+=("--since=$INPUT_SINCE")
        [ -z "$INPUT_SARIF_FILE" ] || options+=("--also=sarif=$INPUT_SARIF_FILE")
        while IFS= read -r file; do
          [ -z "$file" ] || options+=("--var-file=$file")
        done <<<"$INPUT_VAR_FILES"
        "$GITHUB_ACTION_PATH/bin/bricklint" check "${options[@]}" -- "$INPUT_PATH"
