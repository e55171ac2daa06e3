// The limits on a stage that a player brings to a server: each is met exactly, and then passed.
#include "tiled_fixture.h"

#include "content/stage_limits.h"
#include "support/heavy_stages.h"
#include "support/stage_maker.h"

#include <stdlib.h>

enum { FLOOR = 14 * TILE_PIXELS };

static const Content *content_of(void **state)
{
    return ((TiledFixture *)*state)->content;
}

static void expect_text(void **state, Blob text, StageVerdict expected)
{
    StageVerdict verdict;
    Level *level = stage_load_within_limits(&text, &content_of(state)->cast, &verdict);
    assert_string_equal(stage_verdict_label(verdict), stage_verdict_label(expected));
    assert_int_equal(level != NULL, expected == STAGE_WITHIN_LIMITS);
    level_destroy(level);
    blob_free(&text);
}

// Takes the map.
static void expect(void **state, json_t *map, StageVerdict expected)
{
    expect_text(state, maker_text(map), expected);
    json_decref(map);
}

static json_t *with_bytes(int32_t count)
{
    json_t *map = stage_document_blank(32, 18);
    json_t *filler = json_array();
    json_object_set_new(map, "filler", filler);
    size_t missing = (size_t)count - json_dumpb(map, NULL, 0, JSON_COMPACT);
    json_array_append_new(filler, json_integer(missing % 2 ? 0 : 10));
    for (size_t at = 0; at < (missing - 1) / 2; at++)
        json_array_append_new(filler, json_integer(0));
    return map;
}

static json_t *with_elements(int32_t count)
{
    json_t *map = stage_document_blank(32, 18);
    json_t *filler = json_array();
    json_object_set_new(map, "filler", filler);
    Blob text = maker_text(map);
    for (const char *at = text.bytes; *at; at++)
        count -= *at == '[' || *at == '{';
    blob_free(&text);
    while (count-- > 0)
        json_array_append_new(filler, json_object());
    return map;
}

static json_t *with_text(int32_t count)
{
    json_t *map = stage_document_blank(32, 18);
    maker_set_property(map, "title", json_string(path_format("%*s", count, "").text));
    return map;
}

static json_t *with_properties(int32_t count)
{
    json_t *map = stage_document_blank(32, 18);
    while (--count > 0) // it has its version
        maker_set_property(map, "note", json_true());
    return map;
}

static json_t *with_tiles(int32_t count)
{
    return stage_document_blank((count + 39) / 40, 40);
}

static json_t *with_rows(int32_t count)
{
    return stage_document_blank(32, count);
}

// Besides the start, which is there, and the exit, which is far off.
static json_t *with_row_of(const char *type, int32_t count, int32_t apart)
{
    json_t *map = stage_document_blank(1200, 18);
    for (int32_t at = 0; at < count; at++)
        maker_add_object(map, type, (Point){400 + at * apart, FLOOR}, (Point){40, 20});
    return map;
}

static json_t *with_objects(int32_t count)
{
    return with_row_of("button", count - 2, 40);
}

static json_t *with_crowd(int32_t count)
{
    return with_row_of("button", count - 1, 0);
}

static json_t *with_floors(int32_t count)
{
    return with_row_of("deck", count, 0);
}

static json_t *with_boards(int32_t count, int32_t row)
{
    json_t *map = stage_document_blank(2100, 18);
    maker_paint(map, (Box){0, 0, 2, 14}, TILE_EMPTY);
    maker_paint(map, (Box){2098, 0, 2100, 14}, TILE_EMPTY);
    for (int32_t at = 0; at < count; at++)
        maker_paint(map, (Box){10 + 2 * at, row, 11 + 2 * at, row + 1}, TILE_BOARD);
    return map;
}

static json_t *with_ledges(int32_t count)
{
    return with_boards(count - 1, 2);
}

static json_t *with_links(int32_t count)
{
    return with_boards(count, 12);
}

static void each_limit_is_exact(void **state)
{
    static json_t *(*const MAKERS[STAGE_VERDICT_COUNT])(int32_t) = {
        [STAGE_LIMIT_BYTES] = with_bytes,     [STAGE_LIMIT_ELEMENTS] = with_elements,
        [STAGE_LIMIT_TEXT] = with_text,       [STAGE_LIMIT_PROPERTIES] = with_properties,
        [STAGE_LIMIT_TILES] = with_tiles,     [STAGE_LIMIT_ROWS] = with_rows,
        [STAGE_LIMIT_OBJECTS] = with_objects, [STAGE_LIMIT_CROWD] = with_crowd,
        [STAGE_LIMIT_FLOORS] = with_floors,   [STAGE_LIMIT_LEDGES] = with_ledges,
        [STAGE_LIMIT_LINKS] = with_links};
    for (StageVerdict limit = STAGE_LIMIT_BYTES; limit < STAGE_VERDICT_COUNT; limit++) {
        if (limit == STAGE_LIMIT_GRID)
            continue;
        expect(state, MAKERS[limit](stage_limit(limit)), STAGE_WITHIN_LIMITS);
        expect(state, MAKERS[limit](stage_limit(limit) + 1), limit);
        assert_says(stage_verdict_text(limit).text, path_format("%d", stage_limit(limit)).text);
    }
}

