// A duel as its players meet it: in the main menu, and on screen from the first casting to the rematch.
#include "drivers/main_menu.h"
#include "drivers/play.h"
#include "profile/replay_list.h"
#include "screens/overlays/duel_overlays.h"
#include "sim/contest.h"
#include "sim/duel_casting.h"

// ---- The menu

static void a_duel_is_set_up_from_the_title_page(void **state)
{
    static const struct {
        const char *path;
        LaunchMode mode;
    } WAYS[] = {
        {"One keyboard", MODE_COUCH}, {"Against a bot", MODE_SOLO}, {"Host a game/Start hosting", MODE_HOST}};
    MainMenuDriver *driver = *state;
    const LaunchOptions *launch = &driver->menu.launch;
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        menu_driver_reopen(driver);
        menu_driver_choose(driver, "Duel");
        if (way > 0) {
            menu_driver_select(driver, "Stage", driver->content->duel_stages[way]->heading.text);
            menu_driver_select(driver, "Handicap", "none");
        }
        assert_int_equal(menu_driver_choose(driver, WAYS[way].path), MAIN_MENU_LAUNCH);
        assert_true(launch->setup.duel);
        assert_int_equal(launch->mode, WAYS[way].mode);
        assert_int_equal(launch->against_bot, WAYS[way].mode == MODE_SOLO);
        assert_ptr_equal(launch->setup.stage, way > 0 ? driver->content->duel_stages[way] : NULL);
        assert_int_equal(launch->setup.no_handicap, way > 0);
        assert_int_equal(launch->slot, SLOT_UNCHOSEN);
    }
}

static void a_players_own_duel_stage_is_offered(void **state)
{
    MainMenuDriver *driver = *state;
    const Blob *source = &driver->content->duel_stages[0]->source;
    Path path = path_player_data("stages/mine.tmj");
    assert_true(folder_make(path_folder(path.text).text, &(Error){0}));
    assert_true(file_write(path.text, source->bytes, source->size, &(Error){0}));
    menu_driver_choose(driver, "Duel");
    for (int32_t frame = 0; frame < driver->menu.stage_list.count; frame++)
        main_menu_update(&driver->menu, 0);
    menu_driver_move_to(driver, "Stage");
    menu_driver_press(driver, "<");
    assert_int_equal(menu_driver_choose(driver, "One keyboard"), MAIN_MENU_LAUNCH);
    assert_string_equal(driver->menu.launch.stage.text, path.text);
    assert_true(driver->menu.launch.setup.duel);
}

static void a_server_lists_its_duels_and_opens_new_ones(void **state)
{
    MainMenuDriver *driver = *state;
    menu_driver_choose(driver, "Duel");
    driver->menu.server.listing =
        (Listing){.room_total = 1,
                  .room_count = 1,
                  .rooms = {{"club", "bandstand", .kind = MATCH_DUEL, .free = {false, true}}}};
    main_menu_push_page(&driver->menu, PAGE_ROOMS);
    assert_says(menu_driver_detail(driver, "club").text, "Duel");
    assert_int_equal(menu_driver_choose(driver, "Create a room/Create the room"), MAIN_MENU_LAUNCH);
    assert_true(driver->menu.launch.setup.duel);
    assert_int_equal(driver->menu.launch.mode, MODE_JOIN);
}

// ---- In play

static const MatchState *match_of(const PlayDriver *driver)
{
    return &play_driver_tableau(driver)->match;
}

static PlayDriver *begin_on_one_keyboard(void **state)
{
    PlayDriver *driver = play_driver_begin(
        state, (LaunchOptions){.mode = MODE_COUCH, .setup = {.duel = true, .dev = true}}, NULL);
    play_driver_wait_for(driver, PHASE_CASTING);
    return driver;
}

static void press_and_wait(PlayDriver *driver, SDL_Scancode key)
{
    play_driver_press(driver, key);
    play_driver_wait_seconds(driver, 1);
}

// F7 folds the whole cast, after that many seconds: too few for any puppet to come on and hurt her.
static void play_half(PlayDriver *driver, int seconds)
{
    play_driver_wait_for(driver, PHASE_CASTING);
    play_driver_wait_seconds(driver, 2);
    press_and_wait(driver, SDL_SCANCODE_SPACE);
    press_and_wait(driver, SDL_SCANCODE_F);
    assert_int_equal(match_of(driver)->phase, PHASE_COUNT_IN);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_false(play_driver_shows(driver, "This is a duel"));
    assert_false(play_driver_shows(driver, "The better Tansy folds"));
    play_driver_wait_seconds(driver, seconds);
    assert_int_equal(play_driver_shows(driver, "Tansy · To win: fold them all"),
                     match_of(driver)->duel.half == 1 && seconds == 0);
    assert_false(play_driver_shows(driver, "Applause"));
    play_driver_press(driver, SDL_SCANCODE_F7);
    play_driver_wait_for(driver, PHASE_DUEL_RESULT);
    play_driver_wait_seconds(driver, 3);
}

