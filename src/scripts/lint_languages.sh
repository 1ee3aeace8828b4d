#!/bin/sh
# The linter and the type checker of each language under assets/ that is not the project's own.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
js=build/js-tools/node_modules
files() { find assets -name "$1" | sort; }

pyflakes3 $(files '*.py')
for file in $(files '*.py'); do
    mypy --strict --no-error-summary --cache-dir "$scratch" "$file"
done

$js/.bin/eslint --no-eslintrc -c src/scripts/eslint.json $(files '*.js')
$js/.bin/tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2021 \
    --module commonjs --typeRoots $js/@types --types node $(files '*.js')

for file in $(files '*.java'); do
    javac -Xlint:all -Werror -d "$scratch" "$file"
done

for file in $(files '*.rs'); do
    clippy-driver --edition=2021 --crate-type=lib -D warnings --out-dir "$scratch" "$file"
done

clang-format --dry-run --Werror $(files '*.[ch]') $(files '*.?pp')
warnings='-Wall -Wextra -Wpedantic -Wconversion -Werror -Wno-pragma-once-outside-header'
tidy() { said=$(clang-tidy --quiet "$@" 2>&1) || { echo "$said" && exit 1; }; }
for file in $(files '*.[ch]' | grep -vF stdc++.h); do
    tidy "$file" -- -x c -std=gnu17 $warnings -Wno-unused-function
done
for file in $(files '*.?pp') $(files stdc++.h); do
    tidy "$file" -- -x c++ -std=gnu++17 $warnings -Wno-sign-conversion # a judge's indexes are ints
done
