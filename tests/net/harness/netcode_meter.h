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
} NetcodeRun;

typedef struct {
    int64_t snapshots, corrections;
    int64_t frames, rough_frames;         // in which another body froze or jumped
    int64_t presses, lost, doubled, late; // late: applied on a later tick than it was made for
    int64_t drawn, drawn_with_new_tick;   // a press made just before one of those shows in it
    int64_t events, events_delivered;     // the server's; and the frames'
    int64_t bytes_up, bytes_down, lag_ticks, ticks;
} SeatTotals;

// Runs add up.
typedef struct {
    SeatTotals seats[SEAT_COUNT];
    int64_t contacts, contacts_agreed; // blows, bounces, dodges and hits, on her screen or on the server
    int32_t shows, wins;
} NetcodeTotals;

void netcode_measure(const NetcodeRun *run, NetcodeTotals *totals);
