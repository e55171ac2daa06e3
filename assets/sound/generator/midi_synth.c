#include "sound_generator/midi_synth.h"

#include "base/json_document.h"
#include "base/numbers.h"
#include "base/random.h"

#include <math.h>
#include <stdlib.h>

enum { CONTROL_PAN = 10, CONTROL_EXPRESSION = 11, CONTROL_REVERB = 91, BLOCK_FRAMES = 64 };

static bool read_instruments(MidiSynth *synth, const char *path, Error *error)
{
    json_t *root = document_load(path, error);
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", path);
    fields_version(&top, 1);
    synth->loudness = fields_number(&top, "loudness", -60, -10);
    json_t *instruments = fields_array(&top, "players");
    if (json_array_size(instruments) > INSTRUMENT_LIMIT)
        fields_refuse(&top, "players", "has more than %d", INSTRUMENT_LIMIT);
    for (size_t i = 0; fields_ok(&top) && i < json_array_size(instruments); i++) {
        Fields fields = fields_of(json_array_get(instruments, i), error, "%s: players[%zu]", path, i);
        Instrument *instrument = &synth->instruments[synth->count++];
        fields_name(&fields, "name", instrument->name, sizeof instrument->name);
        instrument->program = fields_int(&fields, "program", 0, 127);
        instrument->transpose = fields_int_or(&fields, "transpose", -24, 24, 0);
        instrument->level_db = fields_number(&fields, "level", -40, 0);
        instrument->pan = fields_number(&fields, "pan", -1, 1);
        instrument->ring_seconds = fields_number_or(&fields, "ring", 0, 2, 0);
        instrument->lead_seconds = fields_number_or(&fields, "lead", 0, 0.1, 0);
    }
    json_decref(root);
    return fields_ok(&top);
}

