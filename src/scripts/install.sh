#!/bin/sh
# Copies files to their places under a prefix, or removes them from there.
#   install.sh install|uninstall DESTDIR PREFIX SOURCE:PLACE...
set -eu

# zsh and sh pass on the ~ of PREFIX=~/.local as it stands.
expand_home() {
    first=${1%%/*}
    home=$first
    case $first in
    \~*[!A-Za-z0-9._-]*) ;; # no user's name, so not for eval
    \~*) eval "home=$first" ;;
    esac

    case $home in
    \~*) echo "There is no home folder for $first." >&2 && return 1 ;;
    *) printf '%s\n' "$home${1#"$first"}" ;;
    esac
}

action=$1
stage=$(expand_home "$2")
prefix=$(expand_home "$3")
shift 3

umask 022
for pair; do
    target=$stage$prefix/${pair#*:}
    if [ "$action" = uninstall ]; then
        rm -fv "$target"
        continue
    fi

    case $pair in *:bin/*) mode=755 ;; *) mode=644 ;; esac
    echo "install $target"
    mkdir -p "${target%/*}"
    install -m $mode "${pair%:*}" "$target"
done
