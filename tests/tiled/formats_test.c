// However a stage is written, it is the same stage; and what cannot be played is refused by name.
#include "variants.h"

#include "base/random.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define TMX_HEAD "<map orientation='orthogonal' width='32' height='18' tilewidth='40' tileheight='40'"

static const Level *stage_named(void **state, const char *name)
{
    return content_find(((TiledFixture *)*state)->content, name);
}

static void expect_map(void **state, json_t *map, const Level *stage)
{
    tiled_fixture_write_map(*state, "stage.tmj", map);
    tiled_fixture_expect(*state, "stage.tmj", stage);
}

static void refuse_map(void **state, json_t *map, const char *words)
{
    tiled_fixture_write_map(*state, "bad.tmj", map);
    tiled_fixture_expect_refusal(*state, "bad.tmj", words);
}

static void refuse_text(void **state, const char *text, const char *words)
{
    tiled_fixture_write(*state, "bad.tmx", text);
    tiled_fixture_expect_refusal(*state, "bad.tmx", words);
}

// An old replay holds the stages as they were released.
static void the_released_stages_keep_their_hashes_in_both_versions(void **state)
{
    static const char *const hashes[][2] = {{"orchard", "47c726efa7f4cbb3"},
                                            {"sea", "ee2be52aa814b850"},
                                            {"loft", "c612894ce5b2c4df"},
                                            {"pit", "f4080141a6b9f08a"},
                                            {"rehearsal", "745d4e0d9bd9e272"}};
    Replay *replay =
        replay_load(SOURCE_DIR "/tests/compatibility/replays/rules-1/sea.replay", NULL, &(Error){""});
    assert_non_null(replay);
    for (int at = 0; at < COUNT_OF(hashes); at++) {
        const Level *stage =
            at < replay->playlist.act_count ? replay->playlist.acts[at] : replay->playlist.rehearsal;
        assert_string_equal(stage->name, hashes[at][0]);
        assert_string_equal(path_format("%016" PRIx64, stage->hash).text, hashes[at][1]);
        json_t *map = map_of(stage);
        maker_set_property(map, "version", json_integer(1));
        expect_map(state, map, stage);
    }
    replay_destroy(replay);
}

static void any_mix_of_formats_is_the_same_stage(void **state)
{
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (uint32_t seed = 0; seed < 64; seed++) {
        Random random = {seed};
        const Level *stage = stage_named(state, seed % 16 == 0 ? "sea" : seed % 2 ? "pit" : "rehearsal");
        json_t *map = map_of(stage);
        Box padding = {(int32_t)seed % 3, (int32_t)seed % 5, (int32_t)seed % 7, (int32_t)seed % 4};
        variant_padded(map, padding);
        if (random_below(&random, 2))
            variant_properties(map);
        if (random_below(&random, 2))
            variant_tilesets(map, *state);
        if (random_below(&random, 2))
            variant_flipped(map);
        int32_t objects = random_below(&random, 4);
        if (objects == 1)
            variant_tile_objects(map, seed % 2 ? "center" : "unspecified");
        if (objects == 2)
            variant_class(map);
        if (random_below(&random, 2))
            variant_infinite(map, (Point){random_below(&random, 60000) - 30000, -(int32_t)seed});
        if (objects == 3)
            variant_templates(map, *state);
        if (random_below(&random, 3))
            variant_packed(map, compressions[random_below(&random, COUNT_OF(compressions))]);
        if (random_below(&random, 2))
            variant_grouped(map);
        expect_map(state, map, stage);
    }
}

static void xml_tiles_an_xml_template_a_byte_order_mark_and_crlf(void **state)
{
    const TiledFixture *fixture = *state;
    json_t *blank = stage_document_blank(32, 18);
    Level *stage = level_from_document("blank", blank, &fixture->content->cast, NULL, &(Error){0});
    tiled_fixture_write(fixture, "cast.tsx", "<tileset name='cast'><tile id='3' class='exit'/></tileset>");
    tiled_fixture_write(fixture, "exit.tx",
                        "<template><tileset firstgid='1' source='cast.tsx'/><object gid='4' width='80' "
                        "height='160'/></template>");
    FILE *file = fopen(tiled_fixture_path(fixture, "old.tmx").text, "wb");
    fputs("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" TMX_HEAD
          ">\r\n<tileset firstgid='1' source='stage.tsx'/><layer><data>",
          file);
    for (int32_t at = 0; at < 32 * 18; at++)
        fputs(stage->tiles[at] ? "<tile gid='1'/>\r\n" : "<tile/>\r\n", file);
    fputs("</data></layer><objectgroup><object id='1' class='start' x='200' y='472' width='40' height='88'/>"
          "<object id='9' x='0' y='0'><text>A note</text></object>"
          "<object id='2' template='exit.tx' x='1040' y='560'/></objectgroup></map>\r\n",
          file);
    fclose(file);
    tiled_fixture_expect(fixture, "old.tmx", stage);
    level_destroy(stage);
    json_decref(blank);
}

