#include "workspace.h"

#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

int workspace_open(void **state)
{
    Workspace *workspace = *state = calloc(1, sizeof *workspace);
    workspace->folder = scratch_create();
    workspace->content = content_load(&(Error){0});
    if (!workspace->content)
        return 1;
    return system(path_format("cd '" SOURCE_DIR "/levels' && cp *.png *.tsx *.xml *.tiled-project '%s'",
                              workspace->folder.text)
                      .text);
}

int workspace_close(void **state)
{
    Workspace *workspace = *state;
    scratch_remove(&workspace->folder);
    content_destroy(workspace->content);
    free(workspace);
    return 0;
}

Path workspace_path(const Workspace *workspace, const char *name)
{
    return path_format("%s/%s", workspace->folder.text, name);
}

void workspace_write(const Workspace *workspace, const char *name, const char *text)
{
    FILE *file = fopen(workspace_path(workspace, name).text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void workspace_write_map(const Workspace *workspace, const char *name, json_t *map)
{
    assert_int_equal(json_dump_file(map, workspace_path(workspace, name).text, JSON_COMPACT), 0);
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
        assert_string_equal(level->words[at].text, stage->words[at].text);
    assert_string_equal(level->rooms[0].set, stage->rooms[0].set);
}

void workspace_expect(const Workspace *workspace, const char *name, const Level *stage)
{
    Error error;
    Level *level = level_load(workspace_path(workspace, name).text, &workspace->content->cast, &error);
    expect_same(level, stage, name, &error);
    Level *carried = level ? level_parse("carried", level->source.bytes, level->source.size,
                                         &workspace->content->cast, &error)
                           : NULL;
    expect_same(carried, stage, name, &error);
    level_destroy(level);
    level_destroy(carried);
}

void workspace_expect_refusal(const Workspace *workspace, const char *name, const char *words)
{
    Error error;
    if (level_load(workspace_path(workspace, name).text, &workspace->content->cast, &error))
        fail_msg("%s loads, but should say: %s", name, words);
    assert_says(error.text, name);
    assert_says(error.text, words);
}
