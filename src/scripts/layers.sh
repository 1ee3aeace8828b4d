#!/bin/sh
# Fails when an include under src/ points up the list of layers in src/README.md, when includes
# go round in a circle, or when two types share a name.
cd "$(dirname "$0")/.." || exit
grep -rn '^#include' --include='*.[ch]' . | awk -F: '
BEGIN {
    count = split("base reader solve game store coach session learn check term ui plain cli main.c", layers, " ")
    for (k = 1; k <= count; k++) rank[layers[k]] = k
}
function refuse(why) { print "src/" substr($1, 3) ":" $2 ": " why; failed = 1 }
{
    split($1, path, "/")
    from = path[2]
    if (!(from in rank)) refuse("this folder is no layer")
    if ($3 ~ /<n?curses|<term\.h/ && from != "term") refuse("only term/ includes curses")
    if (split($3, quoted, "[\"/]") < 4 || $3 !~ /"/) next
    to = quoted[2]
    if (rank[to] > rank[from]) refuse(from "/ may not include " to "/")
    if (from == "plain" && (to == "ui" || to == "term")) refuse("plain/ uses no terminal")
    if (from == "term" && to != "term" && to != "base") refuse("term/ uses only base/")
}
END { exit failed }' || exit

# A .c file and its header are one module. tsort names the modules of a circle.
grep -r '^#include "' --include='*.[ch]' . | sed -E 's|^\./(.*)\.[ch]:#include "(.*)\.h"|\1 \2|' |
    tsort >/dev/null || exit

twice=$(grep -rhE '^(typedef .*[ }]|\} )[A-Z][A-Za-z]*;' --include='*.[ch]' . |
    sed -E 's/.*[ }]([A-Za-z]+);.*/\1/' | sort | uniq -d)
[ -z "$twice" ] || { echo "Each of these names two types:" $twice; exit 1; }
