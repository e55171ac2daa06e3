#include "audio/audio.h"

#include "audio/event_sounds.h"
#include "audio/music.h"
#include "audio/sequencer.h"
#include "audio/sound_effects.h"
#include "audio/sound_files.h"
#include "base/text.h"
#include "base/translation.h"
#include "sim/behaviour.h"
#include "sim/flats.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The music is turned down to these, and moves between them in at most a third of a second.
static const float PAUSED_GAIN = 0.3F;
static const float UNDER_WARNING_GAIN = 0.7F;
static const float GAIN_STEP_PER_FRAME = 3.0F / MIX_RATE;
// The beat of sequenced music on a stage where nothing keeps time.
enum { DEFAULT_BEAT_TICKS = 36 };
// A page mixes between its frames, so its buffer must outlast a slow one.
enum { DEVICE_BUFFER_FRAMES = IN_BROWSER ? 4 * MIX_BUFFER_FRAMES : MIX_BUFFER_FRAMES };
// In a browser, where decoding one takes a few milliseconds.
enum { SAMPLES_LOADED_PER_FRAME = 3 };

struct Audio {
    bool has_device;  // without one, nothing below is used
    Error load_error; // in a browser; after one, nothing more is loaded
    SoundEffects effects;
    MusicPlayer music;
    MusicTrack automatic, wanted; // as audio_update picked it, and after any audio_play_music
    float music_volume;           // the player's setting
    float music_gain;             // lowered in a pause or under a warning
    double slowdown;
    uint32_t updated_at; // in frames of the mix
    int32_t flat_count;  // the beat of the flats' count-in, at the last update

    SDL_mutex *lock; // guards the rest, which the mixer's thread uses too
    Sequencer sequencer;
    float sequencer_volume;
    Limiter limiter;
    uint32_t frames_mixed;
};

static void finish_mix(void *context, Uint8 *bytes, int size)
{
    Audio *audio = context;
    int16_t *samples = (int16_t *)bytes;
    int frames = size / (int)(2 * sizeof *samples);
    SDL_LockMutex(audio->lock);
    for (int first = 0; first < frames; first += MIX_BUFFER_FRAMES) {
        Stereo sequencer[MIX_BUFFER_FRAMES] = {0};
        int count = min_i32(MIX_BUFFER_FRAMES, frames - first);
        sequencer_mix(&audio->sequencer, audio->sequencer_volume, sequencer, count);
        pcm_limit(&audio->limiter, &samples[2 * first], sequencer, count);
    }
    audio->frames_mixed += (uint32_t)frames;
    SDL_UnlockMutex(audio->lock);
}

static uint32_t frames_mixed(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    uint32_t frames = audio->frames_mixed;
    SDL_UnlockMutex(audio->lock);
    return frames;
}

