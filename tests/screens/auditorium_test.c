// Whole visits to a real room, worked by key events, on a clock of the test's own.
#include "base/paths.h"
#include "draw/proof.h"
#include "gallery.h"
#include "keys.h"
#include "pads.h"
#include "screens/performance/auditorium.h"
#include "screens/visit/visit.h"
#include "support/testing.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#define SCRATCH BIN_DIR "/../test-share/auditorium"

typedef struct {
    Content *content;
    Input input;
    Kit kit;
    Micros now;
    int frame_rate;
    Visit *visit;
    Moment moment;
    Auditorium auditorium;
} Stalls;

static int open_stalls(void **state)
{
    Stalls *stalls = *state = calloc(1, sizeof *stalls);
    Error error = {0};
    setenv("XDG_DATA_HOME", SCRATCH, 1);
    stalls->content = content_load(&error);
    stalls->kit = (Kit){.canvas = canvas_create((CanvasOptions){.width = 256, .height = 144}, &error),
                        .input = &stalls->input};
    stalls->kit.theatre = theatre_create(stalls->kit.canvas, &error);
    return !kit_unpack(&stalls->kit, &error) || !pads_start();
}

static int close_stalls(void **state)
{
    Stalls *stalls = *state;
    kit_pack_away(&stalls->kit);
    theatre_destroy(stalls->kit.theatre);
    canvas_destroy(stalls->kit.canvas);
    content_destroy(stalls->content);
    free(stalls);
    SDL_Quit();
    return 0;
}

static int leave(void **state)
{
    Stalls *stalls = *state;
    auditorium_close(&stalls->auditorium);
    visit_close(stalls->visit, &(Error){0});
    stalls->visit = NULL;
    stalls->kit.preferences = NULL;
    input_close(&stalls->input);
    return unsetenv("PAPER_MATINEE_SHARE");
}

static bool next_frame(Stalls *stalls)
{
    stalls->now += SECONDS(1) / stalls->frame_rate;
    stalls->kit.seconds += 1.0 / stalls->frame_rate;
    visit_update(stalls->visit, stalls->now, &stalls->input, auditorium_shows_menu(&stalls->auditorium));
    assert_null(visit_failure(stalls->visit));
    if (!visit_moment(stalls->visit, &stalls->moment))
        return false;
    auditorium_follow(&stalls->auditorium, &stalls->kit, &stalls->moment);
    return true;
}

static void wait_seconds(Stalls *stalls, int seconds)
{
    for (int frame = 0; frame < seconds * stalls->frame_rate; frame++)
        next_frame(stalls);
}

static const Tableau *tableau(const Stalls *stalls)
{
    return &stalls->moment.frame->tableau;
}

static void wait_for(Stalls *stalls, Phase phase)
{
    for (int frame = 0; !next_frame(stalls) || tableau(stalls)->bill.phase != (int32_t)phase; frame++)
        if (frame > 30 * 300)
            fail_msg("phase %d never came", phase);
}

static Stalls *visit(void **state, Booking booking, const char *stage)
{
    Stalls *stalls = *state;
    Error error = {0};
    assert_int_equal(system("rm -rf '" SCRATCH "/paper-matinee'"), 0); // NOLINT(cert-env33-c): our own path
    booking.kept = true;
    booking.slot = 1;
    booking.opening.stage = stage ? content_find(stalls->content, stage) : NULL;
    input_open(&stalls->input);
    input_seat(&stalls->input, booking.mode == MODE_COUCH ? 2 : 1);
    stalls->auditorium = (Auditorium){0};
    stalls->now = clock_now();
    stalls->frame_rate = 30;
    stalls->visit = visit_open(stalls->content, &booking, &error);
    assert_string_equal(error.text, "");
    return stalls;
}

static Want press(Stalls *stalls, SDL_Scancode key)
{
    SDL_Event event = key_event(key, true);
    Touch touch = {.gesture = input_handle(&stalls->input, &event), .event = &event};
    Want want = auditorium_touch(&stalls->auditorium, &stalls->kit, &stalls->moment, &touch);
    event = key_event(key, false);
    input_handle(&stalls->input, &event);
    return want;
}

// It ends the visit, so that all is written.
static const Level *saved_stage(Stalls *stalls)
{
    SavedRun saved;
    assert_true(visit_close(stalls->visit, &(Error){0}));
    stalls->visit = NULL;
    assert_true(saved_run_load(stalls->content, SAVES_OF_PLAYER, &saved, &(Error){0}));
    return saved.stage;
}

