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
} MusicPiece;

typedef struct {
    Mix_Music *recordings[PIECE_COUNT];
    MusicPiece playing;
} MusicPieces;

// PIECE_COUNT if there is none of that name.
MusicPiece piece_named(const char *name);

// The mixer must be open. Call pieces_destroy whatever the result.
bool pieces_load(MusicPieces *pieces, Error *error);
void pieces_destroy(MusicPieces *pieces);
// Call it often: one piece fades before the next begins. It never waits.
void pieces_move_toward(MusicPieces *pieces, MusicPiece wanted);
