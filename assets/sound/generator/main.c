// sound-generator: renders the music and the effects while the game is being built.
#include "sound_generator/effect_synth.h"
#include "sound_generator/sequence_export.h"

#include <stdio.h>
#include <string.h>

static const char USAGE[] = "usage: sound-generator loop|sting BAND.json SOUNDFONT IN.mid OUT.ogg\n"
                            "       sound-generator pit BAND.json SOUNDFONT MIDI_FOLDER OUT_FOLDER\n"
                            "       sound-generator effects EFFECTS.json OUT_FOLDER\n";

static bool render_track(MidiSynth *synth, bool loops, const char *in, const char *out, Error *error)
{
    MidiFile midi;
    AudioBuffer buffer;
    if (!midi_file_load(in, &midi, error) || !midi_synth_render(synth, &midi, &buffer, error))
        return false;
    AudioBuffer written = audio_buffer_slice(&buffer, 0, frames_in(midi.length * midi.beat_seconds));
    if (loops)
        audio_buffer_wrap(&buffer, written.frames);
    audio_buffer_amplify(&buffer, gain_of(synth->loudness - audio_buffer_loudness(&written)));
    if (!loops)
        audio_buffer_trim(&buffer, 70);
    bool ok = audio_buffer_save(&buffer, out, error);
    audio_buffer_destroy(&buffer);
    return ok;
}

int main(int argc, char **argv)
{
    const char *job = argc > 1 ? argv[1] : "";
    bool loops = strcmp(job, "loop") == 0;
    bool pit = strcmp(job, "pit") == 0;
    Error error = {0};
    bool ok = false;
    if (argc == 4 && strcmp(job, "effects") == 0) {
        ok = effect_recipes_render(argv[2], argv[3], &error);
    } else if (argc == 6 && (loops || pit || strcmp(job, "sting") == 0)) {
        MidiSynth synth;
        ok = midi_synth_load(&synth, argv[2], argv[3], &error) &&
             (pit ? sequence_export(&synth, argv[4], argv[5], &error)
                  : render_track(&synth, loops, argv[4], argv[5], &error));
        midi_synth_destroy(&synth);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    if (!ok)
        error_print("sound-generator", "%s", error.text);
    return ok ? 0 : 1;
}
