#include <stdio.h>

#include "base/lang.h"
#include "cli/commands.h"
#include "cli/source.h"
#include "solve/calls.h"

enum { LABEL_WIDTH = 24 };

static void print_call(const CallTree *tree, const Row *row, int index) {
    const Call *call = &tree->calls[index];
    printf("  n%d [label=\"%s\\nD[%d][%d] = %s", index, row_text(row, call->span, LABEL_WIDTH).s,
           call->span.i, call->span.j, NUM(call->value));
    if (call->repeat)
        printf("\\n%s\", style=\"rounded,filled,dashed\", fillcolor=\"#fde3c0",
               call->reused ? _("from the memo") : _("repeat"));
    puts("\"];");
    if (call->parent < 0)
        return;
    const Call *parent = &tree->calls[call->parent];
    const End end = parent->children[0] == index ? END_LEFT : END_RIGHT;
    const int64_t pile = row_end(row, parent->span, end);
    printf("  n%d -> n%d [label=\" %c %s\"%s];\n", call->parent, index, (char)end, NUM(pile),
           pile - call->value == parent->value ? ", color=\"#1565c0\", penwidth=2.5" : "");
}

static void print_tree(const CallTree *tree, const Row *row) {
    int repeats = 0;
    for (int k = 0; k < tree->count; k++)
        repeats += tree->calls[k].repeat;
    const Text counts = text_format(_("Calls: %d. Different intervals: %d. Repeats, dashed: %d."),
                                    tree->count, tree->count - repeats, repeats);
    output_line(
        "digraph calls {\n"
        "  graph [ordering=out, labelloc=t, fontname=\"Helvetica\", label=\"%s\\n%s\"];\n"
        "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#eef3f8\", "
        "fontname=\"Helvetica\"];\n"
        "  edge [color=\"#888888\", fontname=\"Helvetica\"];",
        counts.s,
        _("Each arrow takes a pile from the left or the right; a thick one is a best move."));
    for (int k = 0; k < tree->count; k++)
        print_call(tree, row, k);
    puts("}");
}

static bool record(const Run *run, const Row *row, CallTree *tree, Text *error) {
    const bool memo = run_option(run, OPTION_MEMO) != NULL;
    if (row->count > (memo ? CALLS_MEMO_LIMIT : CALLS_PLAIN_LIMIT))
        return text_fail(error,
                         _("A tree takes up to %d piles, or %d with --memo, and this row has %d."),
                         CALLS_PLAIN_LIMIT, CALLS_MEMO_LIMIT, row->count);
    return rules_allow(run->settings.setup.deal.rules, row, error) &&
           (calls_record(tree, row, memo) || text_fail_memory(error));
}

Status command_tree(Run *run) {
    Rows rows;
    const Status status = source_read_first(run, true, &rows);
    if (status != STATUS_DONE)
        return status;
    const Row row = rows_first(&rows);
    CallTree tree = {0};
    Text error;
    const bool recorded = record(run, &row, &tree, &error);
    if (recorded)
        print_tree(&tree, &row);
    calls_free(&tree);
    rows_free(&rows);
    return recorded ? STATUS_DONE : output_refuse(&error);
}
