#include "replay/replay_writer.h"

#include "base/paths.h"
#include "base/translation.h"
#include "net/messages.h"
#include "replay/format.h"
#include "replay/track.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { FRAME_SPACING_TICKS = 2, JOURNAL_BYTES = 16 << 10, COMPRESSION_LEVEL = 5 };

struct ReplayWriter {
    Path path;
    FILE *file;
    int fault; // the first errno
    ZSTD_CCtx *zstd;
    uint8_t *packed;
    size_t packed_capacity;
    size_t journal_size;
    uint8_t journal[JOURNAL_BYTES];
    TrackBlock block;
    uint8_t block_bytes[TRACK_BLOCK_BYTES];
};

static void put_bytes(ReplayWriter *replay_writer, const void *bytes, size_t size)
{
    if (!replay_writer->fault && fwrite(bytes, 1, size, replay_writer->file) != size)
        replay_writer->fault = errno;
}

static void put_u32(ReplayWriter *replay_writer, size_t value)
{
    uint8_t bytes[REPLAY_WORD_SIZE];
    BitWriter out = writer_on(bytes, sizeof bytes);
    writer_bits(&out, (uint32_t)value, 32);
    put_bytes(replay_writer, bytes, sizeof bytes);
}

static void put_chunk(ReplayWriter *replay_writer, ChunkKind kind, const void *bytes, size_t size)
{
    uint8_t first = (uint8_t)kind;
    ZSTD_outBuffer out = {replay_writer->packed, replay_writer->packed_capacity, 0};
    ZSTD_CCtx_setPledgedSrcSize(replay_writer->zstd, size + 1);
    ZSTD_compressStream2(replay_writer->zstd, &out, &(ZSTD_inBuffer){&first, 1, 0}, ZSTD_e_continue);
    if (ZSTD_compressStream2(replay_writer->zstd, &out, &(ZSTD_inBuffer){bytes, size, 0}, ZSTD_e_end) != 0)
        replay_writer->fault = ENOMEM;
    put_u32(replay_writer, out.pos);
    put_bytes(replay_writer, replay_writer->packed, out.pos);
    if (!replay_writer->fault && fflush(replay_writer->file) != 0)
        replay_writer->fault = errno;
}

static void put_head(ReplayWriter *replay_writer, const Playlist *playlist)
{
    Schema schema;
    ColumnNames names;
    schema_build(&schema, &names);
    json_t *columns = json_array();
    for (int32_t word = 0; word < TABLEAU_WORDS; word++)
        json_array_append_new(columns, json_string(names.of[word]));
    json_t *acts = json_array();
    for (int32_t act = 0; act < playlist->act_count; act++)
        json_array_append_new(acts, json_string(stage_id(playlist->acts[act]).name));
    json_t *head = json_pack("{ss si so so}", "release", MATINEE_VERSION, "rules", RULES_VERSION, "acts",
                             acts, "columns", columns);
    char *text = json_dumps(head, JSON_COMPACT);
    if (text)
        put_chunk(replay_writer, CHUNK_HEAD, text, strlen(text));
    else
        replay_writer->fault = ENOMEM;
    free(text);
    json_decref(head);
}

static void put_waiting(ReplayWriter *replay_writer)
{
    if (replay_writer->journal_size > 0)
        put_chunk(replay_writer, CHUNK_JOURNAL, replay_writer->journal, replay_writer->journal_size);
    if (replay_writer->block.count > 0)
        put_chunk(replay_writer, CHUNK_TRACK, replay_writer->block_bytes,
                  track_pack(&replay_writer->block, replay_writer->block_bytes));
    replay_writer->journal_size = 0;
    replay_writer->block.count = 0;
}

static bool blame(const char *path, int fault, Error *error)
{
    return error_set(error, TR("cannot record to %s: %s"), path, strerror(fault));
}

bool replay_writer_check_path(const char *path, Error *error)
{
    bool existed = file_exists(path);
    FILE *file = fopen(path, "ab");
    if (!file)
        return blame(path, errno, error);
    fclose(file);
    if (!existed)
        remove(path);
    return true;
}

