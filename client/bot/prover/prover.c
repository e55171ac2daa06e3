#include "bot/prover/prover.h"

#include "base/translation.h"
#include "bot/prover/search.h"
#include "local/offline_room.h"

#include <assert.h>
#include <stdlib.h>

enum { DOOR_RANGE = 3 * TILE, CANCEL_WORK = 500 * WORK_PER_MS };

struct Prover {
    const Content *content;
    Level level; // a shallow copy, so that a stage of the show is played by itself
    ProverOptions options;
    OfflineRoom *room; // gives the search its rules and first state, and then replays the attempt
    ProverState state;
    Search search;
    Intent *intents; // NULL until the search has ended
    int32_t intent_count;
    Point *trail;
    ProverAttempt attempt;
};

static OfflineRoom *open_room(const Prover *prover, const char *record_path, Error *error)
{
    const OfflineRoomOptions options = {
        .setup.stage = &prover->level, .seed = prover->options.seed, .record_path = record_path};
    return offline_room_open(prover->content, &options, error);
}

Prover *prover_create(const Content *content, const Level *level, ProverOptions options, Error *error)
{
    Prover *prover = calloc(1, sizeof *prover);
    if (prover) {
        prover->content = content;
        prover->level = *level;
        prover->options = options;
        if (options.effort_ticks == 0)
            prover->options.effort_ticks = PROVER_EFFORT_TICKS;
        prover->room = open_room(prover, NULL, &(Error){0});
    }
    if (prover && prover->room) {
        Rules rules = offline_room_rules(prover->room);
        if (search_create(&prover->search, &rules, offline_room_stage(prover->room), options.seed))
            return prover;
    }
    prover_destroy(prover);
    error_set(error, TR("out of memory"));
    return NULL;
}

void prover_destroy(Prover *prover)
{
    if (!prover)
        return;
    search_destroy(&prover->search);
    offline_room_close(prover->room, &(Error){0});
    free(prover->intents);
    free(prover->trail);
    free(prover);
}

static int32_t find_key(const Level *level, const Tableau *tableau, const Thing *door)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_PICKUP && level->things[index].item == door->item &&
            !thing_spent(tableau, index))
            return index;
    return NO_THING;
}

// The key to a locked door beside Tansy, or else the end of the stage.
static int32_t find_objective(const Prover *prover, const Tableau *tableau)
{
    const Level *level = &prover->level;
    for (int32_t index = 0; index < level->thing_count; index++) {
        const Thing *door = &level->things[index];
        if (door->kind == THING_DOOR && door->item != ITEM_NONE && !thing_spent(tableau, index) &&
            !run_has_item(&tableau->run, door->item) &&
            box_contains(box_grown(door->sweep, DOOR_RANGE, DOOR_RANGE), tableau->tansy.body.at)) {
            int32_t key = find_key(level, tableau, door);
            return key != NO_THING ? key : index;
        }
    }
    return prover->search.heuristic.goals[GOAL_END].thing;
}

// Ends the search, and prepares to replay its furthest attempt.
static void begin_replay(Prover *prover)
{
    prover->intents = search_furthest_intents(&prover->search, &prover->intent_count);
    prover->trail = calloc((size_t)prover->intent_count + 1, sizeof *prover->trail);
    prover->attempt = (ProverAttempt){.intents = prover->intents, .trail = prover->trail};
    if (!prover->intents || !prover->trail)
        prover->state = PROVER_GAVE_UP;
}

// The search runs only the stage; replaying in a room checks that the whole game agrees. False if the meter
// ran out first.
static bool continue_replay(Prover *prover, WorkMeter *meter)
{
    const Tableau *tableau = offline_room_tableau(prover->room);
    int32_t *tick = &prover->attempt.tick_count;
    for (; *tick < prover->intent_count; ++*tick) {
        if (!work_remains(meter))
            return false;
        offline_room_step(prover->room, prover->intents[*tick], (Intent){0});
        prover->trail[*tick] = tableau->tansy.body.at;
        meter->spent += work_of_stage_tick(&prover->level, tableau);
    }
    assert((tableau->match.outcome == OUTCOME_WON) == prover->search.found);
    return true;
}

static void finish(Prover *prover, ProverState state_unless_won)
{
    const Tableau *tableau = offline_room_tableau(prover->room);
    bool won = tableau->match.outcome == OUTCOME_WON;
    prover->attempt.items = tableau->run.items;
    prover->attempt.objective = won ? NO_THING : find_objective(prover, tableau);
    prover->state = won ? PROVER_FOUND : state_unless_won;
}

static bool is_searching(const Prover *prover)
{
    return prover->state == PROVER_SEARCHING && !prover->intents;
}

ProverState prover_work(Prover *prover, int32_t effort_ticks)
{
    WorkMeter meter = {.limit = (Work)effort_ticks * WORK_PER_MS / PROVER_TICKS_PER_MS};
    if (is_searching(prover) && search_run(&prover->search, prover->options.effort_ticks, &meter))
        begin_replay(prover);
    if (prover->state == PROVER_SEARCHING && prover->intents && continue_replay(prover, &meter))
        finish(prover, PROVER_GAVE_UP);
    return prover->state;
}

void prover_cancel(Prover *prover)
{
    if (is_searching(prover))
        begin_replay(prover);
    if (prover->state != PROVER_SEARCHING)
        return;
    continue_replay(prover, &(WorkMeter){.limit = CANCEL_WORK});
    finish(prover, PROVER_CANCELLED);
}

static int32_t route_percent(const Prover *prover)
{
    if (prover->state == PROVER_FOUND)
        return 100;
    // The cost of walls is left out.
    int32_t whole = prover->search.start_distance % WALL_COST;
    int32_t left = prover->search.furthest.distance % WALL_COST;
    return whole == 0 ? 0 : clamp_i32(100 - scale_i32(100, left, whole), 0, 99);
}

ProverProgress prover_progress(const Prover *prover)
{
    const Search *search = &prover->search;
    int64_t percent = search->ticks * 100 / prover->options.effort_ticks;
    return (ProverProgress){prover->state, percent > 100 ? 100 : (int32_t)percent, route_percent(prover),
                            search->ticks, search->furthest.feet};
}

ProverAttempt prover_attempt(const Prover *prover)
{
    return prover->attempt;
}

bool prover_record(const Prover *prover, const char *path, Error *error)
{
    OfflineRoom *room = open_room(prover, path, error);
    if (!room)
        return false;
    for (int32_t tick = 0; tick < prover->attempt.tick_count; tick++)
        offline_room_step(room, prover->attempt.intents[tick], (Intent){0});
    return offline_room_close(room, error);
}

json_t *prover_report(const Prover *prover)
{
    return offline_room_report(prover->room);
}
