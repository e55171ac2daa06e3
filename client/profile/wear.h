// The wounds of sleeping puppets and the tallies of wing doors. Only the server holds them, so a save works
// them out from what was seen. Private to this folder.
#pragma once

#include "sim/save_state.h"

typedef struct {
    int32_t epoch, takes, last_actor_id;
    bool take_lost;
    uint8_t counts[THING_CAP];
} Wear;

// From the first tableau seen. `resumed` is the condition that the room began in, or NULL.
void wear_start(Wear *wear, const Tableau *first, const SavedCondition *resumed);
void wear_follow(Wear *wear, const Rules *rules, const Tableau *confirmed);
SavedCondition wear_condition(const Wear *wear, const Rules *rules, const Tableau *confirmed);
