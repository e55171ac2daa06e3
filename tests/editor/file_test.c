// A stage's file and its spare copy: nothing in either is lost.
#include "editor_tests/model.h"

#include "bot/prover/prover.h"

#include <unistd.h>

static void saving_keeps_what_the_editor_does_not_know(void **state)
{
    ModelFixture *fixture = *state;
    open_oddities(fixture);
    json_t *expected = json_deep_copy(draft_document(fixture->draft));
    cursor_take_tool(&fixture->cursor, TOOL_SELECT);
    drag(fixture, 21, AIR, 23, AIR);
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));

    json_t *extras =
        json_array_get(json_object_get(json_array_get(json_object_get(expected, "layers"), 3), "layers"), 0);
    json_object_set_new(json_array_get(json_object_get(extras, "objects"), 0), "x", json_real(800.25));
    json_t *saved = json_load_file(fixture->path.text, 0, NULL);
    assert_true(json_equal(saved, expected));
    json_decref(saved);
    json_decref(expected);
}

static void unsaved_work_is_offered_back_until_it_is_saved(void **state)
{
    ModelFixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_keep_spare(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->path.text));
    for (int opening = 0; opening < 2; opening++) {
        open_file(fixture, path_format("%s/spares/../hill.tmj", fixture->folder.text).text);
        assert_non_null(fixture->file.found);
        assert_true(draft_file_keep_spare(&fixture->file, fixture->draft, &(Error){0}));
    }
    draft_file_take_up_found(&fixture->file, fixture->draft);
    assert_int_equal(tile(fixture, 10, 10), TILE_SOLID);
    assert_true(draft_file_has_unsaved(&fixture->file, fixture->draft));
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->file.spare_path.text));
}

static void a_file_that_another_program_saved_is_noticed(void **state)
{
    ModelFixture *fixture = *state;
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_keep_spare(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(draft_file_changed_on_disk(&fixture->file));
    json_t *theirs = stage_document_blank(40, 20);
    assert_true(stage_document_save(fixture->path.text, theirs, &(Error){0}));
    assert_true(draft_file_changed_on_disk(&fixture->file));

    open_file(fixture, fixture->path.text);
    draft_file_take_up_found(&fixture->file, fixture->draft);
    assert_true(draft_file_changed_on_disk(&fixture->file));
    assert_true(draft_file_save_beside(&fixture->file, fixture->draft, &(Error){0}));
    assert_string_equal(draft_file_name(&fixture->file), "hill-2.tmj");
    open_file(fixture, fixture->path.text);
    assert_true(json_equal(draft_document(fixture->draft), theirs));
    assert_null(fixture->file.found);
    json_decref(theirs);
}

static void an_unreadable_file_is_named_and_left_alone(void **state)
{
    ModelFixture *fixture = *state;
    DraftFile file;
    Error error = {0};
    scratch_write(fixture->path.text, "{\"layers\": [");
    assert_null(
        draft_file_open(&file, fixture->path.text, fixture->folder.text, &fixture->content->cast, &error));
    assert_says(error.text, "hill.tmj:1:");
    assert_true(scratch_says(fixture->path.text, "{\"layers\": ["));
    assert_null(
        draft_file_open(&file, fixture->folder.text, fixture->folder.text, &fixture->content->cast, &error));
}

static void a_damaged_spare_copy_is_set_aside(void **state)
{
    ModelFixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_keep_spare(&fixture->file, fixture->draft, &(Error){0}));
    assert_int_equal(truncate(fixture->file.spare_path.text, 100), 0);
    open_file(fixture, fixture->path.text);
    assert_null(fixture->file.found);
    assert_says(fixture->file.notice.text, "unread");
}

static void both_bonus_stages_are_proved(void **state)
{
    ModelFixture *fixture = *state;
    const char *const names[] = {"washing-day", "exits-and-entrances"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        open_file(fixture, path_format(SOURCE_DIR "/levels/bonus/%s.tmj", names[at]).text);
        assert_playable(fixture);
        Level *level = level_load(fixture->file.path.text, &fixture->content->cast, &(Error){0});
        Prover *prover = prover_create(fixture->content, level, (ProverOptions){.seed = 1}, &(Error){0});
        assert_int_equal(prover_work(prover, PROVER_EFFORT_TICKS), PROVER_FOUND);
        prover_destroy(prover);
        level_destroy(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(saving_keeps_what_the_editor_does_not_know),
        MODEL_TEST(unsaved_work_is_offered_back_until_it_is_saved),
        MODEL_TEST(a_file_that_another_program_saved_is_noticed),
        MODEL_TEST(an_unreadable_file_is_named_and_left_alone),
        MODEL_TEST(a_damaged_spare_copy_is_set_aside),
        MODEL_TEST(both_bonus_stages_are_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