static void every_shipped_scene_plays_to_its_end_on_each_branch(void **state)
{
    static const char *const ENDINGS[] = {"ending-won", "ending-out-of-takes", "ending-curtain"};
    static const Run RUNS[] = {{0}, {.hits_taken = 3}, {.jeers = 60, .second_house = true}};
    Stalls *stalls = *state;
    const Programme *show = &stalls->content->show;
    Scene *scene = &stalls->auditorium.scene;
    for (int index = 0; index < (show->act_count + COUNT_OF(ENDINGS)) * COUNT_OF(RUNS); index++) {
        int script = index / COUNT_OF(RUNS);
        const char *name =
            script < show->act_count ? show->acts[script]->scene : ENDINGS[script - show->act_count];
        Error error = {0};
        scene_open(scene, &stalls->kit, name, &RUNS[index % COUNT_OF(RUNS)], &error);
        int tenths = 0;
        for (; !scene_over(scene) && tenths < 1200; tenths++)
            scene_play(scene, &stalls->kit, 0.1F, true);
        canvas_begin(stalls->kit.canvas);
        scene_show(scene, &stalls->kit, &error);
        assert_string_equal(error.text, "");
        assert_in_range(tenths, 150, 1199);
    }
}

static void a_scene_that_loops_is_reported_and_the_show_goes_on(void **state)
{
    static const char LOOP[] = "wait(1)\nwhile true do end";
    Error error = {0};
    assert_true(folder_make(SCRATCH "/scripts", &error) &&
                file_write(SCRATCH "/scripts/opening.lua", LOOP, strlen(LOOP), &error));
    setenv("PAPER_MATINEE_SHARE", SCRATCH, 1);
    Stalls *stalls = visit(state, (Booking){0}, NULL);
    wait_for(stalls, PHASE_PLAY);
    assert_non_null(strstr(stalls->auditorium.hud.news.pieces[0].text, "opening.lua:2: "));
}

static void the_show_keeps_its_speed_at_any_frame_rate(void **state)
{
    static const int RATES[] = {10, 30, 60, 144, 1000};
    Stalls *stalls = visit(state, (Booking){0}, "orchard");
    wait_for(stalls, PHASE_PLAY);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        int32_t before = tableau(stalls)->tick;
        stalls->frame_rate = RATES[i];
        wait_seconds(stalls, 5);
        assert_between(tableau(stalls)->tick - before, 5 * TICKS_PER_SECOND - 1, 5 * TICKS_PER_SECOND + 1);
    }
}

static void the_curtain_is_down_when_a_new_take_moves_the_view(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "pit");
    wait_for(stalls, PHASE_PLAY);
    wait_seconds(stalls, 1);
    int32_t cut = tableau(stalls)->cut;
    float raised = stalls->auditorium.curtain_raised;
    assert_true(raised == 1);
    for (int frame = 0; frame < 30 * 300 && tableau(stalls)->cut == cut; frame++) {
        raised = stalls->auditorium.curtain_raised;
        next_frame(stalls);
    }
    assert_true(raised < 0.15F);
    wait_seconds(stalls, 1);
    assert_true(stalls->auditorium.curtain_raised == 1);
}

static void the_key_that_ends_a_pause_is_not_a_blow(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "orchard");
    wait_for(stalls, PHASE_PLAY);
    press(stalls, SDL_SCANCODE_ESCAPE);
    wait_for(stalls, PHASE_PAUSED);
    int32_t tick = tableau(stalls)->tick;
    wait_seconds(stalls, 60);
    assert_int_equal(tableau(stalls)->tick, tick);
    press(stalls, SDL_SCANCODE_SPACE);
    wait_for(stalls, PHASE_PLAY);
    next_frame(stalls);
    assert_int_equal(tableau(stalls)->tansy.swing, SWING_NONE);
}

