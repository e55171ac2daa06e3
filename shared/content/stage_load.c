#include "content/stage_load.h"

#include "content/stage_build.h"

static Level *level_from_text(const char *path, const char *bytes, size_t size, TiledAccess access,
                              const Cast *cast, Error *error)
{
    bool uses_files = false;
    json_t *document = tiled_read_normalized(path, bytes, size, access, &uses_files, error);
    if (!document)
        return NULL;
    Level *level = uses_files ? level_from_document(path, document, cast, NULL, error)
                              : level_build(path, document, cast, NULL, error);
    json_decref(document);
    if (!level || uses_files || blob_copy(bytes, size, &level->source, error))
        return level;
    level_destroy(level);
    return NULL;
}

Level *level_parse(const char *path, const char *bytes, size_t size, const Cast *cast, Error *error)
{
    return level_from_text(path, bytes, size, TILED_NO_FILES, cast, error);
}

Level *level_load(const char *path, const Cast *cast, Error *error)
{
    Blob text;
    if (!file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    Level *level = level_from_text(path, text.bytes, text.size, TILED_ON_DISK, cast, error);
    blob_free(&text);
    return level;
}
