// The sets and the dressing that have been loaded, by name.
#pragma once

#include "draw/set/sight.h"

enum { STOCK_SET_CAP = ROOM_CAP + 1, STOCK_PIECE_CAP = 256 };

typedef struct {
    int set_count, piece_count;
    Set sets[STOCK_SET_CAP];
    struct {
        char name[NAME_SIZE];
        Art *art;
    } pieces[STOCK_PIECE_CAP];
} Stock;

// Loads it if need be. The Set lasts until the next call of either of these.
const Set *stock_set(Stock *stock, Canvas *canvas, const char *name, Error *error);
// Replaces the stock with all that a stage names. Errors name the stage, and what it asked for.
bool stock_fill(Stock *stock, Canvas *canvas, const Level *level, Error *error);
// Makes the pixels of the dressing and of every room's set now, to spare a frame in play the wait.
void stock_prepare(const Stock *stock, Canvas *canvas);

// The dressing in view, of the stage that the stock was filled for.
void stock_draw_dressing(const Stock *stock, const Sight *sight);
