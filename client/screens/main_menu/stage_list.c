#include "screens/main_menu/stage_list.h"

#include "base/disk.h"
#include "base/text.h"
#include "base/translation.h"
#include "content/stage_document.h"
#include "screens/ui/display_names.h"

#include <errno.h>
#include <string.h>

typedef struct {
    StageList *list;
    bool shipped, overflowed;
} Scan;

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
    Scan *scan = context;
    StageList *list = scan->list;
    if (!stage_has_extension(path))
        return true;
    scan->overflowed = list->count == STAGE_LIST_CAP;
    if (scan->overflowed)
        return false;
    ListedStage *listed = &list->stages[list->count++];
    *listed = (ListedStage){.shipped = scan->shipped};
    SDL_strlcpy(listed->file, name, sizeof listed->file);
    SDL_utf8strlcpy(listed->title, name, sizeof listed->title);
    SDL_utf8strlcpy(listed->byline, name, sizeof listed->byline);
    return true;
}

void stage_list_scan(StageList *list, NoticeQueue *notices)
{
    Scan scan = {.list = list};
    Error error = {0};
    list->count = 0;
    for (int shipped = 0; shipped < 2; shipped++) {
        scan.shipped = shipped;
        if (!folder_walk(folder_of(shipped).text, list_file, &scan, &error))
            notice_queue_add(notices, error.text);
    }
    if (scan.overflowed)
        notice_queue_add(notices, ui_format(TR("Only the first %d stages in %s are listed."), STAGE_LIST_CAP,
                                            folder_of(false).text)
                                      .text);
}

Path stage_list_path(const StageList *list, int32_t index)
{
    const ListedStage *listed = &list->stages[index];
    return path_format("%s/%s", folder_of(listed->shipped).text, listed->file);
}

int32_t stage_list_find(const StageList *list, const char *path)
{
    for (int32_t index = 0; index < list->count; index++)
        if (strcmp(stage_list_path(list, index).text, path) == 0)
            return index;
    return -1;
}

void stage_list_read(StageList *list, int32_t index, const Content *content, NoticeQueue *notices)
{
    ListedStage *listed = &list->stages[index];
    if (listed->read)
        return;
    listed->read = true;
    Level *stage = level_load(stage_list_path(list, index).text, &content->cast, &listed->error);
    if (!stage)
        return;
    Best best;
    Error notice = {0};
    if (!best_load(content, PROFILE_PLAYER, stage, &best, &notice))
        notice_queue_add(notices, notice.text);
    listed->playable = true;
    listed->for_duels = level_duel_piece(stage) != NO_THING;
    listed->has_ghost = best_has_ghost(&best, stage);
    listed->applause = best.applause;
    listed->ticks = best.ticks;
    listed->hash = stage->hash;
    listed->edition = stage->edition;
    memcpy(listed->author, stage->author, sizeof listed->author);
    if (stage->author[0])
        SDL_utf8strlcpy(listed->byline, ui_format(TR("By %s  ·  %s"), stage->author, listed->file).text,
                        sizeof listed->byline);
    const char *title = stage->listed_title;
    SDL_utf8strlcpy(listed->title, title[0] ? stage_text(title) : stem_of(listed->file).text,
                    sizeof listed->title);
    level_destroy(stage);
}

void stage_list_read_next(StageList *list, const Content *content, NoticeQueue *notices)
{
    int32_t index = 0;
    while (index < list->count && list->stages[index].read)
        index++;
    if (index < list->count)
        stage_list_read(list, index, content, notices);
}

bool stage_list_new_path(const char *stem, Path *path, Error *error)
{
    Path folder = folder_of(false);
    int number = 1;
    do
        *path = path_format("%s/%s-%d.tmj", folder.text, stem, number++);
    while (file_exists(path->text));
    return folder_make(folder.text, error);
}

bool stage_list_path_to_edit(const StageList *list, int32_t index, Path *path, Error *error)
{
    const ListedStage *listed = &list->stages[index];
    *path = stage_list_path(list, index);
    if (!listed->shipped)
        return true;
    json_t *document = stage_document_load(path->text, error);
    bool copied = document && stage_list_new_path(stem_of(listed->file).text, path, error) &&
                  stage_document_save(path->text, document, error);
    json_decref(document);
    return copied;
}

static bool file_holds(const char *path, const Blob *bytes)
{
    Blob found = {0};
    bool same = disk_entry(path).kind == DISK_FILE && file_read(path, bytes->size, &found, &(Error){0}) &&
                found.size == bytes->size && memcmp(found.bytes, bytes->bytes, found.size) == 0;
    blob_free(&found);
    return same;
}

// The empty file holds the name, and is then replaced in one step.
static bool fill_new_file(DiskFile file, const char *path, const Blob *bytes, Error *error)
{
    disk_file_close(file);
    if (file_write(path, bytes->bytes, bytes->size, error))
        return true;
    remove(path);
    return false;
}

bool stage_list_keep(const Level *stage, Path *path, Error *error)
{
    Path folder = folder_of(false);
    if (!folder_make(folder.text, error))
        return false;
    char safe[NAME_SIZE];
    text_make_safe_for_file_name(stage->name, safe);
    const char *stem = safe + strspn(safe, "-_");
    const char *ending = stage->source.bytes[strcspn(stage->source.bytes, "<{")] == '<' ? "tmx" : "tmj";
    for (int number = 1;; number++) {
        *path = path_format("%s/%s%s.%s", folder.text, *stem ? stem : "stage",
                            number > 1 ? path_format("-%d", number).text : "", ending);
        DiskFile file = disk_file_create(path->text, false);
        if (file != NO_DISK_FILE)
            return fill_new_file(file, path->text, &stage->source, error);
        if (errno != EEXIST)
            return error_from_system(error, path->text);
        if (file_holds(path->text, &stage->source))
            return true;
    }
}
