// What a maker and a guest rely on: the list of problems, a stage's own tuning, and stages from strangers.
#include "variants.h"

#include "content/catalogue.h"
#include "game/show.h"

#include <stdlib.h>

static const Content *content_of(void **state)
{
    return ((TiledFixture *)*state)->content;
}

// Releases the map.
static Level *level_of(const Content *content, json_t *map)
{
    Error error;
    Level *level = level_from_document("made", map, &content->cast, NULL, &error);
    if (!level)
        fail_msg("%s", error.text);
    json_decref(map);
    return level;
}

// Holds `buttons` for that long, once the stage has begun.
static const Tableau *play(const Content *content, const Level *level, uint16_t buttons, int32_t ticks)
{
    static Show show;
    Playlist playlist;
    content_playlist(content, level, &playlist);
    show_open(&show, &playlist, &(MatchSetup){0});
    for (int32_t tick = -5; tick < ticks; tick++) {
        Intent intent = {.held = tick < 0 ? 0 : buttons, .pressed = tick % 100 == 0 ? buttons : 0};
        show_step(&show, &(ShowInput){.intents = {intent}, .present = {true}});
    }
    return &show.stage.tableau;
}

static void every_problem_is_listed_with_its_place(void **state)
{
    static const struct {
        int32_t id, x;
        const char *words;
    } expected[] = {
        {0, 0, "music: this game has none called \"polka\""},
        {0, 460, "column 11, row 2 has no type"},
        {10, 700, "\"dragon\""},
        {11, 800, "temperament: \"moody\""},
        {11, 800, "speed: must be a number from 25 to 200"},
        {13, 600, "name: this game has none called \"yeti\""},
        {12, 900, "to: must link to a door"},
        {14, 1000, "would stand inside solid tiles"},
    };
    json_t *map = stage_document_blank(32, 18);
    variant_padded(map, (Box){5, 0, 0, 0});
    maker_set_property(map, "music", json_string("polka"));
    json_array_set_new(json_object_get(map_layer(map, 0), "data"), 2 * 37 + 11, json_integer(99));
    map_add_object(map, "{'id': 10, 'type': 'dragon', 'x': 700, 'y': 560}");
    map_add_object(map, "{'id': 11, 'type': 'clacker', 'x': 800, 'y': 560, 'properties': "
                        "[{'name': 'temperament', 'value': 'moody'}, {'name': 'speed', 'value': 999}]}");
    map_add_object(
        map, "{'id': 12, 'type': 'door', 'x': 900, 'y': 560, 'properties': [{'name': 'to', 'value': 11}]}");
    map_add_object(map, "{'id': 13, 'type': 'dressing', 'name': 'yeti', 'x': 600, 'y': 560}");
    map_add_object(map, "{'id': 14, 'type': 'corker', 'x': 1000, 'y': 600}");
    static Problems problems;
    assert_false(stage_check(map, &content_of(state)->cast, &problems));
    assert_int_equal(problems.count, COUNT_OF(expected));
    for (int at = 0; at < COUNT_OF(expected); at++) {
        assert_says(problems.list[at].cause, expected[at].words);
        assert_int_equal(problems.list[at].object_id, expected[at].id);
        assert_int_equal(problems.list[at].x, expected[at].x);
    }
    Level *preview = level_build_preview(map, &content_of(state)->cast);
    assert_int_equal(preview->width, 37);
    assert_int_equal(preview->thing_count, 5);
    assert_int_equal(stage_bounds(map).left, 5);
    level_destroy(preview);
    json_decref(map);
}

// Releases the map.
static void expect_no_problems(const Content *content, json_t *map)
{
    static Problems problems;
    if (!stage_check(map, &content->cast, &problems))
        fail_msg("%s: %s", problems.list[0].where, problems.list[0].cause);
    json_decref(map);
}

static void the_shipped_stages_and_a_blank_one_have_no_problems(void **state)
{
    const Content *content = content_of(state);
    for (int32_t at = 0; at < content->stage_count; at++)
        expect_no_problems(content, map_of(content->stages[at]));
    expect_no_problems(content, stage_document_blank(0, 0));
}

