#!/bin/sh
# The program is static, so there is nothing to install. A wrong one fails here, not on students.
set -e
here=$(cd "$(dirname "$0")" && pwd)
[ -f "$here/sakusen" ] || here=/autograder/source
chmod +x "$here/sakusen"
"$here/sakusen" --version
