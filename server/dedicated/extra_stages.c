#include "dedicated/extra_stages.h"

#include "base/files.h"
#include "base/folder.h"
#include "base/text.h"
#include "content/stage_document.h"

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

// The stages before `first_extra` are the shipped ones, which an extra stage may hide.
static bool adopt(Content *content, int32_t first_extra, const char *path, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    if (!level)
        return false;
    for (int32_t i = first_extra; !is_tmj(path) && i < content->stage_count; i++) {
        if (strcmp(content->stages[i]->name, level->name) == 0) {
            error_set(error, "%s: there is a stage named \"%s\" already", path, level->name);
            level_destroy(level);
            return false;
        }
    }
    return content_add_stage(content, level, error) || error_at(error, "%s", path);
}

static bool try_file(const char *path, const char *name, void *context)
{
    Survey *survey = context;
    Error cause = {""};
    if (stage_has_extension(name) && is_tmj(name) == survey->wants_tmj &&
        !adopt(survey->content, survey->first_extra, path, &cause)) {
        survey->bad_count += survey->wants_tmj;
        fprintf(survey->complaints, "%s: %s\n", survey->wants_tmj ? "bad stage" : "not offered", cause.text);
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
