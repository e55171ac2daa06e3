// A stage's title and author, as lists show them.
#include "tiled_fixture.h"

#include "base/text.h"

// A blank stage with one more property, whose value this releases.
static Level *stage_with(void **state, const char *name, json_t *value)
{
    static Problems problems;
    const Cast *cast = &((TiledFixture *)*state)->content->cast;
    json_t *map = stage_document_blank(32, 18);
    json_array_append_new(json_object_get(map, "properties"),
                          json_pack("{ss so}", "name", name, "value", value));
    assert_true(stage_check(map, cast, &problems));
    Level *level = level_from_document("folder/moor.tmj", map, cast, NULL, &(Error){0});
    assert_non_null(level);
    json_decref(map);
    return level;
}

static void an_author_of_any_type_loads_and_leaves_the_hash_alone(void **state)
{
    Level *plain = stage_with(state, "note", json_true());
    json_t *values[] = {json_string("Ada"), json_integer(7), json_true(), json_real(0.5),
                        json_object(),      json_array(),    json_null()};
    for (int at = 0; at < COUNT_OF(values); at++) {
        Level *level = stage_with(state, "author", values[at]);
        assert_int_equal(level->hash, plain->hash);
        assert_string_equal(level->author, at == 0 ? "Ada" : "");
        level_destroy(level);
    }
    level_destroy(plain);
}

static void a_title_is_listed_as_one_printable_line(void **state)
{
    static const char *const CASES[][3] = {
        {"title", "  The\n\tLong \x1b Walk ", "The Long Walk"},
        {"title", " \n", "moor"},
        {"heading", "Act IX", "Act IX"},
        {"title", "éééééééééééééééééééééééééééééééééé", "ééééééééééééééééééééééééééééééé"}};
    for (int at = 0; at < COUNT_OF(CASES); at++) {
        Level *level = stage_with(state, CASES[at][0], json_string(CASES[at][1]));
        assert_string_equal(stage_title(level), CASES[at][2]);
        level_destroy(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_author_of_any_type_loads_and_leaves_the_hash_alone),
        cmocka_unit_test(a_title_is_listed_as_one_printable_line),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
