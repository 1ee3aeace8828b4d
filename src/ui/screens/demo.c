#include "ui/screens/demo.h"

#include "coach/narrate.h"
#include "ui/screens/editor.h"
#include "ui/screens/explore.h"
#include "ui/screens/quiz.h"
#include "ui/widgets/overlay.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/walk.h"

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
    demo->stepper = (Stepper){.last = game->match.row.count,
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
    header->status =
        text_format("%s · %s%s", narrate_title(&demo->game).s, stepper_pace(&demo->stepper).s,
                    over ? _("game over")
                         : text_format(_("move %d of %d"), match->made + 1, match->row.count).s);

    BoardView board = score_place_game(&demo->game, match->made, &body);
    board.flight = demo->flight;
    board.next = (End)match->moves[match->made];
    board.next_is_mistake = !over && table_loss(&match->table, board.live, board.next) > 0;

    Notes notes = {0};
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
    demo->game.match.made = demo->stepper.at;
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
    } else if (action >= ACTION_REQUEST) {
        aids_perform(&demo->aids, action_request(action), &match->row, match_position(match).span);
    } else if (action == EDIT) {
        editor_open_row(screen->app, &match->row, false, accept_row);
    } else if (action == EXPLORE) {
        explore_open_game(screen->app, &demo->game, match_position(match).span);
    } else if (action == QUIZ) {
        const Row live = row_part(&match->row, match_position(match).span);
        quiz_open_on_row(screen->app, &live);
    } else if (action == NEW_ROW) {
        setup.seed++;
        restart(demo, &setup, NULL, &screen->app->notice);
    } else {
        Strategy *player = &setup.players[action == SECOND_PLAYER];
        *player = (*player + 1) % STRATEGY_HUMAN;
        restart(demo, &setup, &match->row, &screen->app->notice);
    }
}

static bool allows(const Screen *screen, int action) {
    const Demo *demo = (const Demo *)screen;
    return action < ACTION_REQUEST ||
           aids_allows(&demo->aids, action_request(action), match_position(&demo->game.match).span);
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
    const Setup setup = {.mode = MODE_DEMO,
                         .deal = app->visit->settings.setup.deal,
                         .seed = visit_next_seed(app->visit)};
    Game game;

    if (game_init_within(&game, &setup, table, row_span(&table->row), &app->notice))
        demo_open(app, &game);
    if (app->top != before)
        act(app->top, EDIT);
}
