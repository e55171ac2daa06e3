// What the loaders say about broken files.
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

// A copy of `text` with the first `old` replaced, which the caller frees.
static Blob edited(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    if (!at)
        fail_msg("nothing says %s", old);
    Blob blob = {malloc(strlen(text) + strlen(new) + 1), 0};
    blob.size = (size_t)sprintf(blob.bytes, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    return blob;
}

static void broken_tuning_names_the_file_the_field_and_the_cause(void **state)
{
    static const char *const cases[][3] = {
        {"\"run_speed\": 300", "\"run_speed\": -1",
         "tuning.json: tansy: run_speed: must be a number from 1 to 1800"},
        {"\"takes\": 3", "\"takes\": 2.5", "tuning.json: tansy: takes: must be a whole number"},
        {"\"gravity\"", "\"gravy\"", "tuning.json: stage: gravity: is missing"},
        {"\"parasol\"", "\"umbrella\"", "tuning.json: parasol: is missing"},
        {"\"version\": 2", "\"version\": 9", "tuning.json: version: is 9, but this game reads up to 2"},
        {"\"version\": 2,", "\"version\": 2", "tuning.json:3:"},
        {"\"version\": 2", "\"version\": 2, \"version\": 2", "duplicate"},
    };
    const Content *content = scenario_of_show(state)->content;
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Error error;
        Blob text = edited(content->tuning_source.bytes, cases[at][0], cases[at][1]);
        assert_null(content_parse(&text, &content->cast_source, &error));
        assert_says(error.text, cases[at][2]);
        blob_free(&text);
    }
}

static void a_broken_cast_names_the_actor_type(void **state)
{
    static const char *const cases[][3] = {
        {"\"behaviour\": \"bobbin\"", "\"behaviour\": \"spool\"",
         "parts: bobbin: behaviour: \"spool\" is not one of: moth"},
        {"\"sends\": \"cork\"", "\"sends\": \"bung\"", "parts: corker: sends: \"bung\" is not in the cast"},
        {"\"moth\": {", "\"../moth\": {", "parts: ../moth: must be 1 to 31 letters"},
    };
    const Content *content = scenario_of_show(state)->content;
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Error error;
        Blob text = edited(content->cast_source.bytes, cases[at][0], cases[at][1]);
        assert_null(content_parse(&content->tuning_source, &text, &error));
        assert_says(error.text, cases[at][2]);
        blob_free(&text);
    }
}

static Level *parse_edited(Scenario *scenario, const char *old, const char *new, Error *error)
{
    char *whole = scenario_map_text(scenario);
    Blob text = edited(whole, old, new);
    Level *level = level_parse("my/stage.tmj", text.bytes, text.size, &scenario->content->cast, error);
    blob_free(&text);
    free(whole);
    return level;
}

static void a_broken_map_names_the_place_and_the_cause(void **state)
{
    static const char *const cases[][3] = {
        {"orthogonal", "isometric", "my/stage.tmj: orientation: \"isometric\" is not one of: orthogonal"},
        {"\"width\": 32", "\"width\": 33", "layer \"ground\": data: has 576 tiles, but the map has 594"},
        {"\"width\": 32", "\"width\": 1e9", "width: must be a number from 1 to 16384"},
        {"[0, 0,", "[0, 77,", "the tile at column 1, row 0 has no type"},
        {"\"solid\"", "\"lava\"", "column 0, row 14 is a \"lava\", which is no tile of this game"},
        {"\"clacker\"", "\"dragon\"", "object 2: type: \"dragon\" is not an object type"},
        {"\"clacker\"", "\"start\"", "object 2: type: the stage already has a start"},
        {"\"start\"", "\"exit\"", "my/stage.tmj: has no object of type \"start\""},
        {"\"x\": 200", "\"x\": 9000", "object 2, at x 9020, y 560: lies outside every room"},
        {"\"y\": 520", "\"y\": 600", "object 1, at x 100, y 640: Tansy would stand inside solid tiles"},
        {"\"id\": 2, \"type\": \"clacker\"", "\"id\": 1, \"type\": \"clacker\"",
         "another object has the same id"},
    };
    Scenario *scenario = scenario_from(state, "..T..K", "###");
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Error error;
        assert_null(parse_edited(scenario, cases[at][0], cases[at][1], &error));
        assert_says(error.text, cases[at][2]);
    }
}

static void a_chalk_mark_replaces_only_ids_and_a_stage_of_version_1_ignores_them(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "chalk-mark", 8, 13, 1, 1, "{'replaces':'12, gate'}");
    Error error;
    Level *level = parse_edited(scenario, "{", "{", &error);
    assert_non_null(level);
    level_destroy(level);
    json_object_set_new(scenario->map, "properties", json_pack("[{s:s,s:i}]", "name", "version", "value", 2));
    level = parse_edited(scenario, "{", "{", &error);
    assert_true(stage_has_ignored_value(level, &scenario->content->cast, &error));
    assert_says(error.text, "object 2: replaces: must be ids");
    level_destroy(level);
}