static void a_tile_that_the_map_lacks_brings_the_tileset(void **state)
{
    (void)state;
    json_t *map =
        json_from("{'tilesets': [{'firstgid': 1, 'tilecount': 9, 'tiles': [{'id': 4, 'type': 'solid'}]}]}");
    assert_int_equal(stage_document_gid(map, TILE_SOLID), 5);
    assert_int_equal(stage_document_gid(map, TILE_BOARD), 11);
    assert_int_equal(stage_document_tile(map, 11 | 1U << 31), TILE_BOARD);
    assert_int_equal(stage_document_tile(map, 2), TILE_KIND_COUNT);
    json_decref(map);
}

// As Tiled does when told to resolve object types and properties.
static void spell_out_defaults(json_t *object, const Catalogue *catalogue)
{
    const ObjectType *type = catalogue_find(catalogue, json_string_value(json_object_get(object, "type")));
    if (!type) // a note
        return;
    json_t *list = json_array();
    for (int32_t at = 0; at < type->property_count; at++) {
        const Property *property = property_info(type->properties[at]);
        json_t *value = property->kind == VALUE_FLAG
                            ? json_boolean(property->default_number)
                            : json_integer(property->derived ? -1 : property->default_number);
        const char *text =
            property->derived && property->kind != VALUE_WHOLE ? PROPERTY_AUTO : property->default_text;
        json_array_append_new(list, json_pack("{ss so}", "name", property->name, "value",
                                              text ? json_string(text) : json_incref(value)));
        json_decref(value);
    }
    json_array_extend(list, json_object_get(object, "properties"));
    json_object_set_new(object, "properties", list);
}

static void the_catalogues_defaults_are_the_loaders(void **state)
{
    const Content *content = content_of(state);
    Catalogue catalogue;
    catalogue_fill(&catalogue, &content->cast);
    for (int32_t stage = 0; stage < content->stage_count; stage++) {
        json_t *map = map_of(content->stages[stage]);
        size_t at;
        json_t *object;
        for (size_t layer = 0; map_layer(map, layer); layer++)
            json_array_foreach (json_object_get(map_layer(map, layer), "objects"), at, object)
                spell_out_defaults(object, &catalogue);
        tiled_fixture_write_map(*state, "resolved.tmj", map);
        tiled_fixture_expect(*state, "resolved.tmj", content->stages[stage]);
    }
    Tuning usual = content->tuning;
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++)
        tuning_set(&usual, property_info(id)->name, property_info(id)->default_number);
    assert_memory_equal(&usual, &content->tuning, sizeof usual);
}

static Level *tuned(const Content *content, const char *name, json_t *value)
{
    json_t *map = stage_document_blank(80, 18);
    maker_set_property(map, name, value);
    return level_of(content, map);
}

static void continues_act_is_in_the_hash_only_when_it_is_set(void **state)
{
    const Content *content = content_of(state);
    Level *levels[] = {level_of(content, stage_document_blank(80, 18)),
                       tuned(content, "continues_act", json_false()),
                       tuned(content, "continues_act", json_true())};
    assert_true(levels[1]->hash == levels[0]->hash && !levels[1]->continues_act);
    assert_true(levels[2]->hash != levels[0]->hash && levels[2]->continues_act);
    for (int at = 0; at < COUNT_OF(levels); at++)
        level_destroy(levels[at]);
}

static void a_stages_tuning_is_in_its_hash_and_moves_tansy(void **state)
{
    const Content *content = content_of(state);
    Level *levels[] = {tuned(content, "tuning", json_string("house")),
                       tuned(content, "tuning", json_string("brisk")),
                       tuned(content, "tansy.run_speed", json_string("600"))};
    assert_null(levels[0]->tuning);
    for (int at = 1; at < COUNT_OF(levels); at++) {
        Fixed slower = play(content, levels[at - 1], BUTTON_RIGHT, 90)->tansy.body.at.x;
        assert_true(play(content, levels[at], BUTTON_RIGHT, 90)->tansy.body.at.x > slower + 2 * TILE);
        assert_true(levels[at]->hash != levels[at - 1]->hash);
    }
    for (int at = 0; at < COUNT_OF(levels); at++)
        level_destroy(levels[at]);
}

