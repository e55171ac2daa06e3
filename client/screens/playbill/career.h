// What the player has done so far: their saved runs, best results and medals.
#pragma once

#include "screens/booking.h"
#include "screens/kit/notices.h"

typedef struct {
    SavedRun slots[SLOT_COUNT];
    Bests bests;
    int32_t medals;
} Career;

// Whatever is wrong with the files joins the notices.
void career_read(Career *career, const Content *content, Notices *notices);

// Each gives SLOT_UNCHOSEN if there is none. A spare slot is empty, or holds a run that was kept unasked.
int32_t career_newest_slot(const Career *career);
int32_t career_spare_slot(const Career *career);
// Gives a spare slot to a new run as Tansy that has none. False if it needs one and none is spare.
bool career_find_slot(const Career *career, Booking *booking);
