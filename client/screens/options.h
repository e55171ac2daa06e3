// The game's command line.
#pragma once

#include "screens/booking.h"

typedef struct {
    bool booked;     // go straight to a performance, rather than to the playbill
    Booking booking; // but for its stage, which needs the content
    const char *stage;
    bool resume;
    int32_t frame_rate; // 0 follows the display
    bool fullscreen;
    bool quits;
    double quit_after;
    const char *screenshot_path, *report_path;
} Options;

// True if the game should go on. Otherwise something has been printed, and main returns `*status`.
bool options_parse(int argc, char **argv, Options *options, int *status);
