#!/bin/sh
# Turns the files named, which are under assets/, into a C table of their paths and contents.
set -eu
echo '#include "base/asset.h"'
number=0
for file; do
    echo "static const unsigned char BYTES_$((number += 1))[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const Asset ASSETS[] = {'
number=0
for file; do
    echo "    {\"${file#assets/}\", (const char *)BYTES_$((number += 1))},"
done
echo '    {0},'
echo '};'
