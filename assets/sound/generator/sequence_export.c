#include "sound_generator/sequence_export.h"

#include "base/files.h"
#include "base/json_document.h"
#include "base/numbers.h"
#include "base/paths.h"

#include <math.h>

static const char *const SECTION_NAMES[] = {"andante", "count-in",       "presto", "fermata",
                                            "scherzo", "scherzo-presto", "finale", "finale-fermata"};
enum { SECTION_COUNT = COUNT_OF(SECTION_NAMES), TONE_LIMIT = INSTRUMENT_LIMIT * 128 };

// Each instrument's pitches, and the longest that each is held.
typedef struct {
    Note notes[TONE_LIMIT];
    double seconds[TONE_LIMIT];
    int count;
} Tones;

static int tone_for(Tones *tones, const Note *note, double seconds)
{
    int i = 0;
    while (i < tones->count && (tones->notes[i].voice != note->voice || tones->notes[i].key != note->key))
        i++;
    tones->count = max_i32(tones->count, i + 1);
    tones->notes[i] = *note;
    tones->seconds[i] = fmax(tones->seconds[i], seconds);
    return i;
}

// abc2midi starts each note a tick late, and spreads chords.
static double on_the_grid(double beats)
{
    return round(beats * 12) / 12;
}

// Each section is brought to the common loudness by the gain of its notes. This is their headroom.
static const double SPARE_DB = 6;

static bool add_section(MidiSynth *synth, const MidiFile *midi, const char *name, Tones *tones,
                        double *tone_db, json_t *root, Error *error)
{
    AudioBuffer buffer;
    if (!midi_synth_render(synth, midi, &buffer, error))
        return false;
    audio_buffer_wrap(&buffer, frames_in(midi->length * midi->beat_seconds));
    double wanted_db = synth->loudness - audio_buffer_loudness(&buffer);
    audio_buffer_destroy(&buffer);
    if (tones->count == 0)
        *tone_db = wanted_db + SPARE_DB;
    json_t *notes = json_array();
    for (const Note *note = midi->notes; note < midi->notes + midi->count; note++) {
        double length = note->end - note->start;
        json_array_append_new(notes,
                              json_pack("{sfsfsisf}", "start", on_the_grid(note->start), "length", length,
                                        "tone", tone_for(tones, note, length * midi->beat_seconds), "gain",
                                        fmin(1, midi_synth_note_gain(note) * gain_of(wanted_db - *tone_db))));
    }
    json_object_set_new(root, name, json_pack("{siso}", "beats", (int)midi->length, "notes", notes));
    return true;
}

static bool add_tones(MidiSynth *synth, const Tones *tones, double gain, const char *folder, json_t *root,
                      Error *error)
{
    json_t *list = json_array();
    json_object_set_new(root, "tones", list);
    bool ok = true;
    for (int i = 0; ok && i < tones->count; i++) {
        const Instrument *instrument = &synth->instruments[tones->notes[i].voice];
        Path name = path_format("%s-%d", instrument->name, tones->notes[i].key);
        json_array_append_new(list, json_pack("{sssfsb}", "name", name.text, "pan", instrument->pan, "rings",
                                              instrument->ring_seconds > 0));
        AudioBuffer buffer;
        if (!midi_synth_render_note(synth, &tones->notes[i], tones->seconds[i], &buffer, error))
            return false;
        audio_buffer_trim(&buffer, 45);
        audio_buffer_amplify(&buffer, gain);
        ok = audio_buffer_save(&buffer, path_format("%s/%s.wav", folder, name.text).text, error);
        audio_buffer_destroy(&buffer);
    }
    return ok;
}

bool sequence_export(MidiSynth *synth, const char *midi_folder, const char *folder, Error *error)
{
    Tones tones = {0};
    double tone_db = 0;
    json_t *root = json_pack("{si}", "version", 1);
    bool ok = folder_make(folder, error);
    for (int i = 0; ok && i < SECTION_COUNT; i++) {
        MidiFile midi;
        ok = midi_file_load(path_format("%s/pit-%s.mid", midi_folder, SECTION_NAMES[i]).text, &midi, error) &&
             add_section(synth, &midi, SECTION_NAMES[i], &tones, &tone_db, root, error);
    }
    ok = ok && add_tones(synth, &tones, gain_of(tone_db), folder, root, error) &&
         document_save(path_format("%s/parts.json", folder).text, root, error);
    json_decref(root);
    return ok;
}
