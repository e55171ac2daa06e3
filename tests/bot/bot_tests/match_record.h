// Plays one offline match, and records how each stage of it went.
#pragma once

#include "bot/modes/offline_match.h"

enum { RECORD_LOSS_CAP = 8, RECORD_FIGHT_CAP = 16 };

typedef struct {
    int32_t x, y; // in pixels

    bool to_hit; // or else to a fall, as the run counts them
} LostTake;

typedef struct {
    int32_t piece; // a thing
    int32_t ticks; // over all her takes
    bool won;
} FightRecord;

// A time for which holding one key, and nothing else, takes Tansy along her route unhurt.
typedef struct {
    int32_t ticks;
    Point from, to;
} Stretch;

typedef struct {
    bool entered, cleared;
    int32_t ticks;            // without the bow
    int32_t threatened_ticks; // in which a second player had a body, or one or a machine in view to use
    int32_t hits, bounces, hooks, glides, slings;
    int32_t searches;  // how often the hero fell back on its search
    Point searched_at; // the first time
    int32_t loss_count, fight_count;
    LostTake losses[RECORD_LOSS_CAP];
    FightRecord fights[RECORD_FIGHT_CAP];
    Stretch longest_stretch;
    StageResult result; // as it was reviewed, if it was cleared
} StageRecord;

typedef struct {
    Outcome outcome; // OUTCOME_NONE if a stage outlasted the limit
    int32_t ticks;
    int32_t last_stage;
    Point last_place;
    StageRecord stages[ACT_CAP]; // by their place in the playlist
} MatchRecord;

typedef struct {
    OfflineMatchOptions match;
    int32_t stage_limit_ticks;
    int32_t fight_limit_ticks; // for one set piece; 0 for none
    bool finds_stretches;      // from points along the hero's run
} RecordOptions;

bool match_record_play(MatchRecord *record, const Content *content, NavCache *nav_cache,
                       const RecordOptions *options, Error *error);

// One that must be beaten.
bool stage_has_boss(const Cast *cast, const Level *level);
