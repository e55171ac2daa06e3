// The first release's stages, tuning, cast, show and server config.
#include "home/home.h"

#include "base/hash.h"
#include "base/json_document.h"
#include "replay/replay.h"
#include "replay/replay_writer.h"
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

static void add_notes(json_t *owner, json_t *value)
{
    static const char *const NAMES[] = {"continues_act", "empty_seat", "par_hits",  "par_seconds",
                                        "par_applause",  "replaces",   "next_mark", "pulls_2",
                                        "pulls_5",       "target",     "wave",      "spare"};
    if (!json_object_get(owner, "properties"))
        json_object_set_new(owner, "properties", json_array());
    for (int at = 0; at < COUNT_OF(NAMES); at++)
        json_array_append_new(json_object_get(owner, "properties"),
                              json_pack("{s:s,s:O}", "name", NAMES[at], "value", value));
}

// The released stage of every machine, with a Metronome too. Any `value` is noted on the map and every
// object.
static Level *stage_with_notes(const Content *content, json_t *value)
{
    Error error = {""};
    json_t *map = document_load(RELEASE "stages/version-2.tmj", &error);
    json_t *layers = json_object_get(map, "layers");
    json_t *objects = json_object_get(json_array_get(layers, json_array_size(layers) - 1), "objects");
    json_array_append_new(
        objects, json_pack("{s:i,s:s,s:i,s:i}", "id", 900, "type", "metronome", "x", 3600, "y", 400));
    for (size_t at = 0; value && at <= json_array_size(objects); at++)
        add_notes(at == 0 ? map : json_array_get(objects, at - 1), value);
    Level *stage = level_from_document("noted.tmj", map, &content->cast, NULL, &error);
    assert_string_equal(error.text, "");
    static Problems problems;
    assert_int_equal(stage_check(map, &content->cast, &problems), value == NULL);
    json_decref(map);
    return stage;
}

static void an_authors_notes_with_the_names_of_later_properties_change_nothing(void **state)
{
    const Content *content = *state;
    Error advice;
    Level *plain = stage_with_notes(content, NULL);
    assert_false(stage_has_ignored_value(plain, &content->cast, &advice));
    json_t *values = json_pack("[s,i,i,f]", "the gate", -7, 9999, 1.5);
    for (size_t at = 0; at < json_array_size(values); at++) {
        Level *noted = stage_with_notes(content, json_array_get(values, at));
        assert_int_equal(noted->hash, plain->hash);
        assert_true(stage_has_ignored_value(noted, &content->cast, &advice));
        assert_says(advice.text, "continues_act: must be true or false, so it is ignored");
        level_destroy(noted);
    }
    json_decref(values);
    level_destroy(plain);
}

