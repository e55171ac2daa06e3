#include "dedicated/extra_stages.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/text.h"
#include "content/stage_load.h"
#include "net/stage_transfer.h"

#include <string.h>

// A .tmj must load. Other endings are only tried, since a folder of maps holds tilesets and exported copies
// too.
typedef struct {
    Content *content;
    FILE *log;
    int32_t first_extra;
    bool wants_tmj;
    int bad_count;
} FolderScan;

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

// The stages before `first_extra` are the shipped ones, which an extra stage may hide.
static bool add_stage_file(Content *content, int32_t first_extra, const char *path, FILE *log, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    if (!level)
        return false;
    for (int32_t i = first_extra; i < content->stage_count; i++) {
        if (strcmp(content->stages[i]->name, level->name) == 0) {
            error_set(error, "%s: there is a stage named \"%s\" already", path, level->name);
            level_destroy(level);
            return false;
        }
    }
    stage_print_warnings(level, path, "warning", log);
    return content_add_stage(content, level, error) || error_at(error, "%s", path);
}

static bool try_file(const char *path, const char *name, void *context)
{
    FolderScan *scan = context;
    Error cause = {""};
    if (stage_has_extension(name) && is_tmj(name) == scan->wants_tmj &&
        !add_stage_file(scan->content, scan->first_extra, path, scan->log, &cause)) {
        scan->bad_count += scan->wants_tmj;
        fprintf(scan->log, "%s: %s\n", scan->wants_tmj ? "bad stage" : "not offered",
                text_escape(cause.text).text);
        fflush(scan->log);
    }
    return true;
}

bool extra_stages_load(Content *content, const char *folder, FILE *log, Error *error)
{
    if (!file_exists(folder))
        return error_from_system(error, folder);
    FolderScan scan = {content, log, content->stage_count, .wants_tmj = true};
    if (!folder_walk(folder, try_file, &scan, error))
        return false;
    scan.wants_tmj = false;
    if (!folder_walk(folder, try_file, &scan, error))
        return false;
    return scan.bad_count == 0 ||
           error_set(error, scan.bad_count == 1 ? "%s: %d stage does not load" : "%s: %d stages do not load",
                     folder, scan.bad_count);
}