static void each_result_says_who_won_why_and_who_is_tansy_next(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    while (match_of(driver)->phase != PHASE_ENDING) {
        play_half(driver, match_of(driver)->hero_seat == 1 ? 0 : 1);
        bool is_second = match_of(driver)->duel.half == 1;
        assert_int_equal(play_driver_shows(driver, "Player two takes the round"), is_second);
        assert_int_equal(play_driver_shows(driver, "the quicker wins"), is_second);
        int32_t announced = duel_next_hero_seat(match_of(driver));
        press_and_wait(driver, SDL_SCANCODE_RETURN);
        if (match_of(driver)->phase != PHASE_ENDING)
            assert_int_equal(match_of(driver)->hero_seat, announced);
    }
    play_driver_wait_seconds(driver, 2);
    assert_true(play_driver_shows(driver, "Player two wins the duel"));
    press_and_wait(driver, SDL_SCANCODE_RETURN);
    assert_int_equal(match_of(driver)->phase, PHASE_CASTING);
    assert_int_equal(match_of(driver)->duel.round, 1);
}

static void the_replay_list_keeps_a_duels_score(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    play_half(driver, 1);
    press_and_wait(driver, SDL_SCANCODE_RETURN);
    play_half(driver, 0);
    assert_null(play_driver_saved_stage(driver));
    ReplayList list = {0};
    replay_list_load(PROFILE_PLAYER, &list);
    assert_int_equal(list.count, 1);
    assert_true(list.entries[0].summary.is_duel);
    assert_true(list.entries[0].summary.ticks > 10 * TICKS_PER_SECOND);
    assert_int_equal(list.entries[0].summary.rounds[0], 0);
    assert_int_equal(list.entries[0].summary.rounds[1], 1);
    replay_list_free(&list);
}

static void either_player_can_propose_a_head_start(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    play_driver_wait_seconds(driver, 1);
    assert_true(play_driver_shows(driver, "This is a duel"));
    press_and_wait(driver, SDL_SCANCODE_1);
    assert_int_equal(duel_head_start(&match_of(driver)->duel), 1);
    press_and_wait(driver, SDL_SCANCODE_E);
    press_and_wait(driver, SDL_SCANCODE_E);
    assert_int_equal(duel_head_start(&match_of(driver)->duel), -1);
    assert_true(play_driver_shows(driver, "Ready agrees"));
}

static void tansy_gets_the_trick_under_her_cursor(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    play_driver_wait_seconds(driver, 2);
    press_and_wait(driver, SDL_SCANCODE_RIGHT);
    press_and_wait(driver, SDL_SCANCODE_A); // the Understudy's
    press_and_wait(driver, SDL_SCANCODE_RETURN);
    assert_true(
        run_has_trick(&play_driver_tableau(driver)->run, (Trick)match_of(driver)->seats[0].offers[1]));
}

static void both_players_on_a_couch_are_told_how_to_play_each_role(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    for (int half = 0; half < 2; half++) {
        play_driver_wait_for(driver, PHASE_COUNT_IN);
        assert_true(play_driver_shows(driver, "you are the glove"));
        play_driver_wait_for(driver, PHASE_PLAY);
        assert_true(play_driver_shows(driver, "jump, glide"));
        play_driver_wait_seconds(driver, 4);
        assert_false(play_driver_shows(driver, "jump, glide"));
        play_driver_wait_for(driver, PHASE_DUEL_RESULT);
        play_driver_wait_seconds(driver, 3);
        press_and_wait(driver, SDL_SCANCODE_RETURN);
    }
}