static void a_broken_object_names_its_property(void **state)
{
    static const char *const cases[][3] = {
        {"door", "{'to':99}", "to: must link to a door"},
        {"lever", "{}", "pulls: is missing"},
        {"drum", "{'throw':5}", "throw: must be a number from 80 to 600"},
        {"flat", "{'painting':'noon'}", "painting: \"noon\" is not one of: day, night"},
        {"flat", "{'rides':2}", "rides: must link to a deck"},
        {"deck", "{'rides':2}", "in a loop"},
        {"deck", "{'drive':'clock','travel_x':100}", "period: a moving deck needs one"},
        {"deck", "{'drive':'clock','travel_x':9000,'period':60}", "period: too short"},
        {"crank", "{}", "a crank must ride a ferry"},
        {"clacker", "{'temperament':'moody'}", "temperament: \"moody\" is not one of: patrol, echo"},
        {"wing-door", "{'sends':'clacker, metronome'}", "\"metronome\" is not a puppet that can be spawned"},
        {"room", "{}", "a room must be at least 1280 by 720"},
    };
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Error error;
        Scenario *scenario = scenario_from(state, "..T", "###");
        scenario_add(scenario, cases[at][0], 8, 11, 2, 3, "%s", cases[at][1]);
        assert_null(parse_edited(scenario, "{", "{", &error));
        assert_says(error.text, "object 2");
        assert_says(error.text, cases[at][2]);
    }
}

static uint64_t hash_of_edited(Scenario *scenario, const char *old, const char *new)
{
    Error error;
    Level *level = parse_edited(scenario, old, new, &error);
    if (!level)
        fail_msg("%s", error.text);
    uint64_t hash = level ? level->hash : 0;
    level_destroy(level);
    return hash;
}

static void a_stage_is_hashed_by_what_it_means(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..K", "###");
    uint64_t plain = hash_of_edited(scenario, "{", "{");
    assert_true(plain == hash_of_edited(scenario, "{", "\xEF\xBB\xBF{\r\n \"note\": 1,"));
    assert_true(plain == hash_of_edited(scenario, "\"type\": \"clacker\"", "\"class\": \"clacker\""));
    assert_true(plain == hash_of_edited(scenario, "0, 1, 1,", "0, 2147483649, 1,"));
    assert_true(plain != hash_of_edited(scenario, "\"x\": 200", "\"x\": 201"));
    assert_true(plain != hash_of_edited(scenario, "[0, 0,", "[0, 2,"));
}

static void a_missing_stage_or_a_folder_is_named(void **state)
{
    Content *content = scenario_of_show(state)->content;
    Error error;
    assert_null(content_find_or_load(content, "attic", &error));
    assert_says(error.text, "no stage or file named \"attic\"");
    assert_null(content_find_or_load(content, SOURCE_DIR "/levels", &error));
    assert_says(error.text, "levels: not a file");
}

static void scramble_a_field(Random *random, json_t *object)
{
    static const char *const odd[] = {"-1",    "0",      "1",    "2",    "3",  "101",  "0.001",
                                      "65535", "700000", "1e18", "null", "[]", "\"\"", "true"};
    void *field = json_object_iter(object);
    for (int32_t skip = random_below(random, (int32_t)json_object_size(object)); skip > 0; skip--)
        field = json_object_iter_next(object, field);
    json_object_iter_set_new(object, field,
                             json_loads(odd[random_below(random, COUNT_OF(odd))], JSON_DECODE_ANY, NULL));
}

static json_t *any_of(Random *random, const json_t *list)
{
    return json_array_size(list)
               ? json_array_get(list, (size_t)random_below(random, (int32_t)json_array_size(list)))
               : NULL;
}

static void a_scrambled_stage_is_refused_with_a_cause_or_plays(void **state)
{
    const Content *content = scenario_of_show(state)->content;
    static Show show;
    int32_t played = 0;
    enum { TRIES = 120 };
    for (uint32_t seed = 0; seed < TRIES; seed++) {
        Random random = {seed};
        json_t *map = json_loads(content->playlist.acts[1 + seed % 3]->source.bytes, 0, NULL);
        json_t *layer = any_of(&random, json_object_get(map, "layers"));
        json_t *object = any_of(&random, json_object_get(layer, "objects"));
        json_t *property = any_of(&random, json_object_get(object, "properties"));
        scramble_a_field(&random, property ? property : object ? object : seed % 2 ? layer : map);
        char *text = json_dumps(map, 0);
        Error error;
        Level *level = level_parse("scrambled.tmj", text, strlen(text), &content->cast, &error);
        if (level) {
            Playlist playlist;
            content_playlist(content, level, &playlist);
            show_open(&show, &playlist, &(MatchSetup){0});
            for (int32_t tick = 0; tick < 300; tick++)
                show_step(&show, &(ShowInput){.intents = {{.held = BUTTON_RIGHT}}, .present = {true}});
            played++;
        } else {
            assert_says(error.text, "scrambled.tmj: ");
        }
        level_destroy(level);
        free(text);
        json_decref(map);
    }
    assert_between(played, 1, TRIES - 1);
}