static void on_a_couch_each_picks_a_trick_but_not_by_hammering_through_the_scene(void **state)
{
    Stalls *stalls = visit(state, (Booking){MODE_COUCH, .opening.dev = true}, "orchard");
    wait_for(stalls, PHASE_PLAY);
    press(stalls, SDL_SCANCODE_F7);
    wait_for(stalls, PHASE_SCENE);
    for (int frame = 0; frame < 30 * 40; frame++)
        if (next_frame(stalls) && frame % 5 == 0)
            press(stalls, SDL_SCANCODE_RETURN);
    Bill bill = tableau(stalls)->bill;
    assert_int_equal(bill.phase, PHASE_TRICKS);
    assert_int_equal(tableau(stalls)->run.tricks, 0);

    wait_seconds(stalls, 1);
    press(stalls, SDL_SCANCODE_RIGHT);
    press(stalls, SDL_SCANCODE_F);
    press(stalls, SDL_SCANCODE_RETURN);
    wait_for(stalls, PHASE_PLAY);
    assert_int_equal(tableau(stalls)->run.tricks,
                     1 << bill.seats[0].offers[1] | 1 << bill.seats[1].offers[0]);
    assert_null(saved_stage(stalls));
}

static void a_double_bill_with_a_bot_changes_parts_and_offers_a_rematch(void **state)
{
    Stalls *stalls = visit(
        state, (Booking){.against_bot = true, .skill = SKILL_EXPERT, .opening.double_bill = true}, "pit");
    wait_for(stalls, PHASE_HALF_TIME);
    wait_seconds(stalls, 40);
    assert_int_equal(tableau(stalls)->bill.phase, PHASE_HALF_TIME);
    press(stalls, SDL_SCANCODE_RETURN);
    wait_for(stalls, PHASE_PLAY);
    assert_int_equal(stalls->moment.frame->role, ROLE_UNDERSTUDY);
    wait_for(stalls, PHASE_ENDING);
    wait_seconds(stalls, 2);
    press(stalls, SDL_SCANCODE_RETURN);
    wait_for(stalls, PHASE_PLAY);
    assert_int_equal(tableau(stalls)->bill.double_bill, 1);
}

static void a_bot_tansy_goes_again_when_the_understudy_asks(void **state)
{
    Stalls *stalls =
        visit(state, (Booking){.seat = WISH_UNDERSTUDY, .against_bot = true, .skill = SKILL_IDLE}, "pit");
    wait_for(stalls, PHASE_ENDING);
    wait_seconds(stalls, 2);
    press(stalls, SDL_SCANCODE_ESCAPE);
    wait_seconds(stalls, 2);
    assert_int_equal(tableau(stalls)->bill.phase, PHASE_ENDING);
    press(stalls, SDL_SCANCODE_RETURN);
    wait_for(stalls, PHASE_PLAY);
}

static void a_lost_run_is_saved_from_its_act(void **state)
{
    // A run that has got nowhere is not saved at all, so this one is taken up from a save.
    Booking booking = {.opening.resumed = true};
    Stalls *stalls = visit(state, (Booking){0}, "pit");
    wait_for(stalls, PHASE_PLAY);
    bookmark_take(tableau(stalls), &booking.opening.bookmark);
    assert_null(saved_stage(stalls));
    visit(state, booking, "pit");
    wait_for(stalls, PHASE_ENDING);
    assert_ptr_equal(saved_stage(stalls), content_find(stalls->content, "pit"));
}

static void skipping_the_last_scene_leaves_its_sting_playing(void **state)
{
    Stalls *stalls = *state;
    Scene *scene = &stalls->auditorium.scene;
    Error error = {0};
    Kit kit = stalls->kit;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    kit.audio = audio_open(&error);
    audio_follow(kit.audio, NULL);
    assert_true(scene_open(scene, &kit, "ending-won", &(Run){0}, &error));
    scene_play(scene, &kit, 0.1F, false);
    audio_follow(kit.audio, NULL);
    assert_false(Mix_PlayingMusic());
    scene_skip(scene, &kit);
    audio_follow(kit.audio, NULL);
    assert_true(Mix_PlayingMusic());
    audio_close(kit.audio);
}

static void a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause(void **state)
{
    Stalls *stalls = visit(state, (Booking){.mode = MODE_COUCH}, "orchard");
    wait_for(stalls, PHASE_PLAY);
    press(stalls, SDL_SCANCODE_ESCAPE);
    wait_for(stalls, PHASE_PAUSED);
    wait_seconds(stalls, 1);
    stalls->moment.players[tableau(stalls)->bill.paused_by] = NO_PLAYER;
    assert_int_equal(press(stalls, SDL_SCANCODE_RETURN), WANT_NOTHING);
    assert_false(stalls->auditorium.shows_keys);
    wait_seconds(stalls, 1);
    assert_int_equal(tableau(stalls)->bill.phase, PHASE_PAUSED);
}