static void the_first_round_gives_time_to_read_how_each_foe_is_answered(void **state)
{
    static const char CORKER[] = "Corker. Duck or jump";
    PlayDriver *driver = play_driver_begin(
        state,
        (LaunchOptions){.mode = MODE_COUCH, .stage = "bandstand", .setup = {.duel = true, .dev = true}},
        NULL);
    for (int half = 0; half < 3; half++) {
        bool is_first_round = half < 2;
        play_driver_wait_for(driver, PHASE_COUNT_IN);
        assert_int_equal(match_of(driver)->phase_until - match_of(driver)->phase_since,
                         (is_first_round ? 7 : 2) * TICKS_PER_SECOND);
        assert_int_equal(play_driver_shows(driver, CORKER), is_first_round);
        assert_int_equal(play_driver_shows(driver, "Pincushion. Strike it"), is_first_round);
        assert_false(play_driver_shows(driver, "Hobbyhorse.")); // a later wave's
        play_driver_wait_for(driver, PHASE_PLAY);
        play_driver_wait_seconds(driver, 1);
        assert_false(play_driver_shows(driver, CORKER));
        play_driver_press(driver, SDL_SCANCODE_F7);
        play_driver_wait_for(driver, PHASE_DUEL_RESULT);
        play_driver_wait_seconds(driver, 3);
        press_and_wait(driver, SDL_SCANCODE_RETURN);
    }
}

static void the_casting_can_be_paused(void **state)
{
    PlayDriver *driver = begin_on_one_keyboard(state);
    play_driver_wait_seconds(driver, 1);
    press_and_wait(driver, SDL_SCANCODE_ESCAPE);
    assert_int_equal(match_of(driver)->phase, PHASE_PAUSED);
    press_and_wait(driver, SDL_SCANCODE_ESCAPE);
    assert_int_equal(match_of(driver)->phase, PHASE_CASTING);
}

static void the_second_tansy_is_told_exactly_what_would_win(void **state)
{
    static const struct {
        DuelHalf first, second;
        const char *text;
    } CASES[] = {
        {{.cleared = true, .card_lost = 4},
         {.card_lost = 0},
         "To win: fold them all, and lose at most 3 card"},
        {{.cleared = true, .card_lost = 4},
         {.card_lost = 1},
         "To win: fold them all, and lose at most 2 more card"},
        {{.cleared = true, .card_lost = 4}, {.card_lost = 3}, "To win: fold them all, and lose no more card"},
        {{.cleared = true, .card_lost = 4},
         {.card_lost = 4},
         "To win: fold them all in 20 s, and lose no more card"},
        {{.cleared = true, .card_lost = 4}, {.card_lost = 5}, "The mark is out of reach"},
        {{.cleared = true}, {.card_lost = 0}, "To win: fold them all in 20 s, and lose no card"},
        {{.folded_cost = 0}, {.folded_cost = 0}, "To win: fold any one foe"},
        {{.folded_cost = 5}, {.folded_cost = 5}, "To win: fold more than 50%"},
        {{.folded_cost = 5}, {.folded_cost = 6}, "The mark is beaten!"},
    };
    PlayDriver *driver = begin_on_one_keyboard(state);
    Frame frame = *driver->state.frame;
    MatchState *match = &frame.tableau.match;
    match->duel.half = match->hero_seat = 1;
    frame.tableau.tick = 10 * TICKS_PER_SECOND;
    for (int at = 0; at < COUNT_OF(CASES); at++) {
        DuelHalf *halves = match->duel.halves;
        halves[0] = CASES[at].first;
        halves[1] = CASES[at].second;
        halves[0].ticks = 30 * TICKS_PER_SECOND;
        halves[0].cast_cost = halves[1].cast_cost = 10;
        assert_string_equal(duel_mark_to_beat(&(HudState){.frame = &frame}).text, CASES[at].text);
    }
}

int main(void)
{
    const struct CMUnitTest in_menu[] = {
        MAIN_MENU_TEST(a_duel_is_set_up_from_the_title_page),
        MAIN_MENU_TEST(a_players_own_duel_stage_is_offered),
        MAIN_MENU_TEST(a_server_lists_its_duels_and_opens_new_ones),
    };
    const struct CMUnitTest in_play[] = {
        PLAY_TEST(each_result_says_who_won_why_and_who_is_tansy_next),
        PLAY_TEST(the_replay_list_keeps_a_duels_score),
        PLAY_TEST(either_player_can_propose_a_head_start),
        PLAY_TEST(tansy_gets_the_trick_under_her_cursor),
        PLAY_TEST(both_players_on_a_couch_are_told_how_to_play_each_role),
        PLAY_TEST(the_first_round_gives_time_to_read_how_each_foe_is_answered),
        PLAY_TEST(the_casting_can_be_paused),
        PLAY_TEST(the_second_tansy_is_told_exactly_what_would_win),
    };
    return cmocka_run_group_tests(in_menu, NULL, NULL) +
           cmocka_run_group_tests(in_play, play_driver_create, play_driver_destroy);
}
