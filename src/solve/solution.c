#include "solve/solution.h"

void solution_trace(Solution *solution, End (*best)(const void *context, Span span),
                    const void *context) {
    Span span = row_span(solution->row);
    for (char *move = solution->moves; move && span_length(span) > 0; move++) {
        const End end = span_length(span) == 1 ? END_LEFT : best(context, span);
        *move = (char)end;
        span = span_after(span, end);
    }
}
