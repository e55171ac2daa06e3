// How the hero bot uses its weapons. The styles other than the first show what a stage asks of a player.
#pragma once

typedef enum {
    STYLE_CAREFUL,
    STYLE_PACIFIST, // never attacks, and runs away in a set piece
    STYLE_MASHER,   // swings all the time, whatever is there
    STYLE_COUNT
} Style;
