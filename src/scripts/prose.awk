# Turns assets/lessons/*.txt into the C table PROSE, which learn/lesson.h declares.
#
# An entry is "name: sentence", continued on indented lines, and its key is "FILE.name". Each
# sentence is wrapped in N_() so that xgettext finds it.

# Prints the entry that has been read so far, as a C string.
function flush() {
    gsub(/\\/, "\\\\&", text)
    gsub(/"/, "\\\\&", text)
    if (key != "") printf "    {\"%s\", /* xgettext: python-brace-format */ N_(\"%s\")},\n", key, text
    key = ""
}
BEGIN { print "#include \"base/lang.h\"\n#include \"learn/lesson.h\"\n\nconst Prose PROSE[] = {" }
/^#/ || /^$/ { next }
/^ / { sub(/^ +/, ""); text = text " " $0; next }
{
    flush()
    lesson = FILENAME
    gsub(/^.*\/|\.txt$/, "", lesson)
    colon = index($0, ": ")
    key = lesson "." substr($0, 1, colon - 1)
    text = substr($0, colon + 2)
}
END { flush(); print "    {0},\n};" }
