#include "audio/sequencer.h"

#include "base/json_document.h"
#include "base/paths.h"

#include <math.h>
#include <string.h>

// ---- Loading the score ----

static void read_tone(const Fields *fields, Tone *tone)
{
    char name[64];
    fields_name(fields, "name", name, sizeof name);
    tone->pan = (float)fields_number(fields, "pan", -1, 1);
    tone->rings = fields_flag_or(fields, "rings", false);
    if (fields_ok(fields))
        sample_load(&tone->sound, path_format("sound/pit/%s", name).text, fields->error);
}

static void read_section(const Fields *fields, int tone_count, ScoreSection *section)
{
    section->beats = fields_int(fields, "beats", BEATS_PER_BAR, 4096);
    json_t *notes = fields_array(fields, "notes");
    if (json_array_size(notes) > SECTION_NOTE_CAP)
        fields_refuse(fields, "notes", "has more than %d", SECTION_NOTE_CAP);
    for (size_t i = 0; fields_ok(fields) && i < json_array_size(notes); i++) {
        Fields note = fields_of(json_array_get(notes, i), fields->error, "%s.notes[%zu]", fields->place, i);
        section->notes[section->count++] = (ScoreNote){
            .start = (float)fields_number(&note, "start", 0, section->beats),
            .length = (float)fields_number(&note, "length", 0, section->beats),
            .tone = fields_int(&note, "tone", 0, tone_count - 1),
            .gain = (float)fields_number(&note, "gain", 0, 1),
        };
    }
}

bool score_load(Score *score, Error *error)
{
    static const char *const NAMES[PART_COUNT] = {
        NULL,      "andante",        "count-in", "presto",        "fermata",
        "scherzo", "scherzo-presto", "finale",   "finale-fermata"};
    Path path = path_shipped(SCORE_FILE);
    json_t *root = document_load(path.text, error);
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", path.text);
    fields_version(&top, 1);
    json_t *tones = fields_array(&top, "tones");
    if (json_array_size(tones) > TONE_CAP)
        fields_refuse(&top, "tones", "has more than %d", TONE_CAP);
    for (size_t i = 0; fields_ok(&top) && i < json_array_size(tones); i++) {
        Fields tone = fields_of(json_array_get(tones, i), error, "%s: tones[%zu]", path.text, i);
        read_tone(&tone, &score->tones[score->tone_count++]);
    }
    for (int index = SECTION_ANDANTE; index < PART_COUNT; index++) {
        Fields section = fields_child(&top, NAMES[index]);
        read_section(&section, score->tone_count, &score->sections[index]);
    }
    json_decref(root);
    return fields_ok(&top);
}

void score_destroy(Score *score)
{
    for (int i = 0; i < score->tone_count; i++)
        sample_free(&score->tones[i].sound);
}

// ---- Playing it ----

enum { COASTING_FRAMES = MIX_RATE / 6 };

// A section that returns resumes at its next phrase, so that a fight moves through the score.
// With 0 it begins again.
static const int PHRASE_BEATS[PART_COUNT] = {4, 16, 4, 8, 8, 16, 8, 8, 0};
static const double STEERING = 0.08;           // the share of its error that the clock makes up at each call
static const double RESYNC_BEATS = 0.4;        // further out than this, it jumps
static const double OVERDUE_BEATS = 0.15;      // after a jump, notes this late are still played
static const double WORTH_JOINING_BEATS = 0.3; // of a note that should be sounding already
static const float RELEASE_PER_FRAME = 0.9997F;

void sequencer_rewind(Sequencer *sequencer)
{
    sequencer->section = SECTION_SILENT;
    sequencer->now = -INFINITY;
    sequencer->frames_allowed = 0;
    memset(sequencer->resume_at, 0, sizeof sequencer->resume_at);
}

// Presto and Fermata may end on any beat, and the others only with a bar.
static double next_possible_change(const Beat *beat)
{
    double step = beat->section >= SECTION_PRESTO ? 1 : BEATS_PER_BAR;
    return (floor(beat->count / step) + 1) * step;
}

// The first time that the note falls, from `played_until` on.
static double next_time(const Sequencer *sequencer, const ScoreNote *note)
{
    double beats = sequencer->score.sections[sequencer->section].beats;
    double first = sequencer->origin + note->start;
    return first + ceil((sequencer->played_until - first) / beats) * beats;
}

static void start_note(Sequencer *sequencer, const ScoreNote *note, double beat)
{
    // A free voice, or else the one that has sounded longest.
    Voice *voice = sequencer->voices;
    for (Voice *other = voice; other < sequencer->voices + SEQUENCER_VOICES && voice->tone; other++)
        if (!other->tone || other->at > voice->at)
            voice = other;
    const Tone *tone = &sequencer->score.tones[note->tone];
    Stereo sides = pcm_pan(tone->pan);
    *voice = (Voice){
        .tone = tone,
        .at = -(int)fmax(0, (beat - sequencer->now) / sequencer->beats_per_frame),
        .held_frames = tone->rings ? tone->sound.frames
                                   : (int)fmin(tone->sound.frames, note->length / sequencer->beats_per_frame),
        .gain = {sides.left * note->gain, sides.right * note->gain},
    };
}

