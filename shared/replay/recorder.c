#include "replay/recorder.h"

#include "base/paths.h"
#include "base/words.h"
#include "net/messages.h"
#include "replay/format.h"
#include "replay/track.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { FRAME_SPACING_TICKS = 2, JOURNAL_BYTES = 16 << 10, COMPRESSION_LEVEL = 5 };

struct Recorder {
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

static void put_bytes(Recorder *recorder, const void *bytes, size_t size)
{
    if (!recorder->fault && fwrite(bytes, 1, size, recorder->file) != size)
        recorder->fault = errno;
}

static void put_u32(Recorder *recorder, size_t value)
{
    uint8_t bytes[REPLAY_WORD_SIZE];
    Writer out = writer_on(bytes, sizeof bytes);
    writer_bits(&out, (uint32_t)value, 32);
    put_bytes(recorder, bytes, sizeof bytes);
}

static void put_chunk(Recorder *recorder, ChunkKind kind, const void *bytes, size_t size)
{
    uint8_t first = (uint8_t)kind;
    ZSTD_outBuffer out = {recorder->packed, recorder->packed_capacity, 0};
    ZSTD_CCtx_setPledgedSrcSize(recorder->zstd, size + 1);
    ZSTD_compressStream2(recorder->zstd, &out, &(ZSTD_inBuffer){&first, 1, 0}, ZSTD_e_continue);
    if (ZSTD_compressStream2(recorder->zstd, &out, &(ZSTD_inBuffer){bytes, size, 0}, ZSTD_e_end) != 0)
        recorder->fault = ENOMEM;
    put_u32(recorder, out.pos);
    put_bytes(recorder, recorder->packed, out.pos);
    if (!recorder->fault && fflush(recorder->file) != 0)
        recorder->fault = errno;
}

static void put_head(Recorder *recorder, const Programme *programme)
{
    Schema schema;
    WordNames names;
    schema_build(&schema, &names);
    json_t *columns = json_array();
    for (int32_t word = 0; word < TABLEAU_WORDS; word++)
        json_array_append_new(columns, json_string(names.of[word]));
    json_t *acts = json_array();
    for (int32_t act = 0; act < programme->act_count; act++)
        json_array_append_new(acts, json_string(stage_mark(programme->acts[act]).name));
    json_t *head = json_pack("{ss si so so}", "release", MATINEE_VERSION, "rules", RULES_VERSION, "acts",
                             acts, "columns", columns);
    char *text = json_dumps(head, JSON_COMPACT);
    if (text)
        put_chunk(recorder, CHUNK_HEAD, text, strlen(text));
    else
        recorder->fault = ENOMEM;
    free(text);
    json_decref(head);
}

static void put_waiting(Recorder *recorder)
{
    if (recorder->journal_size > 0)
        put_chunk(recorder, CHUNK_JOURNAL, recorder->journal, recorder->journal_size);
    if (recorder->block.count > 0)
        put_chunk(recorder, CHUNK_TRACK, recorder->block_bytes,
                  track_pack(&recorder->block, recorder->block_bytes));
    recorder->journal_size = 0;
    recorder->block.count = 0;
}

static bool blame(const char *path, int fault, Error *error)
{
    return error_set(error, TR("cannot record to %s: %s"), path, strerror(fault));
}

bool recorder_can_write(const char *path, Error *error)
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
static int recorder_free(Recorder *recorder)
{
    int fault = recorder->fault;
    if (recorder->file && fclose(recorder->file) != 0 && !fault)
        fault = errno;
    ZSTD_freeCCtx(recorder->zstd);
    free(recorder->packed);
    free(recorder);
    return fault;
}

static void begin_file(Recorder *recorder, const Content *content, const Programme *programme)
{
    const Blob *texts[TEXT_FIRST_ACT + ACT_CAP] = {[TEXT_TUNING] = &content->tuning_source,
                                                   [TEXT_CAST] = &content->cast_source,
                                                   [TEXT_REHEARSAL] = &programme->rehearsal->source};
    int32_t text_count = TEXT_FIRST_ACT;
    for (int32_t act = 0; act < programme->act_count; act++)
        texts[text_count++] = &programme->acts[act]->source;
    size_t largest = TRACK_BLOCK_BYTES;
    for (int32_t i = 0; i < text_count; i++)
        largest = texts[i]->size > largest ? texts[i]->size : largest;

    recorder->packed_capacity = ZSTD_compressBound(largest + 1);
    recorder->packed = malloc(recorder->packed_capacity);
    recorder->zstd = ZSTD_createCCtx();
    recorder->file = recorder->packed && recorder->zstd ? fopen(recorder->path.text, "wb") : NULL;
    if (!recorder->file) {
        recorder->fault = errno;
        return;
    }
    ZSTD_CCtx_setParameter(recorder->zstd, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(recorder->zstd, ZSTD_c_checksumFlag, 1);
    put_bytes(recorder, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    put_u32(recorder, REPLAY_VERSION);
    put_head(recorder, programme);
    for (int32_t i = 0; i < text_count; i++)
        put_chunk(recorder, CHUNK_TEXT, texts[i]->bytes, texts[i]->size);
}

Recorder *recorder_open(const char *path, const Content *content, const Programme *programme, Error *error)
{
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        blame(path, ENOMEM, error);
        return NULL;
    }
    recorder->path = path_format("%s", path);
    begin_file(recorder, content, programme);
    if (!recorder->fault)
        return recorder;
    blame(path, recorder_free(recorder), error);
    return NULL;
}

bool recorder_close(Recorder *recorder, Error *error)
{
    if (!recorder)
        return true;
    put_waiting(recorder);
    put_chunk(recorder, CHUNK_END, "", 0);
    Path path = recorder->path;
    int fault = recorder_free(recorder);
    return !fault || blame(path.text, fault, error);
}

void recorder_add_page(Recorder *recorder, const uint8_t *bytes, size_t size)
{
    if (recorder->journal_size + PAGE_LENGTH_SIZE + size > JOURNAL_BYTES)
        put_waiting(recorder);
    uint8_t *end = recorder->journal + recorder->journal_size;
    end[0] = (uint8_t)size;
    end[1] = (uint8_t)(size >> 8);
    memcpy(end + PAGE_LENGTH_SIZE, bytes, size);
    recorder->journal_size += PAGE_LENGTH_SIZE + size;
}

void recorder_add_tableau(Recorder *recorder, const Tableau *tableau)
{
    TrackBlock *block = &recorder->block;
    const Tableau *end = block->frames + block->count;
    // The newest frame is always kept, and takes the place of one that came too soon after the one before.
    if (block->count >= 2 && end[-1].bill.clock - end[-2].bill.clock < FRAME_SPACING_TICKS)
        block->count--;
    if (block->count == TRACK_BLOCK_FRAMES)
        put_waiting(recorder);
    block->frames[block->count++] = *tableau;
}
