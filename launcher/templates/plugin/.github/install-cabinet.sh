#!/usr/bin/env bash
# Installs a `cabinet` with no window, for the workflow. A Cabinet from the download has put its source beside this
# file. For any other, set the repository variable CABINET_GIT to the git URL that you installed it from.
set -euo pipefail
archive=$(dirname "$0")/cabinet-source.tar.gz
if [[ -n ${CABINET_GIT:-} ]]; then
    cargo install --git "$CABINET_GIT" --locked --no-default-features cabinet
elif [[ -f $archive ]]; then
    source=$(mktemp -d)
    trap 'rm -rf "$source"' EXIT
    tar -x -z -C "$source" <"$archive"
    cargo install --path "$source/launcher" --locked --no-default-features
else
    echo "There is no $archive. Copy it from Cabinet's download, or set the repository variable CABINET_GIT." >&2
    exit 1
fi
