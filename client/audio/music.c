#include "audio/music.h"

#include "base/paths.h"

#include <string.h>

enum { FADE_OUT_MS = 450, FADE_IN_MS = 30 };

static const char *const NAMES[PIECE_COUNT] = {
    [PIECE_NONE] = "",
    [PIECE_PIT] = "pit",
    [PIECE_PLAYBILL] = "playbill",
    [PIECE_INTERVAL] = "interval",
    [PIECE_ORCHARD] = "orchard",
    [PIECE_SEA] = "sea",
    [PIECE_LOFT] = "loft",
    [PIECE_WON] = "won",
    [PIECE_OUT_OF_TAKES] = "out-of-takes",
    [PIECE_CURTAIN] = "curtain",

};

MusicTrack piece_named(const char *name)
{
    MusicTrack piece = PIECE_NONE;
    while (piece < PIECE_COUNT && strcmp(name, NAMES[piece]) != 0)
        piece++;
    return piece;
}

bool music_load(MusicPlayer *pieces, Error *error)
{
    *pieces = (MusicPlayer){0};
    for (MusicTrack piece = PIECE_PLAYBILL; piece < PIECE_COUNT; piece++) {
        Path path = path_shipped(path_format("sound/%s.ogg", NAMES[piece]).text);
        pieces->recordings[piece] = Mix_LoadMUS(path.text);
        if (!pieces->recordings[piece])
            return error_set(error, "%s: %s", path.text, Mix_GetError());
    }
    return true;
}

void music_destroy(MusicPlayer *pieces)
{
    // Freeing a piece would wait for its fade.
    Mix_HaltMusic();
    for (int piece = 0; piece < PIECE_COUNT; piece++)
        Mix_FreeMusic(pieces->recordings[piece]);
}

void music_update(MusicPlayer *pieces, MusicTrack wanted)
{
    if (wanted == pieces->playing)
        return;
    if (Mix_PlayingMusic()) {
        if (pieces->playing != PIECE_NONE)
            Mix_FadeOutMusic(FADE_OUT_MS);
        pieces->playing = PIECE_NONE;
        return;
    }
    pieces->playing = wanted;
    // A loop begins with the ring of its own last bar, which must not come in with a click.
    if (wanted >= PIECE_WON)
        Mix_PlayMusic(pieces->recordings[wanted], 0);
    else if (pieces->recordings[wanted])
        Mix_FadeInMusic(pieces->recordings[wanted], -1, FADE_IN_MS);
}
