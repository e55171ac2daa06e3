#include "audio/sequencer.h"

#include <math.h>
#include <string.h>

enum { COASTING_FRAMES = MIX_RATE / 6 };

// A movement that comes round again takes up at its next phrase, so that the fight moves through the score.
static const int PHRASE_BEATS[SECTION_COUNT] = {4, 16, 4, 8, 8};
static const double STEERING = 0.08;           // the share of its error that the clock makes up at each call
static const double LOST_BEATS = 0.4;          // further out than this, it jumps
static const double OVERDUE_BEATS = 0.15;      // after a jump, notes this late are still played
static const double WORTH_JOINING_BEATS = 0.3; // of a note that should be sounding already
static const float RELEASE_A_FRAME = 0.9997F;

void sequencer_rewind(Sequencer *sequencer)
{
    sequencer->movement = SECTION_SILENT;
    sequencer->now = -INFINITY;
    sequencer->frames_allowed = 0;
    memset(sequencer->resume_at, 0, sizeof sequencer->resume_at);
}

// Presto and Fermata may end on any beat, and the others only with a bar.
static double next_turning_point(const Beat *beat)
{
    double step = beat->section >= SECTION_PRESTO ? 1 : BEATS_PER_BAR;
    return (floor(beat->count / step) + 1) * step;
}

// The first time that the note falls, from `played_until` on.
static double next_time(const Sequencer *sequencer, const PassageNote *note)
{
    double beats = sequencer->parts.movements[sequencer->movement].beats;
    double first = sequencer->origin + note->start;
    return first + ceil((sequencer->played_until - first) / beats) * beats;
}

static void start_note(Sequencer *sequencer, const PassageNote *note, double beat)
{
    // A free voice, or else the one that has sounded longest.
    Voice *voice = sequencer->voices;
    for (Voice *other = voice; other < sequencer->voices + SEQUENCER_VOICES && voice->tone; other++)
        if (!other->tone || other->at > voice->at)
            voice = other;
    const Tone *tone = &sequencer->parts.tones[note->tone];
    Stereo sides = mixer_pan(tone->pan);
    *voice = (Voice){
        .tone = tone,
        .at = -(int)fmax(0, (beat - sequencer->now) / sequencer->beats_a_frame),
        .held_frames = tone->rings ? tone->sound.frames
                                   : (int)fmin(tone->sound.frames, note->length / sequencer->beats_a_frame),
        .gain = {sides.left * note->gain, sides.right * note->gain},
    };
}

// A movement may begin in mid-bar, or news of it come after its first beat was played as the last one's.
// Nothing is struck twice, but the reeds move to the notes that they should be holding.
static void correct_reeds(Sequencer *sequencer)
{
    for (Voice *voice = sequencer->voices; voice < sequencer->voices + SEQUENCER_VOICES; voice++)
        if (voice->tone && !voice->tone->rings)
            voice->held_frames = voice->at;
    const Passage *passage = &sequencer->parts.movements[sequencer->movement];
    for (int i = 0; i < passage->count; i++) {
        PassageNote rest = passage->notes[i];
        rest.length -= (float)(sequencer->now - (next_time(sequencer, &rest) - passage->beats));
        if (rest.length > WORTH_JOINING_BEATS && !sequencer->parts.tones[rest.tone].rings)
            start_note(sequencer, &rest, sequencer->now);
    }
}

static void begin_movement(Sequencer *sequencer, const Beat *beat)
{
    if (sequencer->movement != SECTION_SILENT) {
        double ui_format = PHRASE_BEATS[sequencer->movement];
        double next = round((sequencer->now - sequencer->origin) / ui_format + 0.2) * ui_format;
        sequencer->resume_at[sequencer->movement] =
            (int)fmod(fmax(0, next), sequencer->parts.movements[sequencer->movement].beats);
    }
    sequencer->movement = (BeatSection)beat->section;
    sequencer->movement_beat = beat->section_beat;
    // The Fermata is outside the bars. Any other movement starts its phrase on the next downbeat.
    double first = beat->section == SECTION_FERMATA
                       ? beat->section_beat
                       : ceil((double)beat->section_beat / BEATS_PER_BAR) * BEATS_PER_BAR;
    sequencer->origin = first - sequencer->resume_at[sequencer->movement];
}

void sequencer_sync(Sequencer *sequencer, const Beat *beat, double ticks)
{
    if (beat->section <= SECTION_SILENT || beat->section >= SECTION_COUNT || beat->length_ticks <= 0)
        return;
    bool changed =
        beat->section != (int32_t)sequencer->movement || beat->section_beat != sequencer->movement_beat;
    if (changed)
        begin_movement(sequencer, beat);
    double wanted = beat->count + (ticks - beat->since) / beat->length_ticks;
    bool lost = fabs(wanted - sequencer->now) > LOST_BEATS;
    bool stopped = sequencer->frames_allowed <= 0;
    sequencer->now = lost || stopped ? wanted : sequencer->now + (wanted - sequencer->now) * STEERING;
    if (lost)
        sequencer->played_until = sequencer->now - OVERDUE_BEATS;
    sequencer->sure_until = next_turning_point(beat);
    sequencer->beats_a_frame = (1 - sequencer->slowed) * TICKS_PER_SECOND / MIX_RATE / beat->length_ticks;
    sequencer->frames_allowed = COASTING_FRAMES;
    if (changed)
        correct_reeds(sequencer);
}

static void advance(Sequencer *sequencer, int frames)
{
    const Passage *passage = &sequencer->parts.movements[sequencer->movement];
    double then = sequencer->now + frames * sequencer->beats_a_frame;
    double until = fmin(then, sequencer->sure_until);
    for (const PassageNote *note = passage->notes; note < passage->notes + passage->count; note++) {
        double next = next_time(sequencer, note);
        if (next < until)
            start_note(sequencer, note, next);
    }
    sequencer->played_until = fmax(sequencer->played_until, until);
    sequencer->now = then;
    sequencer->frames_allowed -= frames;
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

void sequencer_mix(Sequencer *sequencer, float volume, Stereo *out, int frames)
{
    if (sequencer->frames_allowed > 0)
        advance(sequencer, frames);
    for (Voice *voice = sequencer->voices; voice < sequencer->voices + SEQUENCER_VOICES; voice++)
        if (voice->tone)
            sound_voice(voice, volume, out, frames);
}
