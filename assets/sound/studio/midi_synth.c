#include "studio/midi_synth.h"

#include "base/json_document.h"
#include "base/numbers.h"
#include "base/random.h"

#include <math.h>
#include <stdlib.h>

enum { CONTROL_PAN = 10, CONTROL_EXPRESSION = 11, CONTROL_REVERB = 91, BLOCK_FRAMES = 64 };

static bool read_players(MidiSynth *band, const char *path, Error *error)
{
    json_t *root = document_load(path, error);
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", path);
    fields_version(&top, 1);
    band->loudness = fields_number(&top, "loudness", -60, -10);
    json_t *players = fields_array(&top, "players");
    if (json_array_size(players) > BAND_PLAYER_LIMIT)
        fields_refuse(&top, "players", "has more than %d", BAND_PLAYER_LIMIT);
    for (size_t i = 0; fields_ok(&top) && i < json_array_size(players); i++) {
        Fields fields = fields_of(json_array_get(players, i), error, "%s: players[%zu]", path, i);
        Instrument *player = &band->players[band->count++];
        fields_name(&fields, "name", player->name, sizeof player->name);
        player->program = fields_int(&fields, "program", 0, 127);
        player->transpose = fields_int_or(&fields, "transpose", -24, 24, 0);
        player->level_db = fields_number(&fields, "level", -40, 0);
        player->pan = fields_number(&fields, "pan", -1, 1);
        player->ring_seconds = fields_number_or(&fields, "ring", 0, 2, 0);
        player->lead_seconds = fields_number_or(&fields, "lead", 0, 0.1, 0);
    }
    json_decref(root);
    return fields_ok(&top);
}

bool midi_synth_load(MidiSynth *band, const char *path, const char *soundfont, Error *error)
{
    *band = (MidiSynth){0};
    if (!read_players(band, path, error))
        return false;
    // Otherwise it starts every sound system it knows, to list their devices.
    fluid_audio_driver_register((const char *[]){NULL});
    fluid_set_log_function(FLUID_WARN, NULL, NULL);
    band->settings = new_fluid_settings();
    fluid_settings_setnum(band->settings, "synth.sample-rate", SAMPLE_RATE);
    fluid_settings_setint(band->settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(band->settings, "synth.lock-memory", 0);
    fluid_settings_setint(band->settings, "synth.chorus.active", 0);
    fluid_settings_setnum(band->settings, "synth.reverb.room-size", 0.5);
    fluid_settings_setnum(band->settings, "synth.reverb.damp", 0.4);
    fluid_settings_setnum(band->settings, "synth.reverb.width", 0.9);
    fluid_settings_setnum(band->settings, "synth.reverb.level", 0.7);
    band->synth = new_fluid_synth(band->settings);
    int font = band->synth ? fluid_synth_sfload(band->synth, soundfont, 0) : FLUID_FAILED;
    if (font == FLUID_FAILED)
        return error_set(error, "%s: not a soundfont that FluidSynth can load", soundfont);
    for (int i = 0; i < band->count; i++) {
        const Instrument *player = &band->players[i];
        if (fluid_synth_program_select(band->synth, i, font, 0, player->program) == FLUID_FAILED)
            return error_set(error, "%s: no program %d, for the %s", soundfont, player->program,
                             player->name);
        fluid_synth_cc(band->synth, i, CONTROL_REVERB, 56);
        // MIDI's loudness goes as the square of a controller.
        fluid_synth_cc(band->synth, i, CONTROL_EXPRESSION, (int)lround(127 * gain_of(player->level_db / 2)));
    }
    return true;
}

void midi_synth_destroy(MidiSynth *band)
{
    delete_fluid_synth(band->synth);
    delete_fluid_settings(band->settings);
    *band = (MidiSynth){0};
}

// A score's piano is too faint to be heard under a game.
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
    int frame, player, key, velocity;
} Stroke;

static int by_frame(const void *left, const void *right)
{
    const Stroke *a = left;
    const Stroke *b = right;
    return a->frame != b->frame ? a->frame - b->frame : a->velocity - b->velocity;
}

