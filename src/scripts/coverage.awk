# Sums up gcov's report for the .c files under src/, and fails below `least` percent.
/^File / { file = $2; gsub(/'/, "", file) }
/^Lines executed:/ && file ~ /^src\/.*\.c$/ {
    split($2, share, /[:%]/)
    missed = int($4 * (100 - share[2]) / 100 + 0.5)
    if (missed > 0) printf "%4d of %4d lines not run  %s\n", missed, $4, file
    lines += $4
    unrun += missed
    file = ""
}
END {
    percent = lines ? 100 * (lines - unrun) / lines : 0
    printf "%.1f%% of %d lines run\n", percent, lines
    exit percent < least
}
