// Gives each set piece its cast: the puppets inside it that have a wave, and the machines that can be cast.
#include "content/stage_builder.h"

#include "sim/machinery.h"

// The view holds still, and a puppet above this would be hidden by the valance.
enum { HIGHEST_SLOT = 11 * TILE };

static void add_set_piece(StageBuilder *builder, int32_t index)
{
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    Fixed width = thing->box.right - thing->box.left;
    if (width < PX(SET_PIECE_LEAST_WIDTH) || width > PX(SET_PIECE_MOST_WIDTH) ||
        thing->box.bottom - thing->box.top < PX(SET_PIECE_LEAST_HEIGHT))
        builder_add_problem_at(
            builder, thing, TR("width: a set piece must be 480 to 1120 pixels wide, and at least 240 high"));
    if (thing->carrier != NO_THING)
        builder_add_problem_at(builder, thing, TR("rides: a set piece cannot ride a deck"));
    for (int32_t other = 0; other < level->set_piece_count; other++)
        if (box_overlaps(thing->box, level->things[level->set_pieces[other].thing].box))
            builder_add_problem_at(builder, thing, TR("overlaps another set piece"));
    if (level->set_piece_count == SET_PIECE_CAP) {
        builder_add_problem_at(builder, thing, TR("a stage has at most 16 set pieces"));
        return;
    }
    thing->slot = level->set_piece_count++;
    level->set_pieces[thing->slot].thing = index;
}

static SetPiece *set_piece_round(Level *level, const Thing *thing)
{
    // A trapdoor lies just under the floor.
    for (SetPiece *piece = level->set_pieces; piece < level->set_pieces + level->set_piece_count; piece++)
        if (box_contains(box_grown(level->things[piece->thing].box, 0, thing->wave ? 0 : TILE),
                         box_centre(thing->box)))
            return piece;
    return NULL;
}

static bool comes_before(const Thing *first, const Thing *second)
{
    int32_t waves[] = {first->wave ? first->wave : WAVE_CAP + 1, second->wave ? second->wave : WAVE_CAP + 1};
    return waves[0] != waves[1] ? waves[0] < waves[1] : box_centre(first->box).x < box_centre(second->box).x;
}

// Any puppet may be cast in any slot.
static bool has_room_for_every_puppet(const StageBuilder *builder, const Thing *thing)
{
    for (const ActorType *type = builder->cast->types; type < builder->cast->types + builder->cast->count;
         type++)
        if (type->cost > 0 &&
            level_blocks(builder->level, box_standing(box_feet(thing->box), type->width, type->height)))
            return false;
    return true;
}

// Returns what is wrong, or NULL.
static const char *join_cast(const StageBuilder *builder, int32_t index)
{
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    SetPiece *piece = set_piece_round(level, thing);
    if (thing->kind == THING_PUPPET && thing->wave == 0)
        return thing->spare ? TR("spare: a spare puppet needs a wave") : NULL;
    if (!piece)
        return thing->wave    ? TR("wave: the puppet is not inside a set piece")
               : thing->spare ? TR("spare: the machine is not inside a set piece")
                              : NULL;
    // Other machines in a set piece are simply there.
    bool is_cued_only = !thing->always && thing->period_ticks == 0;
    if (thing->wave == 0 && !thing->spare && !(level->things[piece->thing].ends_stage && is_cued_only))
        return NULL;
    // It would start to work, with no warning, at the moment that it was cast.
    if (thing->wave == 0 && !is_cued_only && machine_of(thing->kind)->has_timer)
        return TR("spare: a spare machine cannot work by itself");
    if (thing->wave && level->things[piece->thing].box.bottom - box_centre(thing->box).y > HIGHEST_SLOT)
        return TR("wave: the puppet is over 440 pixels above the set piece's floor, out of view");
    if (piece->slot_count == CAST_SLOT_CAP)
        return TR("a set piece has at most 16 puppets and machines");
    if (thing->wave && !has_room_for_every_puppet(builder, thing))
        return TR("wave: any puppet may be cast here, so move it to where the largest has room");
    if (thing->carried_item != NO_THING)
        return TR("wave: a puppet in a set piece cannot carry anything");
    int32_t slot = piece->slot_count++;
    for (; slot > 0 && comes_before(thing, &level->things[piece->slots[slot - 1]]); slot--)
        piece->slots[slot] = piece->slots[slot - 1];
    piece->slots[slot] = index;
    thing->set_piece = piece->thing;
    return NULL;
}

static void number_slots(StageBuilder *builder, const SetPiece *piece)
{
    Thing *things = builder->level->things;
    bool has_puppet = false;
    for (int32_t slot = 0; slot < piece->slot_count; slot++) {
        Thing *thing = &things[piece->slots[slot]];
        thing->slot = slot;
        has_puppet |= thing->wave != 0 && !thing->spare &&
                      (!thing->second_house_only || things[piece->thing].second_house_only);
    }
    if (!has_puppet)
        builder_add_problem_at(builder, &things[piece->thing],
                               TR("a set piece needs a puppet inside it with a wave of 1 or more"));
}

void build_set_pieces(StageBuilder *builder)
{
    Level *level = builder->level;
    for (int32_t index = 1; index < level->thing_count; index++)
        if (level->things[index].kind == THING_SET_PIECE)
            add_set_piece(builder, index);
    for (int32_t index = 1; index < level->thing_count && builder_should_continue(builder); index++) {
        bool castable =
            level->things[index].kind == THING_PUPPET || machine_can_be_cast(machine_at(level, index));
        const char *error = castable ? join_cast(builder, index) : NULL;
        if (error)
            builder_add_problem_at(builder, &level->things[index], error);
    }
    for (int32_t number = 0; number < level->set_piece_count; number++)
        number_slots(builder, &level->set_pieces[number]);
}
