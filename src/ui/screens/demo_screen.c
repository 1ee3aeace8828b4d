#include "coach/commentary.h"
#include "ui/screens/screens.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/overlay.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/stepper.h"

/* The stepper says how many of the game's moves are made. */
typedef struct {
    Screen screen;
    Game game;
    Stepper stepper;
    Grid grid;
    Aids aids;
    BoardEnds ends;
    Flight flight;
} Demo;

enum { EDIT = ACTION_OWN, EXPLORE, QUIZ, NEW_ROW, FIRST_PLAYER, SECOND_PLAYER };
enum { STEP_MS = 2400, SECTIONS = 10 };

static const Binding KEYS[] = {
    FUSING_BINDINGS,
    STEPPER_BINDINGS(N_("Jump back a round, or a tenth of a long game"),
                     N_("Jump forward a round, or a tenth of a long game")),
    STEPPER_PAGE_BINDINGS,
    {EDIT, {'e'}, N_("edit"), N_("Edit the row"), 0, 0},
    {FIRST_PLAYER,
     {'1'},
     N_("players"),
     N_("Change the first player's strategy"),
     0,
     STATE_PLAYING},
    {SECOND_PLAYER,
     {'2'},
     N_("players"),
     N_("Change the second player's strategy"),
     0,
     STATE_PLAYING},
    {EXPLORE, {K_TAB}, N_("explore"), N_("Go into the table, where each cell is explained"), 0, 0},
    AID_BINDINGS(STATE_PLAYING),
    {QUIZ, {'x'}, NULL, N_("Answer questions on this row"), 0, 0},
    {NEW_ROW, {'n'}, NULL, N_("Deal a new row"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};

static bool starts_section(const void *context, int step) {
    const Demo *demo = context;
    return step % max_int(2, demo->stepper.last / SECTIONS) == 0;
}

static void take_game(Demo *demo, const Game *game) {
    demo->game = *game;
    demo->aids.fused_count = 0;
    demo->aids.are_lacking = !rules_are_classic(game->match.rules);
    if (demo->aids.are_lacking)
        demo->screen.about = match_variant(&game->match)->rules;
    demo->stepper = (Stepper){.last = line_count_moves(game->match.moves),
                              .speed = demo->stepper.speed,
                              .starts_section = starts_section,
                              .context = demo};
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
    const Match *match = &demo->game.match;
    const bool over = match_is_over(match);
    header->title = text_of(_("DEMO"));
    if (match_variant(match)->short_name)
        text_append(&header->title, " · %s", match_variant(match)->short_name);
    header->status =
        text_format("%s · %s%s", narrate_title(&demo->game).s, stepper_pace(&demo->stepper).s,
                    over ? _("game over") : report_move_number(match).s);

    BoardView board = score_place_game(&demo->game, match->made, &body);
    board.flight = demo->flight;
    const State state = match_position(match).state;
    board.next = line_move(match->moves + match->gone);
    board.next_is_mistake = !over && outlook_loss(&match->table, &state, board.next) > 0;

    Notes notes = {0};
    if (demo->aids.are_lacking && match->made == 0)
        notes_add(&notes, NULL, TONE_PLAIN, "%s", report_rules(match->rules))->spare = true;
    narrate_position(&demo->game, &notes);
    if (!aids_are_on(&demo->aids) || over) {
        panel_place(&notes, &body, 4, 2);
        walk_draw(&demo->grid, &match->table, &board, body);
        return;
    }

    /* The aids take the place of the table and its arithmetic. */
    Overlay overlay;
    overlay_aids(&overlay, &demo->aids, &board);
    notes.count = 1;
    aids_notes(&demo->aids, &match->row, board.live, (AidsAudience){0}, &notes);
    panel_place(&notes, &body, 4, board_least_height(&board));
    demo->grid.cells = (Rect){0};
    demo->ends = board_draw(&board, body);
}

static Size stage(const Screen *screen) {
    return app_stage_for_row(((const Demo *)screen)->game.match.row.count, true);
}

static void follow_stepper(Demo *demo) {
    if (demo->stepper.at == demo->game.match.made + 1)
        demo->flight = flight_start(demo->screen.app->visit->settings.delay_ms);
    match_go(&demo->game.match, demo->stepper.at);
}

static void interrupt(Screen *screen) {
    ((Demo *)screen)->flight = (Flight){0};
}

static void act(Screen *screen, int action) {
    Demo *demo = (Demo *)screen;
    Match *match = &demo->game.match;
    Setup setup = game_setup(&demo->game);

    aids_forget_remark(&demo->aids);
    if (stepper_act(&demo->stepper, action)) {
        follow_stepper(demo);
    } else if (action == ASK(NO_AIDS)) {
        screen->app->notice = text_of(_(AIDS_ARE_LACKING));
    } else if (action >= ACTION_REQUEST) {
        aids_perform(&demo->aids, action_request(action), &match->row, match_live(match));
    } else if (action == EDIT) {
        editor_open_row(screen->app, &match->row, false, accept_row);
    } else if (action == EXPLORE) {
        explore_open_game(screen->app, &demo->game, match_cell(match));
    } else if (action == QUIZ) {
        const Row live = row_part(&match->row, match_live(match));
        quiz_open_on_row(screen->app, &live);
    } else if (action == NEW_ROW) {
        setup.seed++;
        restart(demo, &setup, NULL, &screen->app->notice);
    } else {
        Strategy *player = &setup.players[action == SECOND_PLAYER];
        *player = (*player + 1) % STRATEGY_HUMAN;
        *player += *player == STRATEGY_PARITY && !rules_are_classic(match->rules);
        restart(demo, &setup, &match->row, &screen->app->notice);
    }
}

static bool allows(const Screen *screen, int action) {
    const Demo *demo = (const Demo *)screen;
    if (action == QUIZ)
        return rules_are_classic(demo->game.match.rules);
    return action < ACTION_REQUEST ||
           aids_allows(&demo->aids, action_request(action), match_live(&demo->game.match));
}

static bool intercept(Screen *screen, const Event *event) {
    Demo *demo = (Demo *)screen;
    if (allows(screen, ASK(FUSE_NAMED)) && overlay_click(&demo->aids, &demo->ends, event))
        act(screen, ASK(FUSE_NAMED));
    return explore_click(screen->app, &demo->grid, &demo->game.match.table, VIEW_MARGIN, event);
}

static unsigned state(const Screen *screen) {
    return stepper_state(&((const Demo *)screen)->stepper);
}

static int pause_ms(const Screen *screen) {
    const Demo *demo = (const Demo *)screen;
    return demo->flight.step > 0 ? demo->flight.step_ms : stepper_pause_ms(&demo->stepper, STEP_MS);
}

static void tick(Screen *screen) {
    Demo *demo = (Demo *)screen;
    if (demo->flight.step > 0) {
        flight_tick(&demo->flight);
        return;
    }
    aids_forget_remark(&demo->aids);
    stepper_tick(&demo->stepper);
    follow_stepper(demo);
}

static void release(Screen *screen) {
    game_free(&((Demo *)screen)->game);
}

void demo_open(App *app, Game *game) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about =
            N_("Cell [i][j] of the table is the lead of whoever moves next on piles i to j. "
               "[Now] is the larger of each end's pile less its (source). <These> were passed."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .stage = stage,
        .act = act,
        .interrupt = interrupt,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .release = release};

    Demo *demo = app_push(app, &kind, sizeof *demo);
    if (demo)
        take_game(demo, game);
    else
        game_free(game);
}

void demo_open_editing(App *app, const Table *table) {
    const Screen *before = app->top;
    const Setup setup = visit_order_on(app->visit, MODE_DEMO, table);
    Game game;

    if (game_init_within(&game, &setup, table, row_span(&table->row), &app->notice))
        demo_open(app, &game);
    if (app->top != before)
        act(app->top, EDIT);
}
