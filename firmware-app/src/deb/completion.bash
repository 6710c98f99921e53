# Bash completion for wallkick(1). It is a table, since asking a JVM would take a second on a small board.

_wallkick() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices
    COMPREPLY=()
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $previous in
    --config | --drill | --kicks | --record | --replay | verify)
        compopt -o default 2>/dev/null
        return 0
        ;;
    --root | --state)
        compopt -o dirnames 2>/dev/null
        return 0
        ;;
    --budget | --lines | --live | --port | --seed) return 0 ;;
    --mode) choices="marathon endless sprint ultra drill versus classic arcade dig practice" ;;
    *) choices="$(_wallkick_choices) --help --version" ;;
    esac
    if [[ ${COMP_WORDS[1]} =~ ^(analyze|backup|restore)$ && $word != -* ]]; then
        compopt -o default 2>/dev/null
        return 0
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

_wallkick_choices() {
    if ((COMP_CWORD == 1)); then
        echo run check setup pair doctor blank hub75 scores backup restore unlock replay analyze bot bench
        return
    fi
    case ${COMP_WORDS[1]} in
    run) echo --config --state --mode --seed --replay ;;
    check) echo --config --state --server-flags ;;
    blank) echo --config ;;
    hub75) echo --config --root --port --plan --planned --dark ;;
    setup) echo --config --buttons --state ;;
    doctor) echo --config --state --live --fix --root ;;
    scores) echo --state --json --csv --event --all --audits events tournaments remove rename rename-player clear reset undo begin-event end-event ;;
    unlock) echo --config --state ;;
    backup | restore) echo --state ;;
    replay) echo verify ;;
    analyze) echo --kicks --budget ;;
    bot) echo --mode --seed --lines --record --drill ;;
    bench) echo engine frame search process ;;
    esac
}

complete -F _wallkick wallkick
