#include "editor/model/draft_file.h"

#include "base/hash.h"
#include "base/stored_file.h"
#include "base/translation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_VERSION = 1, NEW_WIDTH = 96, NEW_HEIGHT = 26, COPY_CAP = 1000 };

// One file has one spare copy, by whichever link or folder it is reached.
static Path true_path(const char *path)
{
    Path whole = disk_real_path(path);
    if (whole.text[0])
        return whole;
    Path folder = disk_real_path(path_folder(path).text);
    return folder.text[0] ? path_format("%s/%s", folder.text, path_name(path)) : path_format("%s", path);
}

static uint64_t hash_of_file(const char *path)
{
    Blob text = {0};
    if (!file_exists(path))
        return 0;
    uint64_t hash = HASH_START;
    if (file_read(path, DOCUMENT_SIZE_LIMIT, &text, &(Error){0}))
        hash = hash_text(hash_number(hash, (int32_t)text.size), text.bytes);
    blob_free(&text);
    return hash;
}

static void name_spare(DraftFile *file, const char *spares)
{
    file->spare_path =
        path_format("%s/unsaved-%016" PRIx64 ".json", spares, hash_text(HASH_START, file->path.text));
}

static void read_spare(const Fields *fields, void *into)
{
    DraftFile *file = into;
    json_decref(file->found);
    file->found = NULL;
    file->found_hash = strtoull(fields_text(fields, "file_hash"), NULL, 16);
    Fields stage = fields_child(fields, "stage");
    char *text = fields_ok(fields) ? json_dumps(stage.object, JSON_COMPACT) : NULL;
    if (text)
        file->found = stage_document_parse(file->spare_path.text, text, strlen(text), fields->error);
    free(text);
}

static void look_for_spare(DraftFile *file, const Draft *draft)
{
    StoredFile spare;
    if (!file_exists(file->spare_path.text))
        return;
    stored_open_json(&spare, file->spare_path.text, STORED_TO_CHANGE, SPARE_VERSION, read_spare, file);
    file->notice = spare.notice;
    file->spare_is_foreign = spare.state == STORED_NEWER;
    stored_close(&spare);
    if (json_equal(file->found, draft_document(draft)))
        draft_file_drop_spare(file, draft);
}

Draft *draft_file_open(DraftFile *file, const char *path, const char *spares, const Cast *cast, Error *error)
{
    *file = (DraftFile){.path = true_path(path)};
    if (!*path_name(path) || !file->path.text[0]) {
        error_set(error, TR("%s: a stage needs the name of a file"), path);
        return NULL;
    }
    file->known_hash = hash_of_file(path);
    json_t *document = file->known_hash ? stage_document_load_to_edit(path, error)
                                        : stage_document_blank(NEW_WIDTH, NEW_HEIGHT);
    if (file->known_hash && !document)
        return NULL;
    Draft *draft = draft_create(document, cast);
    if (!draft) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    name_spare(file, spares);
    look_for_spare(file, draft);
    return draft;
}

void draft_file_close(DraftFile *file)
{
    json_decref(file->found);
    file->found = NULL;
}

const char *draft_file_name(const DraftFile *file)
{
    return path_name(file->path.text);
}

bool draft_file_has_unsaved(const DraftFile *file, const Draft *draft)
{
    return history_step(&draft->history) != file->saved_step;
}

bool draft_file_changed_on_disk(const DraftFile *file)
{
    uint64_t hash = hash_of_file(file->path.text);
    return hash != 0 && hash != file->known_hash;
}

void draft_file_drop_spare(DraftFile *file, const Draft *draft)
{
    draft_file_close(file);
    if (!file->spare_is_foreign)
        remove(file->spare_path.text);
    file->spared_step = history_step(&draft->history);
}

static void match_file(DraftFile *file, const Draft *draft, uint64_t hash)
{
    file->known_hash = hash;
    file->saved_step = history_step(&draft->history);
    draft_file_drop_spare(file, draft);
}

static bool save_as(DraftFile *file, Draft *draft, Path path, Error *error)
{
    if (!folder_make(path_folder(path.text).text, error) ||
        !stage_document_save(path.text, draft_document(draft), error))
        return false;
    match_file(file, draft, hash_of_file(path.text));
    Path saved = true_path(path.text);
    // Another name has another spare copy.
    file->spare_is_foreign &= strcmp(saved.text, file->path.text) == 0;
    file->path = saved;
    name_spare(file, path_folder(file->spare_path.text).text);
    return true;
}

bool draft_file_save(DraftFile *file, Draft *draft, Error *error)
{
    return save_as(file, draft, file->path, error);
}

bool draft_file_save_beside(DraftFile *file, Draft *draft, Error *error)
{
    const char *path = file->path.text;
    const char *ending = strrchr(path_name(path), '.');
    int stem = (int)(ending ? (size_t)(ending - path) : strlen(path));
    for (int copy = 2; copy < COPY_CAP; copy++) {
        Path beside = path_format("%.*s-%d%s", stem, path, copy, path + stem);
        if (!file_exists(beside.text))
            return save_as(file, draft, beside, error);
    }
    return error_set(error, TR("%s: there is no free name beside it"), path);
}

bool draft_file_reload(DraftFile *file, Draft *draft, Error *error)
{
    uint64_t hash = hash_of_file(file->path.text);
    json_t *document = stage_document_load_to_edit(file->path.text, error);
    if (!document)
        return false;
    draft_replace(draft, document);
    draft_commit(draft);
    match_file(file, draft, hash);
    return true;
}

static bool write_spare(const DraftFile *file, const Draft *draft, Error *error)
{
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, file->known_hash);
    json_t *root =
        json_pack("{sisssO}", "version", SPARE_VERSION, "file_hash", hash, "stage", draft_document(draft));
    json_object_set_new(root, "file", json_string(file->path.text));
    char *text = json_dumps(root, JSON_COMPACT);
    json_decref(root);
    bool written = text ? folder_make(path_folder(file->spare_path.text).text, error) &&
                              file_write(file->spare_path.text, text, strlen(text), error)
                        : error_set(error, TR("out of memory"));
    free(text);
    return written;
}

bool draft_file_keep_spare(DraftFile *file, const Draft *draft, Error *error)
{
    uint64_t step = history_step(&draft->history);
    if (file->found || step == file->spared_step)
        return true;
    if (!draft_file_has_unsaved(file, draft)) {
        draft_file_drop_spare(file, draft);
        return true;
    }
    if (file->spare_is_foreign)
        return error_set(error, "%s", file->notice.text);
    if (!write_spare(file, draft, error))
        return false;
    file->spared_step = step;
    return true;
}

void draft_file_take_up_found(DraftFile *file, Draft *draft)
{
    draft_replace(draft, file->found);
    draft_commit(draft);
    file->found = NULL;
    // If the file has moved on since that work was begun, saving has to ask.
    file->known_hash = file->found_hash;
    file->spared_step = history_step(&draft->history);
}