static void a_broken_set_piece_names_the_cause(void **state)
{
    static const struct {
        const char *type;
        int column, row, width, height;
        const char *properties, *says;
    } cases[] = {
        {"set-piece", 34, 4, 11, 10, "{}", "width: a set piece must be 480 to 1120 pixels wide"},
        {"set-piece", 34, 4, 29, 10, "{}", "width: a set piece must be 480 to 1120 pixels wide"},
        {"set-piece", 34, 9, 12, 5, "{}", "at least 240 high"},
        {"set-piece", 20, 4, 14, 10, "{}", "overlaps another set piece"},
        {"set-piece", 34, 4, 14, 10, "{}", "needs a puppet inside it with a wave"},
        {"clacker", 40, 13, 1, 1, "{'wave':1}", "wave: the puppet is not inside a set piece"},
        {"clacker", 12, 13, 1, 1, "{'spare':true}", "spare: a spare puppet needs a wave"},
        {"clacker", 12, 13, 1, 1, "{'wave':6}", "wave: must be"},
        {"clacker", 24, 13, 1, 1, "{'wave':1}", "where the largest has room"},
        {"kite", 12, 1, 2, 2, "{'wave':1}", "out of view"},
        {"sandbag", 40, 6, 1, 1, "{'spare':true}", "spare: the machine is not inside a set piece"},
        {"wind", 12, 8, 2, 4, "{'spare':true,'always':true}", "a spare machine cannot work by itself"},
    };
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Scenario *scenario =
            scenario_from(state, ".......................###.", ".", "..T",
                          "################################################################");

        scenario_add_set_piece(scenario, 6, 22, "{}");
        scenario_add(scenario, "clacker", 18, 13, 1, 1, "{'wave':1}");
        scenario_add(scenario, cases[at].type, cases[at].column, cases[at].row, cases[at].width,
                     cases[at].height, "%s", cases[at].properties);
        Error error;
        assert_null(parse_edited(scenario, "", "", &error));
        assert_says(error.text, cases[at].says);
    }
}

// The Understudy may recast that puppet, or leave it out.
static void a_puppet_in_a_set_piece_cannot_carry_a_key(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add_set_piece(scenario, 6, 22, "{}");
    int32_t bearer = scenario_add(scenario, "clacker", 18, 13, 1, 1, "{'wave':1}");
    scenario_add(scenario, "tin-key", 4, 13, 1, 1, "{'bearer':%d}", bearer);
    Error error;
    assert_null(parse_edited(scenario, "", "", &error));
    assert_says(error.text, "a puppet in a set piece cannot carry anything");
}

// The first release ignored them, as it does any property that it does not know.
static void a_stage_with_no_set_piece_may_have_its_own_wave_and_spare(void **state)
{
    Scenario *scenario = scenario_from(state, "..T......E", "###");
    scenario_add(scenario, "clacker", 18, 13, 1, 1, "{'wave':'the last','spare':true}");
    assert_non_null(scenario_find(scenario, "clacker"));
}

static void a_cast_has_at_most_sixteen_slots(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add_set_piece(scenario, 6, 22, "{}");
    for (int slot = 0; slot <= CAST_SLOT_CAP; slot++)
        scenario_add(scenario, "clacker", 8 + slot, 13, 1, 1, "{'wave':1}");
    Error error;
    assert_null(parse_edited(scenario, "", "", &error));
    assert_says(error.text, "at most 16 puppets and machines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(broken_tuning_names_the_file_the_field_and_the_cause),
        SCENARIO(a_broken_cast_names_the_actor_type),
        SCENARIO(a_broken_map_names_the_place_and_the_cause),
        SCENARIO(a_broken_object_names_its_property),
        SCENARIO(a_chalk_mark_replaces_only_ids_and_a_stage_of_version_1_ignores_them),
        SCENARIO(a_broken_set_piece_names_the_cause),
        SCENARIO(a_puppet_in_a_set_piece_cannot_carry_a_key),
        SCENARIO(a_stage_with_no_set_piece_may_have_its_own_wave_and_spare),
        SCENARIO(a_cast_has_at_most_sixteen_slots),
        SCENARIO(a_stage_is_hashed_by_what_it_means),
        SCENARIO(a_missing_stage_or_a_folder_is_named),
        SCENARIO(a_scrambled_stage_is_refused_with_a_cause_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
