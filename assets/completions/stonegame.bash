# bash completion for stonegame. Each command's options come from its own --help.
_stonegame() {
    local commands="play hotseat demo learn puzzle resume review stats solve check table tree worksheet deal"
    local strategies="perfect greedy lookahead parity random"
    local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    local command= word choices=

    # The program comes as typed, with its ~, variables and quotes. A Tab must run no $(command).
    local program=$1
    [[ $program == *[\`\(]* ]] || program=$(IFS= compgen -W "$program" 2>/dev/null)

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done
    # bash splits --level=hard at the equals sign.
    [[ $current == = ]] && current=
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}

    case $option in
    --opponent) choices=$strategies ;;
    --players)
        if [[ $current == *,* ]]; then
            for word in $strategies; do choices+=" ${current%%,*},$word"; done
        else
            choices="${strategies// /, },"
            compopt -o nospace 2>/dev/null
        fi
        ;;
    --judge) choices="877 486 1140 1406 1690 lintcode gfg cses atcoder" ;;
    --game) choices="classic ii iii vii" ;;
    --code) choices="python cpp java" ;;
    --seat) choices="first second choose" ;;
    --keys) choices="shared separate" ;;
    --hint) choices="off margin ends why auto" ;;
    --warn) choices="on off" ;;
    --level) choices="easy medium hard expert master random" ;;
    --layout) choices="row lines counted cases" ;;
    --rules) choices="standard 877 486" ;;
    --print)
        case $command in
        check) choices="margin first second higher totals winner wins" ;;
        *) choices="margin first second totals winner wins moves" ;;
        esac
        ;;
    --method) choices="recursion memo table pairs two-ply rolling linear auto" ;;
    --view) choices="margin pairs two-ply" ;;
    --format)
        case $command in
        check) choices="text csv" ;;
        worksheet) choices="text markdown html csv" ;;
        *) choices="text csv markdown html latex" ;;
        esac
        ;;
    --lang) choices="en zh auto" ;;
    --theme) choices="default contrast colorblind" ;;
    --color) choices="auto always never" ;;
    --names | --lessons | --function | --time-limit | --match | --count | --delay | --piles | --range | --seed) return ;;
    --file | --record | --roster)
        compopt -o default 2>/dev/null
        return
        ;;
    esac
    if [[ $current == -* ]]; then
        choices=$("$program" $command --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ -z $choices ]]; then
        case $command in
        "") choices=$commands ;;
        learn) choices=$("$program" learn --list 2>/dev/null | cut -d' ' -f1) ;;
        resume | review | check) compopt -o default 2>/dev/null ;;
        esac
    fi
    COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -F _stonegame stonegame
