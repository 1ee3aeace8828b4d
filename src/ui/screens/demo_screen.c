/* The demo: two strategies play a row, with commentary, beside their path through the table.
 *
 * The whole game is played before the screen opens, and coach/demo.h lists its steps. Changing the
 * row or a player makes a new game. */
#include "coach/commentary.h"
#include "coach/demo.h"
#include "coach/explain.h"
#include "ui/screens/screens.h"

typedef struct {
    Stepper stepper;
    Game game;
    DemoSteps steps;
    Note verdict; /* on the answer that led to this step; empty if none did */
    Grid grid;
    Aids aids;
    BoardLayout layout; /* where the piles were drawn, for clicks */
} Demo;

enum {
    ANSWER_LEFT = ACTION_OWN,
    ANSWER_RIGHT,
    EDIT,
    EXPLORE,
    QUIZ,
    NEW_ROW,
    FIRST_PLAYER,
    SECOND_PLAYER
};
enum { STEP_MS = 2400, SECTIONS = 10, LEAST_SCORED_BODY = 16 };

// clang-format off
static const Binding KEYS[] = {
    FUSING_BINDINGS,
    {ANSWER_LEFT, {'l'}, N_("answer"), N_("Choose the left end"), 0, 0},
    {ANSWER_RIGHT, {'r'}, N_("answer"), N_("Choose the right end"), 0, 0},
    STEPPER_BINDINGS(N_("Jump back a round, or a tenth of a long game"),
                     N_("Jump forward a round, or a tenth of a long game")),
    STEPPER_PAGE_BINDINGS,
    {EDIT, {'e'}, N_("edit"), N_("Edit the row"), 0, 0},
    {FIRST_PLAYER, {'1'}, N_("players"), N_("Change the first player's strategy"), 0, STATE_PLAYING},
    {SECOND_PLAYER, {'2'}, N_("players"), N_("Change the second player's strategy"), 0, STATE_PLAYING},
    {EXPLORE, {K_TAB}, N_("explore"), EXPLORE_HELP, 0, 0},
    AID_BINDINGS(STATE_PLAYING, STATE_PLAYING),
    {QUIZ, {'x'}, NULL, N_("Answer questions on this row"), 0, 0},
    {NEW_ROW, {'n'}, NULL, N_("Deal a new row"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static DemoStep step_of(const Demo *demo) {
    return demo->steps.items[demo->stepper.at];
}

static bool starts_section(const Screen *screen, int step) {
    const DemoSteps *steps = &((const Demo *)screen)->steps;
    const int made = steps->items[step].made;
    return made != steps->items[step - 1].made &&
           made % max_int(2, steps->items[steps->count - 1].made / SECTIONS) == 0;
}

static void show(Screen *screen, int from) {
    Demo *demo = (Demo *)screen;
    if (demo->stepper.at == from + 1 && step_of(demo).made > demo->game.round.made)
        screen->animation = animation_start(screen->settings->delay_ms);
    demo->verdict = (Note){0};
    aids_forget_remark(&demo->aids);
    round_seek(&demo->game.round, step_of(demo).made);
}

/* Takes over `game`, and shows it from its start. */
static void take_game(Demo *demo, const Game *game) {
    static const StepperKind steps = {STEP_MS, starts_section, show};
    demo->game = *game;
    demo->verdict = (Note){0};
    demo_list_steps(game, &demo->steps);
    stepper_start(&demo->stepper, &steps, demo->steps.count - 1);

    demo->stepper.screen.largest = app_size_for_row(game->round.row.count, true);
    demo->aids.fused_count = 0;
    demo->aids.round = &demo->game.round;
    if (!rules_are_classic(game->round.rules))
        demo->stepper.screen.about = round_variant(&game->round)->rules;
}

static bool restart(Demo *demo, const Setup *setup, const Row *row, Text *error) {
    Game game;
    if (!game_init(&game, setup, row, error))
        return false;
    game_free(&demo->game);
    take_game(demo, &game);
    return true;
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    Demo *demo = (Demo *)screen;
    const Setup setup = game_setup(&demo->game);
    return restart(demo, &setup, row, error);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Demo *demo = (Demo *)screen;
    const Round *round = &demo->game.round;
    const bool over = round_is_over(round);
    header->title = text_of(_("DEMO"));
    if (round_variant(round)->short_name)
        text_append(&header->title, " · %s", round_variant(round)->short_name);
    header->status =
        text_format("%s · %s%s", demo_title(&demo->game).s, stepper_speed_text(&demo->stepper).s,
                    over ? _("game over") : commentary_move_number(round).s);

    const DemoStep step = step_of(demo);
    const bool has_score = body.height >= LEAST_SCORED_BODY;
    BoardView board = has_score ? score_draw_game(&demo->game, &body) : score_board(&demo->game);
    board.animation = has_score ? screen->animation : (Animation){0};
    const State state = round_position(round).state;
    if (!step.asks) {
        board.next = line_move(round->moves + round->gone);
        board.next_is_mistake = !over && evaluate_loss(&round->table, &state, board.next) > 0;
    }

    Notes notes = {.count = demo->verdict.text.s[0] != '\0', .items = {demo->verdict}};
    demo_notes(&demo->game, step, &notes);
    if (!aids_are_on(&demo->aids) || over) {
        GridView view = grid_view_of_game(&round->table, &board);
        view.asked = step.asks;
        view.caption = explain_table(state.variant);
        view.names_ends = board.shows_interval = true;
        panel_draw_at_bottom(&notes, &body, 4, 2);
        grid_draw_with_board(&demo->grid, &view, &board, body);
        return;
    }

    /* The aids take the place of the table and its arithmetic. */
    Proof proof;
    board_show_aids(&board, &demo->aids, &proof, false);
    notes.items[0] = notes.items[notes.count - 1];
    notes.count = 1;
    aids_notes(&demo->aids, (AidsAudience){0}, &notes);
    panel_draw_at_bottom(&notes, &body, 4, board_least_height(&board));
    demo->grid.cells = (Rect){0};
    demo->layout = board_draw(&board, body);
}

/* The strategy that follows another as its key is pressed. */
static Strategy next_strategy(Strategy strategy, Rules rules) {
    static const Strategy next[] = {
        [STRATEGY_PERFECT] = STRATEGY_GREEDY,   [STRATEGY_GREEDY] = STRATEGY_LOOKAHEAD,
        [STRATEGY_LOOKAHEAD] = STRATEGY_PARITY, [STRATEGY_PARITY] = STRATEGY_RANDOM,
        [STRATEGY_RANDOM] = STRATEGY_PERFECT,   [STRATEGY_HUMAN] = STRATEGY_PERFECT,
    };
    strategy = next[strategy];
    return strategy_suits(strategy, rules, IGNORED) ? strategy : next[strategy];
}

static void act(Screen *screen, int action) {
    Demo *demo = (Demo *)screen;
    Round *round = &demo->game.round;
    Setup setup = game_setup(&demo->game);

    aids_forget_remark(&demo->aids);
    if (stepper_act(&demo->stepper, action))
        return;

    if (action == ANSWER_LEFT || action == ANSWER_RIGHT) {
        stepper_act(&demo->stepper, STEP_FORWARD);
        demo->verdict = demo_verdict(&demo->game, action == ANSWER_LEFT ? END_LEFT : END_RIGHT);
    } else if (action == ACTION_FOR(NO_AIDS)) {
        *screen->app->notice = text_of(_(AIDS_ARE_LACKING));
    } else if (action >= ACTION_REQUEST) {
        aids_perform(&demo->aids, action_request(action));
    } else if (action == EDIT) {
        editor_open_row(screen->app, &round->row, false, accept_row);
    } else if (action == EXPLORE) {
        table_screen_open(screen->app, &round->table, VIEW_MARGIN, round_cell(round), &demo->game);
    } else if (action == QUIZ) {
        const Row live = row_part(&round->row, round_remaining(round));
        quiz_open_on_row(screen->app, &live);
    } else if (action == NEW_ROW) {
        setup.seed++;
        restart(demo, &setup, NULL, screen->app->notice);
    } else {
        Strategy *player = &setup.players[action == SECOND_PLAYER];
        *player = next_strategy(*player, round->rules);
        restart(demo, &setup, &round->row, screen->app->notice);
    }
}

static unsigned key_state(const Screen *screen) {
    const Demo *demo = (const Demo *)screen;
    return stepper_state(screen) | (aids_allows(&demo->aids, REQUEST_FUSE) ? STATE_FUSING : 0);
}

static bool allows(const Screen *screen, int action) {
    const Demo *demo = (const Demo *)screen;
    const Round *round = &demo->game.round;
    if (action == ANSWER_LEFT || action == ANSWER_RIGHT)
        return demo_wants_end(&demo->game, step_of(demo));
    if (action >= ACTION_REQUEST)
        return aids_allows(&demo->aids, action_request(action));
    return action != QUIZ || rules_are_classic(round->rules);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    Demo *demo = (Demo *)screen;
    if (allows(screen, ACTION_FOR(FUSE_NAMED)) &&
        board_point_aids(&demo->aids, &demo->layout, event))
        act(screen, ACTION_FOR(FUSE_NAMED));
    Span cell;
    if (grid_click(&demo->grid, &demo->game.round.table, event, &cell))
        table_screen_open(screen->app, &demo->game.round.table, VIEW_MARGIN, cell, NULL);
    return action;
}

static void release(Screen *screen) {
    game_free(&((Demo *)screen)->game);
}

void demo_open(App *app, Game *game) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_(
            "The margin is how far ahead the player to move finishes if both play their best. The "
            "table has it for every interval of piles i to j. Taking an end leaves the cell L or "
            "R, so [now] is the larger of each end's pile less that cell. <These> were passed."),
        .state = key_state,
        .allows = allows,
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .release = release,
        STEPPER_CALLBACKS};

    take_game(app_push(app, &kind, sizeof(Demo)), game);
}

void demo_open_editing(App *app, const Table *table) {
    const Setup setup = session_new_setup_on(app->session, MODE_DEMO, table);
    Game game = game_within(&setup, table, row_span(&table->row));
    demo_open(app, &game);
    act(app->top, EDIT);
}
