#include "profile/stars.h"

// What an estimate allows, beyond running the stage's length and climbing its height.
enum { DETOUR_PERCENT = 130, FOE_SECONDS = 1, SET_PIECE_SECONDS = 15, BOSS_SECONDS = 60, SPARE_SECONDS = 5 };
enum { SECONDS_STEP = 5, APPLAUSE_STEP = 50, APPLAUSE_PERCENT = 70 };

static Par estimate_par(const Rules *rules)
{
    const Level *level = rules->level;
    int64_t way = (int64_t)level->width * TILE + 2 * max_i32(level->height * TILE - VIEW_HEIGHT, 0);
    int64_t ticks = way * DETOUR_PERCENT / 100 / max_i32(rules->tuning->tansy.run_speed, 1);
    int32_t seconds = (int32_t)(ticks / TICKS_PER_SECOND) + SPARE_SECONDS;
    int64_t applause = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->second_house_only || thing->spare)
            continue;
        if (thing->kind == THING_SET_PIECE) {
            seconds += SET_PIECE_SECONDS;
            applause += rules->tuning->set_piece.applause;
        } else if (thing->kind == THING_PUPPET && rules->cast->types[thing->actor_type].jeers == 0) {
            const ActorType *type = &rules->cast->types[thing->actor_type];
            seconds += type->boss ? BOSS_SECONDS : FOE_SECONDS;
            applause += type->applause;
        }
    }
    return (Par){.seconds = (seconds + SECONDS_STEP - 1) / SECONDS_STEP * SECONDS_STEP,
                 .applause = (int32_t)(applause * APPLAUSE_PERCENT / 100 / APPLAUSE_STEP * APPLAUSE_STEP)};
}

Par stage_par(const Rules *rules)
{
    Par par = rules->level->par;
    if (par.seconds > 0 && par.applause > 0)
        return par;
    Par estimate = estimate_par(rules);
    par.seconds = par.seconds > 0 ? par.seconds : estimate.seconds;
    par.applause = par.applause > 0 ? par.applause : estimate.applause;
    return par;
}

int32_t star_shortfall(Star star, Par par, const StageResult *result)
{
    // Time is judged as it is shown, in whole seconds.
    const int32_t over[STAR_COUNT] = {[STAR_TAKES] = result->takes_lost,
                                      [STAR_HITS] = result->hits_taken - par.hits,
                                      [STAR_TIME] = result->ticks / TICKS_PER_SECOND - par.seconds,
                                      [STAR_APPLAUSE] = par.applause - result->applause};
    return max_i32(over[star], 0);
}

int32_t stars_won(Par par, const StageResult *result)
{
    int32_t count = 0;
    for (Star star = 0; star < STAR_COUNT; star++)
        count += star_shortfall(star, par, result) == 0;
    return count;
}

Star star_nearest(Par par, const StageResult *result)
{
    // Shortfalls that are about as hard to make up.
    const int32_t alike[STAR_COUNT] = {1, 2, 6, max_i32(par.seconds / 2, 1), max_i32(par.applause / 2, 1)};
    Star nearest = STAR_COUNT;
    int64_t least = INT64_MAX;
    for (Star star = 0; star < STAR_COUNT; star++) {
        int64_t shortfall = star_shortfall(star, par, result);
        if (shortfall > 0 && shortfall * 1000 / alike[star] < least) {
            least = shortfall * 1000 / alike[star];
            nearest = star;
        }
    }
    return nearest;
}
