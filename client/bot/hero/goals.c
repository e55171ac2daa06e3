#include "bot/hero/goals.h"

#include "bot/hero/finale.h"
#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/machinery.h"
#include "sim/props.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum {
    ERRAND_REACH = 700, // in the cost of ways
    SHORT_DETOUR = 110, // for what she merely fancies
    ERRAND_TICKS = 15 * TICKS_PER_SECOND,
    CRANK_GUARD = PX(200),
    JUMP_REACH = PX(240),
};

typedef struct {
    Goals *goals;
    const NavGraph *graph;
    const Rules *rules;
    const Tableau *tableau;
    const Forecast *forecast;
    int32_t here;
} Review;

bool goals_create(Goals *goals, const NavGraph *graph)
{
    *goals = (Goals){.items = -1, .node = NO_NODE};
    return flow_field_create(&goals->main_field, graph) && flow_field_create(&goals->detour_field, graph);
}

void goals_destroy(Goals *goals)
{
    flow_field_destroy(&goals->main_field);
    flow_field_destroy(&goals->detour_field);
}

FlowField *goals_flow_field(Goals *goals)
{
    return goals->node == NO_NODE ? &goals->main_field : &goals->detour_field;
}

static int32_t spot_under(const Review *review, Point point)
{
    return nav_node_below(review->graph, review->rules, review->tableau, point);
}

static int32_t spot_of_thing(const Review *review, int32_t thing)
{
    return spot_under(review, box_feet(thing_box(review->rules, review->tableau, thing)));
}

static bool lacks(const Review *review, int32_t thing)
{
    const Thing *pickup = &review->rules->level->things[thing];
    return pickup->kind == THING_PICKUP && pickup->pickup == PICKUP_ITEM &&
           !run_has_item(&review->tableau->run, pickup->item) && !thing_spent(review->tableau, thing) &&
           thing_enabled(review->rules, review->tableau, thing);
}

// Whether she can get there from here.
static bool find_onward(const Review *review, bool to_items)
{
    const Level *level = review->rules->level;
    FlowField *field = &review->goals->main_field;
    flow_field_clear(field, review->graph);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        int32_t bearer = level->things[thing].link;
        bool borne = bearer != NO_THING && !thing_spent(review->tableau, bearer);
        if (to_items && lacks(review, thing))
            flow_field_add_goal(field, spot_of_thing(review, borne ? bearer : thing), 0);
        else if (!to_items && level->things[thing].kind == THING_EXIT)
            flow_field_add_goal(field, spot_of_thing(review, thing), 0);
    }
    flow_field_compute(field, review->graph, review->rules, review->tableau, UNREACHABLE);
    return field->distances[review->here] < UNREACHABLE;
}

// Takes up the errand if it is within reach. On a deck, the same place at any stop will do.
static bool set_out(const Review *review, int32_t node, int32_t thing, int32_t reach)
{
    Goals *goals = review->goals;
    if (node == NO_NODE)
        return false;
    const NavPlatform *platform = &review->graph->platforms[review->graph->nodes[node].platform];
    node = platform->first_node + review->graph->nodes[node].slot;
    if (node != goals->node || goals->detour_field.ferry_stalled != ferry_stalled(review->tableau)) {
        goals->detour_field.ferry_stalled = ferry_stalled(review->tableau);
        flow_field_clear(&goals->detour_field, review->graph);
        for (int32_t phase = 0; phase < platform->phase_count; phase++)
            flow_field_add_goal(&goals->detour_field, node + phase * platform->slot_count, 0);
        flow_field_compute(&goals->detour_field, review->graph, review->rules, review->tableau, ERRAND_REACH);
    } else {
        reach = ERRAND_REACH;
    }
    bool within = goals->detour_field.distances[review->here] <= reach;
    goals->node = within ? node : NO_NODE;
    if (thing != goals->thing)
        goals->since = review->tableau->tick;
    goals->thing = thing;
    goals->overhead = false;
    return within;
}

static bool is_foe(const ForecastActor *figure)
{
    return figure->part->playable && actor_active(&figure->actor);
}

static bool tend_crank(const Review *review, int32_t crank)
{
    const Thing *ferry = &review->rules->level->things[review->rules->level->things[crank].carrier];
    if (review->tableau->decks[ferry->slot].progress >= deck_full_progress(ferry))
        return false;
    Point post = box_feet(thing_box(review->rules, review->tableau, crank));
    Point goal = post;
    Fixed nearest = CRANK_GUARD;
    for (int32_t index = 0; index < review->forecast->count; index++) {
        const ForecastActor *figure = &review->forecast->actors[index];
        Point at = figure->actor.body.at;
        if (is_foe(figure) && abs_i32(at.y - post.y) < TILE && abs_i32(at.x - post.x) < nearest) {
            nearest = abs_i32(at.x - post.x);
            goal.x = at.x;
        }
    }
    return set_out(review, spot_under(review, goal), NO_THING, ERRAND_REACH);
}

