#include "office/repertoire.h"

#include "base/paths.h"
#include "base/words.h"
#include "data/stage_document.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int is_stage_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && stage_file_named(entry->d_name);
}

static bool is_tmj(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && strcmp(ending, ".tmj") == 0;
}

static int tmj_first(const struct dirent **a, const struct dirent **b)
{
    int by_format = is_tmj((*b)->d_name) - is_tmj((*a)->d_name);
    return by_format ? by_format : strcmp((*a)->d_name, (*b)->d_name);
}

// The stages before `first_extra` are the shipped ones, which an extra stage may hide.
static bool adopt(Content *content, int32_t first_extra, const char *path, Error *error)
{
    Level *level = level_load(path, &content->cast, error);
    if (!level)
        return false;
    for (int32_t i = first_extra; !is_tmj(path) && i < content->stage_count; i++) {
        if (strcmp(content->stages[i]->name, level->name) == 0) {
            error_set(error, TR("%s: there is a stage named \"%s\" already"), path, level->name);
            level_destroy(level);
            return false;
        }
    }
    return content_adopt(content, level, error) || error_at(error, "%s", path);
}

bool repertoire_load(Content *content, const char *folder, FILE *complaints, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_stage_file, tmj_first);
    if (count < 0)
        return error_set(error, "%s: %s", folder, strerror(errno));
    int32_t first_extra = content->stage_count;
    int bad_count = 0;
    for (int i = 0; i < count; i++) {
        Path path = path_format("%s/%s", folder, entries[i]->d_name);
        Error cause = {""};
        if (!adopt(content, first_extra, path.text, &cause)) {
            bad_count += is_tmj(path.text);
            fprintf(complaints, is_tmj(path.text) ? TR("bad stage: %s\n") : TR("not offered: %s\n"),
                    cause.text);
            fflush(complaints);
        }
        free(entries[i]);
    }
    free(entries);
    return bad_count == 0 ||
           error_set(error, TR_COUNTED("%s: %d stage does not load", "%s: %d stages do not load", bad_count),
                     folder, bad_count);
}
