#include "replay/replay.h"

#include "base/json_document.h"
#include "base/translation.h"
#include "content/stage_name.h"
#include "net/bitstream.h"
#include "net/snapshot_validation.h"
#include "replay/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

// A real recording meets the first limit before the second: at a page a second, that one is seven weeks.
enum { UNPACKED_SIZE_LIMIT = 1 << 30, LIST_LIMIT = 1 << 22 };
enum { RULES_1_ACT_REHEARSAL = 8 };

typedef struct {
    ReplayChunk head;
    Blob texts[TEXT_FIRST_ACT + ACT_CAP];
    int32_t text_count;
} Preamble;

static uint32_t get_u32(const char *bytes)
{
    BitReader in = reader_on((const uint8_t *)bytes, REPLAY_WORD_SIZE);
    return reader_bits(&in, 32);
}

// A list grows whenever its count is 0 or a power of two, so that it need not keep its capacity.
static bool append(ReplayChunk **list, int32_t *count, ReplayChunk chunk, Error *error)
{
    if (*count == LIST_LIMIT)
        return error_set(error, TR("is past the limit of %d elements"), LIST_LIMIT);
    bool full = (*count & (*count - 1)) == 0;
    ReplayChunk *grown = full ? realloc(*list, (size_t)(*count * 2 + 1) * sizeof chunk) : *list;
    if (!grown)
        return error_set(error, TR("out of memory"));
    grown[(*count)++] = chunk;
    *list = grown;
    return true;
}

// A last chunk that is not all there is where a recording was cut short, and is no fault. After a power
// cut it may be all zeros.
static bool unpack_chunks(Replay *replay, const Blob *file, Error *error)
{
    size_t allowance = UNPACKED_SIZE_LIMIT;
    for (size_t at = REPLAY_HEADER_SIZE; file->size - at >= REPLAY_WORD_SIZE;) {
        size_t packed_size = get_u32(file->bytes + at);
        const char *packed = file->bytes + at + REPLAY_WORD_SIZE;
        if (packed_size == 0 || packed_size > file->size - at - REPLAY_WORD_SIZE)
            break;
        unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
        if (size == 0 || size > DOCUMENT_SIZE_LIMIT || size > allowance)
            return error_set(error, TR("damaged at byte %zu"), at);
        ReplayChunk chunk = {calloc((size_t)size + 1, 1), (size_t)size};
        if (!chunk.bytes)
            return error_set(error, TR("out of memory"));
        if (!append(&replay->chunks, &replay->chunk_count, chunk, error)) {
            free(chunk.bytes);
            return false;
        }
        if (ZSTD_decompress(chunk.bytes, chunk.size, packed, packed_size) != size)
            return error_set(error, TR("damaged at byte %zu"), at);
        allowance -= size;
        at += REPLAY_WORD_SIZE + packed_size;
    }
    return true;
}

static bool split_pages(Replay *replay, ReplayChunk journal, Error *error)
{
    for (size_t at = 0; at < journal.size;) {
        BitReader in = reader_on(journal.bytes + at, journal.size - at);
        ReplayChunk page = {journal.bytes + at + PAGE_LENGTH_SIZE, reader_bits(&in, 16)};
        at += PAGE_LENGTH_SIZE + page.size;
        if (at > journal.size)
            return error_set(error, TR("its journal is damaged"));
        if (!append(&replay->pages, &replay->page_count, page, error))
            return false;
    }
    return true;
}

static bool sort_chunks(Replay *replay, Preamble *preamble, Error *error)
{
    for (int32_t i = 0; i < replay->chunk_count; i++) {
        uint8_t kind = replay->chunks[i].bytes[0];
        ReplayChunk body = {replay->chunks[i].bytes + 1, replay->chunks[i].size - 1};
        if (kind == CHUNK_HEAD)
            preamble->head = body;
        if (kind == CHUNK_TEXT && preamble->text_count < COUNT_OF(preamble->texts))
            preamble->texts[preamble->text_count++] = (Blob){(char *)body.bytes, body.size};
        if (kind == CHUNK_JOURNAL && !split_pages(replay, body, error))
            return false;
        if (kind == CHUNK_TRACK && !append(&replay->blocks, &replay->block_count, body, error))
            return false;
        replay->complete = kind == CHUNK_END;
    }
    if (!preamble->head.bytes || preamble->text_count <= TEXT_FIRST_ACT)
        return error_set(error, TR("cut short before the show began"));
    return true;
}

// -1 if there is none. Unless the Tableau has changed, it is `likeliest`.
static int32_t word_named(const ColumnNames *names, const char *name, int32_t likeliest)
{
    for (int32_t tried = 0; tried < TABLEAU_WORDS; tried++) {
        int32_t word = (likeliest + tried) % TABLEAU_WORDS;
        if (strcmp(names->of[word], name) == 0)
            return word;
    }
    return -1;
}