bool midi_synth_load(MidiSynth *synth, const char *path, const char *soundfont, Error *error)
{
    *synth = (MidiSynth){0};
    if (!read_instruments(synth, path, error))
        return false;
    // Otherwise it starts every sound system it knows, to list their devices.
    fluid_audio_driver_register((const char *[]){NULL});
    fluid_set_log_function(FLUID_WARN, NULL, NULL);
    synth->settings = new_fluid_settings();
    fluid_settings_setnum(synth->settings, "synth.sample-rate", SAMPLE_RATE);
    fluid_settings_setint(synth->settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(synth->settings, "synth.lock-memory", 0);
    fluid_settings_setint(synth->settings, "synth.chorus.active", 0);
    fluid_settings_setnum(synth->settings, "synth.reverb.room-size", 0.5);
    fluid_settings_setnum(synth->settings, "synth.reverb.damp", 0.4);
    fluid_settings_setnum(synth->settings, "synth.reverb.width", 0.9);
    fluid_settings_setnum(synth->settings, "synth.reverb.level", 0.7);
    synth->fluid = new_fluid_synth(synth->settings);
    int font = synth->fluid ? fluid_synth_sfload(synth->fluid, soundfont, 0) : FLUID_FAILED;
    if (font == FLUID_FAILED)
        return error_set(error, "%s: not a soundfont that FluidSynth can load", soundfont);
    for (int i = 0; i < synth->count; i++) {
        const Instrument *instrument = &synth->instruments[i];
        if (fluid_synth_program_select(synth->fluid, i, font, 0, instrument->program) == FLUID_FAILED)
            return error_set(error, "%s: no program %d, for the %s", soundfont, instrument->program,
                             instrument->name);
        fluid_synth_cc(synth->fluid, i, CONTROL_REVERB, 56);
        // MIDI's loudness goes as the square of a controller.
        fluid_synth_cc(synth->fluid, i, CONTROL_EXPRESSION,
                       (int)lround(127 * gain_of(instrument->level_db / 2)));
    }
    return true;
}

void midi_synth_destroy(MidiSynth *synth)
{
    delete_fluid_synth(synth->fluid);
    delete_fluid_settings(synth->settings);
    *synth = (MidiSynth){0};
}

// Quiet notes are raised, or they would be lost under the sound effects.
static int evened_velocity(const Note *note)
{
    return min_i32(127, 42 + note->velocity * 2 / 3);
}

double midi_synth_note_gain(const Note *note)
{
    return pow(evened_velocity(note) / 127.0, 2);
}

// A key going down, or with no velocity coming up.
typedef struct {
    int frame, voice, key, velocity;
} KeyEvent;

static int by_frame(const void *left, const void *right)
{
    const KeyEvent *a = left;
    const KeyEvent *b = right;
    return a->frame != b->frame ? a->frame - b->frame : a->velocity - b->velocity;
}

static void render_events(MidiSynth *synth, const KeyEvent *events, int count, AudioBuffer *buffer)
{
    int next = 0;
    for (int first = 0; first < buffer->frames; first += BLOCK_FRAMES) {
        for (; next < count && events[next].frame <= first; next++) {
            const KeyEvent *event = &events[next];
            int key = event->key + synth->instruments[event->voice].transpose;
            fluid_synth_noteon(synth->fluid, event->voice, key, event->velocity);
        }
        AudioBuffer part = audio_buffer_slice(buffer, first, BLOCK_FRAMES);
        fluid_synth_write_float(synth->fluid, part.frames, part.samples, 0, 2, part.samples, 1, 2);
    }
}

// A ringing note is let go before its key is struck again.
static double release_seconds(const Instrument *instrument, const MidiFile *midi, const Note *note)
{
    double seconds = fmax(note->end * midi->beat_seconds - instrument->lead_seconds,
                          note->start * midi->beat_seconds + instrument->ring_seconds);
    for (const Note *later = note + 1; later < midi->notes + midi->count; later++)
        if (later->voice == note->voice && later->key == note->key)
            return fmin(seconds, later->start * midi->beat_seconds - instrument->lead_seconds - 0.01);
    return seconds;
}

bool midi_synth_render(MidiSynth *synth, const MidiFile *midi, AudioBuffer *buffer, Error *error)
{
    KeyEvent events[2 * MIDI_NOTE_LIMIT];
    int count = 0;
    Random jitter = {1};
    for (const Note *note = midi->notes; note < midi->notes + midi->count; note++) {
        if (note->voice < 0 || note->voice >= synth->count)
            return error_set(error, "voice %d has no instrument in band.json", note->voice + 1);
        const Instrument *instrument = &synth->instruments[note->voice];
        double late = random_below(&jitter, 9) / 1000.0;
        int start = frames_in(note->start * midi->beat_seconds - instrument->lead_seconds + late);
        int velocity = min_i32(127, evened_velocity(note) + random_between(&jitter, -3, 3));
        int end = max_i32(start + 1, frames_in(release_seconds(instrument, midi, note)));
        events[count++] = (KeyEvent){start, note->voice, note->key, velocity};
        events[count++] = (KeyEvent){end, note->voice, note->key, 0};
    }
    qsort(events, (size_t)count, sizeof(KeyEvent), by_frame);
    if (!audio_buffer_create(buffer, frames_in(midi->length * midi->beat_seconds + TAIL_SECONDS), 2, error))
        return false;
    for (int i = 0; i < synth->count; i++)
        fluid_synth_cc(synth->fluid, i, CONTROL_PAN, 64 + (int)(63 * synth->instruments[i].pan));
    render_events(synth, events, count, buffer);
    return true;
}

bool midi_synth_render_note(MidiSynth *synth, const Note *note, double seconds, AudioBuffer *buffer,
                            Error *error)
{
    const Instrument *instrument = &synth->instruments[note->voice];
    int held = frames_in(fmax(seconds, instrument->ring_seconds));
    KeyEvent events[] = {{0, note->voice, note->key, 127}, {held, note->voice, note->key, 0}};
    if (!audio_buffer_create(buffer, held + frames_in(1.5), 2, error))
        return false;
    fluid_synth_all_sounds_off(synth->fluid, -1);
    fluid_synth_cc(synth->fluid, note->voice, CONTROL_PAN, 64);
    render_events(synth, events, COUNT_OF(events), buffer);
    // The rest of the buffer only let the reverb die before the next note.
    buffer->frames = held + frames_in(0.5);
    // The game cannot start a note early, so the instrument's lead is cut off instead.
    const float *both = &buffer->samples[2 * frames_in(instrument->lead_seconds)];
    for (int i = 0; i < buffer->frames; i++, both += 2)
        buffer->samples[i] = (both[0] + both[1]) / 2 * fminf(1, (float)i / BLOCK_FRAMES);
    buffer->channels = 1;
    return true;
}
