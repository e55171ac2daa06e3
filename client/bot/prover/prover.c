#include "bot/prover/prover.h"

#include "base/translation.h"
#include "bot/prover/search.h"
#include "local/offline_room.h"

#include <assert.h>
#include <stdlib.h>

enum { AT_THE_DOOR = 3 * TILE };

struct Prover {
    const Content *content;
    Level level; // a shallow copy, so that an act of the show is played as a stage by itself
    ProverOptions options;
    OfflineRoom *opening; // the search's rules are this room's
    ProverState state;
    Search search;
    Intent *intents;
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
        prover->opening = open_room(prover, NULL, &(Error){0});
    }
    if (prover && prover->opening) {
        Rules rules = offline_room_rules(prover->opening);
        if (search_create(&prover->search, &rules, offline_room_stage(prover->opening), options.seed))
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
    offline_room_close(prover->opening, &(Error){0});
    free(prover->intents);
    free(prover->trail);
    free(prover);
}

static int32_t key_to(const Level *level, const Tableau *tableau, const Thing *door)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].kind == THING_PICKUP && level->things[index].item == door->item &&
            !thing_spent(tableau, index))
            return index;
    return NO_THING;
}

// The key of a locked door that she has come to, or else the end.
static int32_t what_she_wants(const Prover *prover, const Tableau *tableau)
{
    const Level *level = &prover->level;
    for (int32_t index = 0; index < level->thing_count; index++) {
        const Thing *door = &level->things[index];
        if (door->kind == THING_DOOR && door->item != ITEM_NONE && !thing_spent(tableau, index) &&
            !run_has_item(&tableau->run, door->item) &&
            box_contains(box_grown(door->sweep, AT_THE_DOOR, AT_THE_DOOR), tableau->tansy.body.at)) {
            int32_t key = key_to(level, tableau, door);
            return key != NO_THING ? key : index;
        }
    }
    return prover->search.heuristic.goals[GOAL_END].thing;
}

// The attempt is played again from the start in a real room, which has the last word on whether it wins.
static void conclude(Prover *prover, ProverState state)
{
    const Search *search = &prover->search;
    int32_t ticks = input_tree_ticks(&search->inputs, search->furthest.last_run);
    prover->intents = calloc((size_t)ticks + 1, sizeof *prover->intents);
    prover->trail = calloc((size_t)ticks + 1, sizeof *prover->trail);
    if (!prover->intents || !prover->trail) {
        prover->state = PROVER_GAVE_UP;
        return;
    }
    input_tree_to_intents(&search->inputs, search->furthest.last_run, prover->intents);
    const Tableau *tableau = offline_room_tableau(prover->opening);
    for (int32_t tick = 0; tick < ticks; tick++) {
        offline_room_step(prover->opening, prover->intents[tick], (Intent){0});
        prover->trail[tick] = tableau->tansy.body.at;
    }
    assert((tableau->match.outcome == OUTCOME_WON) == (state == PROVER_FOUND));
    prover->attempt = (ProverAttempt){ticks, prover->intents, prover->trail, tableau->run.items,
                                      state == PROVER_FOUND ? NO_THING : what_she_wants(prover, tableau)};
    prover->state = state;
}

ProverState prover_work(Prover *prover, int32_t effort_ticks)
{
    Search *search = &prover->search;
    int64_t until = search->ticks + effort_ticks;
    while (prover->state == PROVER_SEARCHING && search->ticks < until) {
        search_step(search);
        if (search->found)
            conclude(prover, PROVER_FOUND);
        else if (search->out_of_memory || search->ticks >= prover->options.effort_ticks)
            conclude(prover, PROVER_GAVE_UP);
    }
    return prover->state;
}

void prover_cancel(Prover *prover)
{
    if (prover->state == PROVER_SEARCHING)
        conclude(prover, PROVER_CANCELLED);
}

static int32_t way_percent(const Prover *prover)
{
    if (prover->state == PROVER_FOUND)
        return 100;
    // Walls in the way are left out of the reckoning.
    int32_t whole = prover->search.first_distance % WALL_COST;
    int32_t left = prover->search.furthest.distance % WALL_COST;
    return whole == 0 ? 0 : clamp_i32(100 - scale_i32(100, left, whole), 0, 99);
}

ProverProgress prover_progress(const Prover *prover)
{
    const Search *search = &prover->search;
    int64_t percent = search->ticks * 100 / prover->options.effort_ticks;
    return (ProverProgress){prover->state, percent > 100 ? 100 : (int32_t)percent, way_percent(prover),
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
    return offline_room_report(prover->opening);
}