static void a_stage_of_version_1_keeps_its_margins_even_when_made_infinite(void **state)
{
    const TiledFixture *fixture = *state;
    json_t *map = map_of(stage_named(state, "pit"));
    maker_set_property(map, "version", json_integer(1));
    variant_padded(map, (Box){1, 2, 3, 4});
    Level *stage = level_from_document("old", map, &fixture->content->cast, NULL, &(Error){0});
    assert_int_equal(stage->width, stage_named(state, "pit")->width + 4);
    assert_int_equal(stage->height, stage_named(state, "pit")->height + 6);
    variant_infinite(map, (Point){0});
    expect_map(state, map, stage);
    level_destroy(stage);
}

static void saving_keeps_what_the_game_does_not_know(void **state)
{
    const TiledFixture *fixture = *state;
    Error error;
    json_t *map = stage_document_blank(40, 20);
    json_object_update_new(
        map, json_from("{'mine': {'a': [1, 0.1, null]}, 'odd key': 'x', 'class': 'act', 'count': 3,"
                       "'editorsettings': {'export': {'target': 'a.tmj', 'format': 'json'}},"
                       "'xml': [{'tag': 'later', 'attributes': {'x': '1'}, 'text': 'a < b'}]}"));
    map_add_object(
        map,
        "{'id': 7, 'type': 'sign', 'x': 300.25, 'y': 0.1, 'visible': false, 'ellipse': true, 'properties': ["
        "{'name': 'text', 'type': 'string', 'value': 'Two\\nlines & <\\u00e9>'},"
        "{'name': 'mine', 'type': 'class', 'propertytype': 'Mine', 'value': {'n': 1, 'deep': {'on': "
        "true}}}]}");
    map_add_object(
        map,
        "{'id': 8, 'x': 0, 'y': 0, 'visible': true, 'polygon': [{'x': 0, 'y': 1.5}, {'x': -4, 'y': 2}]}");
    map_add_object(map,
                   "{'id': 9, 'x': 0, 'y': 0, 'visible': true, 'text': {'text': ' a note ', 'wrap': true}}");
    json_object_update_new(json_array_get(json_object_get(map, "tilesets"), 0),
                           json_from("{'wangsets': [{'name': 'w', 'colors': [{'name': 'c'}], 'wangtiles': "
                                     "[{'tileid': 0, 'wangid': [0, 1]}]}]}"));
    static const char *const names[] = {"kept.tmj", "kept.TMX"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        assert_true(stage_document_save(tiled_fixture_path(fixture, names[at]).text, map, &error));
        json_t *again = stage_document_load(tiled_fixture_path(fixture, names[at]).text, &error);
        if (!json_equal(again, map))
            fail_msg("%s came back as %s", names[at], again ? json_dumps(again, JSON_COMPACT) : error.text);
        json_decref(again);
    }
    json_t *properties = json_object_get(map, "properties");
    assert_int_equal(json_array_append_new(properties, json_pack("{ss}", "name", "version")), 0);
    assert_false(stage_document_save(tiled_fixture_path(fixture, "kept.TMX").text, map, &error));
    assert_says(error.text, "save it as .tmj");
    json_array_remove(properties, json_array_size(properties) - 1);
    assert_true(stage_document_save(tiled_fixture_path(fixture, "kept.TMX").text, map, &error));
    error = (Error){0};
    maker_set_property(map, "title", json_string("\a"));
    assert_false(stage_document_save(tiled_fixture_path(fixture, "kept.TMX").text, map, &error));
    assert_says(error.text, "save it as .tmj");
    json_decref(map);
}