// Returns the first fault.
static int replay_writer_free(ReplayWriter *replay_writer)
{
    int fault = replay_writer->fault;
    if (replay_writer->file && fclose(replay_writer->file) != 0 && !fault)
        fault = errno;
    ZSTD_freeCCtx(replay_writer->zstd);
    free(replay_writer->packed);
    free(replay_writer);
    return fault;
}

static void begin_file(ReplayWriter *replay_writer, const Content *content, const Playlist *playlist)
{
    const Blob *texts[TEXT_FIRST_ACT + ACT_CAP] = {[TEXT_TUNING] = &content->tuning_source,
                                                   [TEXT_CAST] = &content->cast_source,
                                                   [TEXT_REHEARSAL] = &playlist->rehearsal->source};
    int32_t text_count = TEXT_FIRST_ACT;
    for (int32_t act = 0; act < playlist->act_count; act++)
        texts[text_count++] = &playlist->acts[act]->source;
    size_t largest = TRACK_BLOCK_BYTES;
    for (int32_t i = 0; i < text_count; i++)
        largest = texts[i]->size > largest ? texts[i]->size : largest;

    replay_writer->packed_capacity = ZSTD_compressBound(largest + 1);
    replay_writer->packed = malloc(replay_writer->packed_capacity);
    replay_writer->zstd = ZSTD_createCCtx();
    replay_writer->file =
        replay_writer->packed && replay_writer->zstd ? fopen(replay_writer->path.text, "wb") : NULL;
    if (!replay_writer->file) {
        replay_writer->fault = errno;
        return;
    }
    ZSTD_CCtx_setParameter(replay_writer->zstd, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(replay_writer->zstd, ZSTD_c_checksumFlag, 1);
    put_bytes(replay_writer, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    put_u32(replay_writer, REPLAY_VERSION);
    put_head(replay_writer, playlist);
    for (int32_t i = 0; i < text_count; i++)
        put_chunk(replay_writer, CHUNK_TEXT, texts[i]->bytes, texts[i]->size);
}

ReplayWriter *replay_writer_open(const char *path, const Content *content, const Playlist *playlist,
                                 Error *error)
{
    ReplayWriter *replay_writer = calloc(1, sizeof *replay_writer);
    if (!replay_writer) {
        blame(path, ENOMEM, error);
        return NULL;
    }
    replay_writer->path = path_format("%s", path);
    begin_file(replay_writer, content, playlist);
    if (!replay_writer->fault)
        return replay_writer;
    blame(path, replay_writer_free(replay_writer), error);
    return NULL;
}

bool replay_writer_close(ReplayWriter *replay_writer, Error *error)
{
    if (!replay_writer)
        return true;
    put_waiting(replay_writer);
    put_chunk(replay_writer, CHUNK_END, "", 0);
    Path path = replay_writer->path;
    int fault = replay_writer_free(replay_writer);
    return !fault || blame(path.text, fault, error);
}

void replay_writer_add_page(ReplayWriter *replay_writer, const uint8_t *bytes, size_t size)
{
    if (replay_writer->journal_size + PAGE_LENGTH_SIZE + size > JOURNAL_BYTES)
        put_waiting(replay_writer);
    uint8_t *end = replay_writer->journal + replay_writer->journal_size;
    end[0] = (uint8_t)size;
    end[1] = (uint8_t)(size >> 8);
    memcpy(end + PAGE_LENGTH_SIZE, bytes, size);
    replay_writer->journal_size += PAGE_LENGTH_SIZE + size;
}

void replay_writer_add_tableau(ReplayWriter *replay_writer, const Tableau *tableau)
{
    TrackBlock *block = &replay_writer->block;
    const Tableau *end = block->frames + block->count;
    // The newest frame is always kept, and takes the place of one that came too soon after the one before.
    if (block->count >= 2 && end[-1].match.clock - end[-2].match.clock < FRAME_SPACING_TICKS)
        block->count--;
    if (block->count == TRACK_BLOCK_FRAMES)
        put_waiting(replay_writer);
    block->frames[block->count++] = *tableau;
}
