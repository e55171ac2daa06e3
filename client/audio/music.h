// The recorded music, and the change from one piece to the next.
#pragma once

#include "base/error.h"

#include <SDL_mixer.h>

typedef enum {
    PIECE_NONE,
    PIECE_PIT, // played live by the finale
    PIECE_PLAYBILL,
    PIECE_INTERVAL,
    PIECE_ORCHARD,
    PIECE_SEA,
    PIECE_LOFT,
    PIECE_WON, // the stings, from here, play once
    PIECE_OUT_OF_TAKES,
    PIECE_CURTAIN,
    PIECE_COUNT
} MusicTrack;

typedef struct {
    Mix_Music *recordings[PIECE_COUNT];
    MusicTrack playing;
} MusicPlayer;

// PIECE_COUNT if there is none of that name.
MusicTrack piece_named(const char *name);

// The mixer must be open. Call music_destroy whatever the result.
bool music_load(MusicPlayer *pieces, Error *error);
void music_destroy(MusicPlayer *pieces);
// Call it often: one piece fades before the next begins. It never waits.
void music_update(MusicPlayer *pieces, MusicTrack wanted);