static void a_puppet_walks_at_the_speed_it_is_given(void **state)
{
    Fixed speeds[2];
    for (int at = 0; at < 2; at++) {
        json_t *map = stage_document_blank(32, 18);
        map_add_object(
            map, path_format("{'id': 3, 'type': 'bobbin', 'x': 500, 'y': 520, 'width': 600, 'height': 40,"
                             "'properties': [{'name': 'speed', 'value': %d}]}",
                             100 + 100 * at)
                     .text);
        Level *level = level_of(content_of(state), map);
        speeds[at] = abs_i32(play(content_of(state), level, 0, 30)->actors[0].body.speed.x);
        level_destroy(level);
    }
    assert_true(speeds[0] > 0);
    assert_int_equal(speeds[1], 2 * speeds[0]);
}

static void no_corner_of_the_tuning_puts_tansy_inside_a_wall(void **state)
{
    const Content *content = content_of(state);
    for (unsigned corner = 0; corner < 1U << (PROPERTY_COUNT - PROPERTY_FIRST_OF_TUNING); corner++) {
        json_t *map = map_of(content->playlist.rehearsal);
        for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++) {
            bool high = corner >> (id - PROPERTY_FIRST_OF_TUNING) & 1U;
            maker_set_property(map, property_info(id)->name,
                               json_integer(high ? property_info(id)->high : property_info(id)->low));
        }
        Level *level = level_of(content, map);
        Point feet = play(content, level, BUTTON_RIGHT | BUTTON_JUMP, 300)->tansy.body.at;
        assert_false(level_blocks(
            level, box_standing(feet, content->tuning.tansy.width, content->tuning.tansy.duck_height)));
        level_destroy(level);
    }
}

static void a_fork_has_extra_card_everywhere_and_leaves_its_parent_alone(void **state)
{
    Error error;
    Content *parent = content_fork(content_of(state), NULL, &error);
    assert_true(parent->hash == content_of(state)->hash);
    assert_true(content_add_stage(parent, tuned(parent, "tuning", json_string("waxed")), &error));
    int32_t count = parent->stage_count;
    Content *fork = content_fork(parent, &(Assists){.extra_card = 6}, &error);
    Content *replayed = content_parse(&fork->tuning_source, &fork->cast_source, &error);
    assert_true(fork->hash != parent->hash && replayed->hash == fork->hash);
    static const char *const names[] = {"pit", "made"};
    for (int at = 0; at < COUNT_OF(names); at++)
        assert_int_equal(play(fork, content_find(fork, names[at]), 0, 1)->tansy.card,
                         parent->tuning.tansy.card + 6);
    assert_int_equal(parent->stage_count, count);
    content_destroy(replayed);
    content_destroy(fork);
    content_destroy(parent);
}

// Releases the map. The hash that was announced is the pit's.
static const Level *receive(Content *content, json_t *map, Error *error)
{
    Blob text = {json_dumps(map, 0), 0};
    text.size = strlen(text.bytes);
    const Level *level =
        content_add_remote_stage(content, "../../sent", &text, content_find(content, "pit")->hash, error);
    blob_free(&text);
    json_decref(map);
    return level;
}

static void a_fetched_stage_names_no_path_and_no_script(void **state)
{
    Error error;
    Content *content = content_fork(content_of(state), NULL, &error);
    const Level *pit = content_find(content, "pit");
    const Level *level = receive(content, map_of(pit), &error);
    assert_string_equal(level->name, "sent");
    assert_string_equal(level->scene, "");

    static const char *const cases[][3] = {{"set", "../sets/pit", "set: must be 1 to 31 letters"},
                                           {"music", "/pit", "music: must be"},
                                           {"scene", "a.lua", "scene: must be"},
                                           {"set", "cellar", "none called \"cellar\""},
                                           {"tuning", "waxed", "not the stage that was announced"}};
    for (int at = 0; at < COUNT_OF(cases); at++) {
        json_t *map = map_of(pit);
        maker_set_property(map, cases[at][0], json_string(cases[at][1]));
        assert_null(receive(content, map, &error));
        assert_says(error.text, cases[at][2]);
    }
    json_t *map = map_of(pit);
    map_add_object(map, "{'id': 50, 'type': 'dressing', 'name': '../lamp', 'x': 0, 'y': 0}");
    assert_null(receive(content, map, &error));
    assert_says(error.text, "name: must be 1 to 31 letters");

    // Both files exist, and are still not read.
    tiled_fixture_write(*state, "lamp.tx", "<template><object type='dressing' name='lamp'/></template>");
    map = map_of(pit);
    map_add_object(map, path_format("{'id': 50, 'template': '%s', 'x': 0, 'y': 0}",
                                    tiled_fixture_path(*state, "lamp.tx").text)
                            .text);
    assert_null(receive(content, map, &error));
    assert_says(error.text, "must be self-contained");
    map = map_of(pit);
    json_object_set_new(
        map, "tilesets",
        json_pack("[{si ss}]", "firstgid", 1, "source", tiled_fixture_path(*state, "stage.tsx").text));
    assert_null(receive(content, map, &error));
    assert_says(error.text, "must be self-contained");
    content_destroy(content);
}

