// The title and its menus, from which every way of playing is booked.
#pragma once

#include "screens/booking.h"
#include "screens/menu.h"

typedef enum {
    PAGE_FRONT,
    PAGE_FRIEND,
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_COUCH,
    PAGE_DOUBLE_BILL,
    PAGE_BOT,
    PAGE_BESTS,
    PAGE_KEYS,
    PAGE_CALLING, // a server has yet to answer
    PAGE_REGRET,
    PAGE_COUNT
} Page;

typedef enum { PLAYBILL_STAYS, PLAYBILL_BOOKED, PLAYBILL_CANCELLED, PLAYBILL_QUIT } PlaybillAnswer;

typedef struct {
    const Content *content;
    SavedRun saved;
    Bests bests;
    Page page;
    Page booked_from;
    int cursors[PAGE_COUNT];
    Booking form; // as filled in so far
    int host_part, join_part, start, act;
    char port[8];
    Error regret;
} Playbill;

// `form` gives the defaults: the name, room, port and so on from the command line.
void playbill_open(Playbill *playbill, const Content *content, const Booking *form);
// Reads the saved run and the best results afresh. One that cannot be read is left off the bill.
bool playbill_read_saves(Playbill *playbill, Error *error);
void playbill_turn_to(Playbill *playbill, Page page);
// Shows why a performance could not begin, or go on.
void playbill_regret(Playbill *playbill, const char *cause);
// Fills in `booking` for PLAYBILL_BOOKED.
PlaybillAnswer playbill_touch(Playbill *playbill, const Kit *kit, const Touch *touch, Booking *booking);
// `flown` is from 0 (in place) to 1 (hauled out of sight, leaving the bare curtain).
void playbill_draw(const Playbill *playbill, const Kit *kit, float flown);
