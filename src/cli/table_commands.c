/* The commands that print how a row is solved: `stonegame table`, and `stonegame tree`, which
 * writes the calls of the recursion as a Graphviz graph. */

#include "cli/cli.h"
#include "cli/table_print.h"
#include "solve/calls.h"

/* ---- stonegame table ---- */

/* Text and HTML say what the cells mean. The other formats are the table alone. */
static void print_page(const Table *table, View view, Format format, bool blank) {
    const char *meaning = table_print_meaning(table->variant, view);
    const Text recurrence = table_print_recurrence(table->variant, view);
    markup_begin(format, _(table->variant->title));
    if (format == FORMAT_TEXT)
        print_line("%s\n%s\n", meaning, recurrence.s);
    if (format == FORMAT_HTML) {
        markup_put(format, PART_PROSE, meaning);
        markup_put(format, PART_CODE, recurrence.s);
    }
    table_print(table, view, format, blank);
    markup_end(format);
}

Status command_table(Invocation *invocation) {
    static const char *const names[] = {
        [FORMAT_TEXT] = "text", [FORMAT_CSV] = "csv",     [FORMAT_MARKDOWN] = "markdown",
        [FORMAT_HTML] = "html", [FORMAT_LATEX] = "latex", NULL};
    const View view = options_view(invocation);
    const Format format = (Format)options_choice(invocation, "format", names, FORMAT_TEXT);
    const Row row = invocation_read_row(invocation, true);

    Round round;
    Text error;
    if (!round_init(&round, &row, options_rules(invocation), &error))
        refuse("%s", error.s);
    print_page(&round.table, view, format, options_value(invocation, "blank"));
    round_free(&round);
    return STATUS_DONE;
}

/* ---- stonegame tree ---- */

enum { LABEL_WIDTH = 24 };

/* The node of a call, and the arrow to it from its parent. */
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
    const bool is_best = pile - call->value == parent->value;
    printf("  n%d -> n%d [label=\" %c %s\"%s];\n", call->parent, index, (char)end, NUM(pile),
           is_best ? ", color=\"#1565c0\", penwidth=2.5" : "");
}

static void print_tree(const CallTree *tree, const Row *row) {
    int repeats = 0;
    for (int k = 0; k < tree->count; k++)
        repeats += tree->calls[k].repeat;
    const Text counts = text_format(_("Calls: %d. Different intervals: %d. Repeats, dashed: %d."),
                                    tree->count, tree->count - repeats, repeats);

    print_line(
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

Status command_tree(Invocation *invocation) {
    options_need_classic(invocation, _("a tree of calls"));
    const Row row = invocation_read_row(invocation, true);
    const bool memo = options_value(invocation, "memo");
    if (row.count > (memo ? CALLS_MEMO_LIMIT : CALLS_PLAIN_LIMIT))
        refuse(_("A tree takes up to %d piles, or %d with --memo, and this row has %d."),
               CALLS_PLAIN_LIMIT, CALLS_MEMO_LIMIT, row.count);

    Text error;
    if (!rules_allow(options_rules(invocation), &row, &error))
        refuse("%s", error.s);

    CallTree tree;
    calls_record(&tree, &row, memo);
    print_tree(&tree, &row);
    return STATUS_DONE;
}
