// The best Applause and time for each stage of the show, the whole show, and custom stages.
#pragma once

#include "content/content.h"
#include "profile/profile.h"

// A replay's name in the replay list.
typedef struct {
    char text[32];
} ReplayName;

// Where a result can be seen.
typedef struct {
    ReplayName name; // "" if there is none
    int32_t epoch;
    int32_t value; // its Applause or its ticks
    uint64_t stage_hash;
} BestReplay;

// The fastest uninterrupted is the one to race: it was not resumed part of the way through.
typedef enum {
    BEST_MOST_APPLAUSE,
    BEST_FASTEST,
    BEST_FASTEST_UNINTERRUPTED,
    BEST_REPLAY_COUNT
} BestReplayKind;

typedef struct {
    int32_t applause, ticks; // the most and the fewest; both 0 until there is a result
    BestReplay replays[BEST_REPLAY_COUNT];
} Best;

typedef struct {
    Best show, second_house; // won from the first stage
    Best acts[ACT_CAP];      // each stage's, by Content.playlist
    int32_t furthest_act;    // the furthest stage reached, by the same
    bool won;                // the show has been won, so a second house is unlocked
    // From the first release, whose show was four stages long and scored less. These are never added to.
    struct {
        Best show, second_house;
        Best acts[ACT_CAP];
    } old;
} Bests;

// These always fill in what they can. False comes with a notice for the player, of a file that was set aside
// or left alone.
bool bests_load(const Content *content, ProfileOwner owner, Bests *bests, Error *notice);
// Any stage. One that is not in the show is known by its name and hash, so an edited one starts afresh.
// Until a stage of the show has a ghost, it is given that of the first release.
bool best_load(const Content *content, ProfileOwner owner, const Level *stage, Best *best, Error *notice);

enum { NO_ACT = -1 };

// Which stage of the show this is, as shipped.
int32_t bests_act_of(const Content *content, const Level *stage);

// Whether there is a run of that stage, as it now is, to race against.
static inline bool best_has_ghost(const Best *best, const Level *stage)
{
    const BestReplay *ghost = &best->replays[BEST_FASTEST_UNINTERRUPTED];
    return ghost->name.text[0] && ghost->stage_hash == stage->hash;
}

// Whether there was one, until the stage was changed. It can still be watched.
static inline bool best_has_outdated_ghost(const Best *best, const Level *stage)
{
    return best->replays[BEST_FASTEST_UNINTERRUPTED].name.text[0] && !best_has_ghost(best, stage);
}

// A custom stage's key in the file.
typedef struct {
    char text[NAME_SIZE + 17];
} StageKey;

StageKey custom_stage_key(const Level *stage);

typedef struct {
    Bests show;
    StageKey custom_stage; // or ""
    Best custom;
} BestResults;

void best_merge(Best *best, const Best *result);
// Keeps whatever is better than the file's.
bool bests_add(const Content *content, ProfileOwner owner, const BestResults *results, Error *notice,
               Error *error);

typedef struct {
    void (*visit)(const ReplayName *name, void *context);
    void *context;
} ReplayVisitor;

// Names every replay that shows a best result. If it is false, there may be others.
bool bests_visit_replays(ProfileOwner owner, ReplayVisitor visitor, Error *notice);
