# shellcheck shell=bash
# What the suites that replay the recording share. It moves to the top of the repository.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

mkdir -p "${CARGO_TARGET_DIR:-target}"
target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
export CARGO_TARGET_DIR=$target
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

need() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || fail "$tool is not on PATH; docs/platforms.md says how to install it."
    done
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        fail "$*"
    }
}

# pick ALL [ARGUMENT...]: sets `picked` to the arguments, each a word of ALL, or else to all of them.
pick() {
    local all=$1 word
    shift
    for word in "$@"; do
        [[ " $all " = *" $word "* ]] || fail "'$word' is not one of: $all"
    done
    # shellcheck disable=SC2034 # for the caller
    read -ra picked <<<"${*:-$all}"
}

header_functions() {
    grep -oE '\btw_[a-z0-9_]+\(' include/turnwise.h | tr -d '(' | sort -u
}

# Writes Rust's commands.txt and answers.txt, and the first fight again with another seed.
record() {
    cargo run --quiet --locked -p turnwise-recorder -- tests/scenarios "$work"
    local first_seeded='/^# seeded fight 0$/,/^# seeded fight 1$/'
    sed -n "${first_seeded}p" "$work/answers.txt" >"$work/first-answers.txt"
    awk "$first_seeded"' { if ($1 == "new") $5 = 1; print }' "$work/commands.txt" >"$work/reseeded.txt"
}

# replays NAME COMMAND...: the replayer must give Rust's answers, and other ones for another seed.
replays() {
    local name=$1
    shift
    "$@" <"$work/commands.txt" >"$work/theirs.txt" || fail "$name did not finish the recording."
    same_answers "$work/answers.txt" "$work/theirs.txt" || fail "$name does not answer as Rust does."
    "$@" <"$work/reseeded.txt" >"$work/theirs.txt" || fail "$name did not finish with another seed."
    if same_answers "$work/first-answers.txt" "$work/theirs.txt" 2>/dev/null ||
        ! grep -q '^save ' "$work/theirs.txt"; then
        fail "the comparison of $name did not notice another seed."
    fi
    echo "ok  $name: the same statuses, events, checksums and saves as Rust"
}

# Names the fight, and shows the first line that differs.
same_answers() {
    cmp -s "$1" "$2" && return
    paste -d '\t' "$1" "$2" | awk -F '\t' '
        /^#/ { fight = $1 }
        $1 "" != $2 "" { printf "%s, line %d\n  Rust:  %.200s\n  found: %.200s\n", fight, NR, $1, $2; exit }' >&2
    return 1
}
