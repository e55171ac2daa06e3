#include "canvas_fixture.h"

#include "base/json_document.h"
#include "content/content.h"
#include "draw/scenery/scenery_cache.h"

#include <glob.h>

typedef struct {
    const char *within;     // "light", "ground", "layers" (the first), or NULL for the top
    const char *key, *json; // NULL takes the field away
    const char *complaint;
} Fault;

static Path write_orchard_with(Fault fault)
{
    Error error = {0};
    json_t *root = document_load(path_shipped("art/sets/orchard.json").text, &error);
    json_t *object = fault.within ? json_object_get(root, fault.within) : root;
    if (json_is_array(object))
        object = json_array_get(object, 0);
    if (fault.json)
        assert_int_equal(
            json_object_set_new(object, fault.key, json_loads(fault.json, JSON_DECODE_ANY, NULL)), 0);
    else
        assert_int_equal(json_object_del(object, fault.key), 0);
    assert_true(folder_make(BIN_DIR "/../test-share", &error));
    Path path = path_format(BIN_DIR "/../test-share/faulty-set.json");
    assert_true(document_save(path.text, root, &error));
    json_decref(root);
    return path;
}

static void a_fault_in_a_set_names_the_file_and_the_field(void **unused)
{
    (void)unused;
    static const Fault FAULTS[] = {
        {NULL, "version", "2", "faulty-set.json: version"},
        {NULL, "backcloth", NULL, "faulty-set.json: backcloth: is missing"},
        {NULL, "frame", "\"oval\"", "faulty-set.json: frame"},
        {NULL, "layers", "{}", "faulty-set.json: layers"},
        {NULL, "layers", "[3]", "faulty-set.json: layer 1"},
        {"light", "dark", "\"#12345\"", "dark: must be a colour"},
        {"light", "shade", "\"\"", "shade: must be a colour"},
        {"ground", "fill", "\"sets/nowhere\"", "sets/nowhere.svg"},
        {"ground", "crate", "\"props/button\"", "crate: must be a drawing of at least"},
        {"layers", "art", "\"../fonts/x\"", "layer 1: art: must name a drawing under art/"},
        {"layers", "depth", "1.5", "layer 1: depth"},
        {"layers", "across", "0.01", "layer 1: across"},
        {"layers", "period", "0", "layer 1: period"},
        {"layers", "strings", "[1, 2, 3]", "layer 1: strings"},
        {"layers", "solid", "20", "layer 1: solid: is only for a row"},
    };
    Canvas *canvas = test_canvas_create(320, 180);
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Error error = {0};
        Set set;
        assert_false(set_load(canvas, write_orchard_with(FAULTS[i]).text, &set, &error));
        assert_non_null(strstr(error.text, "faulty-set.json"));
        assert_says(error.text, FAULTS[i].complaint);
    }
    canvas_destroy(canvas);
}

static void every_shipped_set_loads_and_has_depth_and_movement(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(320, 180);
    glob_t files;
    assert_int_equal(glob(path_shipped("art/sets/*.json").text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Error error = {0};
        Set set;
        set_load(canvas, files.gl_pathv[i], &set, &error);
        assert_string_equal(error.text, "");
        int depths = 1;
        bool moves = false;
        for (const Layer *layer = set.layers; layer < set.layers + set.layer_count; layer++) {
            depths += layer > set.layers && layer->depth.x > layer[-1].depth.x;
            moves |= layer->sway != 0 || layer->spin != 0 || layer->crank.x != 0;
        }
        if (depths < 4 || !moves)
            fail_msg("%s needs four depths, and something that moves", files.gl_pathv[i]);
    }
    globfree(&files);
    canvas_destroy(canvas);
}

static void the_manual_lists_every_piece_of_dressing(void **unused)
{
    (void)unused;
    Error error = {0};
    Blob manual;
    assert_true(file_read(SOURCE_DIR "/docs/sets.md", 1 << 20, &manual, &error));
    glob_t files;
    assert_int_equal(glob(path_shipped("art/props/dressing/*.svg").text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = strrchr(files.gl_pathv[i], '/') + 1;
        if (!strstr(manual.bytes, path_format("`%.*s`", (int)strcspn(name, "."), name).text))
            fail_msg("docs/sets.md leaves out %s", name);
    }
    globfree(&files);
    blob_free(&manual);
}

static void every_shipped_stage_finds_its_sets_and_dressing(void **unused)
{
    (void)unused;
    Error error = {0};
    Canvas *canvas = test_canvas_create(320, 180);
    Content *content = content_load(&error);
    assert_non_null(content);
    SceneryCache *cache = calloc(1, sizeof *cache);
    glob_t files;
    assert_int_equal(glob(path_shipped("levels/*.tmj").text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Level *level = level_load(files.gl_pathv[i], &content->cast, &error);
        assert_non_null(level);
        scenery_cache_load_level(cache, canvas, level, &error);
        assert_string_equal(error.text, "");
        level_destroy(level);
    }
    globfree(&files);
    free(cache);
    content_destroy(content);
    canvas_destroy(canvas);
}

static void a_stage_that_asks_for_unknown_scenery_is_told_which(void **unused)
{
    (void)unused;
    Error error = {0};
    Canvas *canvas = test_canvas_create(320, 180);
    SceneryCache *cache = calloc(1, sizeof *cache);
    Level level = {.name = "picnic", .room_count = 1, .rooms = {{.set = "moor"}}};
    assert_false(scenery_cache_load_level(cache, canvas, &level, &error));
    assert_says(error.text, "stage picnic: there is no set called \"moor\"");

    strcpy(level.rooms[0].set, "sea");
    level.dressing = &(Dressing){.name = "gazebo", .feet = {PX(80), PX(560)}};
    level.dressing_count = 1;
    assert_false(scenery_cache_load_level(cache, canvas, &level, &error));
    assert_says(error.text, "dressing at (80, 560): there is no piece called \"gazebo\"");
    free(cache);
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_in_a_set_names_the_file_and_the_field),
        cmocka_unit_test(every_shipped_set_loads_and_has_depth_and_movement),
        cmocka_unit_test(the_manual_lists_every_piece_of_dressing),
        cmocka_unit_test(every_shipped_stage_finds_its_sets_and_dressing),
        cmocka_unit_test(a_stage_that_asks_for_unknown_scenery_is_told_which),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