static void huge_objects_are_refused_before_they_are_indexed(void **state)
{
    json_t *map = stage_document_blank(400, 200);
    for (int at = 0; at < 30; at++)
        maker_add_object(map, "secret", (Point){8000, 7900}, (Point){15000, 7800});
    expect(state, map, STAGE_LIMIT_GRID);
}

static json_t *first_layer(const json_t *map)
{
    return json_array_get(json_object_get(map, "layers"), 0);
}

static void a_small_file_cannot_ask_for_a_large_stage(void **state)
{
    json_t *map = stage_document_blank(32, 18);
    json_object_set_new(first_layer(map), "offsetx", json_integer(100000));
    json_object_set_new(first_layer(map), "offsety", json_integer(4000));
    expect(state, map, STAGE_LIMIT_TILES);

    map = stage_document_blank(32, 18);
    json_array_remove(json_object_get(map, "layers"), 0);
    json_object_update_new(map, json_pack("{si si}", "width", 10000, "height", 400));
    expect(state, map, STAGE_LIMIT_TILES);
}

static void only_the_plain_form_is_read(void **state)
{
    json_t *map = stage_document_blank(32, 18);
    Blob xml;
    assert_true(stage_document_text("a.tmx", map, &xml, &(Error){0}));
    expect_text(state, xml, STAGE_NOT_PLAYABLE);
    json_object_set_new(map, "infinite", json_true());
    expect(state, map, STAGE_NOT_PLAYABLE);

    map = stage_document_blank(32, 18);
    char csv[2 * 32 * 18] = "";
    for (size_t at = 0; at + 1 < sizeof csv; at++)
        csv[at] = "0,"[at % 2];
    json_object_update_new(first_layer(map), json_pack("{ss ss}", "encoding", "csv", "data", csv));
    expect(state, map, STAGE_NOT_PLAYABLE);

    // A file that is there, and would load.
    map = stage_document_blank(32, 18);
    json_array_set_new(
        json_object_get(map, "tilesets"), 0,
        json_pack("{si ss}", "firstgid", 1, "source", tiled_fixture_path(*state, "stage.tsx").text));
    expect(state, map, STAGE_NOT_PLAYABLE);
}

static void expect_plain_text_alike(void **state, const Level *level)
{
    Blob text;
    StageVerdict verdict;
    assert_true(stage_to_plain_text(level, &text, &(Error){0}));
    Level *again = stage_load_within_limits(&text, &content_of(state)->cast, &verdict);
    assert_int_equal(verdict, STAGE_WITHIN_LIMITS);
    assert_true(again->hash == level->hash && again->edition == level->edition);
    level_destroy(again);
    blob_free(&text);
}

static void shipped_stages_and_tileds_other_forms_can_be_brought(void **state)
{
    const Content *content = content_of(state);
    for (int32_t at = 0; at < content->stage_count; at++)
        expect_plain_text_alike(state, content->stages[at]);
    static const char FROM_TILED[] =
        "<map orientation='orthogonal' width='32' height='18' tilewidth='40' tileheight='40' infinite='1'>"
        "<properties><property name='version' type='int' value='2'/></properties>"
        "<tileset firstgid='1'><tile id='0' type='solid'/><tile id='1' class='clacker'><properties>"
        "<property name='speed' value='150'/></properties></tile></tileset>"
        "<layer><data encoding='base64' compression='zlib'>"
        "<chunk x='-2' y='0' width='4' height='1'>eJxjZGBgYETCAAA4AAU=</chunk></data></layer>"
        "<objectgroup><object id='1' type='start' x='-40' y='0'><point/></object>"
        "<object id='2' gid='2' x='20' y='0' width='80' height='76'/></objectgroup></map>";
    Error error = {""};
    Level *level = level_parse("a.tmx", FROM_TILED, strlen(FROM_TILED), &content->cast, &error);
    assert_string_equal(error.text, "");
    assert_int_equal(level->things[1].haste_percent, 50);
    expect_plain_text_alike(state, level);
    level_destroy(level);
}

static void the_benchmarks_stages_are_accepted(void **state)
{
    for (Bulk bulk = 0; bulk < BULK_COUNT; bulk++)
        expect(state, heavy_stage_bulk(bulk), STAGE_WITHIN_LIMITS);
    for (CrowdPlace place = 0; place < CROWD_PLACE_COUNT; place++) {
        json_t *map = heavy_stage_crowd(content_of(state), "clacker", place);
        const json_t *objects = json_object_get(json_array_get(json_object_get(map, "layers"), 1), "objects");
        assert_int_equal(json_array_size(objects), stage_limit(STAGE_LIMIT_CROWD));
        expect(state, map, STAGE_WITHIN_LIMITS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(huge_objects_are_refused_before_they_are_indexed),
        cmocka_unit_test(a_small_file_cannot_ask_for_a_large_stage),
        cmocka_unit_test(only_the_plain_form_is_read),
        cmocka_unit_test(shipped_stages_and_tileds_other_forms_can_be_brought),
        cmocka_unit_test(the_benchmarks_stages_are_accepted),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
