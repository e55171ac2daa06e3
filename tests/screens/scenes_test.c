// Scripts as they are read, and as they are played.
#include "drivers/play.h"

#include <SDL_mixer.h>
#include <stdlib.h>

static SceneScript *parse(const char *text, const Run *run, Error *error)
{
    SceneScript *script = test_malloc(sizeof *script);
    Blob source;
    assert_true(blob_copy(text, strlen(text), &source, error));
    bool parsed = scene_script_parse("try.lua", &source, run, script, error);
    blob_free(&source);
    if (!parsed)
        assert_int_equal(script->count, 0);
    return script;
}

static void assert_refused(const char *text, const char *place, const char *cause)
{
    Error error = {0};
    test_free(parse(text, &(Run){0}, &error));
    if (strncmp(error.text, place, strlen(place)) != 0 || !strstr(error.text, cause))
        fail_msg("\"%s\" gave \"%s\"", text, error.text);
}

static void a_script_chooses_its_lines_by_the_run(void **unused)
{
    (void)unused;
    const char *text = "place('tansy', 100)\nif run.jeers > 10 then\nsay('tansy', 'Sorry.')\nend";
    Error error = {0};
    SceneScript *jeered = parse(text, &(Run){.jeers = 20}, &error);
    SceneScript *spared = parse(text, &(Run){0}, &error);
    assert_int_equal(spared->count, 1);
    assert_int_equal(jeered->count, 2);
    assert_string_equal(jeered->steps[1].text, "Sorry.");
    assert_int_equal(jeered->steps[1].line, 3);
    test_free(jeered);
    test_free(spared);
}

static void a_script_that_fails_is_named_with_its_line(void **unused)
{
    (void)unused;
    assert_refused("wait(1)\nif then", "try.lua:2: ", "near 'then'");
    assert_refused("\n\nsing('tansy')", "try.lua:3: ", "sing");
    assert_refused("\nsay('tansy', 'Hello.')", "try.lua:2: ", "'tansy' has not been placed");
    assert_refused("place('tansy', 0/0)", "try.lua:1: ", "not from");
    assert_refused("set('../sea')", "try.lua:1: ", "plain");
    assert_refused("aside('')", "try.lua:1: ", "empty");
    assert_refused("local s = 'long'\nfor i = 1, 6 do s = s .. s end\naside(s)", "try.lua:3: ", "too long");
    assert_refused("for i = 1, 9 do place('p' .. i, 0) end", "try.lua:1: ", "at most 8 puppets");
}

static void a_script_that_never_ends_is_stopped_at_its_line(void **unused)
{
    (void)unused;
    assert_refused("wait(1)\nwhile true do end", "try.lua:2: ", "does not end");
    assert_refused("\nlocal function again() return again() end again()", "try.lua:2: ", "does not end");
    assert_refused("\nwhile true do aside('Again.') end", "try.lua:2: ", "at most 160 steps");
    assert_refused("local s = 'x'\nwhile true do s = s .. s end", "try.lua:2: ", "memory");
}

static void a_script_has_no_library_and_must_be_text(void **unused)
{
    (void)unused;
    assert_refused("io.write('x')", "try.lua:1: ", "global 'io'");
    assert_refused("pcall(wait, 1)", "try.lua:1: ", "global 'pcall'");
    assert_refused("local s = ('x'):rep(9)", "try.lua:1: ", "index a string");
    assert_refused("\x1bLua", "try.lua:1: ", "binary");
}

