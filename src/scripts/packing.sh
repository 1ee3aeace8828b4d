#!/bin/sh
# Prints the linker's flag for packed relocations, which saves 70 kB of memory, if a program that is
# built with it runs. Some linkers take the flag although their system's loader does not.
flag=-Wl,-z,pack-relative-relocs
probe=build/packing-probe
trap 'rm -f "$probe"' EXIT
said=$(echo 'int zero, *volatile to = &zero; int main(void) { return *to; }' |
    ${CC:-cc} -x c $flag -o "$probe" - 2>&1 && "$probe" 2>&1) && [ -z "$said" ] && echo $flag
exit 0
