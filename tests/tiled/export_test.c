// Through the real Tiled, from JSON to TMX and back. $EXPORT_STAGE picks another shipped stage.
#include "respell.h"

#include <stdlib.h>

static const Level *chosen_stage(const TiledFixture *fixture)
{
    const char *name = getenv("EXPORT_STAGE");
    return content_find(fixture->content, name ? name : "rehearsal");
}

static void export(const TiledFixture *fixture, const char *options, const char *from, const char *to)
{
    Path command = path_format(
        "cd '%s' && HOME=\"$PWD\" XDG_CONFIG_HOME= XDG_DATA_HOME= XDG_CACHE_HOME= XDG_RUNTIME_DIR=\"$PWD\" "
        "QT_QPA_PLATFORM=offscreen tiled %s --export-map %s %s %s",
        fixture->folder.text, options, strstr(to, ".tmx") ? "tmx" : "json", from, to);
    assert_int_equal(system(command.text), 0);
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

// The command line knows no project, so the object types go where Tiled looks for them otherwise.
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
    export(fixture, "--resolve-types-and-properties", "ours.tmj", "resolved.tmx");
    expect_in(fixture, "resolved.tmx", "second_house");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_finite_and_infinite),
        cmocka_unit_test(groups_padding_and_tilesets_in_other_files),
        cmocka_unit_test(templates_and_tile_objects),
        cmocka_unit_test(the_shipped_object_types_change_nothing_when_written_out),
        cmocka_unit_test(tiled_opens_what_the_game_saves),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
