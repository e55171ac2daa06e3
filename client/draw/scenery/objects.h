// The objects of a stage, other than its puppets.
#pragma once

#include "draw/scenery/stage_view.h"

typedef enum {
    DRAW_LAYER_BEHIND, // ropes, rigging and machines that stand behind the ground
    DRAW_LAYER_FLOOR,  // what is stood on
    DRAW_LAYER_STANDING,
    DRAW_LAYER_LOOSE,
    DRAW_LAYER_FRONT, // warnings and wind, over the cast
    DRAW_LAYER_COUNT
} DrawLayer;

// One thing, and where it is at this moment.
typedef struct {
    const StageView *view;
    const Thing *thing;
    int32_t index;
    Rect box;
} ObjectView;

void objects_draw(const StageView *sight, DrawLayer rank);

// decks.c
void deck_draw_rigging(const ObjectView *deck);
void deck_draw(const ObjectView *deck);
// ferry.c
void ferry_draw_works(const ObjectView *ferry);
void ferry_draw_hull(const ObjectView *ferry);
void ferry_draw_cabin(const ObjectView *upper_deck, float main_deck_y);
void ferry_draw_crank(const ObjectView *crank);
// machines.c
void trapdoor_draw_shaft(const ObjectView *trapdoor);
void trapdoor_draw(const ObjectView *trapdoor);
void wind_draw_machine(const ObjectView *wind);
void wind_draw(const ObjectView *wind);
void sandbag_draw(const ObjectView *sandbag);
void lever_draw(const ObjectView *lever);
void machine_draw_warning(const ObjectView *machine);
// fittings.c
void pickup_draw(const ObjectView *pickup);
void door_draw(const ObjectView *door);
void wing_door_draw(const ObjectView *door);
void exit_draw(const ObjectView *exit);
void chalk_mark_draw(const ObjectView *mark);
void prompter_draw(const ObjectView *prompter);
void sign_draw(const ObjectView *sign);
