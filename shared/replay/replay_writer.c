#include "replay/replay_writer.h"

#include "net/messages.h"
#include "replay/track.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_SPACING_TICKS = 2, JOURNAL_BYTES = 16 << 10 };

struct ReplayWriter {
    ReplayFile *file;
    ReplayQueue *own_queue; // NULL if its queue is the caller's
    size_t journal_size;
    uint8_t journal[JOURNAL_BYTES];
    TrackBlock block;
    uint8_t block_bytes[TRACK_BLOCK_BYTES];
};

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
        replay_file_add(replay_writer->file, CHUNK_HEAD, text, strlen(text));
    else
        replay_file_fail(replay_writer->file, ENOMEM);
    free(text);
    json_decref(head);
}

static void put_source(ReplayWriter *replay_writer, const Blob *source)
{
    replay_file_add_borrowed(replay_writer->file, CHUNK_TEXT, source->bytes, source->size);
}

static void put_waiting(ReplayWriter *replay_writer)
{
    if (replay_writer->journal_size > 0)
        replay_file_add(replay_writer->file, CHUNK_JOURNAL, replay_writer->journal,
                        replay_writer->journal_size);
    if (replay_writer->block.count > 0)
        replay_file_add(replay_writer->file, CHUNK_TRACK, replay_writer->block_bytes,
                        track_pack(&replay_writer->block, replay_writer->block_bytes));
    replay_writer->journal_size = 0;
    replay_writer->block.count = 0;
}

bool replay_writer_check_path(const char *path, Error *error)
{
    bool existed = file_exists(path);
    FILE *file = fopen(path, "ab");
    if (!file)
        return replay_file_error(path, errno, error);
    fclose(file);
    if (!existed)
        remove(path);
    return true;
}

// Closes the file if it fails.
static ReplayWriter *writer_create(ReplayFile *file, const Content *content, const Playlist *playlist)
{
    ReplayWriter *replay_writer = malloc(sizeof *replay_writer);
    if (!replay_writer) {
        replay_file_close(file);
        return NULL;
    }
    // The large buffers need no clearing.
    replay_writer->file = file;
    replay_writer->own_queue = NULL;
    replay_writer->journal_size = 0;
    replay_writer->block.count = 0;
    put_head(replay_writer, playlist);
    // In the order of format.h.
    put_source(replay_writer, &content->tuning_source);
    put_source(replay_writer, &content->cast_source);
    put_source(replay_writer, &playlist->rehearsal->source);
    for (int32_t act = 0; act < playlist->act_count; act++)
        put_source(replay_writer, &playlist->acts[act]->source);
    return replay_writer;
}

ReplayWriter *replay_writer_open(const char *path, const Content *content, const Playlist *playlist,
                                 Error *error)
{
    // An offline show can make frames faster than any disk takes them.
    ReplayQueue *queue = replay_queue_create((ReplayQueueOptions){
        .byte_limit = REPLAY_QUEUE_BYTES, .waits_when_full = true, .disk_timeout = REPLAY_DISK_TIMEOUT});
    ReplayFile *file = queue ? replay_file_create(queue, path, error) : NULL;
    ReplayWriter *replay_writer = file ? writer_create(file, content, playlist) : NULL;
    if (replay_writer) {
        replay_writer->own_queue = queue;
        return replay_writer;
    }
    if (!queue || file)
        replay_file_error(path, ENOMEM, error);
    replay_queue_destroy(queue);
    return NULL;
}

ReplayWriter *replay_writer_open_queued(ReplayQueue *queue, const NumberedPath *path, const Content *content,
                                        const Playlist *playlist, Error *error)
{
    ReplayFile *file = replay_file_create_later(queue, path, error);
    ReplayWriter *replay_writer = file ? writer_create(file, content, playlist) : NULL;
    if (file && !replay_writer)
        replay_file_error(path->prefix.text, ENOMEM, error);
    return replay_writer;
}

bool replay_writer_close(ReplayWriter *replay_writer, Error *error)
{
    if (!replay_writer)
        return true;
    put_waiting(replay_writer);
    replay_file_add(replay_writer->file, CHUNK_END, "", 0);
    replay_file_close(replay_writer->file);
    ReplayQueue *queue = replay_writer->own_queue;
    free(replay_writer);
    if (!queue)
        return true;
    replay_queue_drain(queue);
    bool failed = replay_queue_take_failure(queue, error);
    replay_queue_destroy(queue);
    return !failed;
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
    if (replay_writer->own_queue)
        replay_queue_poll(replay_writer->own_queue);
}
