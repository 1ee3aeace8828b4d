# Turns assets/lessons/*.txt into a C table of keys and sentences.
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
