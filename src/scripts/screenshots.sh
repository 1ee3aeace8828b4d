#!/bin/sh
# Photographs the real binary in a real xterm, for the README. Run it under xvfb-run.
set -eu
binary=$PWD/build/stonegame
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME LC_ALL=C.UTF-8
unset XDG_DATA_HOME XDG_CONFIG_HOME LANGUAGE NO_COLOR

# take NAME 'KEYS' ARGUMENT...
take() {
    name=$1 keys=$2
    shift 2
    xterm -tn xterm-256color -geometry 80x24 -b 10 -bw 0 -bg '#16181d' -fg '#dde2ea' -fs 11 \
        -fa 'DejaVu Sans Mono' -fd 'WenQuanYi Micro Hei Mono' -e "$binary" "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid $terminal)
    sleep 1
    xdotool windowfocus --sync "$window" key --delay 120 $keys
    sleep 0.5
    import -silent -window "$window" -strip "PNG8:assets/screenshots/$name.png"
    xdotool key q
    wait $terminal
}

next=bracketright
take play 'l r' play 4 11 17 5 3 20 13 10 20 11 --hint=ends --delay 0
take lesson "$next $next $next $next" learn table
take review "l r l l r v $next" play --level medium --seed 6 --delay 0
take chinese "$next $next Right Right" learn recursion --lang zh
