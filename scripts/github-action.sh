#!/usr/bin/env bash
# The last step of action.yml, which describes the INPUT_ variables. Its argument is the installed command.
# Both checks run whatever the first finds, and the exit status is the higher of theirs.
set -euo pipefail
autowave=$1

refuse() {
  echo "::error title=autowave::$1"
  exit 2
}

require_boolean() {
  [[ $2 == true || $2 == false ]] || refuse "The input $1 must be true or false"
}

# Each line is one argument, without the white space around it.
add_arguments() {
  local line
  while read -r line; do
    [[ -z $line ]] || arguments+=("$line")
  done <<<"${1//$'\r'/}"
}

check_fleet() {
  local command=("$autowave" fleet check)
  [[ $INPUT_STRICT == false ]] || command+=(--strict)
  [[ -z $INPUT_BASELINE ]] || command+=("--baseline=$INPUT_BASELINE")
  if [[ -z $INPUT_SARIF_FILE ]]; then
    "${command[@]}" --format=github "${arguments[@]}"
  else
    echo "The findings go to the SARIF file."
    mkdir -p -- "$(dirname -- "$INPUT_SARIF_FILE")"
    "${command[@]}" --format=sarif "${arguments[@]}" >"$INPUT_SARIF_FILE"
  fi
}

require_boolean check "$INPUT_CHECK"
require_boolean strict "$INPUT_STRICT"
require_boolean check-order "$INPUT_CHECK_ORDER"
[[ $INPUT_CHECK == true || $INPUT_CHECK_ORDER == true ]] || refuse "Both check and check-order are false"

arguments=()
add_arguments "$INPUT_OPTIONS"
arguments+=(--)
add_arguments "$INPUT_ROOTS"

check_status=0 order_status=0
if [[ $INPUT_CHECK == true ]]; then
  check_fleet || check_status=$?
fi
if [[ $INPUT_CHECK_ORDER == true ]]; then
  "$autowave" fleet order --check "--on-conflict=$INPUT_ON_CONFLICT" "${arguments[@]}" || order_status=$?
fi
if ((order_status == 1)); then
  echo "::error title=autowave::The committed order is stale. Run cmp fleet order --write, and commit the result."
fi
exit $((check_status > order_status ? check_status : order_status))
