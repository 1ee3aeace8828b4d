#!/bin/sh
# Packs an installed tree as a Debian package in build/.   deb.sh TREE VERSION
set -eu
tree=$1 version=$2
architecture=$(dpkg --print-architecture)
libc=$(getconf GNU_LIBC_VERSION | cut -d' ' -f2)

strip "$tree/usr/bin/stonegame"
gzip -9n "$tree/usr/share/man/man6/stonegame.6"
mkdir "$tree/DEBIAN"
cat >"$tree/DEBIAN/control" <<END
Package: stonegame
Version: $version
Architecture: $architecture
Maintainer: The stonegame project
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: libc6 (>= $libc), libncursesw6, libtinfo6
Section: games
Priority: optional
Description: play, solve and learn the stone game in a terminal
 Two players take piles from either end of a row. It has a perfect opponent,
 a coach, a solver and a course on interval dynamic programming.
END
chmod -R u=rwX,go=rX "$tree"
dpkg-deb --root-owner-group --build "$tree" "build/stonegame_${version}_$architecture.deb"
