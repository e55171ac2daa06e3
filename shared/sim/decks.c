#include "sim/decks.h"

#include "sim/actor.h"

// A ferry that she has left goes no further than she can jump back from.
enum { FERRY_LEASH = PX(120) };
enum { EASE_WHOLE = 1 << 16 };

// From 0 to EASE_WHOLE and back in each period, by smoothstep.
static int32_t eased_out_and_back(int32_t time, int32_t period)
{
    int32_t into = (time % period + period) % period;
    int64_t part = scale_i32(EASE_WHOLE, 2 * min_i32(into, period - into), period);
    return (int32_t)(part * part * (3 * EASE_WHOLE - 2 * part) / EASE_WHOLE / EASE_WHOLE);
}

static Point offset_ago(const Level *level, const Tableau *tableau, int32_t index, int32_t ticks_ago)
{
    Point offset = {0, 0};
    for (; index != NO_THING; index = level->things[index].carrier) {
        const Thing *deck = &level->things[index];
        if (deck->drive == DRIVE_STILL)
            continue;
        int32_t whole = EASE_WHOLE;
        int32_t part;
        if (deck->drive == DRIVE_CLOCK) {
            part = eased_out_and_back(tableau->tick - ticks_ago + deck->phase_ticks, deck->period_ticks);
        } else {
            whole = deck_full_progress(deck);
            const DeckProgress *gear = &tableau->decks[deck->slot];
            part = clamp_i32(gear->progress - ticks_ago * gear->step, 0, whole);
        }
        offset.x += scale_i32(deck->travel.x, part, whole);
        offset.y += scale_i32(deck->travel.y, part, whole);
    }
    return offset;
}

Point thing_offset(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return offset_ago(rules->level, tableau, thing, 0);
}

Point thing_motion(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return point_minus(offset_ago(rules->level, tableau, thing, 0),
                       offset_ago(rules->level, tableau, thing, 1));
}

Box thing_box(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return box_moved(rules->level->things[thing].box, thing_offset(rules, tableau, thing));
}

int32_t thing_ferry(const Level *level, int32_t thing)
{
    while (thing != NO_THING && level->things[thing].drive != DRIVE_FERRY)
        thing = level->things[thing].carrier;
    return thing;
}

bool ferry_stalled(const Tableau *tableau)
{
    return tableau->stall_since != 0 && tableau->tick >= tableau->stall_since &&
           (tableau->stall_until == 0 || tableau->tick < tableau->stall_until);
}

bool ferry_under_way(const Rules *rules, const Tableau *tableau, int32_t ferry)
{
    const Thing *deck = &rules->level->things[ferry];
    int32_t progress = tableau->decks[deck->slot].progress;
    return ferry != NO_THING && progress > 0 && progress < deck_full_progress(deck);
}

static bool ferry_has_passenger(const Rules *rules, const Tableau *tableau, int32_t ferry)
{
    const Body *body = &tableau->tansy.body;
    if (tableau->tansy.state != TANSY_ON_STAGE || tableau->room != rules->level->things[ferry].room)
        return false;
    Box deck = thing_box(rules, tableau, ferry);
    if (ferry_under_way(rules, tableau, ferry))
        return body->at.x > deck.left - FERRY_LEASH && body->at.x < deck.right + FERRY_LEASH;
    return body->footing == FOOTING_DECK && thing_ferry(rules->level, body->deck) == ferry;
}

static void announce_ferry(Tableau *tableau, const Thing *ferry, DeckProgress before, DeckProgress after)
{
    Point at = tableau->tansy.body.at;
    if (before.step == 0 && after.step != 0)
        tableau_emit(tableau, EVENT_FERRY_STARTED, at, 0, 0);
    if (after.step != 0 && after.progress == deck_full_progress(ferry))
        tableau_emit(tableau, EVENT_FERRY_DOCKED, at, 0, 0);
    if (before.step != 0 && ferry_stalled(tableau))
        tableau_emit(tableau, EVENT_FERRY_STALLED, at, 0, 0);
}

void decks_step(const Rules *rules, Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    for (int32_t number = 0; number < rules->level->driven_deck_count; number++) {
        int32_t index = rules->level->driven_decks[number];
        const Thing *deck = &rules->level->things[index];
        int32_t turn;
        if (deck->drive == DRIVE_FERRY)
            turn = !ferry_stalled(tableau) && ferry_has_passenger(rules, tableau, index) ? DECK_STEP : 0;
        else
            turn = body->footing == FOOTING_DECK && body->deck == index ? DECK_STEP : -DECK_STEP / 2;
        DeckProgress before = tableau->decks[number];
        int32_t progress = clamp_i32(before.progress + turn, 0, deck_full_progress(deck));
        tableau->decks[number] = (DeckProgress){progress, progress - before.progress};
        if (deck->drive == DRIVE_FERRY)
            announce_ferry(tableau, deck, before, tableau->decks[number]);
    }
}

static bool at_a_crank(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (!actor_active(actor) || actor->body.footing != FOOTING_DECK || !type->playable ||
        !actor_pose_touches(type, actor->pose))
        return false;
    ThingList close = level_things_close(rules->level, actor->body.at);
    for (int32_t at = 0; at < close.count; at++)
        if (rules->level->things[close.things[at]].kind == THING_CRANK &&
            box_overlaps(thing_box(rules, tableau, close.things[at]), actor_box(rules, actor)))
            return true;
    return false;
}

void decks_watch_cranks(const Rules *rules, Tableau *tableau)
{
    bool held = false;
    for (int32_t slot = 0; slot < ACTOR_CAP && !held && rules->level->driven_deck_count > 0; slot++)
        held = at_a_crank(rules, tableau, &tableau->actors[slot]);
    int32_t soon = tableau->tick + rules->tuning->machinery.stall_delay_ticks;
    bool open_ended = tableau->stall_since != 0 && tableau->stall_until == 0;
    if (open_ended && !held) {
        tableau->stall_until = soon;
    } else if (!open_ended && held && tableau->tick >= tableau->stall_until) {
        tableau->stall_since = soon;
        tableau->stall_until = 0;
    }
}