typedef void AlsaErrorHandler(const char *file, int line, const char *function, int code, const char *format,
                              ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int code, const char *format,
                              ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// With no sound card ALSA prints a page about it, and SDL's one line says enough.
static void *silence_alsa_errors(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(AlsaErrorHandler *) = NULL;
    if (alsa)
        *(void **)&set_handler = SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_alsa_error);
    return alsa;
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    // No changes are allowed: SDL converts to whatever the device wants.
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, 2, DEVICE_BUFFER_FRAMES, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static bool load_all(Audio *audio, Error *error)
{
    bool loaded = sound_effects_load(&audio->effects, EFFECT_SAMPLE_COUNT, error);
    for (MusicTrack track = MUSIC_NONE; loaded && track < MUSIC_COUNT; track++)
        loaded = music_load(&audio->music, track, error);
    return loaded && score_load(&audio->sequencer.score, error);
}

// A browser fetches the effects after the first frame, and a track when it is first wanted. It has no mixer's
// thread, so the score needs no lock.
static void load_what_has_arrived(Audio *audio, MusicTrack track)
{
    Error *error = &audio->load_error;
    Score *score = &audio->sequencer.score;
    if (error->text[0])
        return;
    bool needs_score = track == MUSIC_PIT && score->tone_count == 0 && sound_file_is_ready(SCORE_FILE);
    if (!sound_effects_load(&audio->effects, SAMPLES_LOADED_PER_FRAME, error) ||
        !music_load(&audio->music, track, error) || (needs_score && !score_load(score, error)))
        error_print("matinee", "%s", error->text);
}

Audio *audio_open(int music_volume, int effects_volume, Error *error)
{
    error->text[0] = '\0';
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        error_set(error, "no memory for the sound");
        return NULL;
    }
    void *alsa = silence_alsa_errors();
    audio->has_device = open_device();
    if (alsa)
        SDL_UnloadObject(alsa);
    if (!audio->has_device) {
        fprintf(stderr, TR("No sound device, so the game runs without sound (%s).\n"),
                text_escape(SDL_GetError()).text);
        return audio;
    }
    audio->music_gain = 1;
    audio->lock = SDL_CreateMutex();
    sequencer_rewind(&audio->sequencer);
    if (!audio->lock)
        error_set(error, "cannot start the sound: %s", SDL_GetError());
    sound_effects_create(&audio->effects);
    if (!audio->lock || (!IN_BROWSER && !load_all(audio, error))) {
        audio_close(audio);
        return NULL;
    }
    audio_set_volumes(audio, music_volume, effects_volume);
    Mix_SetPostMix(finish_mix, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio && audio->has_device) {
        music_destroy(&audio->music);
        sound_effects_destroy(&audio->effects);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
        score_destroy(&audio->sequencer.score);
        SDL_DestroyMutex(audio->lock);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

// Squared, so that a slider's steps sound about even.
static float volume_gain(int percent)
{
    float share = (float)clamp_i32(percent, 0, 100) / 100;
    return share * share;
}

static void apply_music_volume(Audio *audio)
{
    float volume = audio->music_volume * audio->music_gain;
    Mix_VolumeMusic((int)ceilf(MIX_MAX_VOLUME * volume));
    SDL_LockMutex(audio->lock);
    audio->sequencer_volume = volume;
    SDL_UnlockMutex(audio->lock);
}

// The mixer runs on its own thread, so it must have the volumes before anything more is started.
void audio_set_volumes(Audio *audio, int music, int effects)
{
    if (!audio->has_device)
        return;
    audio->music_volume = volume_gain(music);
    apply_music_volume(audio);
    sound_effects_set_volume(&audio->effects, volume_gain(effects));
}

void audio_set_speed(Audio *audio, int percent)
{
    audio->slowdown = 1 - max_i32(percent, 1) / 100.0;
}

bool audio_play_music(Audio *audio, const char *track)
{
    MusicTrack named = music_track_named(track);
    if (named != MUSIC_COUNT)
        audio->wanted = named;
    return named != MUSIC_COUNT;
}

void audio_play_sound(Audio *audio, Sound sound)
{
    if (audio->has_device)
        sound_effects_play(&audio->effects, sound, 1, 0, frames_mixed(audio));
}

static void play_events(Audio *audio, const Frame *frame, uint32_t now)
{
    for (int i = 0; i < frame->event_count; i++) {
        EventSounds sounds = event_sounds_choose(frame, &frame->events[i]);
        sound_effects_play(&audio->effects, sounds.effect, sounds.gain, sounds.pan, now);
        sound_effects_play(&audio->effects, sounds.chime, sounds.gain, sounds.pan, now);
        sound_effects_play(&audio->effects, sounds.audience, 1, 0, now);
    }
}

// By the tick that is shown, and not by events, which come late on a slow line.
static void play_count_in(Audio *audio, const Frame *frame, uint32_t now)
{
    int32_t count = flat_count_in_view(frame);
    if (count != 0 && count != audio->flat_count)
        sound_effects_play(&audio->effects,
                           count == FLAT_COUNT_BEATS ? SOUND_FLAT_COUNT_LAST : SOUND_FLAT_COUNT, 1, 0, now);
    audio->flat_count = count;
}

static void choose_track(Audio *audio, const Frame *frame)
{
    const char *name = music_track_for_frame(frame);
    MusicTrack automatic = music_track_named(name);
    if (automatic == audio->automatic)
        return;
    audio->wanted = audio->automatic = automatic;
    if (automatic == MUSIC_COUNT) {
        fprintf(stderr, TR("There is no music called \"%s\"; playing \"orchard\" instead.\n"),
                text_escape(name).text);
        audio->wanted = MUSIC_ORCHARD;
    }
}

static bool stage_has_timekeeper(const Rules *rules)
{
    for (int32_t i = 0; i < rules->level->thing_count; i++) {
        const Thing *thing = &rules->level->things[i];
        if (thing->kind == THING_PUPPET && behaviour_of(&rules->cast->types[thing->actor_type])->keep_time)
            return true;
    }
    return false;
}

static void sync_sequencer(Sequencer *sequencer, const Frame *frame)
{
    Beat beat = frame->tableau.beat;
    int32_t tick = frame->tableau.tick;
    if (beat.section == SECTION_SILENT && !stage_has_timekeeper(&frame->rules))
        beat = (Beat){.count = tick / DEFAULT_BEAT_TICKS,
                      .since = tick - tick % DEFAULT_BEAT_TICKS,
                      .length_ticks = DEFAULT_BEAT_TICKS,
                      .section = SECTION_ANDANTE};
    sequencer_sync(sequencer, &beat, frame_ticks(frame));
}

void audio_update(Audio *audio, const Frame *frame)
{
    if (!audio->has_device)
        return;
    uint32_t now = frames_mixed(audio);
    if (frame) {
        play_events(audio, frame, now);
        play_count_in(audio, frame, now);
    }
    // A newly picked track waits a frame, so that a scene can ask for another first.
    MusicTrack track = audio->slowdown == 0 ? audio->wanted : music_track_off_speed(audio->wanted);
    if (IN_BROWSER)
        load_what_has_arrived(audio, track);
    music_update(&audio->music, track, (double)now / MIX_RATE);
    if (frame && phase_runs_stage(frame->tableau.match.phase))
        music_keep_step(&audio->music, frame_ticks(frame) / TICKS_PER_SECOND, (double)now / MIX_RATE);
    choose_track(audio, frame);

    float wanted_gain = music_is_ducked(frame)               ? PAUSED_GAIN
                        : sound_effects_warning_is_playing() ? UNDER_WARNING_GAIN
                                                             : 1;
    float step = GAIN_STEP_PER_FRAME * (float)(now - audio->updated_at);
    audio->music_gain = fmaxf(audio->music_gain - step, fminf(wanted_gain, audio->music_gain + step));
    audio->updated_at = now;
    apply_music_volume(audio);

    SDL_LockMutex(audio->lock);
    audio->sequencer.slowdown = audio->slowdown;
    if (audio->wanted != MUSIC_PIT || !frame || audio->sequencer.score.tone_count == 0)
        sequencer_rewind(&audio->sequencer);
    else if (phase_runs_stage(frame->tableau.match.phase))
        sync_sequencer(&audio->sequencer, frame);
    SDL_UnlockMutex(audio->lock);
}
