// Keeping a stage that a server sent.
#include "screens/main_menu/stage_list.h"

#include "base/disk.h"
#include "support/scratch.h"
#include "support/stage_maker.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    Path home;
    Content *content;
    StageList list;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->home = scratch_create_home();
    fixture->content = content_load(&(Error){0});
    return !fixture->content;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    content_destroy(fixture->content);
    scratch_remove(&fixture->home);
    free(fixture);
    return 0;
}

// Its text is in the syntax that `like` implies.
static const Level *fetch(Fixture *fixture, const char *name, int32_t width, const char *like)
{
    json_t *map = stage_document_blank(width, 18);
    maker_set_property(map, "title", json_string("The Moor"));
    maker_set_property(map, "author", json_string("Ada"));
    Blob text;
    assert_true(stage_document_text(like, map, &text, &(Error){0}));
    Level *original = level_parse(name, text.bytes, text.size, &fixture->content->cast, &(Error){0});
    const Level *fetched =
        content_add_remote_stage(fixture->content, name, &text, original->hash, &(Error){0});
    assert_non_null(fetched);
    level_destroy(original);
    blob_free(&text);
    json_decref(map);
    return fetched;
}

static void expect_kept_as(Fixture *fixture, const Level *stage, const char *file)
{
    Path path;
    assert_true(stage_list_keep(stage, &path, &(Error){0}));
    assert_string_equal(path.text, path_format("%s/%s", path_player_data("stages").text, file).text);
    NoticeQueue notices = {0};
    stage_list_scan(&fixture->list, &notices);
    int32_t index = stage_list_find(&fixture->list, path.text);
    assert_true(index >= 0);
    stage_list_read(&fixture->list, index, fixture->content, &notices);
    const ListedStage *listed = &fixture->list.stages[index];
    assert_true(listed->playable && listed->hash == stage->hash && listed->edition == stage->edition);
    assert_string_equal(listed->title, "The Moor");
    assert_says(listed->byline, "Ada");
    json_t *document = stage_document_load_to_edit(path.text, &(Error){0});
    assert_non_null(document);
    json_decref(document);
}

static void any_name_becomes_a_plain_file_in_the_stage_folder(void **state)
{
    static const char *const NAMES[][2] = {{"moor", "moor.tmj"},      {"море", "море.tmj"},
                                           {"..", "stage.tmj"},       {"../../keys", "keys.tmj"},
                                           {".hidden", "hidden.tmj"}, {"-rf $HOME", "rf__HOME.tmj"}};
    for (int at = 0; at < COUNT_OF(NAMES); at++)
        expect_kept_as(*state, fetch(*state, NAMES[at][0], 40, "a.tmj"), NAMES[at][1]);
    expect_kept_as(*state, fetch(*state, "moor", 40, "a.tmx"), "moor.tmx");
}

static void no_file_is_replaced_and_none_is_kept_twice(void **state)
{
    Path own = path_player_data("stages/moor.tmj");
    assert_true(folder_make(path_player_data("stages/moor-2.tmj").text, &(Error){0}));
    scratch_write(own.text, "my own work");
    const Level *first = fetch(*state, "moor", 40, "a.tmj");
    expect_kept_as(*state, first, "moor-3.tmj");
    expect_kept_as(*state, fetch(*state, "moor", 41, "a.tmj"), "moor-4.tmj");
    expect_kept_as(*state, first, "moor-3.tmj");
    assert_true(scratch_says(own.text, "my own work"));
}

static void a_folder_that_cannot_be_made_is_named(void **state)
{
    assert_true(folder_make(path_player_data("").text, &(Error){0}));
    scratch_write(path_player_data("stages").text, "a file");
    Error error = {0};
    assert_false(stage_list_keep(fetch(*state, "moor", 40, "a.tmj"), &(Path){""}, &error));
    assert_says(error.text, "stages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(any_name_becomes_a_plain_file_in_the_stage_folder, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_file_is_replaced_and_none_is_kept_twice, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_folder_that_cannot_be_made_is_named, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
