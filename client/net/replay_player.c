#include "client/net/replay_player.h"

#include "base/translation.h"
#include "client/net/event_queue.h"
#include "client/net/frame_builder.h"
#include "replay/frozen_motion.h"

#include <math.h>
#include <stdlib.h>

// A longer step forward is a seek, and is silent.
enum { LONGEST_STEP_TICKS = 60 };

// The track is fed to a snapshot buffer, as a server's snapshots would be to a spectator's.
struct ReplayPlayer {
    Replay *replay;
    Playlist playlist;   // the replay's, with the motion of its rules
    int32_t *block_ends; // each block's last clock
    int32_t first_clock, shown_clock;
    int32_t block_index, next_frame;
    Chapter chapters[CHAPTER_CAP];
    int32_t chapter_count;
    TrackBlock block;
    Schema schema;
    SnapshotBuffer snapshots;
    Prediction prediction;
    EventQueue events;
    Frame frame;
};

static bool load_block(ReplayPlayer *player, int32_t index, Error *error)
{
    player->block_index = index;
    player->next_frame = 0;
    if (replay_read_block(player->replay, &player->schema, index, &player->block))
        return true;
    snapshot_buffer_clear(&player->snapshots);
    return error_set(error, TR("the replay's track is damaged"));
}

static void find_chapters(ReplayPlayer *player)
{
    for (const Tableau *seen = player->block.frames; seen < player->block.frames + player->block.count;
         seen++) {
        const MatchState *match = &seen->match;
        bool noted =
            player->chapter_count > 0 && player->chapters[player->chapter_count - 1].epoch == match->epoch;
        if (match->phase == PHASE_PLAY && !noted && player->chapter_count < CHAPTER_CAP)
            player->chapters[player->chapter_count++] =
                (Chapter){(double)(match->clock - player->first_clock) / TICKS_PER_SECOND, match->epoch,
                          playlist_rules(&player->replay->playlist, match->act).level};
    }
}

static bool index_blocks(ReplayPlayer *player, Error *error)
{
    const Replay *replay = player->replay;
    if (replay->block_count == 0)
        return error_set(error, TR("cut short before the show began"));
    player->block_ends = calloc((size_t)replay->block_count, sizeof *player->block_ends);
    if (!player->block_ends)
        return error_set(error, TR("out of memory"));
    for (int32_t index = 0; index < replay->block_count; index++) {
        if (!load_block(player, index, error))
            return false;
        int32_t first = player->block.frames[0].match.clock;
        if (index == 0)
            player->first_clock = first;
        else if (first <= player->block_ends[index - 1])
            return error_set(error, TR("the replay's track is damaged"));
        player->block_ends[index] = player->block.frames[player->block.count - 1].match.clock;
        find_chapters(player);
    }
    return true;
}

ReplayPlayer *replay_player_create(Replay *replay, Error *error)
{
    ReplayPlayer *player = calloc(1, sizeof *player);
    if (!player) {
        error_set(error, TR("out of memory"));
        replay_destroy(replay);
        return NULL;
    }
    schema_build(&player->schema, NULL);
    player->replay = replay;
    player->playlist = replay->playlist;
    player->playlist.replay_motion = frozen_motion_for(replay->rules_version);
    player->prediction.playlist = &player->playlist;
    player->prediction.snapshots = &player->snapshots;
    player->prediction.seat = NO_SEAT;
    if (index_blocks(player, error))
        return player;
    replay_player_close(player);
    return NULL;
}

ReplayPlayer *replay_player_open(const char *path, const Content *shipped, Error *error)
{
    Replay *replay = replay_load(path, shipped, error);
    ReplayPlayer *player = replay ? replay_player_create(replay, error) : NULL;
    if (replay && !player)
        error_at(error, "%s", path);
    return player;
}

void replay_player_close(ReplayPlayer *player)
{
    if (!player)
        return;
    replay_destroy(player->replay);
    free(player->block_ends);
    free(player);
}

static int32_t last_clock(const ReplayPlayer *player)
{
    return player->block_ends[player->replay->block_count - 1];
}

double replay_player_duration_seconds(const ReplayPlayer *player)
{
    return (double)(last_clock(player) - player->first_clock) / TICKS_PER_SECOND;
}

const Replay *replay_player_replay(const ReplayPlayer *player)
{
    return player->replay;
}

static double time_at(const ReplayPlayer *player, double seconds)
{
    return fmin(player->first_clock + fmax(seconds, 0) * TICKS_PER_SECOND, last_clock(player));
}

int32_t replay_player_clock(const ReplayPlayer *player, double seconds)
{
    return (int32_t)ceil(time_at(player, seconds));
}

const Chapter *replay_player_chapters(const ReplayPlayer *player, int32_t *count)
{
    *count = player->chapter_count;
    return player->chapters;
}

static bool seek(ReplayPlayer *player, int32_t clock, Error *error)
{
    // From the last frame that is surely before it, which may be in the block before.
    int32_t index = 0;
    while (index + 1 < player->replay->block_count && player->block_ends[index + 1] < clock)
        index++;
    if (!load_block(player, index, error))
        return false;
    snapshot_buffer_clear(&player->snapshots);
    return true;
}

static bool feed_until(ReplayPlayer *player, int32_t clock, bool silently, Error *error)
{
    while (player->snapshots.count == 0 || snapshot_buffer_newest(&player->snapshots)->match.clock < clock) {
        if (player->next_frame == player->block.count && !load_block(player, player->block_index + 1, error))
            return false;
        const Tableau *next = &player->block.frames[player->next_frame++];
        snapshot_buffer_add(&player->snapshots, next);
        if (silently)
            event_queue_start(&player->events, next);
        else
            event_queue_add_confirmed(&player->events, next);
    }
    return true;
}

const Frame *replay_player_frame(ReplayPlayer *player, double seconds, Role role, Error *error)
{
    double time = time_at(player, seconds);
    int32_t clock = replay_player_clock(player, seconds);
    int32_t step = clock - player->shown_clock;
    bool seeking = player->snapshots.count == 0 || step < 0 || step > LONGEST_STEP_TICKS;
    if ((seeking && !seek(player, clock, error)) || !feed_until(player, clock, seeking, error))
        return NULL;
    player->shown_clock = clock;
    frame_build(&player->schema, &player->prediction, time, time, &player->frame);
    event_queue_deliver(&player->events, clock, &player->frame);
    player->frame.role = role;
    return &player->frame;
}
