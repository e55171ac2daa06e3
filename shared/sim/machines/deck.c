// A floor that may travel, and carry other things.
#include "sim/machinery.h"

#include "data/units.h"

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

// How much of `whole_way` it has covered by its own drive.
static Point share_covered(const Tableau *tableau, const Thing *deck, Point whole_way, int32_t ticks_ago)
{
    int32_t whole = EASE_WHOLE;
    int32_t part;
    if (deck->drive == DRIVE_CLOCK) {
        part = eased_out_and_back(tableau->tick - ticks_ago + deck->phase_ticks, deck->period_ticks);
    } else {
        whole = deck_full_progress(deck);
        const DeckProgress *driven = &tableau->decks[deck->slot];
        part = clamp_i32(driven->progress - ticks_ago * driven->step, 0, whole);
    }
    return (Point){scale_i32(whole_way.x, part, whole), scale_i32(whole_way.y, part, whole)};
}

static Point offset_ago(const Rules *rules, const Tableau *tableau, int32_t index, int32_t ticks_ago)
{
    const Level *level = rules->level;
    if (rules->replay_motion && rules->replay_motion->offset)
        return rules->replay_motion->offset(level, tableau, index, ticks_ago);
    Point offset = {0, 0};
    for (; index != NO_THING; index = level->things[index].carrier) {
        const Thing *deck = &level->things[index];
        if (deck->drive != DRIVE_STILL)
            offset = point_plus(offset, share_covered(tableau, deck, deck->travel, ticks_ago));
    }
    return offset;
}

Point thing_offset(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return offset_ago(rules, tableau, thing, 0);
}

Point thing_motion(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    // Nearly every body asks this on every tick, and is on no deck.
    if (thing == NO_THING)
        return (Point){0, 0};
    return point_minus(offset_ago(rules, tableau, thing, 0), offset_ago(rules, tableau, thing, 1));
}

Box thing_box_ago(const Rules *rules, const Tableau *tableau, int32_t thing, int32_t ticks_ago)
{
    const Thing *own = &rules->level->things[thing];
    Box box = box_moved(own->box, offset_ago(rules, tableau, thing, ticks_ago));
    if (own->drive == DRIVE_STILL || !machine_of(own->kind)->growth)
        return box;
    Point growth = {machine_of(own->kind)->growth(rules->level, own), 0};
    return box_grown(box, share_covered(tableau, own, growth, ticks_ago).x, 0);
}

Box thing_box(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return thing_box_ago(rules, tableau, thing, 0);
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

static bool is_weighed_down(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const MachineCode *machine = machine_at(rules->level, index);
    const Body *body = &tableau->tansy.body;
    return machine->is_driven_out ? machine->is_driven_out(rules, tableau, index)
                                  : body->footing == FOOTING_DECK && body->deck == index;
}

static void drive_decks(const Rules *rules, Tableau *tableau)
{
    for (int32_t number = 0; number < rules->level->driven_deck_count; number++) {
        int32_t index = rules->level->driven_decks[number];
        const Thing *deck = &rules->level->things[index];
        int32_t turn;
        if (deck->drive == DRIVE_FERRY)
            turn = !ferry_stalled(tableau) && ferry_has_passenger(rules, tableau, index) ? DECK_STEP : 0;
        else
            turn = is_weighed_down(rules, tableau, index) ? DECK_STEP : -DECK_STEP / 2;
        DeckProgress before = tableau->decks[number];
        int32_t progress = clamp_i32(before.progress + turn, 0, deck_full_progress(deck));
        tableau->decks[number] = (DeckProgress){progress, progress - before.progress};
        if (deck->drive == DRIVE_FERRY)
            announce_ferry(tableau, deck, before, tableau->decks[number]);
    }
}

const char *deck_check_period(Thing *deck)
{
    if (deck->drive == DRIVE_STILL || deck->link != 0 || deck->period_ticks >= 2)
        return NULL;
    deck->period_ticks = TICKS_LIMIT;
    return TR_LATER("period: a moving deck needs one of at least 2 ticks");
}

const char *deck_reserve_slot(Level *level, int32_t index)
{
    Thing *deck = &level->things[index];
    if (!deck_is_driven(deck) || deck->link != NO_THING)
        return NULL;
    if (level->driven_deck_count == DRIVEN_DECK_CAP)
        return TR_LATER("the stage has too many weighted decks and ferries");
    deck->slot = level->driven_deck_count++;
    level->driven_decks[deck->slot] = index;
    return NULL;
}

static const char *follow_partner_and_check_speed(const Level *level, const Cast *cast, Thing *deck)
{
    (void)cast;
    if (deck->link != NO_THING) {
        const Thing *partner = &level->things[deck->link];
        if (deck->drive != DRIVE_WEIGHT || partner->drive != DRIVE_WEIGHT || partner->link != NO_THING) {
            deck->period_ticks = TICKS_LIMIT;
            return TR_LATER("partner: both must be weight decks, and only one may link");
        }
        deck->slot = partner->slot;
        deck->period_ticks = partner->period_ticks;
    }
    return deck_check_speed(deck);
}

const char *deck_check_speed(const Thing *deck)
{
    if (deck->drive == DRIVE_STILL)
        return NULL;
    // An eased deck that also comes back peaks at three times its mean outward speed.
    int32_t peak = deck->drive == DRIVE_CLOCK ? 3 : 1;
    Fixed way = max_i32(abs_i32(deck->travel.x), abs_i32(deck->travel.y));
    return way / deck->period_ticks * peak <= DECK_SPEED_LIMIT
               ? NULL
               : TR_LATER("period: too short for so long a travel");
}

const MachineCode DECK_MACHINE = {
    .object = {.name = "deck",
               .label = TR_LATER("Deck"),
               .help = TR_LATER("A floor that can travel."),
               .width = 160,
               .height = 20,
               .symmetric = true,
               STARTS_WITH({PROPERTY_DRIVE, .text = "clock"}, {PROPERTY_TRAVEL_X, .number = 240},
                           {PROPERTY_PERIOD, .number = 300}),
               HAS_PROPERTIES(PROPERTY_DRIVE, PROPERTY_TRAVEL_X, PROPERTY_TRAVEL_Y, PROPERTY_PERIOD,
                              PROPERTY_PHASE, PROPERTY_PARTNER)},
    .check = deck_check_period,
    .reserve = deck_reserve_slot,
    .prepare = follow_partner_and_check_speed,
    .floor = FLOOR_PLATFORM,
    .step = drive_decks,
};
