// Through the real Tiled, from JSON to TMX and back. $EXPORT_STAGE picks another shipped stage.
#include "variants.h"

#include <stdlib.h>

static const Level *chosen_stage(const TiledFixture *fixture)
{
    const char *name = getenv("EXPORT_STAGE");
    return content_find(fixture->content, name ? name : "rehearsal");
}

static void run_tiled(const TiledFixture *fixture, const char *options, const char *from, const char *to)
{
    Path command = path_format(
        "cd '%s' && HOME=\"$PWD\" XDG_CONFIG_HOME= XDG_DATA_HOME= XDG_CACHE_HOME= XDG_RUNTIME_DIR=\"$PWD\" "
        "QT_QPA_PLATFORM=offscreen tiled %s --export-map %s %s %s",
        fixture->folder.text, options, strstr(to, ".tmx") ? "tmx" : "json", from, to);
    assert_int_equal(system(command.text), 0);
}

static void export(const TiledFixture *fixture, const char *options, const char *from, const char *to)
{
    run_tiled(fixture, options, from, to);
    tiled_fixture_expect(fixture, to, chosen_stage(fixture));
}

static void expect_in(const TiledFixture *fixture, const char *name, const char *words)
{
    Blob text;
    assert_true(file_read(tiled_fixture_path(fixture, name).text, DOCUMENT_SIZE_LIMIT, &text, &(Error){0}));
    assert_says(text.bytes, words);
    blob_free(&text);
}

// `words` show that Tiled kept the form under test.
static void there_and_back(const TiledFixture *fixture, json_t *map, const char *words)
{
    tiled_fixture_write_map(fixture, "ours.tmj", map);
    export(fixture, "", "ours.tmj", "theirs.tmx");
    expect_in(fixture, "theirs.tmx", words);
    export(fixture, "", "theirs.tmx", "theirs.tmj");
}

static void every_encoding_finite_and_infinite(void **state)
{
    static const char *const forms[][2] = {
        {NULL, "\"csv\""}, {"", "\"base64\">"}, {"zlib", "zlib"}, {"gzip", "gzip"}, {"zstd", "zstd"}};
    for (int at = 0; at < 2 * COUNT_OF(forms); at++) {
        json_t *map = map_of(chosen_stage(*state));
        variant_flipped(map);
        if (at % 2)
            variant_infinite(map, (Point){-21, -7});
        if (forms[at / 2][0])
            variant_packed(map, forms[at / 2][0]);
        there_and_back(*state, map, forms[at / 2][1]);
    }
}

static void groups_padding_and_tilesets_in_other_files(void **state)
{
    json_t *map = map_of(chosen_stage(*state));
    variant_padded(map, (Box){3, 9, 1, 2});
    variant_tilesets(map, *state);
    variant_properties(map);
    variant_grouped(map);
    there_and_back(*state, map, "source=\"second.tsj\"");
    export(*state, "--embed-tilesets --minimize", "theirs.tmj", "embedded.tmx");
}

static void templates_and_tile_objects(void **state)
{
    json_t *map = map_of(chosen_stage(*state));
    variant_templates(map, *state);
    there_and_back(*state, map, "template=\"templates/1.tj\"");
    export(*state, "--detach-templates", "theirs.tmx", "detached.tmj");
    map = map_of(chosen_stage(*state));
    variant_tile_objects(map, "center");
    there_and_back(*state, map, "objectalignment=\"center\"");
}

// Tiled 1.8's command line takes no project, so the object types also go where that looks for them.
static void the_shipped_object_types_change_nothing_when_written_out(void **state)
{
    const TiledFixture *fixture = *state;
    Error error;
    Blob types;
    assert_true(
        file_read(tiled_fixture_path(fixture, "object-types.xml").text, DOCUMENT_SIZE_LIMIT, &types, &error));
    assert_true(folder_make(tiled_fixture_path(fixture, ".local/share/tiled").text, &error));
    tiled_fixture_write(fixture, ".local/share/tiled/objecttypes.xml", types.bytes);
    blob_free(&types);
    tiled_fixture_write_map(fixture, "ours.tmj", map_of(chosen_stage(fixture)));
    run_tiled(fixture,
              "$(QT_QPA_PLATFORM=offscreen tiled --help 2>&1 | grep -q -e --project && "
              "echo --project paper-matinee.tiled-project) --resolve-types-and-properties",
              "ours.tmj", "resolved.tmx");
    expect_in(fixture, "resolved.tmx", "second_house");
    // With that option Tiled 1.11.90 drops the map's own properties, so they are put back.
    json_t *resolved = stage_document_load(tiled_fixture_path(fixture, "resolved.tmx").text, &error);
    json_t *original = map_of(chosen_stage(fixture));
    json_object_set(resolved, "properties", json_object_get(original, "properties"));
    json_decref(original);
    tiled_fixture_write_map(fixture, "resolved.tmj", resolved);
    tiled_fixture_expect(fixture, "resolved.tmj", chosen_stage(fixture));
}

