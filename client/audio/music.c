#include "audio/music.h"

#include "audio/sound_files.h"
#include "base/paths.h"

#include <math.h>
#include <string.h>

enum { FADE_OUT_MS = 450, FADE_IN_MS = 30 };

// One late frame is not drift, and moving the music is audible.
static const double DRIFT_SECONDS = 0.06;
enum { STRAYED_CALLS = 5 };

// The lengths of the tracks that are written to the stage's clock.
static const double KEPT_SECONDS[MUSIC_COUNT] = {[MUSIC_TRANSFORMATION] = 64};

static const char *const NAMES[MUSIC_COUNT] = {
    [MUSIC_NONE] = "",
    [MUSIC_PIT] = "pit",
    [MUSIC_PLAYBILL] = "playbill",
    [MUSIC_INTERVAL] = "interval",
    [MUSIC_ORCHARD] = "orchard",
    [MUSIC_SEA] = "sea",
    [MUSIC_LOFT] = "loft",
    [MUSIC_TRANSFORMATION] = "transformation",
    [MUSIC_FLAT_IRON] = "flat-iron",
    [MUSIC_SHADOW_PLAY] = "shadow-play",
    [MUSIC_DRAUGHT_EXCLUDER] = "draught-excluder",
    [MUSIC_BEHIND_THE_SCENES] = "behind-the-scenes",
    [MUSIC_UNDERSTUDY] = "understudy",
    [MUSIC_WON] = "won",
    [MUSIC_OUT_OF_TAKES] = "out-of-takes",
    [MUSIC_CURTAIN] = "curtain",
};

MusicTrack music_track_named(const char *name)
{
    MusicTrack track = MUSIC_NONE;
    while (track < MUSIC_COUNT && strcmp(name, NAMES[track]) != 0)
        track++;
    return track;
}

static bool is_recorded(MusicTrack track)
{
    return track >= MUSIC_PLAYBILL;
}

bool music_load(MusicPlayer *player, MusicTrack track, Error *error)
{
    if (!is_recorded(track) || player->recordings[track])
        return true;
    Path name = path_format("sound/%s.ogg", NAMES[track]);
    if (!sound_file_is_ready(name.text))
        return true;
    Path path = path_shipped(name.text);
    player->recordings[track] = Mix_LoadMUS(path.text);
    return player->recordings[track] || error_set(error, "%s: %s", path.text, Mix_GetError());
}

void music_destroy(MusicPlayer *player)
{
    // Freeing a track would wait for its fade.
    Mix_HaltMusic();
    for (int track = 0; track < MUSIC_COUNT; track++)
        Mix_FreeMusic(player->recordings[track]);
}

void music_update(MusicPlayer *player, MusicTrack wanted, double now)
{
    if (wanted == player->playing)
        return;
    if (Mix_PlayingMusic()) {
        if (player->playing != MUSIC_NONE)
            Mix_FadeOutMusic(FADE_OUT_MS);
        player->playing = MUSIC_NONE;
        return;
    }
    if (is_recorded(wanted) && !player->recordings[wanted])
        return;
    player->playing = wanted;
    player->origin = now;
    // A loop begins with the reverb of its own last bar, so it fades in to avoid a click.
    if (wanted >= MUSIC_WON)
        Mix_PlayMusic(player->recordings[wanted], 0);
    else if (player->recordings[wanted])
        Mix_FadeInMusic(player->recordings[wanted], -1, FADE_IN_MS);
}

MusicTrack music_track_off_speed(MusicTrack track)
{
    return KEPT_SECONDS[track] > 0 ? MUSIC_ORCHARD : track;
}

void music_keep_step(MusicPlayer *player, double stage_time, double now)
{
    double length = KEPT_SECONDS[player->playing];
    bool strays = length > 0 && fabs(remainder(now - player->origin - stage_time, length)) > DRIFT_SECONDS;
    player->strayed = strays ? player->strayed + 1 : 0;
    if (player->strayed < STRAYED_CALLS)
        return;
    Mix_SetMusicPosition(fmod(stage_time, length));
    player->origin = now - stage_time;
    player->strayed = 0;
}
