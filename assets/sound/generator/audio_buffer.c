#include "sound_generator/audio_buffer.h"

#include "base/numbers.h"

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

int frames_in(double seconds)
{
    return (int)lround(seconds * SAMPLE_RATE);
}

double gain_of(double decibels)
{
    return pow(10, decibels / 20);
}

bool audio_buffer_create(AudioBuffer *buffer, int frames, int channels, Error *error)
{
    *buffer = (AudioBuffer){calloc((size_t)frames * (size_t)channels, sizeof(float)), frames, channels};
    return buffer->samples || error_set(error, "no memory for %d seconds of sound", frames / SAMPLE_RATE);
}

void audio_buffer_destroy(AudioBuffer *buffer)
{
    free(buffer->samples);
    *buffer = (AudioBuffer){0};
}

AudioBuffer audio_buffer_slice(const AudioBuffer *buffer, int first, int frames)
{
    return (AudioBuffer){&buffer->samples[first * buffer->channels], min_i32(frames, buffer->frames - first),
                         buffer->channels};
}

float audio_buffer_peak(const AudioBuffer *buffer)
{
    float peak = 0;
    for (int i = 0; i < buffer->frames * buffer->channels; i++)
        peak = fmaxf(peak, fabsf(buffer->samples[i]));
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

double audio_buffer_loudness(const AudioBuffer *buffer)
{
    double energy = 1e-12;
    for (int channel = 0; channel < buffer->channels; channel++) {
        // The standard's two filters, worked out for SAMPLE_RATE.
        Biquad shelf = {1.53084123, -2.65097999, 1.16907908, -1.66365511, 0.71259543, 0, 0};
        Biquad high_pass = {1, -2, 1, -1.98916967, 0.98919904, 0, 0};
        for (int i = 0; i < buffer->frames; i++) {
            double weighted =
                biquad_pass(&high_pass, biquad_pass(&shelf, buffer->samples[i * buffer->channels + channel]));
            energy += weighted * weighted;
        }
    }
    return -0.691 + 10 * log10(energy * 2 / buffer->channels / buffer->frames);
}

double audio_buffer_short_term_loudness(const AudioBuffer *buffer)
{
    const int window = SAMPLE_RATE / 10;
    double loudest = -INFINITY;
    for (int first = 0; first == 0 || first + window <= buffer->frames; first += window / 2) {
        AudioBuffer part = audio_buffer_slice(buffer, first, window);
        loudest = fmax(loudest, audio_buffer_loudness(&part));
    }
    return loudest;
}

void audio_buffer_amplify(AudioBuffer *buffer, double gain)
{
    for (int i = 0; i < buffer->frames * buffer->channels; i++)
        buffer->samples[i] *= (float)gain;
}

void audio_buffer_wrap(AudioBuffer *buffer, int frames)
{
    int kept = frames * buffer->channels;
    for (int i = kept; i < buffer->frames * buffer->channels; i++)
        buffer->samples[i % kept] += buffer->samples[i];
    buffer->frames = frames;
}

void audio_buffer_trim(AudioBuffer *buffer, double depth_db)
{
    double quiet = audio_buffer_peak(buffer) * gain_of(-depth_db);
    while (buffer->frames > 1 && fabsf(buffer->samples[(buffer->frames - 1) * buffer->channels]) < quiet)
        buffer->frames--;
    int fade = buffer->frames / 5 * buffer->channels;
    float *last = &buffer->samples[buffer->frames * buffer->channels - 1];
    for (int i = 0; i < fade; i++)
        last[-i] *= (float)i / (float)fade;
}

bool audio_buffer_save(const AudioBuffer *buffer, const char *path, Error *error)
{
    if (audio_buffer_peak(buffer) >= 1)
        return error_set(error, "%s: too loud to store", path);
    const char *suffix = strrchr(path, '.');
    bool ogg = suffix && strcmp(suffix, ".ogg") == 0;
    SF_INFO info = {.samplerate = SAMPLE_RATE,
                    .channels = buffer->channels,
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
    for (int first = 0; ok && first < buffer->frames; first += BLOCK) {
        AudioBuffer part = audio_buffer_slice(buffer, first, BLOCK);
        ok = sf_writef_float(file, part.samples, part.frames) == part.frames ||
             error_set(error, "%s: %s", path, sf_strerror(file));
    }
    return (sf_close(file) == 0 || error_set(error, "%s: could not be finished", path)) && ok;
}
