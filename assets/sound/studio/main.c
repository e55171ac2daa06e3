// sound-studio: records the score and the effects while the game is being built.
#include "studio/foley.h"
#include "studio/pit.h"

#include <stdio.h>
#include <string.h>

static const char USAGE[] = "usage: sound-studio loop|sting BAND.json SOUNDFONT IN.mid OUT.ogg\n"
                            "       sound-studio pit BAND.json SOUNDFONT MIDI_FOLDER OUT_FOLDER\n"
                            "       sound-studio effects EFFECTS.json OUT_FOLDER\n";

static bool record_piece(Band *band, bool loops, const char *in, const char *out, Error *error)
{
    Tune tune;
    Tape tape;
    if (!tune_load(in, &tune, error) || !band_play(band, &tune, &tape, error))
        return false;
    Tape written = tape_part(&tape, 0, frames_in(tune.length * tune.crotchet_seconds));
    if (loops)
        tape_wrap(&tape, written.frames);
    tape_amplify(&tape, gain_of(band->loudness - tape_loudness(&written)));
    if (!loops)
        tape_trim(&tape, 70);
    bool ok = tape_save(&tape, out, error);
    tape_destroy(&tape);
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
        ok = foley_record(argv[2], argv[3], &error);
    } else if (argc == 6 && (loops || pit || strcmp(job, "sting") == 0)) {
        Band band;
        ok = band_load(&band, argv[2], argv[3], &error) &&
             (pit ? pit_record(&band, argv[4], argv[5], &error)
                  : record_piece(&band, loops, argv[4], argv[5], &error));
        band_destroy(&band);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    if (!ok)
        fprintf(stderr, "sound-studio: %s\n", error.text);
    return ok ? 0 : 1;
}