static void tiled_opens_what_the_game_saves(void **state)
{
    static const char *const names[] = {"saved.tmx", "saved.tmj"};
    const TiledFixture *fixture = *state;
    Error error;
    json_t *map = map_of(chosen_stage(fixture));
    variant_tilesets(map, fixture);
    variant_infinite(map, (Point){-40, 5});
    variant_grouped(map);
    tiled_fixture_write_map(fixture, "ours.tmj", map);
    export(fixture, "", "ours.tmj", "theirs.tmx");
    json_t *document = stage_document_load(tiled_fixture_path(fixture, "theirs.tmx").text, &error);
    for (int at = 0; at < COUNT_OF(names); at++) {
        assert_true(stage_document_save(tiled_fixture_path(fixture, names[at]).text, document, &error));
        export(fixture, "", names[at], at ? "opened.tmx" : "opened.tmj");
    }
    json_decref(document);
}

static void edit_and_save(const TiledFixture *fixture, const char *from, const char *to)
{
    Error error;
    json_t *document = stage_document_load_to_edit(tiled_fixture_path(fixture, from).text, &error);
    if (!document || !stage_document_save(tiled_fixture_path(fixture, to).text, document, &error))
        fail_msg("%s", error.text);
    json_decref(document);
}

// Tiled writes the same text from the file as from the editor's save of it.
static void expect_nothing_lost(const TiledFixture *fixture, const char *name)
{
    Path saved = path_format("saved-%s", name);
    edit_and_save(fixture, name, saved.text);
    run_tiled(fixture, "", name, "before.tmx");
    run_tiled(fixture, "", saved.text, "after.tmx");
    assert_int_equal(system(path_format("cd '%s' && diff before.tmx after.tmx", fixture->folder.text).text),
                     0);
}

static void a_save_loses_nothing_that_tiled_can_see(void **state)
{
    const TiledFixture *fixture = *state;
    assert_int_equal(
        system(path_format("cp -r '" SOURCE_DIR "/tests/tiled/maps/.' '%s'", fixture->folder.text).text), 0);
    expect_nothing_lost(fixture, "everything.tmx");
    expect_in(fixture, "after.tmx", "template=\"parts/lamp.tx\"");
    // With no project to define the class, Tiled cannot write such a member as JSON.
    assert_int_equal(
        system(path_format("sed -i '/type=\"object\"/d' '%s/everything.tmx'", fixture->folder.text).text), 0);
    run_tiled(fixture, "", "everything.tmx", "everything.tmj");
    expect_nothing_lost(fixture, "everything.tmj");
}

static void a_save_keeps_the_encoding_and_the_chunks(void **state)
{
    static const char *const compressions[] = {NULL, "", "zlib", "gzip", "zstd"};
    for (int at = 0; at < COUNT_OF(compressions); at++) {
        json_t *map = map_of(chosen_stage(*state));
        variant_flipped(map);
        if (at % 2 == 0)
            variant_infinite(map, (Point){-21, -7});
        if (compressions[at])
            variant_packed(map, compressions[at]);
        tiled_fixture_write_map(*state, "packed.tmj", map);
        edit_and_save(*state, "packed.tmj", "saved-packed.tmj");
        tiled_fixture_expect(*state, "saved-packed.tmj", chosen_stage(*state));
        export(*state, "", "saved-packed.tmj", "packed.tmx");
        expect_in(*state, "packed.tmx", at % 2 ? "infinite=\"0\"" : "<chunk x=\"-32\"");
        expect_in(*state, "packed.tmx", at > 1 ? compressions[at] : at ? "base64" : "csv");
        expect_nothing_lost(*state, "packed.tmx");
    }
}

// The hash covers each set piece, wave and spare, and their order.
static void a_set_piece_and_its_cast_come_back_whole(void **state)
{
    const TiledFixture *fixture = *state;
    Error error = {0};
    Level *stage = level_load(SOURCE_DIR "/levels/duel/trap-room.tmj", &fixture->content->cast, &error);
    if (!stage)
        fail_msg("%s", error.text);
    assert_int_not_equal(level_duel_piece(stage), NO_THING);
    tiled_fixture_write_map(fixture, "duel.tmj", map_of(stage));
    run_tiled(fixture, "", "duel.tmj", "duel.tmx");
    edit_and_save(fixture, "duel.tmx", "saved-duel.tmx");
    run_tiled(fixture, "", "saved-duel.tmx", "back.tmj");
    tiled_fixture_expect(fixture, "back.tmj", stage);
    level_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_finite_and_infinite),
        cmocka_unit_test(groups_padding_and_tilesets_in_other_files),
        cmocka_unit_test(templates_and_tile_objects),
        cmocka_unit_test(the_shipped_object_types_change_nothing_when_written_out),
        cmocka_unit_test(tiled_opens_what_the_game_saves),
        cmocka_unit_test(a_save_loses_nothing_that_tiled_can_see),
        cmocka_unit_test(a_save_keeps_the_encoding_and_the_chunks),
        cmocka_unit_test(a_set_piece_and_its_cast_come_back_whole),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
