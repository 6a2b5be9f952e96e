#!/usr/bin/env bash
# Has the release at commit 467c3d3 write `grades/` from `inputs/`: make.sh PATH_OF_ITS_BINARY
set -euo pipefail
cd "$(dirname "$0")"
rm -rf grades
grade=("$1" grade --assignment inputs/assignment.toml --no-shipped --lang en)
"${grade[@]}" inputs/download
"${grade[@]}" inputs/late --add
# Saved work is only a cache, and the pages are large.
rm -rf grades/.state grades/feedback grades/earlier grades/index.html grades/*.zip grades/grades.xlsx
