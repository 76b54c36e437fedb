# Bash completion for swjudge. The program supplies the candidates, as it does at its own prompt.
_swjudge() {
    local line=${COMP_LINE:0:COMP_POINT}
    local word=${line##* }
    local before=${line:0:${#line}-${#word}}
    mapfile -t COMPREPLY < <("$1" --complete "${before#* }" "$word" 2>/dev/null)
    # Bash splits an id at its colon, and replaces only the part after it.
    local kept=$((${#word} - ${#2}))
    local i
    for i in "${!COMPREPLY[@]}"; do
        [[ ${COMPREPLY[i]} != *[:/] ]] || compopt -o nospace 2>/dev/null
        COMPREPLY[i]=$(printf %q "${COMPREPLY[i]:kept}")
    done
}
complete -F _swjudge swjudge
