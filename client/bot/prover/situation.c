#include "bot/prover/situation.h"

#include "base/hash.h"
#include "bot/prover/compass.h"
#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum {
    FOOTED_GRAIN = 2 * TILE,
    AIR_GRAIN = 3 * TILE,
    BOSS_GRAIN = 8 * TILE,
    GEAR_GRAIN = 2 * TILE,
    GEAR_RANGE = 12 * TILE,
    PULL_GRAIN_TICKS = 30,
    MILESTONE = 32, // more than any puppet's card
    TICKS_PER_CARD = 90,
    TICKS_PER_JEER = 6,
};

static void mark_milestone(Plot *plot, int32_t thing)
{
    if (thing != NO_THING)
        plot->milestones[thing / 32] |= 1U << (thing % 32);
}

void plot_read(Plot *plot, const Rules *rules)
{
    *plot = (Plot){.rules = *rules};
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing_is_key(rules->level, index)) {
            mark_milestone(plot, index);
            mark_milestone(plot, thing->link);
        } else if (thing->kind == THING_DOOR && thing->item != ITEM_NONE) {
            mark_milestone(plot, index);
        }
    }
}

static bool is_metronome(const Plot *plot, const Actor *actor)
{
    return actor_part(&plot->rules, actor)->behaviour == BEHAVIOUR_METRONOME;
}

bool plot_needs_folded(const Plot *plot, const Actor *actor)
{
    return actor_standing(actor) &&
           (is_metronome(plot, actor) || ((plot->milestones[actor->thing / 32] >> (actor->thing % 32) & 1U) &&
                                          actor_owns_mark(&plot->rules, actor)));
}

static void mix(Situation *situation, int32_t number)
{
    situation->name = hash_number(situation->name, number);
}

static void weigh_milestones(Situation *situation, const Plot *plot, const Tableau *tableau)
{
    for (int32_t word = 0; word * 32 < plot->rules.level->thing_count; word++) {
        uint32_t passed = tableau->spent[word] & plot->milestones[word];
        if (passed != 0)
            mix(situation, (int32_t)(passed ^ (uint32_t)word << 26));
        for (; passed != 0; passed &= passed - 1)
            situation->achieved += MILESTONE;
    }
}

static void weigh_fights(Situation *situation, const Plot *plot, const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0 || !plot_needs_folded(plot, actor))
            continue;
        int32_t wounds = actor_part(&plot->rules, actor)->card - actor->card;
        situation->achieved += wounds;
        if (wounds > 0)
            mix(situation, wounds);
        if (is_metronome(plot, actor) && box_contains(view_box(tableau), actor->body.at)) {
            const Beat *beat = &tableau->beat;
            mix(situation, beat->movement + MOVEMENT_COUNT * ((beat->count - beat->movement_beat) / 4));
            mix(situation, actor->body.at.x / BOSS_GRAIN * actor->facing);
        }
    }
}

static void weigh_machinery(Situation *situation, const Level *level, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    for (int32_t gear = 0; gear < level->gear_count; gear++) {
        const Thing *deck = &level->things[level->gear_decks[gear]];
        Fixed gone = scale_i32(point_distance(deck->travel, (Point){0}), tableau->gears[gear].progress,
                               deck_full_progress(deck));
        // A weighted deck may be driving a partner anywhere.
        if (deck->drive == DRIVE_WEIGHT ||
            box_contains(box_grown(deck->sweep, GEAR_RANGE, GEAR_RANGE), body->at))
            mix(situation, gone / GEAR_GRAIN);
    }
    for (const Pull *pull = tableau->pulls; pull < tableau->pulls + PULL_CAP; pull++)
        if (pull->thing != NO_THING && level->things[pull->thing].kind != THING_SANDBAG)
            mix(situation, pull->thing + THING_CAP * ((tableau->tick - pull->since) / PULL_GRAIN_TICKS));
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

Situation situation_of(const Plot *plot, const Tableau *tableau)
{
    const Rules *rules = &plot->rules;
    const Tansy *tansy = &tableau->tansy;
    const Body *body = &tansy->body;
    bool airborne = body->footing == FOOTING_AIR;
    bool lifted = airborne && body->speed.y < 0 && !tansy->rising &&
                  (tansy->gliding || body->speed.y < -rules->tuning->parasol.bounce_speed * 3 / 4);
    Situation situation = {
        .name = HASH_START,
        .wear = tableau->tick - tansy->card * TICKS_PER_CARD + tableau->run.jeers * TICKS_PER_JEER,
        .adrift = airborne && !lifted,
        .bearing = airborne ? body->at : bearing_of(rules, tableau),
    };
    Fixed grain = situation.adrift ? AIR_GRAIN : FOOTED_GRAIN;
    mix(&situation, floor_div(body->at.x, grain));
    mix(&situation, floor_div(body->at.y, airborne ? grain : TILE));
    mix(&situation, airborne + 2 * lifted + 4 * body->deck);
    if (body->deck != NO_THING) {
        Point motion = thing_motion(rules, tableau, body->deck);
        mix(&situation, sign_i32(motion.x) + 3 * sign_i32(motion.y));
    }
    weigh_milestones(&situation, plot, tableau);
    weigh_fights(&situation, plot, tableau);
    weigh_machinery(&situation, rules->level, tableau);
    situation.name |= 1;
    return situation;
}
