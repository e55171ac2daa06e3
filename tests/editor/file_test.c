// A stage's file and its autosave: nothing in either is lost.
#include "editor_fixture/model.h"

#include "bot/prover/prover.h"

#include <sys/stat.h>
#include <unistd.h>

static void saving_keeps_what_the_editor_does_not_know(void **state)
{
    ModelFixture *fixture = *state;
    open_tiled_map(fixture);
    json_t *expected = json_deep_copy(draft_document(fixture->draft));
    cursor_set_tool(&fixture->cursor, TOOL_SELECT);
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

static void saving_keeps_the_files_mode_and_its_link_to_a_tileset(void **state)
{
    ModelFixture *fixture = *state;
    scratch_write(path_format("%s/ground.tsx", fixture->folder.text).text,
                  "<tileset><tile id='0' type='solid'/></tileset>");
    json_t *document = stage_document_blank(32, 18);
    json_object_set_new(document, "tilesets", json_pack("[{si ss}]", "firstgid", 1, "source", "ground.tsx"));
    assert_int_equal(json_dump_file(document, fixture->path.text, 0), 0);
    json_decref(document);
    assert_int_equal(chmod(fixture->path.text, 0600), 0);
    open_file(fixture, fixture->path.text);
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));
    assert_true(scratch_says(fixture->path.text, "\"source\": \"ground.tsx\""));
    struct stat status;
    assert_int_equal(stat(fixture->path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void unsaved_work_is_offered_back_until_it_is_saved(void **state)
{
    ModelFixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_autosave(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->path.text));
    for (int opening = 0; opening < 2; opening++) {
        open_file(fixture, path_format("%s/autosaves/../hill.tmj", fixture->folder.text).text);
        assert_non_null(fixture->file.recovered);
        assert_true(draft_file_autosave(&fixture->file, fixture->draft, &(Error){0}));
    }
    draft_file_recover(&fixture->file, fixture->draft);
    assert_int_equal(tile(fixture, 10, 10), TILE_SOLID);
    assert_true(draft_file_has_unsaved(&fixture->file, fixture->draft));
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(file_exists(fixture->file.autosave_path.text));
}

static void a_file_that_another_program_saved_is_noticed(void **state)
{
    ModelFixture *fixture = *state;
    assert_true(draft_file_save(&fixture->file, fixture->draft, &(Error){0}));
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_autosave(&fixture->file, fixture->draft, &(Error){0}));
    assert_false(draft_file_changed_on_disk(&fixture->file));
    json_t *theirs = stage_document_blank(40, 20);
    assert_true(stage_document_save(fixture->path.text, theirs, &(Error){0}));
    assert_true(draft_file_changed_on_disk(&fixture->file));

    open_file(fixture, fixture->path.text);
    draft_file_recover(&fixture->file, fixture->draft);
    assert_true(draft_file_changed_on_disk(&fixture->file));
    assert_true(draft_file_save_copy(&fixture->file, fixture->draft, &(Error){0}));
    assert_string_equal(draft_file_name(&fixture->file), "hill-2.tmj");
    open_file(fixture, fixture->path.text);
    assert_true(json_equal(draft_document(fixture->draft), theirs));
    assert_null(fixture->file.recovered);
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

static void a_damaged_autosave_is_set_aside(void **state)
{
    ModelFixture *fixture = *state;
    drag(fixture, 10, 10, 10, 10);
    assert_true(draft_file_autosave(&fixture->file, fixture->draft, &(Error){0}));
    assert_int_equal(truncate(fixture->file.autosave_path.text, 100), 0);
    open_file(fixture, fixture->path.text);
    assert_null(fixture->file.recovered);
    assert_says(fixture->file.notice.text, "unread");
}

static void the_bonus_stages_are_proved(void **state)
{
    ModelFixture *fixture = *state;
    const char *const names[] = {"washing-day", "exits-and-entrances", "swings-and-roundabouts", "drum-roll"};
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
        MODEL_TEST(saving_keeps_the_files_mode_and_its_link_to_a_tileset),
        MODEL_TEST(unsaved_work_is_offered_back_until_it_is_saved),
        MODEL_TEST(a_file_that_another_program_saved_is_noticed),
        MODEL_TEST(an_unreadable_file_is_named_and_left_alone),
        MODEL_TEST(a_damaged_autosave_is_set_aside),
        MODEL_TEST(the_bonus_stages_are_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