static void record(MidiSynth *band, const Stroke *strokes, int count, AudioBuffer *buffer)
{
    int next = 0;
    for (int first = 0; first < buffer->frames; first += BLOCK_FRAMES) {
        for (; next < count && strokes[next].frame <= first; next++) {
            const Stroke *stroke = &strokes[next];
            int key = stroke->key + band->players[stroke->player].transpose;
            fluid_synth_noteon(band->synth, stroke->player, key, stroke->velocity);
        }
        AudioBuffer part = audio_buffer_slice(buffer, first, BLOCK_FRAMES);
        fluid_synth_write_float(band->synth, part.frames, part.samples, 0, 2, part.samples, 1, 2);
    }
}

// A ringing note is let go before its key is struck again.
static double release_seconds(const Instrument *player, const MidiFile *tune, const Note *note)
{
    double seconds = fmax(note->end * tune->crotchet_seconds - player->lead_seconds,
                          note->start * tune->crotchet_seconds + player->ring_seconds);
    for (const Note *later = note + 1; later < tune->notes + tune->count; later++)
        if (later->player == note->player && later->key == note->key)
            return fmin(seconds, later->start * tune->crotchet_seconds - player->lead_seconds - 0.01);
    return seconds;
}

bool midi_synth_render(MidiSynth *band, const MidiFile *tune, AudioBuffer *buffer, Error *error)
{
    Stroke strokes[2 * MIDI_NOTE_LIMIT];
    int count = 0;
    Random hands = {1};
    for (const Note *note = tune->notes; note < tune->notes + tune->count; note++) {
        if (note->player < 0 || note->player >= band->count)
            return error_set(error, "voice %d has no player in the band", note->player + 1);
        const Instrument *player = &band->players[note->player];
        double late = random_below(&hands, 9) / 1000.0;
        int start = frames_in(note->start * tune->crotchet_seconds - player->lead_seconds + late);
        int velocity = min_i32(127, evened_velocity(note) + random_between(&hands, -3, 3));
        int end = max_i32(start + 1, frames_in(release_seconds(player, tune, note)));
        strokes[count++] = (Stroke){start, note->player, note->key, velocity};
        strokes[count++] = (Stroke){end, note->player, note->key, 0};
    }
    qsort(strokes, (size_t)count, sizeof(Stroke), by_frame);
    if (!audio_buffer_create(buffer, frames_in(tune->length * tune->crotchet_seconds + BAND_TAIL_SECONDS), 2,
                             error))
        return false;
    for (int i = 0; i < band->count; i++)
        fluid_synth_cc(band->synth, i, CONTROL_PAN, 64 + (int)(63 * band->players[i].pan));
    record(band, strokes, count, buffer);
    return true;
}

bool midi_synth_render_note(MidiSynth *band, const Note *note, double seconds, AudioBuffer *buffer,
                            Error *error)
{
    const Instrument *player = &band->players[note->player];
    int held = frames_in(fmax(seconds, player->ring_seconds));
    Stroke strokes[] = {{0, note->player, note->key, 127}, {held, note->player, note->key, 0}};
    if (!audio_buffer_create(buffer, held + frames_in(1.5), 2, error))
        return false;
    fluid_synth_all_sounds_off(band->synth, -1);
    fluid_synth_cc(band->synth, note->player, CONTROL_PAN, 64);
    record(band, strokes, COUNT_OF(strokes), buffer);
    // The rest of the tape was only there to let the reverb die before the next note.
    buffer->frames = held + frames_in(0.5);
    // The game cannot start a note early, so the player's lead is cut off instead.
    const float *both = &buffer->samples[2 * frames_in(player->lead_seconds)];
    for (int i = 0; i < buffer->frames; i++, both += 2)
        buffer->samples[i] = (both[0] + both[1]) / 2 * fminf(1, (float)i / BLOCK_FRAMES);
    buffer->channels = 1;
    return true;
}
