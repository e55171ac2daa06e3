#include "dedicated/extra_stages.h"

#include "base/disk.h"
#include "base/files.h"
#include "base/text.h"
#include "content/stage_check.h"
#include "net/stage_transfer.h"

#include <string.h>

// A .tmj must load. Other endings are only tried, since a folder of maps holds tilesets and twins too.
typedef struct {
    Content *content;
    FILE *complaints;
    int32_t first_extra;
    bool wants_tmj;
    int bad_count;
} Survey;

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
static bool adopt(Content *content, int32_t first_extra, const char *path, FILE *complaints, Error *error)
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
    stage_print_warnings(level, path, "warning", complaints);
    return content_add_stage(content, level, error) || error_at(error, "%s", path);
}

static bool try_file(const char *path, const char *name, void *context)
{
    Survey *survey = context;
    Error cause = {""};
    if (stage_has_extension(name) && is_tmj(name) == survey->wants_tmj &&
        !adopt(survey->content, survey->first_extra, path, survey->complaints, &cause)) {
        survey->bad_count += survey->wants_tmj;
        fprintf(survey->complaints, "%s: %s\n", survey->wants_tmj ? "bad stage" : "not offered",
                text_escape(cause.text).text);
        fflush(survey->complaints);
    }
    return true;
}

bool extra_stages_load(Content *content, const char *folder, FILE *complaints, Error *error)
{
    if (!file_exists(folder))
        return error_from_system(error, folder);
    Survey survey = {content, complaints, content->stage_count, .wants_tmj = true};
    if (!folder_walk(folder, try_file, &survey, error))
        return false;
    survey.wants_tmj = false;
    if (!folder_walk(folder, try_file, &survey, error))
        return false;
    return survey.bad_count == 0 ||
           error_set(error,
                     survey.bad_count == 1 ? "%s: %d stage does not load" : "%s: %d stages do not load",
                     folder, survey.bad_count);
}