static bool match_columns(Replay *replay, const json_t *columns, Error *error)
{
    if (json_array_size(columns) == 0 || json_array_size(columns) > TRACK_COLUMN_LIMIT)
        return error_set(error, TR("its track is damaged"));
    replay->column_count = (int32_t)json_array_size(columns);
    replay->column_words = malloc((size_t)replay->column_count * sizeof *replay->column_words);
    if (!replay->column_words)
        return error_set(error, TR("out of memory"));
    Schema schema;
    ColumnNames names;
    schema_build(&schema, &names);
    for (int32_t column = 0; column < replay->column_count; column++) {
        const char *name = json_string_value(json_array_get(columns, (size_t)column));
        replay->column_words[column] = name ? word_named(&names, name, column) : -1;
    }
    return true;
}

static const Level *add_stage(Replay *replay, const char *name, const Blob *text, Error *error)
{
    Level *level = level_parse(name ? name : "act", text->bytes, text->size, &replay->content->cast, error);
    if (level && name)
        level_set_name(level, name);
    return level && content_add_stage(replay->content, level, error) ? level : NULL;
}

static bool parse_content(Replay *replay, const Preamble *preamble, const json_t *act_names,
                          const Content *fallback, Error *error)
{
    const Blob *texts = preamble->texts;
    replay->content = content_parse(&texts[TEXT_TUNING], &texts[TEXT_CAST], error);
    if (!replay->content && fallback)
        replay->content = content_parse(&fallback->tuning_source, &texts[TEXT_CAST], error);
    if (!replay->content && fallback)
        replay->content = content_parse(&fallback->tuning_source, &fallback->cast_source, error);
    if (!replay->content)
        return false;

    Playlist *playlist = &replay->playlist;
    *playlist = (Playlist){.tuning = &replay->content->tuning, .cast = &replay->content->cast};
    playlist->rehearsal = add_stage(replay, "rehearsal", &texts[TEXT_REHEARSAL], error);
    bool good = playlist->rehearsal != NULL;
    for (int32_t act = 0; good && act < preamble->text_count - TEXT_FIRST_ACT; act++) {
        const char *name = json_string_value(json_array_get(act_names, (size_t)act));
        playlist->acts[playlist->act_count++] = add_stage(replay, name, &texts[TEXT_FIRST_ACT + act], error);
        good = playlist->acts[act] != NULL;
    }
    return good;
}

static bool read_file(Replay *replay, const Blob *file, const Content *fallback, Error *error)
{
    if (file->size < REPLAY_HEADER_SIZE || memcmp(file->bytes, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) != 0)
        return error_set(error, TR("not a replay"));
    uint32_t version = get_u32(file->bytes + REPLAY_MAGIC_SIZE);
    if (version == 0 || version > REPLAY_VERSION)
        return error_set(error, TR("a replay of version %u, and this program reads up to %d"), version,
                         REPLAY_VERSION);
    Preamble preamble = {0};
    if (!unpack_chunks(replay, file, error) || !sort_chunks(replay, &preamble, error))
        return false;
    json_t *head = document_parse("head", (const char *)preamble.head.bytes, preamble.head.size, error);
    if (!head)
        return false;
    replay->rules_version = (int32_t)json_integer_value(json_object_get(head, "rules"));
    bool good = match_columns(replay, json_object_get(head, "columns"), error) &&
                parse_content(replay, &preamble, json_object_get(head, "acts"), fallback, error);
    json_decref(head);
    return good;
}

Replay *replay_parse(const char *name, const Blob *file, const Content *fallback, Error *error)
{
    Replay *replay = calloc(1, sizeof *replay);
    if (replay && read_file(replay, file, fallback, error))
        return replay;
    if (!replay)
        error_set(error, TR("out of memory"));
    error_at(error, "%s", name);
    replay_destroy(replay);
    return NULL;
}

Replay *replay_load(const char *path, const Content *fallback, Error *error)
{
    Blob file;
    if (!file_read(path, REPLAY_SIZE_LIMIT, &file, error))
        return NULL;
    Replay *replay = replay_parse(path, &file, fallback, error);
    blob_free(&file);
    return replay;
}

bool replay_is_newer(const char *path)
{
    char head[REPLAY_HEADER_SIZE];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool newer = fread(head, sizeof head, 1, file) == 1 &&
                 memcmp(head, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) == 0 &&
                 get_u32(head + REPLAY_MAGIC_SIZE) > REPLAY_VERSION;
    fclose(file);
    return newer;
}

void replay_destroy(Replay *replay)
{
    if (!replay)
        return;
    for (int32_t i = 0; i < replay->chunk_count; i++)
        free(replay->chunks[i].bytes);
    content_destroy(replay->content);
    free(replay->chunks);
    free(replay->pages);
    free(replay->blocks);
    free(replay->column_words);
    free(replay);
}

bool replay_read_block(const Replay *replay, const Schema *schema, int32_t index, TrackBlock *block)
{
    ReplayChunk packed = replay->blocks[index];
    if (!track_unpack(packed.bytes, packed.size, replay->column_words, replay->column_count, block))
        return false;
    for (int32_t i = 0; i < block->count; i++) {
        if (replay->rules_version == 1 && block->frames[i].match.act == RULES_1_ACT_REHEARSAL)
            block->frames[i].match.act = ACT_REHEARSAL;
        bool rising = i == 0 || block->frames[i].match.clock > block->frames[i - 1].match.clock;
        if (!rising || !tableau_is_valid(schema, &replay->playlist, &block->frames[i]))
            return false;
    }
    return true;
}
