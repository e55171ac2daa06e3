#include "sim/landing.h"

#include "sim/actor.h"
#include "sim/machinery.h"

// Both are generous: how far she may glide for each pixel that she sinks, and how far she may reach.
enum { GLIDE_RATIO = 6, REACH = 3 * TILE };

static bool within_glide(Point feet, Box box, Box room)
{
    int64_t drop = min_i32(box.bottom, room.bottom) - feet.y;
    Fixed across = max_i32(box.left - feet.x, feet.x - box.right);
    return drop >= 0 && box.top <= room.bottom && across <= drop * GLIDE_RATIO + REACH;
}

static bool may_hold_her(const Thing *thing)
{
    const MachineCode *machine = machine_of(thing->kind);
    return machine->floor != FLOOR_NONE || machine->is_wind || machine->is_spring || machine->move_tansy ||
           thing->kind == THING_RING;
}

bool tansy_cannot_land(const Rules *rules, const Tableau *tableau)
{
    const Level *level = rules->level;
    const Tansy *tansy = &tableau->tansy;
    Point feet = tansy->body.at;
    Box room = level->rooms[tableau->room].box;
    if (tansy->state != TANSY_ON_STAGE || tansy->body.footing != FOOTING_AIR || tansy->body.speed.y <= 0 ||
        tansy->hook.ring != NO_THING || tableau->tick <= tansy->coyote_until)
        return false;
    for (const Ledge *ledge = level->ledges; ledge < level->ledges + level->ledge_count; ledge++)
        if (within_glide(feet, (Box){ledge->left, ledge->y, ledge->right, ledge->y}, room))
            return false;
    for (int32_t index = 1; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        Box box = box_grown(thing_box(rules, tableau, index), abs_i32(thing->travel.x),
                            abs_i32(thing->travel.y) + REACH);
        if (may_hold_her(thing) && within_glide(feet, box, room))
            return false;
    }
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor) && within_glide(feet, actor_box(rules, actor), room))
            return false;
    return true;
}
