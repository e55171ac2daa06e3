// The best Applause and time for each act, the whole show, and stages of one's own.
#pragma once

#include "data/content.h"
#include "keeps/owner.h"

// A replay's name on the shelf.
typedef struct {
    char text[32];
} ReelName;

// Where a result can be seen.
typedef struct {
    ReelName reel; // "" if there is none
    int32_t epoch;
    int32_t figure; // its Applause or its ticks
    uint64_t stage_hash;
} Witness;

// The quickest unbroken is the one to race: it was not resumed part of the way through.
typedef enum { WITNESS_LOUDEST, WITNESS_QUICKEST, WITNESS_QUICKEST_UNBROKEN, WITNESS_COUNT } WitnessKind;

typedef struct {
    int32_t applause, ticks; // the most and the fewest; both 0 until there is a result
    Witness witnesses[WITNESS_COUNT];
} Best;

typedef struct {
    Best show, second_house; // won from the first act
    Best acts[ACT_CAP];      // by Content.show
    int32_t furthest_act;    // a run may start at any act up to this one
    bool won;                // the closing line has been spoken, so a second house is open
} Bests;

// These always fill in what they can. False comes with a notice for the player, of a file that was set aside
// or left alone.
bool bests_load(const Content *content, SavesOwner owner, Bests *bests, Error *notice);
// Any stage. One that is no act of the show is known by its name and hash, so an edited one starts afresh.
bool best_load(const Content *content, SavesOwner owner, const Level *stage, Best *best, Error *notice);

enum { NO_ACT = -1 };

// Which act of the show this is, as shipped.
int32_t bests_act_of(const Content *content, const Level *stage);

// Whether there is a run of that stage, as it now is, to race against.
static inline bool best_has_ghost(const Best *best, const Level *stage)
{
    const Witness *ghost = &best->witnesses[WITNESS_QUICKEST_UNBROKEN];
    return ghost->reel.text[0] && ghost->stage_hash == stage->hash;
}

// What a stage of one's own is known by.
typedef struct {
    char text[NAME_SIZE + 17];
} StageKey;

StageKey own_stage_key(const Level *stage);

typedef struct {
    Bests show;
    StageKey own_stage; // or ""
    Best own;
} Results;

void best_merge(Best *best, const Best *result);
// Keeps whatever is better than the file's.
bool bests_add(const Content *content, SavesOwner owner, const Results *results, Error *notice, Error *error);

typedef struct {
    void (*hold)(const ReelName *reel, void *context);
    void *context;
} Holding;

// Names every replay that shows a best result. If it is false, there may be others.
bool bests_hold(SavesOwner owner, Holding holding, Error *notice);