static void every_shipped_scene_plays_to_its_end_on_each_branch(void **state)
{
    static const char *const ENDINGS[] = {"ending-won", "ending-out-of-takes", "ending-curtain"};
    static const Run RUNS[] = {{0},
                               {.hits_taken = 3, .takes_lost_to_hits = 4},
                               {.jeers = 60, .second_house = true},
                               {.takes_lost_to_falls = 1, .opening_night = true}};
    PlayDriver *driver = *state;
    const Playlist *show = &driver->test.content->playlist;
    Scene *scene = &driver->view.scene;
    for (int index = 0; index < (show->act_count + COUNT_OF(ENDINGS)) * COUNT_OF(RUNS); index++) {
        int script = index / COUNT_OF(RUNS);
        const char *name =
            script < show->act_count ? show->acts[script]->scene : ENDINGS[script - show->act_count];
        Error error = {0};
        scene_open(scene, &driver->test.ui, name, &RUNS[index % COUNT_OF(RUNS)], &error);
        int tenths = 0;
        for (; !scene_is_over(scene) && tenths < 1200; tenths++)
            scene_update(scene, &driver->test.ui, 0.1F, true);
        canvas_begin(driver->test.ui.canvas);
        scene_render(scene, &driver->test.ui, &error);
        assert_string_equal(error.text, "");
        assert_in_range(tenths, 150, 1199);
    }
}

static void a_scene_that_loops_is_reported_and_play_goes_on(void **state)
{
    assert_true(folder_make(path_player_data("scripts").text, &(Error){0}));
    home_put("scripts/opening.lua", "wait(1)\nwhile true do end");
    setenv("PAPER_MATINEE_SHARE", path_player_data("").text, true);
    PlayDriver *driver = play_driver_begin(state, (LaunchOptions){0}, NULL);
    play_driver_wait_for(driver, PHASE_PLAY);
    assert_non_null(strstr(driver->view.hud.notifications.queue[0].text, "opening.lua:2: "));
}

static void a_speaker_is_titled_by_its_behaviour_or_else_by_its_rig(void **state)
{
    PlayDriver *driver = *state;
    Scene *scene = &driver->view.scene;
    const UiContext *ui = &driver->test.ui;
    Error error = {0};
    assert_true(scene_open(scene, ui, "opening", &(Run){0}, &error));
    static const char *const TITLES[][2] = {{"moon", "The Moth-eaten Moon"}, {"prompter", "prompter"}};
    for (int each = 0; each < COUNT_OF(TITLES); each++) {
        SDL_strlcpy(scene->script.cast[0], TITLES[each][0], NAME_SIZE);
        scene->script.steps[0] = (SceneStep){SCENE_STEP_SAY, .text = "Hello."};
        canvas_begin(ui->canvas);
        assert_true(scene_render(scene, ui, &error));
        assert_non_null(test_ui_find_text(&driver->test, TITLES[each][1]));
    }
}

static void skipping_the_last_scene_leaves_its_closing_music_playing(void **state)
{
    PlayDriver *driver = *state;
    Scene *scene = &driver->view.scene;
    Error error = {0};
    UiContext ui = driver->test.ui;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    ui.audio = audio_open(100, 100, &error);
    audio_update(ui.audio, NULL);
    assert_true(scene_open(scene, &ui, "ending-won", &(Run){0}, &error));
    scene_update(scene, &ui, 0.1F, false);
    audio_update(ui.audio, NULL);
    assert_false(Mix_PlayingMusic());
    scene_skip(scene, &ui);
    audio_update(ui.audio, NULL);
    assert_true(Mix_PlayingMusic());
    audio_close(ui.audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_chooses_its_lines_by_the_run),
        cmocka_unit_test(a_script_that_fails_is_named_with_its_line),
        cmocka_unit_test(a_script_that_never_ends_is_stopped_at_its_line),
        cmocka_unit_test(a_script_has_no_library_and_must_be_text),
        PLAY_TEST(every_shipped_scene_plays_to_its_end_on_each_branch),
        PLAY_TEST(a_scene_that_loops_is_reported_and_play_goes_on),
        PLAY_TEST(a_speaker_is_titled_by_its_behaviour_or_else_by_its_rig),
        PLAY_TEST(skipping_the_last_scene_leaves_its_closing_music_playing),
    };
    return cmocka_run_group_tests(tests, play_driver_create, play_driver_destroy);
}
