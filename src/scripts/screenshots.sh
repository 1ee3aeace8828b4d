#!/bin/sh
# Photographs the real binary in a real xterm, for the README. Run it under xvfb-run.
set -eu
binary=$PWD/build/stonegame
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME LC_ALL=C.UTF-8
unset XDG_DATA_HOME XDG_CONFIG_HOME LANGUAGE NO_COLOR

# take NAME COLUMNSxLINES 'KEYS' ARGUMENT...
take() {
    name=$1 size=$2 keys=$3
    shift 3
    xterm -tn xterm-256color -xrm '*forceBoxChars: true' -geometry "$size" \
        -b 10 -bw 0 -bg '#16181d' -fg '#dde2ea' -fs 12 \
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

take menu 80x24 'Up'
take play 126x36 'l' play 9 14 20 6 17 11 --hint=ends --delay 0
take pencil 80x24 'p Right space space minus 1 Right space space minus 4 Return' \
    play 4 11 17 5 3 20 13 10 20 11
take match 80x24 'l l l l l l Return r l r r l l Return l l l l l l' hotseat --match 3 --seed 1 \
    --names Ann,Bo --delay 0
take demo 126x40 l demo 3 9 1 2 7