// Releases the map.
static Error advice_for(void **state, json_t *map, int32_t version)
{
    Error advice;
    json_array_remove(json_object_get(map, "properties"), 0);
    if (version != 0)
        maker_set_property(map, "version", json_integer(version));
    Level *level = level_of(content_of(state), map);
    bool advised = stage_version_advice(level, &content_of(state)->cast, &advice);
    assert_int_equal(advised, advice.text[0] != '\0');
    level_destroy(level);
    return advice;
}

static json_t *padded_blank(void)
{
    json_t *map = stage_document_blank(40, 20);
    variant_padded(map, (Box){1, 2, 3, 4});
    return map;
}

static void the_author_is_told_when_version_1_keeps_padding_or_ignores_something(void **state)
{
    for (int32_t version = 0; version < STAGE_VERSION; version++) {
        Error advice = advice_for(state, padded_blank(), version);
        assert_says(advice.text, "is 44 by 26 tiles; to trim it to 40 by 20");
        assert_says(advice.text, "\"version\", set to 2");
    }
    json_t *tuned_map = stage_document_blank(40, 20);
    maker_set_property(tuned_map, "tuning", json_string("waxed"));
    Error advice = advice_for(state, tuned_map, 0);
    assert_says(advice.text, "some of it is ignored");
}

static void nothing_is_said_where_the_version_makes_no_difference(void **state)
{
    assert_int_equal(advice_for(state, stage_document_blank(40, 20), 0).text[0], '\0');
    assert_int_equal(advice_for(state, padded_blank(), STAGE_VERSION).text[0], '\0');
}

static void the_stage_in_the_manual_has_no_problems(void **state)
{
    static const char opening[] = "```json\n";
    Blob page;
    assert_true(file_read(SOURCE_DIR "/docs/stages.md", DOCUMENT_SIZE_LIMIT, &page, &(Error){0}));
    assert_says(page.bytes, opening);
    json_t *map = json_loads(strstr(page.bytes, opening) + strlen(opening), JSON_DISABLE_EOF_CHECK, NULL);
    blob_free(&page);
    assert_non_null(map);
    expect_no_problems(content_of(state), map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_problem_is_listed_with_its_place),
        cmocka_unit_test(the_shipped_stages_and_a_blank_one_have_no_problems),
        cmocka_unit_test(a_tile_that_the_map_lacks_brings_the_tileset),
        cmocka_unit_test(the_catalogues_defaults_are_the_loaders),
        cmocka_unit_test(continues_act_is_in_the_hash_only_when_it_is_set),
        cmocka_unit_test(a_stages_tuning_is_in_its_hash_and_moves_tansy),
        cmocka_unit_test(a_puppet_walks_at_the_speed_it_is_given),
        cmocka_unit_test(no_corner_of_the_tuning_puts_tansy_inside_a_wall),
        cmocka_unit_test(a_fork_has_extra_card_everywhere_and_leaves_its_parent_alone),
        cmocka_unit_test(a_fetched_stage_names_no_path_and_no_script),
        cmocka_unit_test(the_author_is_told_when_version_1_keeps_padding_or_ignores_something),
        cmocka_unit_test(nothing_is_said_where_the_version_makes_no_difference),
        cmocka_unit_test(the_stage_in_the_manual_has_no_problems),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