static bool chase_key(const Review *review)
{
    for (int32_t index = 0; index < review->forecast->count; index++) {
        const ForecastActor *figure = &review->forecast->actors[index];
        const Thing *mark = &review->rules->level->things[figure->actor.thing];
        bool loose = figure->actor.type == review->rules->cast->key;
        if ((loose || (is_foe(figure) && mark->carried_item != NO_THING)) &&
            set_out(review, spot_under(review, figure->actor.body.at), NO_THING, ERRAND_REACH))
            return true;
    }
    return false;
}

static bool wanted(const Review *review, int32_t index)
{
    const Thing *thing = &review->rules->level->things[index];
    const Tableau *tableau = review->tableau;
    int32_t creases = tansy_full_card(review->rules, &tableau->run) - tableau->tansy.card;
    if (thing->kind == THING_PROMPTER)
        return creases >= (review->goals->thing == index ? 1 : review->rules->tuning->tansy.paste_card);
    if (thing->kind == THING_CHALK_MARK)
        return !thing_spent(tableau, index);
    if (thing->kind != THING_PICKUP || !props_pickup_waiting(review->rules, tableau, index))
        return false;
    return (thing->pickup == PICKUP_PASTE && creases >= review->rules->tuning->tansy.paste_card) ||
           (thing->pickup == PICKUP_ITEM && review->goals->needs_items);
}

static bool fetch(const Review *review, int32_t thing)
{
    Goals *goals = review->goals;
    Box box = thing_box(review->rules, review->tableau, thing);
    if (goals->abandoned[thing / 32] >> (thing % 32) & 1 || !box_overlaps(box, view_box(review->tableau)) ||
        !view_lit(review->rules, review->tableau, box_centre(box)))
        return false;
    int32_t node = spot_of_thing(review, thing);
    if (node == NO_NODE)
        return false;
    const NavNode *under = &review->graph->nodes[node];
    Fixed height =
        nav_slot_position(review->graph, review->rules, review->tableau, under->platform, under->slot).y -
        box.bottom;
    // Never to somewhere that it is a long way back from.
    int32_t setback = goals->main_field.distances[node] - goals->main_field.distances[review->here];
    if (height > JUMP_REACH || setback > 2 * SHORT_DETOUR || !set_out(review, node, thing, SHORT_DETOUR))
        return false;
    if (review->tableau->tick - goals->since > ERRAND_TICKS)
        goals->abandoned[thing / 32] |= 1U << (thing % 32);
    goals->overhead = height >= review->rules->tuning->tansy.height;
    return true;
}

static bool find_errand(const Review *review)
{
    const Level *level = review->rules->level;
    int32_t finale = finale_spot(review->graph, review->rules, review->tableau, review->forecast);
    if (set_out(review, finale, NO_THING, ERRAND_REACH) || (review->goals->needs_items && chase_key(review)))
        return true;
    int32_t current = review->goals->thing;
    if (review->goals->node != NO_NODE && current != NO_THING && wanted(review, current) &&
        fetch(review, current))
        return true;
    ThingList near = level_things_close(level, review->tableau->tansy.body.at);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t thing = near.things[i];
        if (!thing_enabled(review->rules, review->tableau, thing))
            continue;
        if (level->things[thing].kind == THING_CRANK && tend_crank(review, thing))
            return true;
        if (wanted(review, thing) && fetch(review, thing))
            return true;
    }
    return false;
}

void goals_update(Goals *goals, const NavGraph *graph, const Rules *rules, const Tableau *tableau,
                  const Forecast *forecast, int32_t node)
{
    const Review review = {goals, graph, rules, tableau, forecast, node};
    if (goals->items != tableau->run.items || goals->cut != tableau->cut ||
        (goals->needs_items && goals->main_field.distances[node] == 0)) {
        goals->items = tableau->run.items;
        goals->cut = tableau->cut;
        goals->needs_items = !find_onward(&review, false) && find_onward(&review, true);
    }
    if (!find_errand(&review)) {
        goals->node = NO_NODE;
        // Under the exit, and still on stage, she can only be too low for it.
        goals->overhead = !goals->needs_items;
    }
}
