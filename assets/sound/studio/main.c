// sound-studio: records the score and the effects while the game is being built.
#include "studio/effect_recipes.h"
#include "studio/sequence_export.h"

#include <stdio.h>
#include <string.h>

static const char USAGE[] = "usage: sound-studio loop|sting BAND.json SOUNDFONT IN.mid OUT.ogg\n"
                            "       sound-studio pit BAND.json SOUNDFONT MIDI_FOLDER OUT_FOLDER\n"
                            "       sound-studio effects EFFECTS.json OUT_FOLDER\n";

static bool record_piece(MidiSynth *band, bool loops, const char *in, const char *out, Error *error)
{
    MidiFile tune;
    AudioBuffer buffer;
    if (!midi_file_load(in, &tune, error) || !midi_synth_render(band, &tune, &buffer, error))
        return false;
    AudioBuffer written = audio_buffer_slice(&buffer, 0, frames_in(tune.length * tune.crotchet_seconds));
    if (loops)
        audio_buffer_wrap(&buffer, written.frames);
    audio_buffer_amplify(&buffer, gain_of(band->loudness - audio_buffer_loudness(&written)));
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
        MidiSynth band;
        ok = midi_synth_load(&band, argv[2], argv[3], &error) &&
             (pit ? sequence_export(&band, argv[4], argv[5], &error)
                  : record_piece(&band, loops, argv[4], argv[5], &error));
        midi_synth_destroy(&band);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    if (!ok)
        error_print("sound-studio", "%s", error.text);
    return ok ? 0 : 1;
}
