// Plays a show over a simulated network, and compares what the players were shown with what the server did.
#pragma once

#include "bot/bot.h"
#include "content/content.h"
#include "harness/net_fixture.h"

typedef struct {
    const Content *content;
    NavCache *nav_cache;
    const char *stage;
    uint32_t seed;
    NetConditions conditions;
    bool understudy;
    Skill hero_skill;
    int32_t seconds;           // at most; it stops at an ending
    int32_t frames_per_second; // 0 for 60
    RealNetwork *real;         // or NULL for a simulated one
    bool reduced_rate;         // the server is busy throughout
} NetcodeRun;

typedef struct {
    int64_t snapshots, corrections;
    int64_t reconnects;                   // each loses the presses of up to a second
    int64_t frames, rough_frames;         // in which another body froze or jumped
    int64_t presses, lost, doubled, late; // late: applied on a later tick than it was made for
    int64_t drawn, drawn_with_new_tick;   // a press made just before one of those shows in it
    int64_t events, events_delivered;     // the server's; and the frames'
    int64_t bytes_up, bytes_down, lag_ticks, ticks;
} SeatTotals;

// Her blows that knock a foe back or fold it. Each is timed from the frame that first shows the blow to the
// one in which the foe is seen to fly back, or to be folded and still.
typedef struct {
    int64_t blows, by_next_frame;
    double total_ms;
} RecoilTotals;

enum { DISTANCE_CAP = 512 };

// How many frames had each distance, in pixels. The last takes all that are longer.
typedef struct {
    int64_t frames[DISTANCE_CAP];
} Distances;

// Runs add up.
typedef struct {
    SeatTotals seats[SEAT_COUNT];
    int64_t contacts, contacts_agreed; // blows, bounces, dodges and hits, on her screen or on the server
    RecoilTotals ai_recoils, puppet_recoils; // the second, of the puppet that the Understudy is playing
    // From Tansy on the Understudy's screen to where she is on the tick that their keys then act on.
    Distances aim_running, aim_always;
    int64_t misplaced_frames; // of theirs, with her inside a wall or standing on air
    // The Understudy's attacks: seen to touch her on their screen, counted by the server, and both.
    int64_t hits_seen, hits_counted, hits_seen_and_counted;
    int32_t shows, wins;
} NetcodeTotals;

void netcode_measure(const NetcodeRun *run, NetcodeTotals *totals);
// The least distance that so many percent of the frames are within.
int32_t distances_percentile(const Distances *distances, int32_t percent);
