// Stops the ferry that it rides while a foe stands at it.
#include "sim/machinery.h"

#include "sim/actor.h"
#include "sim/broad_phase.h"

static const char *check_rides_ferry(const Level *level, const Cast *cast, Thing *crank)
{
    (void)cast;
    bool on_ferry = crank->carrier != NO_THING && level->things[crank->carrier].drive == DRIVE_FERRY;
    return on_ferry ? NULL : TR_LATER("rides: a crank must ride a ferry");
}

static bool holds_a_crank(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (!actor_active(actor) || actor->body.footing != FOOTING_DECK || !type->playable ||
        !actor_pose_touches(type, actor->pose))
        return false;
    ThingList close = broad_phase_close(rules, actor->body.at);
    for (int32_t at = 0; at < close.count; at++)
        if (machine_at(rules->level, close.things[at])->stalls_carrier &&
            box_overlaps(thing_box(rules, tableau, close.things[at]), actor_box(rules, actor)))
            return true;
    return false;
}

// A stall starts and ends after a delay, so that clients hear of it in time to predict it.
static void schedule_stall(const Rules *rules, Tableau *tableau)
{
    bool held = false;
    for (int32_t slot = 0; slot < ACTOR_CAP && !held && rules->level->driven_deck_count > 0; slot++)
        held = holds_a_crank(rules, tableau, &tableau->actors[slot]);
    int32_t soon = tableau->tick + rules->tuning->machinery.stall_delay_ticks;
    bool open_ended = tableau->stall_since != 0 && tableau->stall_until == 0;
    if (open_ended && !held) {
        tableau->stall_until = soon;
    } else if (!open_ended && held && tableau->tick >= tableau->stall_until) {
        tableau->stall_since = soon;
        tableau->stall_until = 0;
    }
}

const MachineCode CRANK_MACHINE = {
    .object = {.name = "crank",
               .label = TR_LATER("Crank"),
               .help = TR_LATER("Stalls the ferry that it rides while a foe stands at it."),
               .width = 60,
               .height = 80,
               .icon = {{.file = "props/crank-stand"}, {"props/crank-wheel", .y = -64}}},
    .prepare = check_rides_ferry,
    .stalls_carrier = true,
    .aids_travel = true,
    .server_step = schedule_stall,
};