// A section may begin in mid-bar, or be reported after its first beat was played from the previous one.
// No note is struck twice, but sustained instruments move to the notes that they should be holding.
static void restart_held_notes(Sequencer *sequencer)
{
    for (Voice *voice = sequencer->voices; voice < sequencer->voices + SEQUENCER_VOICES; voice++)
        if (voice->tone && !voice->tone->rings)
            voice->held_frames = voice->at;
    const ScoreSection *section = &sequencer->score.sections[sequencer->section];
    for (int i = 0; i < section->count; i++) {
        ScoreNote rest = section->notes[i];
        rest.length -= (float)(sequencer->now - (next_time(sequencer, &rest) - section->beats));
        if (rest.length > WORTH_JOINING_BEATS && !sequencer->score.tones[rest.tone].rings)
            start_note(sequencer, &rest, sequencer->now);
    }
}

static int part_for(const Beat *beat)
{
    static const int OWN_PARTS[MOVEMENT_COUNT][SECTION_COUNT] = {
        [MOVEMENT_SECOND] = {[SECTION_ANDANTE] = PART_SCHERZO, [SECTION_PRESTO] = PART_SCHERZO_PRESTO},
        [MOVEMENT_THIRD] = {[SECTION_ANDANTE] = PART_FINALE, [SECTION_FERMATA] = PART_FINALE_FERMATA}};
    int own = OWN_PARTS[clamp_i32(beat->movement, 0, MOVEMENT_COUNT - 1)][beat->section];
    return own ? own : beat->section;
}

static void begin_section(Sequencer *sequencer, const Beat *beat)
{
    if (sequencer->section != SECTION_SILENT && PHRASE_BEATS[sequencer->section] > 0) {
        double phrase = PHRASE_BEATS[sequencer->section];
        double next = round((sequencer->now - sequencer->origin) / phrase + 0.2) * phrase;
        sequencer->resume_at[sequencer->section] =
            (int)fmod(fmax(0, next), sequencer->score.sections[sequencer->section].beats);
    }
    sequencer->section = part_for(beat);
    if (beat->section_beat == 0 && beat->movement != MOVEMENT_ONLY)
        sequencer->resume_at[sequencer->section] = 0;
    sequencer->section_beat = beat->section_beat;
    // The Fermata ignores bars. Any other section starts its phrase on the next downbeat.
    double first = beat->section == SECTION_FERMATA
                       ? beat->section_beat
                       : ceil((double)beat->section_beat / BEATS_PER_BAR) * BEATS_PER_BAR;
    sequencer->origin = first - sequencer->resume_at[sequencer->section];
}

void sequencer_sync(Sequencer *sequencer, const Beat *beat, double ticks)
{
    if (beat->section <= SECTION_SILENT || beat->section >= SECTION_COUNT || beat->length_ticks <= 0)
        return;
    bool changed = part_for(beat) != sequencer->section || beat->section_beat != sequencer->section_beat;
    if (changed)
        begin_section(sequencer, beat);
    double wanted = beat->count + (ticks - beat->since) / beat->length_ticks;
    bool out_of_sync = fabs(wanted - sequencer->now) > RESYNC_BEATS;
    bool stopped = sequencer->frames_allowed <= 0;
    sequencer->now = out_of_sync || stopped ? wanted : sequencer->now + (wanted - sequencer->now) * STEERING;
    if (out_of_sync)
        sequencer->played_until = sequencer->now - OVERDUE_BEATS;
    sequencer->confirmed_until = next_possible_change(beat);
    sequencer->beats_per_frame = (1 - sequencer->slowdown) * TICKS_PER_SECOND / MIX_RATE / beat->length_ticks;
    sequencer->frames_allowed = COASTING_FRAMES;
    if (changed)
        restart_held_notes(sequencer);
}

static void advance(Sequencer *sequencer, int frames)
{
    const ScoreSection *section = &sequencer->score.sections[sequencer->section];
    double then = sequencer->now + frames * sequencer->beats_per_frame;
    double until = fmin(then, sequencer->confirmed_until);
    for (const ScoreNote *note = section->notes; note < section->notes + section->count; note++) {
        double next = next_time(sequencer, note);
        if (next < until)
            start_note(sequencer, note, next);
    }
    sequencer->played_until = fmax(sequencer->played_until, until);
    sequencer->now = then;
    sequencer->frames_allowed -= frames;
}

static void mix_voice(Voice *voice, float volume, Stereo *out, int frames)
{
    for (int i = 0; i < frames && voice->at < voice->tone->sound.frames; i++, voice->at++) {
        if (voice->at < 0)
            continue;
        if (voice->at > voice->held_frames)
            voice->gain =
                (Stereo){voice->gain.left * RELEASE_PER_FRAME, voice->gain.right * RELEASE_PER_FRAME};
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
            mix_voice(voice, volume, out, frames);
}
