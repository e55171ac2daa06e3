// Paper on a frame. It is as solid as tiles until the parasol or a button tears it, and is never mended.
#include "sim/machinery.h"

#include "sim/broad_phase.h"

enum { TARGET }; // its place in `settings`

static Fixed nearest_tile_edge(Fixed position)
{
    return tile_of(position + TILE / 2) * TILE;
}

// Bodies stop at the edges of tiles.
static const char *fit_to_tiles(Thing *paper)
{
    Box *box = &paper->box;
    box->left = nearest_tile_edge(box->left);
    box->top = nearest_tile_edge(box->top);
    box->right = max_i32(nearest_tile_edge(box->right), box->left + TILE);
    box->bottom = max_i32(nearest_tile_edge(box->bottom), box->top + TILE);
    return NULL;
}

static const char *count(Level *level, int32_t index)
{
    level->paper_count++;
    return level->things[index].carrier == NO_THING ? NULL : TR_LATER("rides: paper cannot ride a deck");
}

int32_t paper_in(const Rules *rules, const Tableau *tableau, Box box)
{
    if (rules->level->paper_count == 0)
        return NO_THING;
    ThingList near = broad_phase_floors(rules, box_centre(box));
    for (const int32_t *index = near.things; index < near.things + near.count; index++) {
        const Thing *thing = &rules->level->things[*index];
        if (thing->kind == THING_PAPER && box_overlaps(thing->box, box) &&
            machine_supports(rules, tableau, *index, false))
            return *index;
    }
    return NO_THING;
}

bool stage_blocks(const Rules *rules, const Tableau *tableau, Box box)
{
    return level_blocks(rules->level, box) || paper_in(rules, tableau, box) != NO_THING;
}

bool paper_needs_button(const Thing *paper)
{
    return paper->kind == THING_PAPER && paper->settings[TARGET];
}

void paper_tear(const Rules *rules, Tableau *tableau, int32_t thing)
{
    thing_spend(tableau, thing);
    tableau_emit(tableau, EVENT_TORN, box_centre(rules->level->things[thing].box), thing, 0);
}

const MachineCode PAPER_MACHINE = {
    .object = {.name = "paper",
               .label = TR_LATER("Paper"),
               .help = TR_LATER("A wall or a floor, until the parasol or a button tears it open."),
               .width = 40,
               .height = 160,
               .symmetric = true,
               .resize = RESIZE_BOTH,
               .icon = {{"props/paper", .x = -56, .y = -112}, {"props/paper-nick", .y = -56}}},
    .settings = {[TARGET] = {"target", TR_LATER("Target"),
                             TR_LATER("Only a button tears it. Near it, Tansy gets one if she has none."),
                             VALUE_FLAG, .high = 1}},
    .check = fit_to_tiles,
    .reserve = count,
    .floor = FLOOR_PAPER,
};
