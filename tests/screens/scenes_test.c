// Scripts as they are read, and as they are played.
#include "drivers/visit.h"

#include <SDL_mixer.h>
#include <stdlib.h>

static Script *parse(const char *text, const Run *run, Error *error)
{
    Script *script = test_malloc(sizeof *script);
    Blob source;
    assert_true(blob_copy(text, strlen(text), &source, error));
    bool parsed = script_parse("try.lua", &source, run, script, error);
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
    Script *jeered = parse(text, &(Run){.jeers = 20}, &error);
    Script *spared = parse(text, &(Run){0}, &error);
    assert_int_equal(spared->count, 1);
    assert_int_equal(jeered->count, 2);
    assert_string_equal(jeered->directions[1].words, "Sorry.");
    assert_int_equal(jeered->directions[1].line, 3);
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
    assert_refused("\nwhile true do aside('Again.') end", "try.lua:2: ", "at most 160 directions");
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
    static const Run RUNS[] = {{0}, {.hits_taken = 3}, {.jeers = 60, .second_house = true}};
    VisitDriver *driver = *state;
    const Programme *show = &driver->test.content->show;
    Scene *scene = &driver->auditorium.scene;
    for (int index = 0; index < (show->act_count + COUNT_OF(ENDINGS)) * COUNT_OF(RUNS); index++) {
        int script = index / COUNT_OF(RUNS);
        const char *name =
            script < show->act_count ? show->acts[script]->scene : ENDINGS[script - show->act_count];
        Error error = {0};
        scene_open(scene, &driver->test.kit, name, &RUNS[index % COUNT_OF(RUNS)], &error);
        int tenths = 0;
        for (; !scene_over(scene) && tenths < 1200; tenths++)
            scene_play(scene, &driver->test.kit, 0.1F, true);
        canvas_begin(driver->test.kit.canvas);
        scene_show(scene, &driver->test.kit, &error);
        assert_string_equal(error.text, "");
        assert_in_range(tenths, 150, 1199);
    }
}

static void a_scene_that_loops_is_reported_and_the_show_goes_on(void **state)
{
    assert_true(folder_make(path_player_data("scripts").text, &(Error){0}));
    home_put("scripts/opening.lua", "wait(1)\nwhile true do end");
    setenv("PAPER_MATINEE_SHARE", path_player_data("").text, true);
    VisitDriver *driver = visit_begin(state, (Booking){0}, NULL);
    visit_wait_for(driver, PHASE_PLAY);
    assert_non_null(strstr(driver->auditorium.hud.news.pieces[0].text, "opening.lua:2: "));
}

static void skipping_the_last_scene_leaves_its_sting_playing(void **state)
{
    VisitDriver *driver = *state;
    Scene *scene = &driver->auditorium.scene;
    Error error = {0};
    Kit kit = driver->test.kit;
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_chooses_its_lines_by_the_run),
        cmocka_unit_test(a_script_that_fails_is_named_with_its_line),
        cmocka_unit_test(a_script_that_never_ends_is_stopped_at_its_line),
        cmocka_unit_test(a_script_has_no_library_and_must_be_text),
        ON_A_VISIT(every_shipped_scene_plays_to_its_end_on_each_branch),
        ON_A_VISIT(a_scene_that_loops_is_reported_and_the_show_goes_on),
        ON_A_VISIT(skipping_the_last_scene_leaves_its_sting_playing),
    };
    return cmocka_run_group_tests(tests, visit_driver_create, visit_driver_destroy);
}
