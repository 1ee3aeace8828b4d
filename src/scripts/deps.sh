#!/bin/sh
# Finds, names or installs what the project needs.
#   deps.sh check GROUP...     fail, naming what is missing
#   deps.sh install GROUP...   install what is missing, and do nothing if all is there
# The groups are build, test, languages, lint, fuzz, bench and screenshots.
set -eu

# group, how to find it, what to find, then the package for apt, dnf, pacman, apk and brew.
NEEDS='
build program cc gcc gcc gcc build-base -
build program pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf pkgconf
build curses ncursesw libncurses-dev ncurses-devel ncurses ncurses-dev ncurses
test library check check check-devel check check-dev check
test library vterm libvterm-dev libvterm-devel libvterm libvterm-dev libvterm
test sanitizer address - libasan - - -
test sanitizer undefined - libubsan - - -
test program xgettext gettext gettext gettext gettext gettext
languages program python3 python3 python3 python python3 python
languages program g++ g++ gcc-c++ gcc g++ -
languages program javac default-jdk-headless java-latest-openjdk-devel jdk-openjdk openjdk17-jdk openjdk
languages program node nodejs nodejs nodejs nodejs node
languages program rustc rustc rust rust rust rust
lint program pyflakes3 pyflakes3 python3-pyflakes python-pyflakes py3-pyflakes -
lint program mypy mypy python3-mypy mypy py3-mypy mypy
lint program clippy-driver rust-clippy clippy rust rust-clippy rust
lint program npm npm nodejs-npm npm npm node
lint program zsh zsh zsh zsh zsh zsh
lint program mandoc mandoc mandoc mandoc mandoc mandoc
lint program clang-format clang-format clang-tools-extra clang clang-extra-tools clang-format
lint program clang-tidy clang-tidy clang-tools-extra clang clang-extra-tools llvm
fuzz program clang clang clang clang clang llvm
fuzz fuzzer libFuzzer libclang-rt-dev compiler-rt compiler-rt compiler-rt llvm
screenshots program xterm xterm xterm xterm xterm xterm
screenshots program xvfb-run xvfb xorg-x11-server-Xvfb xorg-server-xvfb xvfb-run -
screenshots program xauth xauth xorg-x11-xauth xorg-xauth xauth -
screenshots program xdotool xdotool xdotool xdotool xdotool xdotool
screenshots program import imagemagick ImageMagick imagemagick imagemagick imagemagick
screenshots font DejaVu fonts-dejavu-core dejavu-sans-mono-fonts ttf-dejavu font-dejavu -
screenshots font WenQuanYi fonts-wqy-microhei wqy-microhei-fonts wqy-microhei - -
bench game nudoku nudoku nudoku - - nudoku
'

has() {
    case $1:$2 in
    program:cc) command -v "$(echo "${CC:-cc}" | cut -d' ' -f1)" ;;
    program:*) command -v "$2" ;;
    library:*) ${PKG_CONFIG:-pkg-config} --exists "$2" ;;
    sanitizer:*) echo 'int main(void) { return 0; }' | ${CC:-cc} -fsanitize="$2" -x c -o /dev/null - ;;
    fuzzer:*) ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* ;;
    font:*) fc-list | grep "$2" ;;
    game:*) PATH=$PATH:/usr/games command -v "$2" ;;
    curses:*) has library "$2" || echo '#include <curses.h>' | ${CC:-cc} -E - ;;
    esac >/dev/null 2>&1
}

action=$1
shift
groups=" $* "
manager=
for candidate in apt-get dnf pacman apk brew; do
    if [ -z "$manager" ] && has program $candidate; then manager=$candidate; fi
done

missing= packages=
while read -r group kind name apt dnf pacman apk brew; do
    case $groups in *" ${group:-none} "*) ;; *) continue ;; esac
    case $manager in
    dnf) package=$dnf ;;
    pacman) package=$pacman ;;
    apk) package=$apk ;;
    brew) package=$brew ;;
    *) package=$apt ;;
    esac

    # Where a sanitizer has no package of its own, it comes with the compiler or not at all.
    if [ "$kind:$package" = sanitizer:- ] || has "$kind" "$name"; then continue; fi
    [ "$kind" != sanitizer ] || name=$name-sanitizer
    missing="$missing $name"
    [ "$package" = - ] || packages="$packages $package"
done <<END
$NEEDS
END

# No system packages these two in a version that reads today's JavaScript.
JS_TOOLS=build/js-tools
case $groups in *" lint "*) [ -x $JS_TOOLS/node_modules/.bin/tsc ] || wants_js_tools=yes ;; esac
if [ -n "${wants_js_tools:-}" ] && [ "$action" = check ]; then
    echo "Missing: eslint and typescript. Run 'make deps WITH=\"languages lint\"'." >&2
    exit 1
elif [ -n "${wants_js_tools:-}" ] && [ -z "$missing" ]; then
    mkdir -p $JS_TOOLS
    npm install --prefix $JS_TOOLS --no-audit --no-fund --ignore-scripts \
        eslint@8.57.1 typescript@5.6.3 @types/node@20.17.6
fi

[ -n "$missing" ] || exit 0
if [ "$action" = check ] || [ -z "$manager" ]; then
    echo "Missing:$missing (packages:$packages)." >&2
    [ -z "$manager" ] || echo "Run 'make deps' to install them." >&2
    exit 1
fi

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
case $manager in
apt-get)
    $as_root apt-get update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends libc6-dev $packages
    ;;
dnf) $as_root dnf install -y $packages ;;
pacman) $as_root pacman -S --needed --noconfirm $packages ;;
apk) $as_root apk add $packages ;;
brew) brew install $packages ;;
esac
[ -z "${DEPS_AGAIN:-}" ] || exec sh "$0" check "$@"
DEPS_AGAIN=yes exec sh "$0" install "$@"
