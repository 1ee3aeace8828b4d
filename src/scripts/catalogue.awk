# Turns a PO file, as msgcat writes it, into one C string. The two share their escapes. A single
# string, rather than a table of pointers, costs an English run nothing to load.
# Any other form is refused rather than misread.
function refuse(why) {
    printf "%s:%d: %s. With gettext installed, the build converts it.\n", file, NR, why | "cat >&2"
    failed = 1
    exit 1
}

# Keeps what gettext() would find: no entry with a context, and of plurals the first form.
function flush(    id, text, header) {
    id = strings["msgid"]
    text = strings["msgstr"] strings["msgstr[0]"]
    header = id == "" ? toupper(text) : ""
    if (header ~ /CHARSET=/ && header !~ /CHARSET=(UTF-8|CHARSET)/) refuse("this is not UTF-8")

    if (id != "" && text != "" && !fuzzy && !("msgctxt" in strings))
        printf "    \"%s\\0\" \"%s\\0\"\n", id, text
    split("", strings)
    part = ""
    fuzzy = 0
}

BEGIN {
    print "#include \"base/lang.h\"\n\n#pragma GCC diagnostic ignored \"-Woverlength-strings\""
    print "const char CATALOGUE_ZH[] ="
}

{ sub(/\r$/, "") }
/^$/ { next }

# An entry ends where the next begins, and an obsolete one takes its flags with it.
part ~ /^msgstr/ && /^(#|msgctxt |msgid )/ { flush() }
/^#~/ { fuzzy = 0 }
/^#,(.*[ ,])?fuzzy([ ,]|$)/ { fuzzy = 1 }
/^#|^domain "[^"]*"$/ { next }

!/^((msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]+\]) )?"([^"\\]|\\[abfnrtv"\\])*"$/ {
    refuse("this line is not as msgcat writes it")
}
/^msg/ { part = $1 }
{
    piece = $0
    sub(/^[^"]*"/, "", piece)
    sub(/"$/, "", piece)
    gsub(/\?/, "\\077", piece) # ??! and its like are trigraphs in C
    strings[part] = strings[part] piece
}

END {
    if (failed) exit 1
    flush()
    print "    \"\";"
}