// Loading would pass over a mistake there.
static void no_shipped_stage_has_a_value_that_is_ignored(void **state)
{
    const Content *content = *state;
    Error advice;
    for (int32_t at = 0; at < content->stage_count; at++)
        if (stage_has_ignored_value(content->stages[at], &content->cast, &advice))
            fail_msg("%s: %s", content->stages[at]->name, advice.text);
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

// As the first release hashed them: every number of both files, and none of the fields that came later.
static uint64_t hash_of_released_numbers(const Content *content)
{
    const Cast *cast = &content->cast;
    int32_t sends[] = {cast->dart, cast->bouquet, cast->sandbag, cast->key, cast->called};
    uint64_t hash = hash_words(HASH_START, sends, sizeof sends);
    for (int32_t type = 0; type < cast->count; type++)
        hash = hash_words(hash_text(hash, cast->names[type]), &cast->types[type],
                          offsetof(ActorType, second_sends));
    const Tuning *tuning = &content->tuning;
    size_t rest = offsetof(Tuning, stage.second_house_percent);
    hash = hash_words(hash, tuning, offsetof(Tuning, stage.unlimited_takes));
    return hash_words(hash, (const char *)tuning + rest, offsetof(Tuning, played) - rest);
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
    assert_int_equal(hash_of_released_numbers(content), 0x99D0BF26184944A5);
    content_destroy(content);
}

static void a_players_puppet_keeps_a_name_that_the_game_has_since_taken(void **state)
{
    static const char *const NAMES[] = {"drum", "page", "set-piece", "shadow"};
    const Content *today = *state;
    for (int at = 0; at < COUNT_OF(NAMES); at++) {
        Cast cast = today->cast;
        int32_t own = cast.count++;
        cast.types[own] = cast.types[cast_find(&cast, "clacker")];
        snprintf(cast.names[own], NAME_SIZE, "%s", NAMES[at]);
        Error error = {""};
        json_t *map = document_load(RELEASE "stages/version-2.tmj", &error);
        json_array_append_new(json_object_get(map, "layers"),
                              json_pack("{ss s[{si ss si si}]}", "type", "objectgroup", "objects", "id", 9000,
                                        "type", NAMES[at], "x", 400, "y", 400));
        char *text = json_dumps(map, 0);
        Level *stage = level_parse("own", text, strlen(text), &cast, &error);
        assert_string_equal(error.text, "");
        const Thing *last = &stage->things[stage->thing_count - 1];
        assert_true(last->kind == THING_PUPPET && last->actor_type == own);
        level_destroy(stage);
        free(text);
        json_decref(map);

        for (int32_t shipped = 0; shipped < today->stage_count; shipped++) {
            const Level *usual = today->stages[shipped];
            stage = level_parse(usual->name, usual->source.bytes, usual->source.size, &cast, &error);
            if (!stage || stage->hash != usual->hash)
                fail_msg("a puppet named %s changes %s", NAMES[at], usual->name);
            level_destroy(stage);
        }
    }
}

static Blob text_of(const json_t *root)
{
    char *text = json_dumps(root, 0);
    return (Blob){text, strlen(text)};
}

static Tuning tuning_of(const json_t *root)
{
    Blob text = text_of(root);
    Tuning tuning;
    Error error;
    if (!tuning_parse("tuning.json", text.bytes, text.size, &tuning, &error))
        fail_msg("%s", error.text);
    blob_free(&text);
    return tuning;
}

// So every field has a default, later ones included, and no released field's default has changed.
static void an_empty_tuning_is_the_released_one(void **state)
{
    (void)state;
    json_t *released = document_load(RELEASE "data/tuning.json", &(Error){""});
    json_t *empty = json_pack("{s:i}", "version", 1);
    Tuning tunings[] = {tuning_of(released), tuning_of(empty)};
    assert_memory_equal(&tunings[0], &tunings[1], sizeof(Tuning));
    json_decref(released);
    json_decref(empty);
}

// Leaving a field out stands for a replay from before that field was added.
static void a_replay_that_lacks_a_tuning_field_keeps_its_other_values(void **state)
{
    const Content *today = *state;
    json_t *tuning = document_load(RELEASE "data/tuning.json", &(Error){""});
    json_object_set_new(json_object_get(tuning, "tansy"), "run_speed", json_integer(123));
    Tuning expected = tuning_of(tuning);
    json_object_del(json_object_get(tuning, "tansy"), "jump_speed");
    json_object_del(tuning, "glove");
    Content older = *today;
    older.tuning_source = text_of(tuning);
    Path path = path_player_data("older.replay");
    Error error = {""};
    assert_true(folder_make(path_player_data("").text, &error));
    assert_true(replay_writer_close(replay_writer_open(path.text, &older, &today->playlist, &error), &error));

    Replay *replay = replay_load(path.text, today, &error);
    assert_string_equal(error.text, "");
    assert_int_not_equal(expected.tansy.run_speed, today->tuning.tansy.run_speed);
    assert_memory_equal(&replay->content->tuning, &expected, sizeof expected);
    replay_destroy(replay);
    blob_free(&older.tuning_source);
    json_decref(tuning);
}

// It cannot watch today's replays. It would call one of its own version damaged, and prune a best run's.
static void the_first_release_knows_a_new_replay_for_a_newer_versions(void **state)
{
    const Content *content = *state;
    Path path = path_player_data("new.replay");
    Error error = {""};
    assert_true(folder_make(path_player_data("").text, &error));
    assert_true(
        replay_writer_close(replay_writer_open(path.text, content, &content->playlist, &error), &error));
    assert_true(home_text("new.replay").text[REPLAY_MAGIC_SIZE] > 1);
}

static void an_actor_type_needs_only_a_behaviour_and_a_size(void **state)
{
    (void)state;
    json_t *root = document_load(RELEASE "data/cast.json", &(Error){""});
    json_object_set_new(json_object_get(root, "parts"), "plain",
                        json_pack("{s:s,s:i,s:i}", "behaviour", "bobbin", "width", 30, "height", 40));
    Blob text = text_of(root);
    Cast cast;
    Error error;
    if (!cast_parse("cast.json", text.bytes, text.size, &cast, &error))
        fail_msg("%s", error.text);
    const ActorType *plain = &cast.types[cast_find(&cast, "plain")];
    assert_true(plain->height == PX(40) && plain->card == 0 && plain->sends == NO_ACTOR_TYPE);
    blob_free(&text);
    json_decref(root);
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
        cmocka_unit_test(an_authors_notes_with_the_names_of_later_properties_change_nothing),
        cmocka_unit_test(no_shipped_stage_has_a_value_that_is_ignored),
        cmocka_unit_test(the_tuning_the_cast_and_the_show_open_whole),
        cmocka_unit_test(a_players_puppet_keeps_a_name_that_the_game_has_since_taken),
        cmocka_unit_test(an_empty_tuning_is_the_released_one),
        AT_HOME(a_replay_that_lacks_a_tuning_field_keeps_its_other_values),
        AT_HOME(the_first_release_knows_a_new_replay_for_a_newer_versions),
        cmocka_unit_test(an_actor_type_needs_only_a_behaviour_and_a_size),
        cmocka_unit_test(a_server_config_gives_the_same_settings),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
