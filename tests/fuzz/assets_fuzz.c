// The shipped files that people edit or add to, as the first byte says. The tuning and the cast are part of
// every replay, and so of that target.
#include "fuzz_files.h"

#include "base/disk.h"
#include "base/json_document.h"
#include "base/translation.h"
#include "content/content.h"
#include "draw/renderer/svg.h"
#include "draw/rig.h"
#include "draw/scenery/set.h"
#include "screens/scene/scene_script.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { FILE_DRAWING, FILE_RIG, FILE_SET, FILE_SCENE, FILE_CATALOGUE, FILE_SHOW, FILE_COUNT } FileKind;

static const char *const NAMES[FILE_COUNT] = {
    "fuzzed.svg", "art/rigs/fuzzed.json", "fuzzed.json", "fuzzed.lua", "fuzzed.mo", "data/show.json"};

static void read_drawing(const char *path)
{
    static Svg svg;
    Error error = {""};
    bool read = svg_load(path, &svg, &error);
    assert(read ? svg.root_tag_end <= svg.text.size : strstr(error.text, path) != NULL);
    for (const SvgGroup *group = svg.groups; read && group < svg.groups + svg.group_count; group++)
        assert(group->start <= group->end && group->end <= svg.text.size);
    svg_free(&svg);
}

// A new one each time, since it keeps every sprite that it has loaded.
static Canvas *create_canvas(void)
{
    Canvas *canvas = canvas_create((CanvasOptions){.width = 64, .height = 36}, &(Error){""});
    assert(canvas);
    return canvas;
}

static void read_rig(const char *path)
{
    (void)path;
    Canvas *canvas = create_canvas();
    Error error = {""};
    Rig *rig = rig_load(canvas, "fuzzed", 1, &error);
    assert(rig || error.text[0]);
    for (int i = 0; rig && i < rig_animation_count(rig); i++) {
        const char *animation = rig_animation_name(rig, i);
        canvas_begin(canvas);
        rig_draw(canvas, rig, animation, rig_animation_ticks(rig, animation) / 3, (RigPlacement){{600, 400}});
    }
    rig_destroy(rig);
    canvas_destroy(canvas);
}

static void read_set(const char *path)
{
    Canvas *canvas = create_canvas();
    Set set;
    Error error = {""};
    bool read = set_load(canvas, path, &set, &error);
    assert(read ? set.backdrop && set.layer_count <= LAYER_CAP : error.text[0] != '\0');
    canvas_destroy(canvas);
}

static void read_scene(const char *path)
{
    static SceneScript script;
    Blob source;
    Error error = {""};
    bool read = file_read(path, DOCUMENT_SIZE_LIMIT, &source, &error) &&
                scene_script_parse("fuzzed.lua", &source, &(Run){.takes = 3}, &script, &error);
    assert(read || error.text[0]);
    for (const SceneStep *step = script.steps; read && step < script.steps + script.count; step++)
        assert(step->who < SCENE_CAST_CAP && isfinite(step->x + step->y + step->amount));
    blob_free(&source);
}

static void read_catalogue(const char *path)
{
    MoCatalogue catalogue;
    mo_catalogue_open(&catalogue, path, &(Error){""});
    for (int form = 0; form < 3; form++) {
        const char *found = mo_catalogue_find(&catalogue, "take", form);
        assert(!found || strlen(found) < catalogue.file.size);
    }
    mo_catalogue_close(&catalogue);
}

static void read_show(const char *path)
{
    (void)path;
    Error error = {""};
    Content *content = content_load(&error);
    assert(content ? content->playlist.acts[0] && content->playlist.rehearsal : error.text[0] != '\0');
    content_destroy(content);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static void (*const READERS[FILE_COUNT])(const char *path) = {read_drawing, read_rig,       read_set,
                                                                  read_scene,   read_catalogue, read_show};
    if (size == 0)
        return;
    FileKind kind = bytes[0] % FILE_COUNT;
    Path path = fuzz_path(NAMES[kind]);
    fuzz_write(path.text, bytes + 1, size - 1);
    READERS[kind](path.text);
}

// A name that is taken already is one of the folders that are filled by themselves.
static bool link_entry(const char *path, const char *name, void *folder)
{
    Path link = path_format("%s/%s", ((const Path *)folder)->text, name);
    bool linked = file_exists(link.text) || symlink(disk_real_path(path).text, link.text) == 0;
    assert(linked);
    return true;
}

// From then on the shipped folder is one of links, to which a file can be added.
static void copy_shipped_folder(void)
{
    static const char *const FOLDERS[] = {"art/rigs", "art", "data", ""};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        Path folder = fuzz_path(FOLDERS[i]);
        bool copied = folder_make(folder.text, &(Error){""}) &&
                      folder_walk(path_shipped(FOLDERS[i]).text, link_entry, &folder, &(Error){""});
        assert(copied);
    }
    setenv("PAPER_MATINEE_SHARE", fuzz_path("").text, 1);
}

void fuzz_prepare(Seeds *seeds)
{
    static const struct {
        FileKind kind;
        const char *name;
    } SHIPPED[] = {{FILE_DRAWING, "art/cast/clacker.svg"},  {FILE_RIG, "art/rigs/clacker.json"},
                   {FILE_RIG, "art/rigs/winder.json"},      {FILE_SET, "art/sets/sea.json"},
                   {FILE_SET, "art/sets/pit.json"},         {FILE_SCENE, "scripts/ending-won.lua"},
                   {FILE_SCENE, "scripts/interval-sea.lua"}};
    static const char SHOW[] = "{\"version\": 1, \"acts\": [\"flat-iron\"], \"duels\": [\"bandstand\"], "
                               "\"rehearsal\": \"rehearsal\"}";
    static const char STILL_RIG[] = "{\"version\": 1, \"drawing\": \"cast/clacker.svg\", "
                                    "\"animations\": {\"idle\": {}}}";
    // The header, a row for the original and one for its translation, and their texts.
    static const char CATALOGUE[] = "\xDE\x12\x04\x95\0\0\0\0\1\0\0\0\x14\0\0\0\x1C\0\0\0"
                                    "\x0A\0\0\0\x24\0\0\0\x0C\0\0\0\x2F\0\0\0"
                                    "take\0takes\0prise\0prises";
    copy_shipped_folder();
    for (int i = 0; i < COUNT_OF(SHIPPED); i++)
        seeds_add_file(seeds, SHIPPED[i].kind, path_shipped(SHIPPED[i].name).text);
    seeds_add_of_kind(seeds, FILE_RIG, STILL_RIG, strlen(STILL_RIG));
    seeds_add_of_kind(seeds, FILE_SHOW, SHOW, strlen(SHOW));
    seeds_add_of_kind(seeds, FILE_CATALOGUE, CATALOGUE, sizeof CATALOGUE);
}
