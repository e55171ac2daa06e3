#include "content/stage_load.h"

#include "content/stage_build.h"

static Level *level_from_text(const char *path, const char *bytes, size_t size, bool on_disk,
                              const Cast *cast, Error *error)
{
    bool borrowed = false;
    json_t *document = tiled_read_normalized(path, bytes, size, on_disk, &borrowed, error);
    if (!document)
        return NULL;
    Level *level = borrowed ? level_from_document(path, document, cast, NULL, error)
                            : level_build(path, document, cast, NULL, error);
    json_decref(document);
    if (!level || borrowed || blob_copy(bytes, size, &level->source, error))
        return level;
    level_destroy(level);
    return NULL;
}

Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error)
{
    return level_from_text(path, bytes, size, false, cast, error);
}

Level *level_load(const char *path, const Cast *cast, Error *error)
{
    Blob text;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    Level *level = level_from_text(path, text.bytes, text.size, true, cast, error);
    blob_free(&text);
    return level;
}
