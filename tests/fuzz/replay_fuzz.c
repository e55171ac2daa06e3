// A replay, opened, watched and run again. So that damage gets past zstd's checksum, an input is a list of
// unpacked chunks (a 16-bit size, then its kind and body), which are packed here after a good head and texts.
// A kind from 0 to 3 replaces one of those texts. An input that begins with the magic is the file itself.
#include "fuzz.h"

#include "game/recorded_show.h"
#include "harness/net_fixture.h"
#include "local/replay_report.h"
#include "replay/format.h"
#include "sim/decks.h"
#include "sim/machinery.h"
#include "support/scratch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { PREAMBLE_CHUNKS = 5, CHUNK_CAP = 40, FILE_CAP = 1 << 20 };

static Replay *model;

// Of the preamble, only the chunks from `first` to below `end`.
static void add_chunks(Seeds *seeds, const Replay *replay, int32_t first, int32_t end)
{
    static uint8_t seed[FILE_CAP];
    size_t size = 0;
    for (int32_t at = 0; at < replay->chunk_count; at++) {
        ReplayChunk chunk = replay->chunks[at];
        if (at < PREAMBLE_CHUNKS && (at < first || at >= end))
            continue;
        assert(chunk.size <= UINT16_MAX);
        seed[size] = (uint8_t)chunk.size;
        seed[size + 1] = (uint8_t)(chunk.size >> 8);
        memcpy(seed + size + 2, chunk.bytes, chunk.size);
        if (chunk.bytes[0] == CHUNK_TEXT)
            seed[size + 2] = (uint8_t)(at - 1);
        size += 2 + chunk.size;
    }
    seeds_add(seeds, seed, size);
}

static void record(const Content *content, const char *path)
{
    static RecordedShow recorded;
    RoomSetup setup = {.stage = content->playlist.rehearsal, .resumed = true};
    setup.save_state = (SaveState){.run.takes = 1, .run_at_start.takes = 1, .condition.card = 5};
    bool opened = recorded_show_open(&recorded, content, &setup, 3) &&
                  recorded_show_record(&recorded, content, path, &(Error){""});
    assert(opened);
    Random random = {1};
    ShowInput input = {.present = {true, true}};
    for (int32_t tick = 0; tick < 70; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = random_intent(&random, input.intents[seat]);
        if (recorded_show_step(&recorded, &input))
            recorded_show_flush_page(&recorded, NULL);
    }
    recorded_show_close(&recorded, &(Error){""});
}

void fuzz_prepare(Seeds *seeds)
{
    Content *content = shipped_content();
    Path folder = scratch_create();
    Path path = path_format("%s/model.replay", folder.text);
    record(content, path.text);
    Blob file;
    Error error;
    model = file_read(path.text, FILE_CAP, &file, &error) ? replay_parse("model", &file, NULL, &error) : NULL;
    assert(model && model->playlist.act_count == 1);
    seeds_add(seeds, file.bytes, file.size);
    add_chunks(seeds, model, 0, 0);
    for (int32_t at = 0; at < PREAMBLE_CHUNKS; at++)
        add_chunks(seeds, model, at, at + 1);
    // The first release's has other columns, and machines that move by its own formulas.
    Replay *released =
        replay_load(SOURCE_DIR "/tests/compatibility/replays/rules-1/machinery.replay", NULL, &error);
    assert(released && released->playlist.act_count == 1);
    add_chunks(seeds, released, 0, PREAMBLE_CHUNKS);
    replay_destroy(released);
    blob_free(&file);
    scratch_remove(&folder);
    content_destroy(content);
}

static void put_u32(Blob *file, size_t value)
{
    for (int shift = 0; shift < 32; shift += 8)
        file->bytes[file->size++] = (char)(value >> shift);
}

static void pack(Blob *file, Blob input)
{
    uint8_t *bytes = (uint8_t *)input.bytes;
    size_t size = input.size;
    ReplayChunk chunks[CHUNK_CAP];
    memcpy(chunks, model->chunks, PREAMBLE_CHUNKS * sizeof *chunks);
    int32_t count = PREAMBLE_CHUNKS;
    for (size_t at = 0; at + 2 < size && count < CHUNK_CAP;) {
        size_t claimed = bytes[at] | (size_t)bytes[at + 1] << 8;
        ReplayChunk chunk = {bytes + at + 2, claimed < size - at - 2 ? claimed : size - at - 2};
        bool text = chunk.bytes[0] < PREAMBLE_CHUNKS - 1;
        chunks[text ? chunk.bytes[0] + 1 : count++] = chunk;
        chunk.bytes[0] = text ? CHUNK_TEXT : chunk.bytes[0];
        at += 2 + chunk.size + (chunk.size == 0);
    }
    memcpy(file->bytes, REPLAY_MAGIC, file->size = REPLAY_MAGIC_SIZE);
    put_u32(file, REPLAY_VERSION);
    for (const ReplayChunk *chunk = chunks; chunk < chunks + count; chunk++) {
        size_t packed = ZSTD_compress(file->bytes + file->size + 4, FILE_CAP - file->size - 4, chunk->bytes,
                                      chunk->size, -5);
        put_u32(file, packed);
        file->size += packed;
    }
}

// As drawing does, by the formulas of the replay's own rules.
static void place_things(const Frame *frame)
{
    for (int32_t thing = 0; thing < frame->rules.level->thing_count; thing++) {
        thing_box(&frame->rules, &frame->tableau, thing);
        if (thing_kind_is_machine(frame->rules.level->things[thing].kind))
            machine_state(&frame->rules, &frame->tableau, thing);
    }
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static char packed[FILE_CAP];
    Error error = {""};
    Blob input;
    if (size > FILE_CAP / 2 || !blob_copy((const char *)bytes, size, &input, &error))
        return;
    Blob file = {packed, 0};
    if (strncmp(input.bytes, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) == 0)
        file = input;
    else
        pack(&file, input);
    Replay *replay = replay_parse("fuzzed", &file, model->content, &error);
    blob_free(&input);
    ReplayPlayer *player = replay ? replay_player_create(replay, &error) : NULL;
    assert(player || error.text[0]);
    if (!player)
        return;
    const double shares[] = {0, 0.11, 0.5, 1, 0.25};
    for (int at = 0; at < COUNT_OF(shares); at++) {
        const Frame *frame = replay_player_frame(player, shares[at] * replay_player_duration_seconds(player),
                                                 (Role)(at % 2), &error);
        assert(frame && frame->tableau.room < frame->rules.level->room_count);
        place_things(frame);
    }
    json_t *report = replay_report(player, replay_player_duration_seconds(player));
    assert(json_object_get(report, "state_hash"));
    json_decref(report);
    replay_player_close(player);
}
