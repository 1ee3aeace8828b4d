# Turns a PO file into one C string. The two share their escapes. A single string, rather than a
# table of pointers, costs an English run nothing to load.
function flush() {
    if (id != "" && text != "" && !fuzzy) printf "    \"%s\\0\" \"%s\\0\"\n", id, text
    id = text = part = ""
    fuzzy = 0
}
BEGIN {
    print "#include \"base/lang.h\"\n\n#pragma GCC diagnostic ignored \"-Woverlength-strings\""
    print "const char CATALOGUE_ZH[] ="
}
{ sub(/\r$/, "") }
/^$/ { flush() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^msgid |^msgstr / { part = $1 }
/^(msgid |msgstr )?"/ {
    piece = $0
    sub(/^[^"]*"/, "", piece)
    sub(/"$/, "", piece)
    if (part == "msgid") id = id piece
    else text = text piece
}
END { flush(); print "    \"\";" }
