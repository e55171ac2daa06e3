#include "bot/prover/state_summary.h"

#include "base/hash.h"
#include "bot/prover/heuristic.h"
#include "sim/behaviour.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

// Two states are similar if every measure falls in the same bucket.
enum {
    GROUND_BUCKET = 2 * TILE,
    AIR_BUCKET = 3 * TILE,
    BOSS_BUCKET = 8 * TILE,
    FIGHT_BUCKET = 4,
    DECK_BUCKET = 2 * TILE,
    MIN_DECK_BUCKETS = 4,
    RACE_WEIGHT = 64,
    FERRY_RANGE = 12 * TILE,
    TRIGGER_BUCKET_TICKS = 40,
    CYCLE_BUCKET_TICKS = 120,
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
    uint32_t key_items = level_key_items(rules->level);
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing_is_key(thing, key_items)) {
            mark_milestone(milestones, index);
            mark_milestone(milestones, thing->link);
        } else if ((thing->kind == THING_DOOR && thing->item != ITEM_NONE) || thing->wave != 0 ||
                   boss_next_mark(rules->level, index) != NO_THING || thing->kind == THING_SET_PIECE ||
                   machine_of(thing->kind)->floor == FLOOR_PAPER) {
            mark_milestone(milestones, index);
        }
    }
}

static bool ends_stage(const Milestones *milestones, const Actor *actor)
{
    return actor_behaviour(&milestones->rules, actor)->ends_stage;
}

bool milestones_require_defeat(const Milestones *milestones, const Actor *actor)
{
    return actor_active(actor) && (ends_stage(milestones, actor) ||
                                   ((milestones->things[actor->thing / 32] >> (actor->thing % 32) & 1U) &&
                                    actor_owns_spawn_point(&milestones->rules, actor)));
}

static void mix(StateSummary *summary, int32_t number)
{
    summary->hash = hash_number(summary->hash, number);
}

static void add_milestones(StateSummary *summary, const Milestones *milestones, const Tableau *tableau)
{
    for (int32_t word = 0; word * 32 < milestones->rules.level->thing_count; word++) {
        uint32_t passed = tableau->spent[word] & milestones->things[word];
        if (passed != 0)
            mix(summary, (int32_t)(passed ^ (uint32_t)word << 26));
        for (; passed != 0; passed &= passed - 1)
            summary->achieved += MILESTONE;
    }
}

static void add_fights(StateSummary *summary, const Milestones *milestones, const Tableau *tableau)
{
    // Waiting for the next wave is progress too.
    if (fight_is_on(tableau))
        mix(summary, tableau->fight.wave + 1);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0 || !milestones_require_defeat(milestones, actor))
            continue;
        int32_t damage = actor_type(&milestones->rules, actor)->card - actor->card;
        summary->achieved += damage;
        if (damage > 0)
            mix(summary, damage);
        if (ends_stage(milestones, actor) && box_contains(view_box(tableau), actor->body.at)) {
            const BehaviourCode *behaviour = actor_behaviour(&milestones->rules, actor);
            BossFight fight = behaviours_boss_fight(tableau);
            mix(summary, behaviour->fight ? (int32_t)fight.phase : actor->pose);
            mix(summary, fight.progress / FIGHT_BUCKET);
            mix(summary, actor->body.at.x / BOSS_BUCKET * actor->facing);
        }
    }
}

// In a race with a machine, the time left matters more than the time taken.
static void add_driven_decks(StateSummary *summary, const Level *level, const Tableau *tableau)
{
    for (int32_t number = 0; number < level->driven_deck_count; number++) {
        const Thing *deck = &level->things[level->driven_decks[number]];
        const DeckProgress *state = &tableau->decks[number];
        // A weighted deck may be driving a partner anywhere.
        if (deck->drive == DRIVE_FERRY &&
            !box_contains(box_grown(deck->sweep, FERRY_RANGE, FERRY_RANGE), tableau->tansy.body.at))
            continue;
        int32_t buckets = max_i32(point_distance(deck->travel, (Point){0}) / DECK_BUCKET, MIN_DECK_BUCKETS);
        mix(summary, scale_i32(buckets, state->progress, deck_full_progress(deck)));
        if (deck->drive == DRIVE_WEIGHT)
            summary->cost -= state->progress * RACE_WEIGHT;
    }
}

static void add_triggers(StateSummary *summary, const Rules *rules, const Tableau *tableau)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        if (!machine_at(rules->level, trigger->thing)->aids_travel ||
            machine_state(rules, tableau, trigger->thing).phase == MACHINE_RESTING)
            continue;
        int32_t ticks = tableau->tick - trigger->since;
        mix(summary, trigger->thing + THING_CAP * (ticks / TRIGGER_BUCKET_TICKS));
        summary->cost += ticks * RACE_WEIGHT;
    }
}

// Near a slow machine, waiting for it leads to a new state.
static void add_machine_cycles(StateSummary *summary, const Level *level, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    ThingList close = level_things_close(level, body->at);
    int32_t period = 0;
    for (int32_t at = 0; at < close.count; at++) {
        const Thing *thing = &level->things[close.things[at]];
        if (thing->drive == DRIVE_CLOCK || machine_of(thing->kind)->has_timer)
            period = max_i32(period, thing->period_ticks);
    }
    if (period > CYCLE_BUCKET_TICKS)
        mix(summary, tableau->tick % period / CYCLE_BUCKET_TICKS);
}

// On a moving ferry, progress is the ferry's, wherever on it Tansy stands.
static Point effective_position(const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    int32_t ferry = thing_ferry(rules->level, body->deck);
    if (!ferry_under_way(rules, tableau, ferry))
        return body->at;
    Box deck = thing_box(rules, tableau, ferry);
    Fixed travel_x = rules->level->things[ferry].travel.x;
    return (Point){travel_x > 0 ? deck.right : travel_x < 0 ? deck.left : body->at.x, deck.top};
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
        .falling = airborne && !lifted && !tansy_is_hooked(tansy),
        .position = airborne ? body->at : effective_position(rules, tableau),
    };
    // Every moment of a swing is as good as any other, since she can pump it up.
    bool hooked = tansy_is_hooked(tansy);
    if (hooked) {
        summary.position = hook_resting_feet(rules, thing_box(rules, tableau, tansy->hook.ring));
        mix(&summary, tansy->hook.ring);
    }
    Point at = hooked ? summary.position : body->at;
    Fixed bucket = summary.falling ? AIR_BUCKET : GROUND_BUCKET;
    mix(&summary, floor_div(at.x, bucket));
    mix(&summary, floor_div(at.y, airborne ? bucket : TILE));
    mix(&summary, airborne + 2 * lifted + 4 * body->deck);
    if (body->deck != NO_THING) {
        Point motion = thing_motion(rules, tableau, body->deck);
        mix(&summary, sign_i32(motion.x) + 3 * sign_i32(motion.y));
    }
    if (!airborne)
        add_machine_cycles(&summary, rules->level, tableau);
    add_milestones(&summary, milestones, tableau);
    add_fights(&summary, milestones, tableau);
    add_driven_decks(&summary, rules->level, tableau);
    add_triggers(&summary, rules, tableau);
    summary.hash |= 1;
    return summary;
}
