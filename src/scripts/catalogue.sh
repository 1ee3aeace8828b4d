#!/bin/sh
# Prints a PO file as C.   catalogue.sh FILE
# msgcat brings all that msgfmt accepts to one form. `make po` writes that form too, so the
# project's own catalogue builds without gettext.
set -eu

if ! command -v msgcat >/dev/null; then
    entries=$(cat "$1")
elif ! entries=$(msgcat --to-code=UTF-8 "$1" 2>/dev/null); then
    # Either the file is broken, and msgfmt says where, or it names no character set, which msgcat
    # insists on. It is then taken for UTF-8.
    msgfmt -o /dev/null "$1"
    header='msgid "" msgstr "Content-Type: text/plain; charset=UTF-8\n"'
    entries=$(printf '%s\n' "$header" | cat - "$1" | msgcat - 2>/dev/null) ||
        entries=$(LC_ALL=C sed 's/charset=CHARSET/charset=UTF-8/' "$1" | msgcat -)
fi
printf '%s\n' "$entries" | LC_ALL=C awk -v file="$1" -f "${0%/*}/catalogue.awk"
