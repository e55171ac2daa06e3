#include "play/watch.h"

#include "base/words.h"
#include "play/compose.h"
#include "play/event_queue.h"

#include <math.h>
#include <stdlib.h>

// A longer step forward is a seek, and is silent.
enum { LONGEST_STEP_TICKS = 60 };

// The track is fed to a timeline, as a server's snapshots would be to the audience's.
struct Watch {
    Replay *replay;
    int32_t *block_ends; // each block's last clock
    int32_t first_clock, shown_clock;
    int32_t block_index, next_frame;
    Chapter chapters[CHAPTER_CAP];
    int32_t chapter_count;
    TrackBlock block;
    Schema schema;
    Timeline timeline;
    Prediction prediction;
    EventQueue events;
    Frame frame;
};

static bool load_block(Watch *watch, int32_t index, Error *error)
{
    watch->block_index = index;
    watch->next_frame = 0;
    if (replay_read_block(watch->replay, &watch->schema, index, &watch->block))
        return true;
    watch->timeline.count = 0;
    return error_set(error, TR("the replay's track is damaged"));
}

static void note_chapters(Watch *watch)
{
    for (const Tableau *seen = watch->block.frames; seen < watch->block.frames + watch->block.count; seen++) {
        const Bill *bill = &seen->bill;
        bool noted =
            watch->chapter_count > 0 && watch->chapters[watch->chapter_count - 1].epoch == bill->epoch;
        if (bill->phase == PHASE_PLAY && !noted && watch->chapter_count < CHAPTER_CAP)
            watch->chapters[watch->chapter_count++] =
                (Chapter){(double)(bill->clock - watch->first_clock) / TICKS_PER_SECOND, bill->epoch,
                          programme_rules(&watch->replay->programme, bill->act).level};
    }
}

static bool index_blocks(Watch *watch, Error *error)
{
    const Replay *replay = watch->replay;
    if (replay->block_count == 0)
        return error_set(error, TR("cut short before the show began"));
    watch->block_ends = calloc((size_t)replay->block_count, sizeof *watch->block_ends);
    if (!watch->block_ends)
        return error_set(error, TR("out of memory"));
    for (int32_t index = 0; index < replay->block_count; index++) {
        if (!load_block(watch, index, error))
            return false;
        int32_t first = watch->block.frames[0].bill.clock;
        if (index == 0)
            watch->first_clock = first;
        else if (first <= watch->block_ends[index - 1])
            return error_set(error, TR("the replay's track is damaged"));
        watch->block_ends[index] = watch->block.frames[watch->block.count - 1].bill.clock;
        note_chapters(watch);
    }
    return true;
}

Watch *watch_over(Replay *replay, Error *error)
{
    Watch *watch = calloc(1, sizeof *watch);
    if (!watch) {
        error_set(error, TR("out of memory"));
        replay_destroy(replay);
        return NULL;
    }
    schema_build(&watch->schema, NULL);
    watch->replay = replay;
    watch->prediction.programme = &replay->programme;
    watch->prediction.timeline = &watch->timeline;
    watch->prediction.seat = -1;
    if (index_blocks(watch, error))
        return watch;
    watch_close(watch);
    return NULL;
}

Watch *watch_open(const char *path, const Content *shipped, Error *error)
{
    Replay *replay = replay_load(path, shipped, error);
    Watch *watch = replay ? watch_over(replay, error) : NULL;
    if (replay && !watch)
        error_at(error, "%s", path);
    return watch;
}

void watch_close(Watch *watch)
{
    if (!watch)
        return;
    replay_destroy(watch->replay);
    free(watch->block_ends);
    free(watch);
}

static int32_t last_clock(const Watch *watch)
{
    return watch->block_ends[watch->replay->block_count - 1];
}

double watch_seconds(const Watch *watch)
{
    return (double)(last_clock(watch) - watch->first_clock) / TICKS_PER_SECOND;
}

const Replay *watch_replay(const Watch *watch)
{
    return watch->replay;
}

static double time_at(const Watch *watch, double seconds)
{
    return fmin(watch->first_clock + fmax(seconds, 0) * TICKS_PER_SECOND, last_clock(watch));
}

int32_t watch_clock(const Watch *watch, double seconds)
{
    return (int32_t)ceil(time_at(watch, seconds));
}

const Chapter *watch_chapters(const Watch *watch, int32_t *count)
{
    *count = watch->chapter_count;
    return watch->chapters;
}

static bool seek(Watch *watch, int32_t clock, Error *error)
{
    // From the last frame that is surely before it, which may be in the block before.
    int32_t index = 0;
    while (index + 1 < watch->replay->block_count && watch->block_ends[index + 1] < clock)
        index++;
    if (!load_block(watch, index, error))
        return false;
    watch->timeline.count = 0;
    return true;
}

static bool feed_until(Watch *watch, int32_t clock, bool silently, Error *error)
{
    while (watch->timeline.count == 0 || timeline_newest(&watch->timeline)->bill.clock < clock) {
        if (watch->next_frame == watch->block.count && !load_block(watch, watch->block_index + 1, error))
            return false;
        const Tableau *next = &watch->block.frames[watch->next_frame++];
        timeline_add(&watch->timeline, next);
        if (silently)
            event_queue_start(&watch->events, next);
        else
            event_queue_add_confirmed(&watch->events, next);
    }
    return true;
}

const Frame *watch_frame(Watch *watch, double seconds, Role role, Error *error)
{
    double time = time_at(watch, seconds);
    int32_t clock = watch_clock(watch, seconds);
    int32_t step = clock - watch->shown_clock;
    bool seeking = watch->timeline.count == 0 || step < 0 || step > LONGEST_STEP_TICKS;
    if ((seeking && !seek(watch, clock, error)) || !feed_until(watch, clock, seeking, error))
        return NULL;
    watch->shown_clock = clock;
    compose_frame(&watch->schema, &watch->prediction, time, time, &watch->frame);
    event_queue_deliver(&watch->events, clock, &watch->frame);
    watch->frame.role = role;
    return &watch->frame;
}
