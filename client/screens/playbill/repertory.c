#include "screens/playbill/repertory.h"

#include "base/folder.h"
#include "base/words.h"
#include "data/stage_document.h"
#include "screens/names.h"

#include <string.h>

typedef struct {
    Repertory *repertory;
    bool shipped, overflowed;
} Survey;

static Path folder_of(bool shipped)
{
    return shipped ? path_shipped("levels/bonus") : path_player_data("stages");
}

static Path stem_of(const char *file)
{
    return path_format("%.*s", (int)(strrchr(file, '.') - file), file);
}

static bool list_file(const char *path, const char *name, void *context)
{
    Survey *survey = context;
    Repertory *repertory = survey->repertory;
    if (!stage_file_named(path))
        return true;
    survey->overflowed = repertory->count == REPERTORY_CAP;
    if (survey->overflowed)
        return false;
    Piece *piece = &repertory->pieces[repertory->count++];
    *piece = (Piece){.shipped = survey->shipped};
    SDL_strlcpy(piece->file, name, sizeof piece->file);
    SDL_utf8strlcpy(piece->title, name, sizeof piece->title);
    return true;
}

void repertory_list(Repertory *repertory, Notices *notices)
{
    Survey survey = {.repertory = repertory};
    Error error = {0};
    repertory->count = 0;
    for (int shipped = 0; shipped < 2; shipped++) {
        survey.shipped = shipped;
        if (!folder_walk(folder_of(shipped).text, list_file, &survey, &error))
            notices_add(notices, error.text);
    }
    if (survey.overflowed)
        notices_add(notices, phrase(TR("Only the first %d stages in %s are listed."), REPERTORY_CAP,
                                    folder_of(false).text)
                                 .text);
}

Path repertory_path(const Repertory *repertory, int32_t index)
{
    const Piece *piece = &repertory->pieces[index];
    return path_format("%s/%s", folder_of(piece->shipped).text, piece->file);
}

int32_t repertory_find(const Repertory *repertory, const char *path)
{
    for (int32_t index = 0; index < repertory->count; index++)
        if (strcmp(repertory_path(repertory, index).text, path) == 0)
            return index;
    return -1;
}

void repertory_read(Repertory *repertory, int32_t index, const Content *content, Notices *notices)
{
    Piece *piece = &repertory->pieces[index];
    if (piece->read)
        return;
    piece->read = true;
    Level *stage = level_load(repertory_path(repertory, index).text, &content->cast, &piece->fault);
    if (!stage)
        return;
    Best best;
    Error notice = {0};
    if (!best_load(content, SAVES_OF_PLAYER, stage, &best, &notice))
        notices_add(notices, notice.text);
    piece->playable = true;
    piece->has_ghost = best_has_ghost(&best, stage);
    piece->applause = best.applause;
    piece->ticks = best.ticks;
    const char *title = stage->heading.text[0] ? stage->heading.text : stage->heading.title;
    SDL_utf8strlcpy(piece->title, title[0] ? stage_words(title) : stem_of(piece->file).text,
                    sizeof piece->title);
    level_destroy(stage);
}

bool repertory_new_path(const char *stem, Path *path, Error *error)
{
    Path folder = folder_of(false);
    int number = 1;
    do
        *path = path_format("%s/%s-%d.tmj", folder.text, stem, number++);
    while (file_exists(path->text));
    return folder_make(folder.text, error);
}

bool repertory_path_to_edit(const Repertory *repertory, int32_t index, Path *path, Error *error)
{
    const Piece *piece = &repertory->pieces[index];
    *path = repertory_path(repertory, index);
    if (!piece->shipped)
        return true;
    json_t *document = stage_document_load(path->text, error);
    bool copied = document && repertory_new_path(stem_of(piece->file).text, path, error) &&
                  stage_document_save(path->text, document, error);
    json_decref(document);
    return copied;
}
