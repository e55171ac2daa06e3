// What a save keeps of a map from Tiled. real_tiled_test.c asks Tiled itself; these need no Tiled, and so
// also cover what only its newer versions write.
#include "variants.h"

#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

static json_t *open_everything(const TiledFixture *fixture)
{
    Error error;
    assert_int_equal(
        system(path_format("cp -r '" SOURCE_DIR "/tests/tiled/maps/.' '%s'", fixture->folder.text).text), 0);
    json_t *document =
        stage_document_load_to_edit(tiled_fixture_path(fixture, "everything.tmx").text, &error);
    if (!document)
        fail_msg("%s", error.text);
    return document;
}

// Releases the document.
static Path save(const TiledFixture *fixture, const char *name, json_t *document)
{
    Error error;
    Path path = tiled_fixture_path(fixture, name);
    if (!stage_document_save(path.text, document, &error))
        fail_msg("%s", error.text);
    json_decref(document);
    return path;
}

// As an autosave does.
static json_t *through_json(json_t *document)
{
    char *text = json_dumps(document, 0);
    json_t *again = stage_document_parse("autosave", text, strlen(text), &(Error){0});
    assert_true(json_equal(document, again));
    json_decref(document);
    free(text);
    return again;
}

static void every_member_of_a_class_or_a_list_keeps_its_type_and_value(void **state)
{
    static const char *const lines[] = {
        "value=\"#ff112233\" name=\"tint\" type=\"color\"",
        "value=\"1\" name=\"strength\" type=\"float\"",
        "value=\"1\" name=\"keeper\" type=\"object\"",
        "value=\"tiles.png\" name=\"picture\" type=\"file\"",
        "value=\"12\" name=\"digits\" type=\"string\"",
        "value=\"5\" name=\"moods\" propertytype=\"Moods\" type=\"int\"",
        "name=\"glow\" propertytype=\"Glow\" type=\"class\"",
        "name=\"within\" type=\"list\">\n     <item value=\"2\" type=\"object\"/>",
        "<item type=\"list\">\n    <item value=\"#ff405060\" type=\"color\"/>",
        "value=\"#ff708090\" name=\"tint\" type=\"color\"",
        "<capsule/>"};
    Path path = save(*state, "saved.tmx", through_json(open_everything(*state)));
    for (int at = 0; at < COUNT_OF(lines); at++)
        if (!scratch_says(path.text, lines[at]))
            fail_msg("the saved map lacks: %s", lines[at]);
    assert_false(scratch_says(path.text, "json=") || scratch_says(path.text, "sourceform"));
}

static void a_list_has_tileds_own_shape_in_json(void **state)
{
    json_t *document = open_everything(*state);
    json_t *steps = json_object_get(json_array_get(json_object_get(document, "properties"), 2), "value");
    json_t *expected = json_from("{'type': 'list', 'value': [{'type': 'color', 'value': '#ff405060'}]}");
    assert_true(json_equal(json_array_get(steps, 2), expected));
    json_decref(expected);
    json_decref(document);
}

static json_t *object_with_id(const json_t *map, size_t id)
{
    const json_t *objects = json_object_get(map_layer(map_layer(map, 1), 1), "objects");
    return json_array_get(objects, id - 1);
}

// Saves the document, expects to load the same object from it, and returns whether that has a template.
static bool keeps_template(const TiledFixture *fixture, json_t *document)
{
    static const char *const keys[] = {"type", "name", "x", "width", "height", "properties"};
    Path path = save(fixture, "saved.tmj", json_incref(document));
    json_t *loaded = stage_document_load(path.text, &(Error){0});
    for (int at = 0; at < COUNT_OF(keys); at++)
        assert_true(json_equal(json_object_get(object_with_id(loaded, 9), keys[at]),
                               json_object_get(object_with_id(document, 9), keys[at])));
    json_t *written = json_load_file(path.text, 0, NULL);
    bool kept = json_object_get(object_with_id(written, 9), "template");
    json_decref(written);
    json_decref(loaded);
    return kept;
}

static void an_edited_object_keeps_its_template_where_that_can_say_the_same(void **state)
{
    json_t *document = open_everything(*state);
    json_t *lamp = object_with_id(document, 9);
    json_t *properties = json_object_get(lamp, "properties");
    json_object_set_new(lamp, "width", json_integer(70));
    json_object_set_new(json_array_get(properties, 1), "value", json_string("right"));
    assert_true(keeps_template(*state, document));
    json_array_remove(properties, 1);
    assert_false(keeps_template(*state, document));
    json_decref(document);
}

static void a_tileset_or_template_that_has_been_deleted_is_written_in(void **state)
{
    json_t *document = open_everything(*state);
    assert_int_equal(remove(tiled_fixture_path(*state, "parts/lamp.tx").text), 0);
    assert_int_equal(remove(tiled_fixture_path(*state, "parts/cast.tsx").text), 0);
    assert_false(keeps_template(*state, document));
    json_decref(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_a_class_or_a_list_keeps_its_type_and_value),
        cmocka_unit_test(a_list_has_tileds_own_shape_in_json),
        cmocka_unit_test(an_edited_object_keeps_its_template_where_that_can_say_the_same),
        cmocka_unit_test(a_tileset_or_template_that_has_been_deleted_is_written_in),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