static void a_pause_outlasts_a_stall(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "orchard");
    wait_for(stalls, PHASE_PLAY);
    press(stalls, SDL_SCANCODE_ESCAPE);
    wait_for(stalls, PHASE_PAUSED);
    // As the server has it, once it hears from the player again.
    Frame resumed = *stalls->moment.frame;
    resumed.tableau.bill.phase = PHASE_PLAY;
    stalls->moment.frame = &resumed;
    auditorium_follow(&stalls->auditorium, &stalls->kit, &stalls->moment);
    assert_int_equal(input_take(&stalls->input, 0, false).order, ORDER_PAUSE);
}

static void a_pause_asked_for_in_the_count_in_comes_when_that_ends(void **state)
{
    Stalls *stalls = visit(state, (Booking){.mode = MODE_COUCH, .opening.double_bill = true}, "pit");
    wait_for(stalls, PHASE_COUNT_IN);
    press(stalls, SDL_SCANCODE_ESCAPE);
    wait_seconds(stalls, 6);
    assert_int_equal(tableau(stalls)->bill.phase, PHASE_PAUSED);
}

static void take_pad_events(Stalls *stalls)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        Touch touch = {.gesture = input_handle(&stalls->input, &event), .event = &event};
        auditorium_touch(&stalls->auditorium, &stalls->kit, &stalls->moment, &touch);
    }
}

static void pulling_a_pad_out_pauses_the_act_or_the_one_about_to_begin(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, NULL);
    const Aids *aids = theatre_aids(stalls->kit.theatre);
    VirtualPad pad = {0};
    wait_for(stalls, PHASE_SCENE);
    wait_seconds(stalls, 2);
    pad_plug_in(&pad);
    take_pad_events(stalls);
    pad_tap(&pad, SDL_CONTROLLER_BUTTON_START);
    take_pad_events(stalls);
    for (int round = 0; round < 2; round++) {
        pad_pull_out(&pad);
        take_pad_events(stalls);
        wait_for(stalls, PHASE_PAUSED);
        assert_string_equal(aids_letter(aids, "Space: swing").text, "Space: swing");
        pad_plug_in(&pad);
        take_pad_events(stalls);
        pad_tap(&pad, SDL_CONTROLLER_BUTTON_A);
        take_pad_events(stalls);
        wait_seconds(stalls, 5);
        assert_int_equal(tableau(stalls)->bill.phase, PHASE_PLAY);
        assert_string_equal(aids_letter(aids, "Space: swing").text, "X: swing");
    }
    pad_pull_out(&pad);
    take_pad_events(stalls);
}

static void a_blow_rumbles_the_pad_unless_that_is_switched_off(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "pit");
    VirtualPad pad = {0};
    wait_for(stalls, PHASE_PLAY);
    pad_plug_in(&pad);
    take_pad_events(stalls);
    for (int on = 0; on < 2; on++) {
        stalls->input.handling.rumble = on;
        for (int frame = 0; frame < 30 * 60 && tableau(stalls)->run.hits_taken == on; frame++)
            next_frame(stalls);
        wait_seconds(stalls, 1);
        assert_true(tableau(stalls)->run.hits_taken > on);
        assert_int_equal(pad.rumbles > 0, on);
    }
    pad_pull_out(&pad);
    take_pad_events(stalls);
}

static void a_toggled_glide_needs_no_key_held(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "orchard");
    const Tansy *tansy = NULL;
    wait_for(stalls, PHASE_PLAY);
    wait_seconds(stalls, 1);
    tansy = &tableau(stalls)->tansy;
    for (int presses = 0; presses <= 2; presses++) {
        stalls->input.handling.glide_toggles = true;
        SDL_Event jump = key_event(SDL_SCANCODE_UP, true);
        input_handle(&stalls->input, &jump);
        for (int frame = 0; frame < 9; frame++)
            next_frame(stalls);
        jump = key_event(SDL_SCANCODE_UP, false);
        input_handle(&stalls->input, &jump);
        for (int turn = 0; turn < 2; turn++) {
            if (turn < presses)
                press(stalls, SDL_SCANCODE_UP);
            for (int frame = 0; frame < 4; frame++)
                next_frame(stalls);
        }
        assert_int_equal(tansy->body.footing, FOOTING_AIR);
        assert_int_equal(tansy->gliding, presses == 1);
        wait_seconds(stalls, 4);
        assert_false(stalls->input.hands[0].glide_latched);
    }
}

