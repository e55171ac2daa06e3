#include "editor/model/binder.h"

#include "base/hash.h"
#include "base/stored.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_VERSION = 1, NEW_WIDTH = 96, NEW_HEIGHT = 26, COPY_CAP = 1000 };

static const char *name_in(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static Path folder_of(const char *path)
{
    int length = (int)(name_in(path) - path);
    return length ? path_format("%.*s", length, path) : path_format(".");
}

// One file has one spare copy, by whichever link or folder it is reached.
static Path true_path(const char *path)
{
    Path whole = disk_true_path(path);
    if (whole.text[0])
        return whole;
    Path folder = disk_true_path(folder_of(path).text);
    return folder.text[0] ? path_format("%s/%s", folder.text, name_in(path)) : path_format("%s", path);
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

static void name_spare(Binder *binder, const char *spares)
{
    binder->spare_path =
        path_format("%s/unsaved-%016" PRIx64 ".json", spares, hash_text(HASH_START, binder->path.text));
}

static void read_spare(const Fields *file, void *into)
{
    Binder *binder = into;
    json_decref(binder->found);
    binder->found = NULL;
    binder->found_hash = strtoull(fields_text(file, "file_hash"), NULL, 16);
    Fields stage = fields_child(file, "stage");
    char *text = fields_ok(file) ? json_dumps(stage.object, JSON_COMPACT) : NULL;
    if (text)
        binder->found = stage_document_parse(binder->spare_path.text, text, strlen(text), file->error);
    free(text);
}

static void look_for_spare(Binder *binder, const Draft *draft)
{
    Stored spare;
    if (!file_exists(binder->spare_path.text))
        return;
    stored_open_json(&spare, binder->spare_path.text, STORED_TO_CHANGE, SPARE_VERSION, read_spare, binder);
    binder->notice = spare.notice;
    binder->spare_is_foreign = spare.state == STORED_NEWER;
    stored_close(&spare);
    if (json_equal(binder->found, draft_document(draft)))
        binder_drop_spare(binder, draft);
}

Draft *binder_open(Binder *binder, const char *path, const char *spares, const Cast *cast, Error *error)
{
    *binder = (Binder){.path = true_path(path)};
    if (!*name_in(path) || !binder->path.text[0]) {
        error_set(error, TR("%s: a stage needs the name of a file"), path);
        return NULL;
    }
    binder->known_hash = hash_of_file(path);
    json_t *document =
        binder->known_hash ? stage_document_load(path, error) : stage_document_blank(NEW_WIDTH, NEW_HEIGHT);
    if (binder->known_hash && !document)
        return NULL;
    Draft *draft = draft_create(document, cast);
    if (!draft) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    name_spare(binder, spares);
    look_for_spare(binder, draft);
    return draft;
}

void binder_close(Binder *binder)
{
    json_decref(binder->found);
    binder->found = NULL;
}

const char *binder_name(const Binder *binder)
{
    return name_in(binder->path.text);
}

bool binder_has_unsaved(const Binder *binder, const Draft *draft)
{
    return history_step(&draft->history) != binder->saved_step;
}

bool binder_changed_on_disk(const Binder *binder)
{
    uint64_t hash = hash_of_file(binder->path.text);
    return hash != 0 && hash != binder->known_hash;
}

void binder_drop_spare(Binder *binder, const Draft *draft)
{
    binder_close(binder);
    if (!binder->spare_is_foreign)
        remove(binder->spare_path.text);
    binder->spared_step = history_step(&draft->history);
}

static void match_file(Binder *binder, const Draft *draft, uint64_t hash)
{
    binder->known_hash = hash;
    binder->saved_step = history_step(&draft->history);
    binder_drop_spare(binder, draft);
}

static bool save_as(Binder *binder, Draft *draft, Path path, Error *error)
{
    if (!folder_make(folder_of(path.text).text, error) ||
        !stage_document_save(path.text, draft_document(draft), error))
        return false;
    match_file(binder, draft, hash_of_file(path.text));
    binder->path = true_path(path.text);
    name_spare(binder, folder_of(binder->spare_path.text).text);
    return true;
}

bool binder_save(Binder *binder, Draft *draft, Error *error)
{
    return save_as(binder, draft, binder->path, error);
}

bool binder_save_beside(Binder *binder, Draft *draft, Error *error)
{
    const char *path = binder->path.text;
    const char *ending = strrchr(name_in(path), '.');
    int stem = (int)(ending ? (size_t)(ending - path) : strlen(path));
    for (int copy = 2; copy < COPY_CAP; copy++) {
        Path beside = path_format("%.*s-%d%s", stem, path, copy, path + stem);
        if (!file_exists(beside.text))
            return save_as(binder, draft, beside, error);
    }
    return error_set(error, TR("%s: there is no free name beside it"), path);
}

bool binder_reload(Binder *binder, Draft *draft, Error *error)
{
    uint64_t hash = hash_of_file(binder->path.text);
    json_t *document = stage_document_load(binder->path.text, error);
    if (!document)
        return false;
    draft_replace(draft, document);
    draft_commit(draft);
    match_file(binder, draft, hash);
    return true;
}

static bool write_spare(const Binder *binder, const Draft *draft, Error *error)
{
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, binder->known_hash);
    json_t *root =
        json_pack("{sisssO}", "version", SPARE_VERSION, "file_hash", hash, "stage", draft_document(draft));
    json_object_set_new(root, "file", json_string(binder->path.text));
    char *text = json_dumps(root, JSON_COMPACT);
    json_decref(root);
    bool written = text ? folder_make(folder_of(binder->spare_path.text).text, error) &&
                              file_write(binder->spare_path.text, text, strlen(text), error)
                        : error_set(error, TR("out of memory"));
    free(text);
    return written;
}

bool binder_keep_spare(Binder *binder, const Draft *draft, Error *error)
{
    uint64_t step = history_step(&draft->history);
    if (binder->found || step == binder->spared_step)
        return true;
    if (!binder_has_unsaved(binder, draft)) {
        binder_drop_spare(binder, draft);
        return true;
    }
    if (binder->spare_is_foreign)
        return error_set(error, "%s", binder->notice.text);
    if (!write_spare(binder, draft, error))
        return false;
    binder->spared_step = step;
    return true;
}

void binder_take_up_found(Binder *binder, Draft *draft)
{
    draft_replace(draft, binder->found);
    draft_commit(draft);
    binder->found = NULL;
    // If the file has moved on since that work was begun, saving has to ask.
    binder->known_hash = binder->found_hash;
    binder->spared_step = history_step(&draft->history);
}
