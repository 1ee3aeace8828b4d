# Presses Tab once in a real zsh, and checks what the line becomes. `make lint` runs it.
zmodload zsh/zpty || exit
folder=${0:A:h:h}/assets/completions

# Ctrl-T reports the line and drops it.
zpty shell 'TERM=vt100 zsh -f -i'
zpty -w shell "fpath=(${(q)folder} \$fpath); autoload -U compinit; compinit -u -D; bindkey -e"
zpty -w shell 'report() { print -r "<""line>$BUFFER</""line>"; zle send-break }'
zpty -w shell 'zle -N report; bindkey "^T" report; PS1="rea""dy>"'

failed=0
completes() {
    local said
    zpty -r shell said '*ready>*'
    zpty -w -n shell "stonegame $1"$'\t\C-t'
    zpty -r shell said '*</line>*'

    said=${${said##*<line>stonegame }%%</line>*}
    [[ ${said% } == $2 ]] && return
    print -u2 -r "zsh completes \"$1\" to \"$said\", not \"$2\"."
    failed=1
}

completes 'sol' 'solve'
for command in play hotseat demo learn solve table tree; do
    completes "$command --lay" "$command --layout="
    completes "$command 5 3 --lay" "$command 5 3 --layout="
done
completes 'solve 5 -3 --js' 'solve 5 -3 --json'
completes 'solve -' 'solve --'
completes 'solve 5' 'solve 5'
completes 'play 5 3 --level=h' 'play 5 3 --level=hard'
completes 'play --level h' 'play --level hard'
completes 'learn gr' 'learn greedy'
completes 'resume --pl' 'resume --plain'
completes 'deal --cou' 'deal --count='
completes '--lang zh sol' '--lang zh solve'

zpty -d shell
exit $failed