static void what_cannot_be_played_is_refused_by_name(void **state)
{
    static const char *const maps[][2] = {
        {"{'orientation': 'hexagonal'}", "\"hexagonal\" is not one of"},
        {"{'tilewidth': 16}", "tilewidth: must be 40 pixels"},
        {"{'width': 16000, 'height': 16000}", "makes over 4000000 tiles"},
        {"{'properties': [{'name': 'version', 'value': 4}]}", "reads up to 3"},
        {"{'tilesets': [{'firstgid': 1, 'source': 'lost.tsx'}]}", "lost.tsx: No such file"},
        {"{'tilesets': [{'firstgid': 1, 'source': 'bad.tmj'}]}", "bad.tmj: is not a tileset"},
        {"{'tilesets': [{'firstgid': 1, 'source': 'pipe.tsx'}]}", "pipe.tsx: not a file"},
        {"{'tilesets': [{'firstgid': 1, 'source': '/dev/zero'}]}", "/dev/zero: not a file"},
        {"{'tilesets': [{'firstgid': 1, 'source': 'ring.tsx'}]}", "must not refer to another tileset"},
    };
    static const char *const layers[][2] = {
        {"{'offsetx': 13}", "offset must be a whole number of tiles"},
        {"{'encoding': 'base64', 'compression': 'lzma', 'data': 'AAAA'}", "\"lzma\" is not one of"},
        {"{'encoding': 'base64', 'data': '!'}", "is not base64"},
        {"{'encoding': 'base64', 'compression': 'zlib', 'data': 'AAAA'}", "is damaged"},
        {"{'encoding': 'csv', 'data': '1,2,x'}", "tile 3 is not a number"},
    };
    static const char *const objects[][2] = {
        {"{'id': 50, 'type': 'dragon', 'x': 0, 'y': 0}", "object 50: type: \"dragon\""},
        {"{'id': 50, 'type': 'deck', 'x': 99, 'y': 99, 'rotation': 30}", "object 50: rotation"},
        {"{'id': 50, 'type': 'deck', 'x': 99, 'y': 99, 'polyline': []}", "polyline"},
        {"{'id': 50, 'type': 'paste', 'x': 9000, 'y': 99}", "lies outside every room"},
        {"{'id': 50, 'template': 'ring.tx', 'x': 0, 'y': 0}", "must not refer to another template"},
    };
    assert_int_equal(mkfifo(tiled_fixture_path(*state, "pipe.tsx").text, 0600), 0);
    tiled_fixture_write(*state, "ring.tsx", "<tileset source='ring.tsx'/>");
    tiled_fixture_write(*state, "ring.tx", "<template><object template='ring.tx'/></template>");
    for (int at = 0; at < COUNT_OF(maps); at++) {
        json_t *map = map_of(stage_named(state, "pit"));
        json_object_update_new(map, json_from(maps[at][0]));
        refuse_map(state, map, maps[at][1]);
    }
    for (int at = 0; at < COUNT_OF(layers); at++) {
        json_t *map = map_of(stage_named(state, "pit"));
        json_object_update_new(map_layer(map, 0), json_from(layers[at][0]));
        refuse_map(state, map, layers[at][1]);
    }
    for (int at = 0; at < COUNT_OF(objects); at++) {
        json_t *map = map_of(stage_named(state, "pit"));
        map_add_object(map, objects[at][0]);
        refuse_map(state, map, objects[at][1]);
    }
    refuse_text(state, "\n", "is empty");
    refuse_text(state, "<map orientation='isometric'/>", "\"isometric\"");
    refuse_text(state, "<tileset name='stage'/>", "is a \"tileset\" file");
    refuse_text(state, TMX_HEAD ">\n<layer>", "bad.tmx:2:");
}

static void a_small_file_cannot_expand_past_the_limits(void **state)
{
    static const char *const compressions[] = {"zlib", "gzip", "zstd"};
    enum { BOMB = 4 << 20 };
    uint8_t *zeros = calloc(BOMB, 1);
    for (int at = 0; at < COUNT_OF(compressions); at++) {
        json_t *map = map_of(stage_named(state, "pit"));
        variant_packed(map, compressions[at]);
        json_object_set_new(map_layer(map, 0), "data", packed_text(zeros, BOMB, compressions[at]));
        refuse_map(state, map, "does not unpack to exactly 3024 tiles");
    }
    free(zeros);
    refuse_text(state, "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map>&b;</map>", "entities");
    refuse_text(state,
                TMX_HEAD " infinite='1'><layer><data encoding='base64'><chunk x='0' y='0' width='16384' "
                         "height='16384'/></data></layer></map>",
                "would unpack to 268435456 tiles");
    refuse_text(
        state,
        TMX_HEAD
        " infinite='1'><layer><data encoding='csv'><chunk x='-9000000' y='0' width='1' height='1'>1</chunk>"
        "<chunk x='9000000' y='0' width='1' height='1'>1</chunk></data></layer></map>",
        "spread over 18000001 by 18 tiles");

    json_t *map = map_of(stage_named(state, "pit"));
    for (int depth = 0; depth <= STAGE_GROUP_DEPTH_LIMIT; depth++)
        json_object_set_new(
            map, "layers", json_pack("[{ss sO}]", "type", "group", "layers", json_object_get(map, "layers")));
    refuse_map(state, map, "past the limit of 32 deep");
    char deep[1024] = "";
    for (size_t at = 0; at < 600; at += 3)
        snprintf(deep + at, sizeof deep - at, "<a>");
    refuse_text(state, deep, "past the limit of 128 deep");
    memset(deep, '[', 600);
    refuse_text(state, deep, "past the limit of 512 deep");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_stages_keep_their_hashes_in_both_versions),
        cmocka_unit_test(any_mix_of_formats_is_the_same_stage),
        cmocka_unit_test(xml_tiles_an_xml_template_a_byte_order_mark_and_crlf),
        cmocka_unit_test(a_stage_of_version_1_keeps_its_margins_even_when_made_infinite),
        cmocka_unit_test(saving_keeps_what_the_game_does_not_know),
        cmocka_unit_test(what_cannot_be_played_is_refused_by_name),
        cmocka_unit_test(a_small_file_cannot_expand_past_the_limits),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
