#include "support/scene.h"

#include "base/paths.h"
#include "local/saves.h"
#include "sim/props.h"

#include <stdio.h>
#include <stdlib.h>

static Scene *with_no_saves(void **state, int32_t act)
{
    Path home = path_format("%s/../test-saves-XXXXXX", BIN_DIR);
    assert_non_null(mkdtemp(home.text));
    setenv("XDG_DATA_HOME", home.text, 1);
    Scene *scene = scene_of_show(state);
    scene->billing.first_act = act;
    return scene;
}

static void follow(Scene *scene, SaveKeeper *keeper)
{
    Error error;
    const Tableau *tableau = scene_tableau(scene);
    if (!saves_follow(keeper, scene->content, &scene->rules, tableau, &error))
        fail_msg("%s", error.text);
}

static SavedRun saved_run(Scene *scene, SavesOwner owner)
{
    Error error;
    SavedRun saved;
    if (!saved_run_load(scene->content, owner, &saved, &error))
        fail_msg("%s", error.text);
    return saved;
}

static int32_t reach_a_chalk_mark(Scene *scene)
{
    Tableau *tableau = scene_tableau(scene);
    int32_t mark = scene->rules.level->thing_count - 1;
    while (scene->rules.level->things[mark].kind != THING_CHALK_MARK)
        mark--;
    props_reach_chalk_mark(&scene->rules, tableau, mark);
    return mark;
}

static void put_file(const char *name, const char *text)
{
    Error error;
    assert_true(folder_make(path_player_data("").text, &error));
    assert_true(file_write(path_player_data(name).text, text, strlen(text), &error));
}

static void a_run_saved_at_a_chalk_mark_resumes_there_as_it_was(void **state)
{
    Scene *scene = with_no_saves(state, 1);
    *scene_run(scene) =
        (Run){1234, 20, 2, 7, 1 << TRICK_THICK_CARD, 1 << ITEM_WINDER, 1, 9, 1, 5000, 3, 4, 1, 0};
    scene_tableau(scene)->gears[0].progress = 10;
    thing_spend(scene_tableau(scene), 5);
    int32_t mark = reach_a_chalk_mark(scene);
    Bookmark taken;
    bookmark_take(scene_tableau(scene), &taken);
    follow(scene, &(SaveKeeper){0});
    SavedRun saved = saved_run(scene, SAVES_OF_PLAYER);
    assert_string_equal(saved.stage->name, "sea");
    assert_memory_equal(&saved.bookmark, &taken, sizeof taken);
    assert_null(saved_run(scene, SAVES_OF_AUTOPLAY).stage);

    scene = scene_of_show(state);
    scene->billing = (Billing){.first_act = 1, .resumed = true, .bookmark = taken};
    assert_int_equal(scene_run(scene)->applause, 1234);
    assert_int_equal(scene_tansy(scene)->card, 12 + scene->tuning->tricks.extra_card);
    assert_int_equal(scene_tansy(scene)->body.at.x, box_centre(scene->rules.level->things[mark].box).x);
}

static void a_save_of_version_one_opens(void **state)
{
    Scene *scene = with_no_saves(state, 0);
    Blob kept;
    Error error;
    assert_true(file_read(SOURCE_DIR "/tests/unit/kept/save-1.json", 4096, &kept, &error));
    put_file("save.json", kept.bytes);
    blob_free(&kept);
    SavedRun saved = saved_run(scene, SAVES_OF_PLAYER);
    assert_string_equal(saved.stage->name, "sea");
    assert_int_equal(saved.bookmark.run.applause, 4210);
    assert_int_equal(saved.bookmark.run.tricks, 1 << TRICK_LONG_GLIDE | 1 << TRICK_OLD_HAND);
    assert_int_equal(saved.bookmark.run.items, 1 << ITEM_TIN_KEY);
    assert_int_equal(saved.bookmark.opening.applause, 3900);
}

static void raising_the_curtain_or_playing_with_dev_leaves_the_save_alone(void **state)
{
    Scene *scene = with_no_saves(state, 0);
    follow(scene, &(SaveKeeper){0});
    scene_run(scene)->tampered = true;
    reach_a_chalk_mark(scene);
    follow(scene, &(SaveKeeper){0});
    props_clear_act(scene_tableau(scene));
    follow(scene, &(SaveKeeper){0});
    assert_false(file_exists(path_player_data("").text));
}

static void a_lost_run_is_saved_at_the_start_of_its_act(void **state)
{
    Scene *scene = with_no_saves(state, 2);
    SaveKeeper keeper = {0};
    reach_a_chalk_mark(scene);
    follow(scene, &keeper);
    scene_run(scene)->jeers = 100;
    scene_wait_for_phase(scene, PHASE_ENDING);
    follow(scene, &keeper);
    SavedRun saved = saved_run(scene, SAVES_OF_PLAYER);
    assert_int_equal(saved.bookmark.chalk_mark, NO_THING);
    assert_int_equal(saved.bookmark.run.jeers, 0);
}

static Bests win_finale(void **state, int32_t applause, int32_t ticks)
{
    Scene *scene = scene_of_show(state);
    scene->billing.first_act = 3;
    scene_wait(scene, ticks);
    scene_tableau(scene)->opening.stages_cleared = 3;
    scene_run(scene)->applause = applause;
    props_clear_act(scene_tableau(scene));
    follow(scene, &(SaveKeeper){0});
    Bests bests;
    Error error;
    assert_true(bests_load(scene->content, SAVES_OF_PLAYER, &bests, &error));
    return bests;
}

static void the_most_applause_and_the_least_time_are_each_kept(void **state)
{
    with_no_saves(state, 3);
    win_finale(state, 900, 20);
    Bests bests = win_finale(state, 500, 10);
    assert_true(bests.won);
    assert_memory_equal(&bests.show, (&(Best){900, 10}), sizeof(Best));
    assert_memory_equal(&bests.acts[3], (&(Best){900, 10}), sizeof(Best));
    assert_int_equal(bests.second_house.ticks, 0);
}

static void a_damaged_save_is_named_and_set_aside_whole(void **state)
{
    Scene *scene = with_no_saves(state, 0);
    put_file("save.json", "{\"version\": 1, \"stage\": ");
    SavedRun saved;
    Error error;
    assert_false(saved_run_load(scene->content, SAVES_OF_PLAYER, &saved, &error));
    assert_says(error.text, "save.json:1:");
    reach_a_chalk_mark(scene);
    follow(scene, &(SaveKeeper){0});
    assert_non_null(saved_run(scene, SAVES_OF_PLAYER).stage);
    Blob aside;
    assert_true(file_read(path_player_data("save.json.unread-1").text, 4096, &aside, &error));
    assert_string_equal(aside.bytes, "{\"version\": 1, \"stage\": ");
    blob_free(&aside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_run_saved_at_a_chalk_mark_resumes_there_as_it_was),
        SCENARIO(a_save_of_version_one_opens),
        SCENARIO(raising_the_curtain_or_playing_with_dev_leaves_the_save_alone),
        SCENARIO(a_lost_run_is_saved_at_the_start_of_its_act),
        SCENARIO(the_most_applause_and_the_least_time_are_each_kept),
        SCENARIO(a_damaged_save_is_named_and_set_aside_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
