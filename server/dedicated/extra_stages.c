#include "dedicated/extra_stages.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/json_document.h"
#include "base/text.h"
#include "content/stage_load.h"
#include "content/stage_name.h"

#include <string.h>

static bool is_tmj(const char *name)
{
    return text_ends_with(name, ".tmj");
}

void stage_print_warnings(const Level *level, const char *path, const char *prefix, FILE *out)
{
    Error cause;
    if (!level_check_assets(level, &cause))
        fprintf(out, "%s: %s: %s; a player whose game lacks them too cannot play this stage\n", prefix,
                text_escape(path).text, text_escape(cause.text).text);
    CompressedStage compressed = compressed_stage_create(&level->source);
    if (!compressed.bytes)
        fprintf(out,
                "%s: %s: too big to fetch from a server (the limits are %d MiB, and %d MiB compressed); "
                "each player needs a copy of the file\n",
                prefix, text_escape(path).text, STAGE_SOURCE_LIMIT >> 20, COMPRESSED_STAGE_LIMIT >> 20);
    compressed_stage_free(&compressed);
    fflush(out);
}

typedef struct {
    json_t *paths;
    bool wants_tmj;
} PathList;

static bool list_path(const char *path, const char *name, void *context)
{
    PathList *list = context;
    if (stage_has_extension(name) && is_tmj(name) == list->wants_tmj)
        json_array_append_new(list->paths, json_string_nocheck(path));
    return true;
}

bool stage_scan_begin(StageScan *scan, const char *folder, Error *error)
{
    if (!file_exists(folder))
        return error_from_system(error, folder);
    scan->paths = json_array();
    // A .tmj comes first, so that it keeps its name against an exported copy.
    return folder_walk(folder, list_path, &(PathList){scan->paths, true}, error) &&
           folder_walk(folder, list_path, &(PathList){scan->paths, false}, error);
}

Level *stage_scan_old_stage(const StageScan *scan, const char *name)
{
    for (int32_t i = scan->first_extra; i < scan->content->stage_count; i++) {
        if (strcmp(scan->content->stages[i]->name, name) == 0)
            return scan->content->stages[i];
    }
    return NULL;
}

bool stage_scan_has(const StageScan *scan, const char *name)
{
    for (int32_t i = 0; i < scan->count; i++) {
        if (strcmp(scan->stages[i].level->name, name) == 0)
            return true;
    }
    return false;
}

static bool has_source(const Level *level, const Blob *source)
{
    return level && level->source.size == source->size &&
           memcmp(level->source.bytes, source->bytes, source->size) == 0;
}

// Gives `old` itself if the file holds the same stage.
static Level *load_unless_same(const char *path, Level *old, const Cast *cast, Error *error)
{
    Blob text = {0};
    bool same = old && file_read(path, DOCUMENT_SIZE_LIMIT, &text, error) && has_source(old, &text);
    blob_free(&text);
    Level *level = same ? old : level_load(path, cast, error);
    // The source of a map with tilesets in other files is known only once it is loaded.
    if (same || !level || !has_source(old, &level->source))
        return level;
    level_destroy(level);
    return old;
}

static void report(StageScan *scan, const char *path, const Error *cause, bool old_one_stays)
{
    bool bad = is_tmj(path) || old_one_stays;
    scan->bad_count += bad;
    FILE *out = bad ? scan->problems : scan->warnings;
    fprintf(out, "%s: %s%s\n", bad ? "bad stage" : "not offered", text_escape(cause->text).text,
            old_one_stays ? "; the old one stays" : "");
    fflush(out);
}

static bool has_place_for(const StageScan *scan, const char *path, const char *name, Error *error)
{
    if (stage_scan_has(scan, name))
        return error_set(error, "%s: there is a stage named \"%s\" already", path, name);
    return scan->first_extra + scan->count < STAGE_CAP ||
           error_set(error, "%s: %s: is past the limit of %d stages", path, name, STAGE_CAP);
}

bool stage_scan_step(StageScan *scan)
{
    const char *path = json_string_value(json_array_get(scan->paths, scan->next_path++));
    if (!path)
        return false;
    Level named = {0};
    level_name_after_file(&named, path);
    Error cause = {""};
    if (!has_place_for(scan, path, named.name, &cause)) {
        report(scan, path, &cause, false);
        return true;
    }
    Level *old = stage_scan_old_stage(scan, named.name);
    Level *level = load_unless_same(path, old, &scan->content->cast, &cause);
    if (!level)
        report(scan, path, &cause, old != NULL);
    if (level && level != old) {
        stage_print_warnings(level, path, "warning", scan->warnings);
        scan->stages[scan->count++] = (OfferedStage){level, compressed_stage_create(&level->source)};
    } else if (old) {
        scan->stages[scan->count++] = (OfferedStage){.level = old};
    }
    return true;
}

void stage_scan_end(StageScan *scan)
{
    for (OfferedStage *stage = scan->stages; stage < scan->stages + scan->count; stage++) {
        compressed_stage_free(&stage->compressed);
        if (stage->level != stage_scan_old_stage(scan, stage->level->name))
            level_destroy(stage->level);
    }
    json_decref(scan->paths);
}

bool extra_stages_load(Content *content, const char *folder, FILE *log, Error *error)
{
    StageScan scan = {
        .content = content, .first_extra = content->stage_count, .problems = log, .warnings = log};
    bool good = stage_scan_begin(&scan, folder, error);
    while (good && stage_scan_step(&scan))
        continue;
    for (int32_t i = 0; i < scan.count; i++)
        content->stages[content->stage_count++] = scan.stages[i].level;
    stage_scan_end(&scan);
    return good &&
           (scan.bad_count == 0 ||
            error_set(error, scan.bad_count == 1 ? "%s: %d stage does not load" : "%s: %d stages do not load",
                      folder, scan.bad_count));
}
