#include "studio/tape.h"

#include "base/numbers.h"

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

int frames_in(double seconds)
{
    return (int)lround(seconds * TAPE_RATE);
}

double gain_of(double decibels)
{
    return pow(10, decibels / 20);
}

bool tape_create(Tape *tape, int frames, int channels, Error *error)
{
    *tape = (Tape){calloc((size_t)frames * (size_t)channels, sizeof(float)), frames, channels};
    return tape->samples || error_set(error, "no memory for %d seconds of sound", frames / TAPE_RATE);
}

void tape_destroy(Tape *tape)
{
    free(tape->samples);
    *tape = (Tape){0};
}

Tape tape_part(const Tape *tape, int first, int frames)
{
    return (Tape){&tape->samples[first * tape->channels], min_i32(frames, tape->frames - first),
                  tape->channels};
}

float tape_peak(const Tape *tape)
{
    float peak = 0;
    for (int i = 0; i < tape->frames * tape->channels; i++)
        peak = fmaxf(peak, fabsf(tape->samples[i]));
    return peak;
}

typedef struct {
    double b0, b1, b2, a1, a2;
    double z1, z2;
} Biquad;

static double biquad_pass(Biquad *filter, double in)
{
    double out = filter->b0 * in + filter->z1;
    filter->z1 = filter->b1 * in - filter->a1 * out + filter->z2;
    filter->z2 = filter->b2 * in - filter->a2 * out;
    return out;
}

double tape_loudness(const Tape *tape)
{
    double energy = 1e-12;
    for (int channel = 0; channel < tape->channels; channel++) {
        // The standard's two filters, worked out for TAPE_RATE.
        Biquad head = {1.53084123, -2.65097999, 1.16907908, -1.66365511, 0.71259543, 0, 0};
        Biquad rumble = {1, -2, 1, -1.98916967, 0.98919904, 0, 0};
        for (int i = 0; i < tape->frames; i++) {
            double heard =
                biquad_pass(&rumble, biquad_pass(&head, tape->samples[i * tape->channels + channel]));
            energy += heard * heard;
        }
    }
    return -0.691 + 10 * log10(energy * 2 / tape->channels / tape->frames);
}

double tape_punch(const Tape *tape)
{
    const int window = TAPE_RATE / 10;
    double punch = -INFINITY;
    for (int first = 0; first == 0 || first + window <= tape->frames; first += window / 2) {
        Tape part = tape_part(tape, first, window);
        punch = fmax(punch, tape_loudness(&part));
    }
    return punch;
}

void tape_amplify(Tape *tape, double gain)
{
    for (int i = 0; i < tape->frames * tape->channels; i++)
        tape->samples[i] *= (float)gain;
}

void tape_wrap(Tape *tape, int frames)
{
    int kept = frames * tape->channels;
    for (int i = kept; i < tape->frames * tape->channels; i++)
        tape->samples[i % kept] += tape->samples[i];
    tape->frames = frames;
}

void tape_trim(Tape *tape, double depth_db)
{
    double quiet = tape_peak(tape) * gain_of(-depth_db);
    while (tape->frames > 1 && fabsf(tape->samples[(tape->frames - 1) * tape->channels]) < quiet)
        tape->frames--;
    int fade = tape->frames / 5 * tape->channels;
    float *last = &tape->samples[tape->frames * tape->channels - 1];
    for (int i = 0; i < fade; i++)
        last[-i] *= (float)i / (float)fade;
}

bool tape_save(const Tape *tape, const char *path, Error *error)
{
    if (tape_peak(tape) >= 1)
        return error_set(error, "%s: too loud to store", path);
    const char *suffix = strrchr(path, '.');
    bool ogg = suffix && strcmp(suffix, ".ogg") == 0;
    SF_INFO info = {.samplerate = TAPE_RATE,
                    .channels = tape->channels,
                    .format = ogg ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        return error_set(error, "%s: %s", path, sf_strerror(NULL));
    double quality = 0.5;
    if (ogg)
        sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    // The Vorbis encoder copies whatever it is given onto the stack.
    enum { BLOCK = 4096 };
    bool ok = true;
    for (int first = 0; ok && first < tape->frames; first += BLOCK) {
        Tape part = tape_part(tape, first, BLOCK);
        ok = sf_writef_float(file, part.samples, part.frames) == part.frames ||
             error_set(error, "%s: %s", path, sf_strerror(file));
    }
    return (sf_close(file) == 0 || error_set(error, "%s: could not be finished", path)) && ok;
}
