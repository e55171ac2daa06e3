// The first release's stages, tuning, cast, show and server config.
#include "home/home.h"

#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define RELEASE COMPATIBILITY_DIR "/first-release/"

static Level *load_stage(const Content *content, const char *path)
{
    Error error = {""};
    Level *stage = level_load(path, &content->cast, &error);
    assert_string_equal(error.text, "");
    return stage;
}

// Best results and ghosts are filed under a stage's hash, which covers every tile and object.
static void a_version_1_stage_keeps_its_padding_and_its_hash(void **state)
{
    Level *stage = load_stage(*state, RELEASE "stages/version-1.tmx");
    assert_int_equal(stage->hash, 0x1BBCB7ABE229EDB1);
    assert_true(stage->width == 44 && stage->height == 20 && stage->thing_count == 4);
    assert_string_equal(stage->heading.text, "A Padded Walk");
    assert_null(stage->tuning); // the map asks for a preset, which version 1 ignores
    level_destroy(stage);
}

static void a_version_2_stage_keeps_its_tuning_and_its_hash(void **state)
{
    Level *stage = load_stage(*state, RELEASE "stages/version-2.tmj");
    assert_int_equal(stage->hash, 0x485D5BF9516BB3B1);
    assert_true(stage->width == 96 && stage->height == 18 && stage->thing_count == 17);
    assert_string_equal(stage->heading.text, "Every Machine");
    assert_string_equal(stage->music, "sea");
    assert_string_equal(stage->rooms[0].set, "sea");
    assert_int_equal(stage->tuning->tansy.run_speed, PX(405) / TICKS_PER_SECOND);
    level_destroy(stage);
}

// With today's stages, which the released show names.
static Content *load_released_data(void)
{
    Path share = scratch_create();
    assert_int_equal(symlink(RELEASE "data", path_format("%s/data", share.text).text), 0);
    assert_int_equal(symlink(path_shipped("levels").text, path_format("%s/levels", share.text).text), 0);
    assert_int_equal(symlink(path_shipped("art").text, path_format("%s/art", share.text).text), 0);
    setenv("PAPER_MATINEE_SHARE", share.text, 1);
    Error error = {""};
    Content *content = content_load(&error);
    unsetenv("PAPER_MATINEE_SHARE");
    scratch_remove(&share);
    assert_string_equal(error.text, "");
    return content;
}

static void the_tuning_the_cast_and_the_show_open_whole(void **state)
{
    (void)state;
    Content *content = load_released_data();
    assert_int_equal(content->tuning.tansy.run_speed, PX(300) / TICKS_PER_SECOND);
    assert_int_equal(content->tuning.show.patience_ticks, 1800);
    assert_int_equal(content->cast.count, 14);
    const ActorType *veteran = &content->cast.types[cast_find(&content->cast, "veteran")];
    assert_true(veteran->card == 6 && veteran->applause == 180 && veteran->range == PX(620));
    assert_int_equal(veteran->sends, cast_find(&content->cast, "cork"));
    assert_int_equal(content->playlist.act_count, 4);
    assert_string_equal(content->playlist.acts[2]->name, "loft");
    assert_string_equal(content->playlist.rehearsal->name, "rehearsal");
    // It covers every number of both files, and a client of these rules must match it to join.
    if (RULES_VERSION == 1)
        assert_int_equal(content->hash, 0x99D0BF26184944A5);
    content_destroy(content);
}

static Path printed_config(const char *path)
{
    Path command = path_format("'" BIN_DIR "/matinee-server' --config '%s' --print-config", path);
    FILE *server = popen(command.text, "r"); // NOLINT(cert-env33-c): the command is the test's own
    Path printed = {"\n"};
    assert_true(fread(printed.text + 1, 1, sizeof printed.text - 2, server) > 0);
    assert_int_equal(pclose(server), 0);
    return printed;
}

static void a_server_config_gives_the_same_settings(void **state)
{
    (void)state;
    Path printed = printed_config(RELEASE "server.ini");
    Blob released;
    assert_true(file_read(RELEASE "server.ini", sizeof printed, &released, &(Error){""}));
    for (const char *line = strtok(released.bytes, "\n"); line; line = strtok(NULL, "\n"))
        assert_says(printed.text, path_format("\n%s\n", line).text);
    blob_free(&released);

    printed = printed_config(RELEASE "example-server.ini");
    assert_says(printed.text, "\nname = The Little Theatre\n");
    assert_says(printed.text, "\nmax-rooms = 100\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_stage_keeps_its_padding_and_its_hash),
        cmocka_unit_test(a_version_2_stage_keeps_its_tuning_and_its_hash),
        cmocka_unit_test(the_tuning_the_cast_and_the_show_open_whole),
        cmocka_unit_test(a_server_config_gives_the_same_settings),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
