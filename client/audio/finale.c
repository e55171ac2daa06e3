#include "audio/finale.h"

#include <math.h>
#include <string.h>

enum { COASTING_FRAMES = MIX_RATE / 6 };

// A movement that comes round again takes up at its next phrase, so that the fight moves through the score.
static const int PHRASE_BEATS[MOVEMENT_COUNT] = {4, 16, 4, 8, 8};
static const double STEERING = 0.08;           // the share of its error that the clock makes up at each call
static const double LOST_BEATS = 0.4;          // further out than this, it jumps
static const double OVERDUE_BEATS = 0.15;      // after a jump, notes this late are still played
static const double WORTH_JOINING_BEATS = 0.3; // of a note that should be sounding already
static const float RELEASE_A_FRAME = 0.9997F;

void finale_rewind(Finale *finale)
{
    finale->movement = MOVEMENT_TACET;
    finale->now = -INFINITY;
    finale->frames_allowed = 0;
    memset(finale->resume_at, 0, sizeof finale->resume_at);
}

// Presto and Fermata may end on any beat, and the others only with a bar.
static double next_turning_point(const Beat *beat)
{
    double step = beat->movement >= MOVEMENT_PRESTO ? 1 : BEATS_PER_BAR;
    return (floor(beat->count / step) + 1) * step;
}

// The first time that the note falls, from `played_until` on.
static double next_time(const Finale *finale, const PassageNote *note)
{
    double beats = finale->parts.movements[finale->movement].beats;
    double first = finale->origin + note->start;
    return first + ceil((finale->played_until - first) / beats) * beats;
}

static void start_note(Finale *finale, const PassageNote *note, double beat)
{
    // A free voice, or else the one that has sounded longest.
    Voice *voice = finale->voices;
    for (Voice *other = voice; other < finale->voices + FINALE_VOICES && voice->tone; other++)
        if (!other->tone || other->at > voice->at)
            voice = other;
    const Tone *tone = &finale->parts.tones[note->tone];
    Stereo sides = mix_pan(tone->pan);
    *voice = (Voice){
        .tone = tone,
        .at = -(int)fmax(0, (beat - finale->now) / finale->beats_a_frame),
        .held_frames = tone->rings ? tone->sound.frames
                                   : (int)fmin(tone->sound.frames, note->length / finale->beats_a_frame),
        .gain = {sides.left * note->gain, sides.right * note->gain},
    };
}

// A movement may begin in mid-bar, or news of it come after its first beat was played as the last one's.
// Nothing is struck twice, but the reeds move to the notes that they should be holding.
static void correct_reeds(Finale *finale)
{
    for (Voice *voice = finale->voices; voice < finale->voices + FINALE_VOICES; voice++)
        if (voice->tone && !voice->tone->rings)
            voice->held_frames = voice->at;
    const Passage *passage = &finale->parts.movements[finale->movement];
    for (int i = 0; i < passage->count; i++) {
        PassageNote rest = passage->notes[i];
        rest.length -= (float)(finale->now - (next_time(finale, &rest) - passage->beats));
        if (rest.length > WORTH_JOINING_BEATS && !finale->parts.tones[rest.tone].rings)
            start_note(finale, &rest, finale->now);
    }
}

static void begin_movement(Finale *finale, const Beat *beat)
{
    if (finale->movement != MOVEMENT_TACET) {
        double phrase = PHRASE_BEATS[finale->movement];
        double next = round((finale->now - finale->origin) / phrase + 0.2) * phrase;
        finale->resume_at[finale->movement] =
            (int)fmod(fmax(0, next), finale->parts.movements[finale->movement].beats);
    }
    finale->movement = (Movement)beat->movement;
    finale->movement_beat = beat->movement_beat;
    // The Fermata is outside the bars. Any other movement starts its phrase on the next downbeat.
    double first = beat->movement == MOVEMENT_FERMATA
                       ? beat->movement_beat
                       : ceil((double)beat->movement_beat / BEATS_PER_BAR) * BEATS_PER_BAR;
    finale->origin = first - finale->resume_at[finale->movement];
}

void finale_conduct(Finale *finale, const Beat *beat, double ticks)
{
    if (beat->movement <= MOVEMENT_TACET || beat->movement >= MOVEMENT_COUNT || beat->length_ticks <= 0)
        return;
    bool changed =
        beat->movement != (int32_t)finale->movement || beat->movement_beat != finale->movement_beat;
    if (changed)
        begin_movement(finale, beat);
    double wanted = beat->count + (ticks - beat->since) / beat->length_ticks;
    bool lost = fabs(wanted - finale->now) > LOST_BEATS;
    bool stopped = finale->frames_allowed <= 0;
    finale->now = lost || stopped ? wanted : finale->now + (wanted - finale->now) * STEERING;
    if (lost)
        finale->played_until = finale->now - OVERDUE_BEATS;
    finale->sure_until = next_turning_point(beat);
    finale->beats_a_frame = (1 - finale->slowed) * TICKS_PER_SECOND / MIX_RATE / beat->length_ticks;
    finale->frames_allowed = COASTING_FRAMES;
    if (changed)
        correct_reeds(finale);
}

static void advance(Finale *finale, int frames)
{
    const Passage *passage = &finale->parts.movements[finale->movement];
    double then = finale->now + frames * finale->beats_a_frame;
    double until = fmin(then, finale->sure_until);
    for (const PassageNote *note = passage->notes; note < passage->notes + passage->count; note++) {
        double next = next_time(finale, note);
        if (next < until)
            start_note(finale, note, next);
    }
    finale->played_until = fmax(finale->played_until, until);
    finale->now = then;
    finale->frames_allowed -= frames;
}

static void sound_voice(Voice *voice, float volume, Stereo *out, int frames)
{
    for (int i = 0; i < frames && voice->at < voice->tone->sound.frames; i++, voice->at++) {
        if (voice->at < 0)
            continue;
        if (voice->at > voice->held_frames)
            voice->gain = (Stereo){voice->gain.left * RELEASE_A_FRAME, voice->gain.right * RELEASE_A_FRAME};
        float sample = volume * (float)voice->tone->sound.samples[voice->at];
        out[i].left += sample * voice->gain.left;
        out[i].right += sample * voice->gain.right;
    }
    if (voice->at >= voice->tone->sound.frames || voice->gain.left + voice->gain.right < 0.001F)
        voice->tone = NULL;
}

void finale_mix(Finale *finale, float volume, Stereo *out, int frames)
{
    if (finale->frames_allowed > 0)
        advance(finale, frames);
    for (Voice *voice = finale->voices; voice < finale->voices + FINALE_VOICES; voice++)
        if (voice->tone)
            sound_voice(voice, volume, out, frames);
}
