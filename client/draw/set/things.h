// The objects of a stage, other than its puppets.
#pragma once

#include "draw/set/sight.h"

typedef enum {
    RANK_BEHIND, // ropes, rigging and machines that stand behind the ground
    RANK_FLOOR,  // what is stood on
    RANK_STANDING,
    RANK_LOOSE,
    RANK_FRONT, // warnings and wind, over the cast
    RANK_COUNT
} Rank;

// One thing, and where it is at this moment.
typedef struct {
    const Sight *sight;
    const Thing *thing;
    int32_t index;
    Rect box;
} Placed;

void things_draw(const Sight *sight, Rank rank);

// decks.c
void deck_draw_rigging(const Placed *deck);
void deck_draw(const Placed *deck);
// ferry.c
void ferry_draw_works(const Placed *ferry);
void ferry_draw_hull(const Placed *ferry);
void ferry_draw_cabin(const Placed *upper_deck, float main_deck_y);
void ferry_draw_crank(const Placed *crank);
// machines.c
void trapdoor_draw_shaft(const Placed *trapdoor);
void trapdoor_draw(const Placed *trapdoor);
void wind_draw_machine(const Placed *wind);
void wind_draw(const Placed *wind);
void sandbag_draw(const Placed *sandbag);
void lever_draw(const Placed *lever);
void machine_draw_warning(const Placed *machine);
// fittings.c
void pickup_draw(const Placed *pickup);
void door_draw(const Placed *door);
void wing_door_draw(const Placed *door);
void exit_draw(const Placed *exit);
void chalk_mark_draw(const Placed *mark);
void prompter_draw(const Placed *prompter);
void sign_draw(const Placed *sign);
