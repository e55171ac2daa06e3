#include "tiled_fixture.h"

#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

int tiled_fixture_open(void **state)
{
    TiledFixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->folder = scratch_create();
    fixture->content = content_load(&(Error){0});
    if (!fixture->content)
        return 1;
    return system(path_format("cd '" SOURCE_DIR "/levels' && cp *.png *.tsx *.xml *.tiled-project '%s'",
                              fixture->folder.text)
                      .text);
}

int tiled_fixture_close(void **state)
{
    TiledFixture *fixture = *state;
    scratch_remove(&fixture->folder);
    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

Path tiled_fixture_path(const TiledFixture *fixture, const char *name)
{
    return path_format("%s/%s", fixture->folder.text, name);
}

void tiled_fixture_write(const TiledFixture *fixture, const char *name, const char *text)
{
    FILE *file = fopen(tiled_fixture_path(fixture, name).text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void tiled_fixture_write_map(const TiledFixture *fixture, const char *name, json_t *map)
{
    assert_int_equal(json_dump_file(map, tiled_fixture_path(fixture, name).text, JSON_COMPACT), 0);
    json_decref(map);
}

static void expect_same(Level *level, const Level *stage, const char *name, const Error *error)
{
    if (!level) {
        fail_msg("%s", error->text);
        return;
    }
    if (level->hash != stage->hash || level->width != stage->width || level->height != stage->height)
        fail_msg("%s (%d by %d) is not %s", name, level->width, level->height, stage->name);
    assert_int_equal(level->dressing_count, stage->dressing_count);
    for (int32_t at = 0; at < stage->dressing_count; at++)
        assert_memory_equal(&level->dressing[at].feet, &stage->dressing[at].feet, sizeof(Point));
    for (int32_t at = 0; at < stage->thing_count; at++)
        assert_string_equal(level->texts[at].text, stage->texts[at].text);
    assert_string_equal(level->rooms[0].set, stage->rooms[0].set);
}

void tiled_fixture_expect(const TiledFixture *fixture, const char *name, const Level *stage)
{
    Error error;
    Level *level = level_load(tiled_fixture_path(fixture, name).text, &fixture->content->cast, &error);
    expect_same(level, stage, name, &error);
    Level *carried = level ? level_parse("carried", level->source.bytes, level->source.size,
                                         &fixture->content->cast, &error)
                           : NULL;
    expect_same(carried, stage, name, &error);
    level_destroy(level);
    level_destroy(carried);
}

void tiled_fixture_expect_refusal(const TiledFixture *fixture, const char *name, const char *words)
{
    Error error;
    if (level_load(tiled_fixture_path(fixture, name).text, &fixture->content->cast, &error))
        fail_msg("%s loads, but should say: %s", name, words);
    assert_says(error.text, name);
    assert_says(error.text, words);
}
