// Both seats of many rooms over real sockets, as cheaply as can be: the players mash keys, and send and
// acknowledge as a real client does, but read no more of a snapshot than its header.
#pragma once

#include "base/clock.h"
#include "net/stage_upload.h"

typedef struct Load Load;

// What a player uploads, which need not be what it announces.
typedef struct {
    StageId id;
    CompressedStage compressed;
} LoadUpload;

typedef struct {
    int port; // on 127.0.0.1
    int32_t rooms;
    // For the floor, `content` is NULL and each player just sends 30 bytes on every tick, encrypted with a
    // key of zeros.
    const Content *content;
    const Level *const *stages; // rooms take them in turn
    int32_t stage_count;
    // In place of `stages`, that many to bring. A player who is refused then joins again at once.
    const LoadUpload *uploads;
    int32_t first_room; // rooms are named by number
} LoadPlan;

// For all players together, since the start.
typedef struct {
    int64_t own_up, own_down, udp_up, udp_down; // bytes
    int64_t packets_up, packets_down;
    int64_t uploads_judged;
    int32_t playing; // now
} LoadTotals;

Load *load_create(const LoadPlan *plan);
void load_destroy(Load *load);
void load_run(Load *load, Micros duration);
LoadTotals load_totals(const Load *load);
