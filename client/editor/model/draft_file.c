#include "editor/model/draft_file.h"

#include "base/hash.h"
#include "base/stored_file.h"
#include "base/translation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { AUTOSAVE_VERSION = 1, NEW_WIDTH = 96, NEW_HEIGHT = 26, MAX_COPY_NUMBER = 1000 };

// A file has one autosave, by whichever link or relative path it is opened.
static Path canonical_path(const char *path)
{
    Path real = disk_real_path(path);
    if (real.text[0])
        return real;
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

static void set_autosave_path(DraftFile *file, const char *autosave_folder)
{
    file->autosave_path = path_format("%s/unsaved-%016" PRIx64 ".json", autosave_folder,
                                      hash_text(HASH_START, file->path.text));
}

static void read_autosave(const Fields *fields, void *into)
{
    DraftFile *file = into;
    json_decref(file->recovered);
    file->recovered = NULL;
    file->recovered_file_hash = strtoull(fields_text(fields, "file_hash"), NULL, 16);
    Fields stage = fields_child(fields, "stage");
    char *text = fields_ok(fields) ? json_dumps(stage.object, JSON_COMPACT) : NULL;
    if (text)
        file->recovered = stage_document_parse(file->autosave_path.text, text, strlen(text), fields->error);
    free(text);
}

static void load_autosave(DraftFile *file, const Draft *draft)
{
    StoredFile autosave;
    if (!file_exists(file->autosave_path.text))
        return;
    stored_open_json(&autosave, file->autosave_path.text, STORED_TO_CHANGE, AUTOSAVE_VERSION, read_autosave,
                     file);
    file->notice = autosave.notice;
    file->autosave_is_newer_format = autosave.state == STORED_NEWER;
    stored_close(&autosave);
    if (json_equal(file->recovered, draft_document(draft)))
        draft_file_discard_autosave(file, draft);
}

Draft *draft_file_open(DraftFile *file, const char *path, const char *autosave_folder, const Cast *cast,
                       Error *error)
{
    *file = (DraftFile){.path = canonical_path(path)};
    if (!*path_name(path) || !file->path.text[0]) {
        error_set(error, TR("%s: is not a file name"), path);
        return NULL;
    }
    file->file_hash = hash_of_file(path);
    json_t *document = file->file_hash ? stage_document_load_to_edit(path, error)
                                       : stage_document_blank(NEW_WIDTH, NEW_HEIGHT);
    if (file->file_hash && !document)
        return NULL;
    Draft *draft = draft_create(document, cast);
    if (!draft) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    set_autosave_path(file, autosave_folder);
    load_autosave(file, draft);
    return draft;
}

void draft_file_close(DraftFile *file)
{
    json_decref(file->recovered);
    file->recovered = NULL;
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
    return hash != 0 && hash != file->file_hash;
}

void draft_file_discard_autosave(DraftFile *file, const Draft *draft)
{
    draft_file_close(file);
    if (!file->autosave_is_newer_format)
        remove(file->autosave_path.text);
    file->autosaved_step = history_step(&draft->history);
}

static void mark_saved(DraftFile *file, const Draft *draft, uint64_t hash)
{
    file->file_hash = hash;
    file->saved_step = history_step(&draft->history);
    draft_file_discard_autosave(file, draft);
}

static bool save_as(DraftFile *file, Draft *draft, Path path, Error *error)
{
    if (!folder_make(path_folder(path.text).text, error) ||
        !stage_document_save(path.text, draft_document(draft), error))
        return false;
    mark_saved(file, draft, hash_of_file(path.text));
    Path saved = canonical_path(path.text);
    // A new name has its own autosave.
    file->autosave_is_newer_format &= strcmp(saved.text, file->path.text) == 0;
    file->path = saved;
    set_autosave_path(file, path_folder(file->autosave_path.text).text);
    return true;
}

bool draft_file_save(DraftFile *file, Draft *draft, Error *error)
{
    return save_as(file, draft, file->path, error);
}

bool draft_file_save_copy(DraftFile *file, Draft *draft, Error *error)
{
    const char *path = file->path.text;
    const char *extension = strrchr(path_name(path), '.');
    int stem = (int)(extension ? (size_t)(extension - path) : strlen(path));
    for (int copy = 2; copy < MAX_COPY_NUMBER; copy++) {
        Path candidate = path_format("%.*s-%d%s", stem, path, copy, path + stem);
        if (!file_exists(candidate.text))
            return save_as(file, draft, candidate, error);
    }
    return error_set(error, TR("%s: no unused name is left for a copy"), path);
}

bool draft_file_reload(DraftFile *file, Draft *draft, Error *error)
{
    uint64_t hash = hash_of_file(file->path.text);
    json_t *document = stage_document_load_to_edit(file->path.text, error);
    if (!document)
        return false;
    draft_replace(draft, document);
    draft_commit(draft);
    mark_saved(file, draft, hash);
    return true;
}

static bool write_autosave(const DraftFile *file, const Draft *draft, Error *error)
{
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, file->file_hash);
    json_t *root =
        json_pack("{sisssO}", "version", AUTOSAVE_VERSION, "file_hash", hash, "stage", draft_document(draft));
    json_object_set_new(root, "file", json_string(file->path.text));
    char *text = json_dumps(root, JSON_COMPACT);
    json_decref(root);
    bool written = text ? folder_make(path_folder(file->autosave_path.text).text, error) &&
                              file_write(file->autosave_path.text, text, strlen(text), error)
                        : error_set(error, TR("out of memory"));
    free(text);
    return written;
}

bool draft_file_autosave(DraftFile *file, const Draft *draft, Error *error)
{
    uint64_t step = history_step(&draft->history);
    if (file->recovered || step == file->autosaved_step)
        return true;
    if (!draft_file_has_unsaved(file, draft)) {
        draft_file_discard_autosave(file, draft);
        return true;
    }
    if (file->autosave_is_newer_format)
        return error_set(error, "%s", file->notice.text);
    if (!write_autosave(file, draft, error))
        return false;
    file->autosaved_step = step;
    return true;
}

void draft_file_recover(DraftFile *file, Draft *draft)
{
    draft_replace(draft, file->recovered);
    draft_commit(draft);
    file->recovered = NULL;
    // If the file has changed since that work began, saving must report a conflict.
    file->file_hash = file->recovered_file_hash;
    file->autosaved_step = history_step(&draft->history);
}