static bool shows(const Proof *proof, const char *words)
{
    for (int line = 0; line < proof->line_count; line++)
        if (strstr(proof->lines[line].text, words))
            return true;
    return false;
}

static void the_count_in_and_the_beat_are_captioned(void **state)
{
    Stalls *stalls = visit(state, (Booking){0}, "pit");
    Preferences preferences = {.now.captions = true};
    Proof proof;
    stalls->kit.preferences = &preferences;
    wait_for(stalls, PHASE_PLAY);
    for (int frame = 0; frame < 30 * 120 && tableau(stalls)->beat.movement != MOVEMENT_COUNT_IN; frame++)
        next_frame(stalls);
    wait_seconds(stalls, 1);
    proof_attach(stalls->kit.canvas, &proof);
    canvas_begin(stalls->kit.canvas);
    hud_draw(&stalls->auditorium.hud, &stalls->kit, &stalls->moment);
    proof_attach(stalls->kit.canvas, NULL);
    assert_true(shows(&proof, "The Metronome counts in") && shows(&proof, "Counting in"));
}

static void the_text_of_every_screen_fits_at_either_size(void **state)
{
    Stalls *stalls = *state;
    Proof proof;
    int fault_count = 0;
    proof_attach(stalls->kit.canvas, &proof);
    for (int index = 0; index < 2 * gallery_count(); index++) {
        Error error = {0};
        text_set_large(stalls->kit.canvas, index % 2);
        if (!gallery_draw(stalls->kit.canvas, stalls->kit.theatre, stalls->content, index / 2, &error))
            fail_msg("%s: %s", gallery_name(index / 2), error.text);
        if (proof.fault_count > 0)
            print_error("%s%s:\n%s", gallery_name(index / 2), index % 2 ? ", larger" : "", proof.faults);
        fault_count += proof.fault_count;
    }
    proof_attach(stalls->kit.canvas, NULL);
    assert_int_equal(fault_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_shipped_scene_plays_to_its_end_on_each_branch, leave),
        cmocka_unit_test_teardown(a_scene_that_loops_is_reported_and_the_show_goes_on, leave),
        cmocka_unit_test_teardown(the_show_keeps_its_speed_at_any_frame_rate, leave),
        cmocka_unit_test_teardown(the_curtain_is_down_when_a_new_take_moves_the_view, leave),
        cmocka_unit_test_teardown(the_key_that_ends_a_pause_is_not_a_blow, leave),
        cmocka_unit_test_teardown(on_a_couch_each_picks_a_trick_but_not_by_hammering_through_the_scene,
                                  leave),
        cmocka_unit_test_teardown(a_double_bill_with_a_bot_changes_parts_and_offers_a_rematch, leave),
        cmocka_unit_test_teardown(a_bot_tansy_goes_again_when_the_understudy_asks, leave),
        cmocka_unit_test_teardown(a_lost_run_is_saved_from_its_act, leave),
        cmocka_unit_test_teardown(pulling_a_pad_out_pauses_the_act_or_the_one_about_to_begin, leave),
        cmocka_unit_test_teardown(a_blow_rumbles_the_pad_unless_that_is_switched_off, leave),
        cmocka_unit_test_teardown(a_toggled_glide_needs_no_key_held, leave),
        cmocka_unit_test_teardown(the_count_in_and_the_beat_are_captioned, leave),
        cmocka_unit_test_teardown(the_text_of_every_screen_fits_at_either_size, leave),
        cmocka_unit_test_teardown(skipping_the_last_scene_leaves_its_sting_playing, leave),
        cmocka_unit_test_teardown(a_key_meant_for_the_stage_does_nothing_in_the_other_players_pause, leave),
        cmocka_unit_test_teardown(a_pause_outlasts_a_stall, leave),
        cmocka_unit_test_teardown(a_pause_asked_for_in_the_count_in_comes_when_that_ends, leave),
    };
    return cmocka_run_group_tests(tests, open_stalls, close_stalls);
}
