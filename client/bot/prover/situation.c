#include "bot/prover/situation.h"

#include "base/hash.h"
#include "bot/prover/heuristic.h"
#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

// Two moments are alike if they fall in the same grain of each measure.
enum {
    FOOTED_GRAIN = 2 * TILE,
    AIR_GRAIN = 3 * TILE,
    BOSS_GRAIN = 8 * TILE,
    GEAR_GRAIN = 2 * TILE,
    FEWEST_STOPS = 4,
    RACE_WEIGHT = 64,
    GEAR_RANGE = 12 * TILE,
    PULL_GRAIN_TICKS = 40,
    CYCLE_GRAIN_TICKS = 120,
    MILESTONE = 32, // more than any puppet's card
    TICKS_PER_CARD = 90,
    TICKS_PER_JEER = 6,
};

static void mark_milestone(Milestones *milestones, int32_t thing)
{
    if (thing != NO_THING)
        milestones->things[thing / 32] |= 1U << (thing % 32);
}

void milestones_find(Milestones *milestones, const Rules *rules)
{
    *milestones = (Milestones){.rules = *rules};
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing_is_key(rules->level, index)) {
            mark_milestone(milestones, index);
            mark_milestone(milestones, thing->link);
        } else if (thing->kind == THING_DOOR && thing->item != ITEM_NONE) {
            mark_milestone(milestones, index);
        }
    }
}

static bool is_metronome(const Milestones *milestones, const Actor *actor)
{
    return actor_part(&milestones->rules, actor)->behaviour == BEHAVIOUR_METRONOME;
}

bool milestones_need_folded(const Milestones *milestones, const Actor *actor)
{
    return actor_standing(actor) && (is_metronome(milestones, actor) ||
                                     ((milestones->things[actor->thing / 32] >> (actor->thing % 32) & 1U) &&
                                      actor_owns_mark(&milestones->rules, actor)));
}

static void mix(Situation *situation, int32_t number)
{
    situation->hash = hash_number(situation->hash, number);
}

static void weigh_milestones(Situation *situation, const Milestones *milestones, const Tableau *tableau)
{
    for (int32_t word = 0; word * 32 < milestones->rules.level->thing_count; word++) {
        uint32_t passed = tableau->spent[word] & milestones->things[word];
        if (passed != 0)
            mix(situation, (int32_t)(passed ^ (uint32_t)word << 26));
        for (; passed != 0; passed &= passed - 1)
            situation->achieved += MILESTONE;
    }
}

static void weigh_fights(Situation *situation, const Milestones *milestones, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0 || !milestones_need_folded(milestones, actor))
            continue;
        int32_t wounds = actor_part(&milestones->rules, actor)->card - actor->card;
        situation->achieved += wounds;
        if (wounds > 0)
            mix(situation, wounds);
        if (is_metronome(milestones, actor) && box_contains(view_box(tableau), actor->body.at)) {
            const Beat *beat = &tableau->beat;
            mix(situation, beat->movement + MOVEMENT_COUNT * ((beat->count - beat->movement_beat) / 4));
            mix(situation, actor->body.at.x / BOSS_GRAIN * actor->facing);
        }
    }
}

// In a race with a machine, what counts is how much time she has left, however long she took to get there.
static void weigh_gears(Situation *situation, const Level *level, const Tableau *tableau)
{
    for (int32_t number = 0; number < level->gear_count; number++) {
        const Thing *deck = &level->things[level->gear_decks[number]];
        const Gear *gear = &tableau->gears[number];
        // A weighted deck may be driving a partner anywhere.
        if (deck->drive == DRIVE_FERRY &&
            !box_contains(box_grown(deck->sweep, GEAR_RANGE, GEAR_RANGE), tableau->tansy.body.at))
            continue;
        int32_t stops = max_i32(point_distance(deck->travel, (Point){0}) / GEAR_GRAIN, FEWEST_STOPS);
        mix(situation, scale_i32(stops, gear->progress, deck_full_progress(deck)));
        if (deck->drive == DRIVE_WEIGHT)
            situation->cost -= gear->progress * RACE_WEIGHT;
    }
}

static void weigh_pulls(Situation *situation, const Rules *rules, const Tableau *tableau)
{
    for (const Pull *pull = tableau->pulls; pull < tableau->pulls + PULL_CAP; pull++) {
        if (pull->thing == NO_THING || rules->level->things[pull->thing].kind == THING_SANDBAG ||
            machine_state(rules, tableau, pull->thing).phase == MACHINE_RESTING)
            continue;
        int32_t ticks = tableau->tick - pull->since;
        mix(situation, pull->thing + THING_CAP * (ticks / PULL_GRAIN_TICKS));
        situation->cost += ticks * RACE_WEIGHT;
    }
}

// Where a slow machine is near, waiting for it is a way of getting somewhere new.
static void weigh_cycles(Situation *situation, const Level *level, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    ThingList close = level_things_close(level, body->at);
    int32_t period = 0;
    for (int32_t at = 0; at < close.count; at++) {
        const Thing *thing = &level->things[close.things[at]];
        if (thing->kind == THING_DECK ? thing->drive == DRIVE_CLOCK : thing->kind != THING_WING_DOOR)
            period = max_i32(period, thing->period_ticks);
    }
    if (period > CYCLE_GRAIN_TICKS)
        mix(situation, tableau->tick % period / CYCLE_GRAIN_TICKS);
}

// Riding a ferry, it is the ferry's headway that counts, wherever on it she has to be.
static Point bearing_of(const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    int32_t ferry = thing_ferry(rules->level, body->deck);
    if (!ferry_under_way(rules, tableau, ferry))
        return body->at;
    Box deck = thing_box(rules, tableau, ferry);
    Fixed onward = rules->level->things[ferry].travel.x;
    return (Point){onward > 0 ? deck.right : onward < 0 ? deck.left : body->at.x, deck.top};
}

Situation situation_of(const Milestones *milestones, const Tableau *tableau)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    const Body *body = &tansy->body;
    bool airborne = body->footing == FOOTING_AIR;
    bool lifted = airborne && body->speed.y < 0 && !tansy->rising &&
                  (tansy->gliding || body->speed.y < -rules->tuning->parasol.bounce_speed * 3 / 4);
    Situation situation = {
        .hash = HASH_START,
        .cost = tableau->tick - tansy->card * TICKS_PER_CARD + tableau->run.jeers * TICKS_PER_JEER,
        .falling = airborne && !lifted,
        .bearing = airborne ? body->at : bearing_of(rules, tableau),
    };
    Fixed grain = situation.falling ? AIR_GRAIN : FOOTED_GRAIN;
    mix(&situation, floor_div(body->at.x, grain));
    mix(&situation, floor_div(body->at.y, airborne ? grain : TILE));
    mix(&situation, airborne + 2 * lifted + 4 * body->deck);
    if (body->deck != NO_THING) {
        Point motion = thing_motion(rules, tableau, body->deck);
        mix(&situation, sign_i32(motion.x) + 3 * sign_i32(motion.y));
    }
    if (!airborne)
        weigh_cycles(&situation, rules->level, tableau);
    weigh_milestones(&situation, milestones, tableau);
    weigh_fights(&situation, milestones, tableau);
    weigh_gears(&situation, rules->level, tableau);
    weigh_pulls(&situation, rules, tableau);
    situation.hash |= 1;
    return situation;
}
