#include "bot/prover/state_summary.h"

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
    return actor_type(&milestones->rules, actor)->behaviour == BEHAVIOUR_METRONOME;
}

bool milestones_require_defeat(const Milestones *milestones, const Actor *actor)
{
    return actor_active(actor) && (is_metronome(milestones, actor) ||
                                   ((milestones->things[actor->thing / 32] >> (actor->thing % 32) & 1U) &&
                                    actor_owns_spawn_point(&milestones->rules, actor)));
}

static void mix(StateSummary *summary, int32_t number)
{
    summary->hash = hash_number(summary->hash, number);
}

static void weigh_milestones(StateSummary *summary, const Milestones *milestones, const Tableau *tableau)
{
    for (int32_t word = 0; word * 32 < milestones->rules.level->thing_count; word++) {
        uint32_t passed = tableau->spent[word] & milestones->things[word];
        if (passed != 0)
            mix(summary, (int32_t)(passed ^ (uint32_t)word << 26));
        for (; passed != 0; passed &= passed - 1)
            summary->achieved += MILESTONE;
    }
}

static void weigh_fights(StateSummary *summary, const Milestones *milestones, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0 || !milestones_require_defeat(milestones, actor))
            continue;
        int32_t wounds = actor_type(&milestones->rules, actor)->card - actor->card;
        summary->achieved += wounds;
        if (wounds > 0)
            mix(summary, wounds);
        if (is_metronome(milestones, actor) && box_contains(view_box(tableau), actor->body.at)) {
            const Beat *beat = &tableau->beat;
            mix(summary, beat->section + SECTION_COUNT * ((beat->count - beat->section_beat) / 4));
            mix(summary, actor->body.at.x / BOSS_GRAIN * actor->facing);
        }
    }
}

// In a race with a machine, what counts is how much time she has left, however long she took to get there.
static void weigh_gears(StateSummary *summary, const Level *level, const Tableau *tableau)
{
    for (int32_t number = 0; number < level->driven_deck_count; number++) {
        const Thing *deck = &level->things[level->driven_decks[number]];
        const DeckProgress *gear = &tableau->decks[number];
        // A weighted deck may be driving a partner anywhere.
        if (deck->drive == DRIVE_FERRY &&
            !box_contains(box_grown(deck->sweep, GEAR_RANGE, GEAR_RANGE), tableau->tansy.body.at))
            continue;
        int32_t stops = max_i32(point_distance(deck->travel, (Point){0}) / GEAR_GRAIN, FEWEST_STOPS);
        mix(summary, scale_i32(stops, gear->progress, deck_full_progress(deck)));
        if (deck->drive == DRIVE_WEIGHT)
            summary->cost -= gear->progress * RACE_WEIGHT;
    }
}

static void weigh_pulls(StateSummary *summary, const Rules *rules, const Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        if (trigger->thing == NO_THING || rules->level->things[trigger->thing].kind == THING_SANDBAG ||
            machine_state(rules, tableau, trigger->thing).phase == MACHINE_RESTING)
            continue;
        int32_t ticks = tableau->tick - trigger->since;
        mix(summary, trigger->thing + THING_CAP * (ticks / PULL_GRAIN_TICKS));
        summary->cost += ticks * RACE_WEIGHT;
    }
}

// Where a slow machine is near, waiting for it is a way of getting somewhere new.
static void weigh_cycles(StateSummary *summary, const Level *level, const Tableau *tableau)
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
        mix(summary, tableau->tick % period / CYCLE_GRAIN_TICKS);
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

StateSummary state_summarise(const Milestones *milestones, const Tableau *tableau)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    const Body *body = &tansy->body;
    bool airborne = body->footing == FOOTING_AIR;
    bool lifted = airborne && body->speed.y < 0 && !tansy->rising &&
                  (tansy->gliding || body->speed.y < -rules->tuning->parasol.bounce_speed * 3 / 4);
    StateSummary summary = {
        .hash = HASH_START,
        .cost = tableau->tick - tansy->card * TICKS_PER_CARD + tableau->run.jeers * TICKS_PER_JEER,
        .falling = airborne && !lifted,
        .bearing = airborne ? body->at : bearing_of(rules, tableau),
    };
    Fixed grain = summary.falling ? AIR_GRAIN : FOOTED_GRAIN;
    mix(&summary, floor_div(body->at.x, grain));
    mix(&summary, floor_div(body->at.y, airborne ? grain : TILE));
    mix(&summary, airborne + 2 * lifted + 4 * body->deck);
    if (body->deck != NO_THING) {
        Point motion = thing_motion(rules, tableau, body->deck);
        mix(&summary, sign_i32(motion.x) + 3 * sign_i32(motion.y));
    }
    if (!airborne)
        weigh_cycles(&summary, rules->level, tableau);
    weigh_milestones(&summary, milestones, tableau);
    weigh_fights(&summary, milestones, tableau);
    weigh_gears(&summary, rules->level, tableau);
    weigh_pulls(&summary, rules, tableau);
    summary.hash |= 1;
    return summary;
}
