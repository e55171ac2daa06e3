// Judges a capture of a whole show: raw 16-bit stereo at 44,100 Hz on standard input.
#include "sound_generator/audio_buffer.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum { STRETCH_SECONDS = 30, SILENCE_LIMIT_SECONDS = 5 };

typedef struct {
    int seconds, silent_run, longest_silence;
    float peak;
    double stretch_energy, quietest, loudest; // the last two in LUFS, over a stretch
} Figures;

static void add_second(Figures *figures, const AudioBuffer *second)
{
    double loudness = audio_buffer_loudness(second);
    figures->peak = fmaxf(figures->peak, audio_buffer_peak(second));
    // Silence counts only once something follows it: the last sting is meant to die away.
    if (loudness < -50) {
        figures->silent_run++;
        return;
    }
    if (figures->silent_run > figures->longest_silence)
        figures->longest_silence = figures->silent_run;
    figures->silent_run = 0;
    figures->stretch_energy += pow(10, loudness / 10);
    if (++figures->seconds % STRETCH_SECONDS == 0) {
        double stretch = 10 * log10(figures->stretch_energy / STRETCH_SECONDS);
        figures->quietest = fmin(figures->quietest, stretch);
        figures->loudest = fmax(figures->loudest, stretch);
        figures->stretch_energy = 0;
    }
}

static bool holds(bool condition, const char *otherwise)
{
    if (!condition)
        fprintf(stderr, "mix-check: %s\n", otherwise);
    return condition;
}

int main(void)
{
    Figures figures = {.quietest = INFINITY, .loudest = -INFINITY};
    int16_t raw[2 * SAMPLE_RATE];
    float samples[2 * SAMPLE_RATE];
    while (fread(raw, sizeof raw, 1, stdin) == 1) {
        for (int i = 0; i < 2 * SAMPLE_RATE; i++)
            samples[i] = (float)raw[i] / 32768;
        add_second(&figures, &(AudioBuffer){samples, SAMPLE_RATE, 2});
    }
    printf("%d s heard; peak %.1f dB; longest silence %d s; half-minutes from %.1f to %.1f LUFS\n",
           figures.seconds, 20 * log10f(figures.peak), figures.longest_silence, figures.quietest,
           figures.loudest);
    bool ok = holds(figures.seconds >= 4 * STRETCH_SECONDS, "too little sound for a whole show");
    ok &= holds(figures.peak < 0.99F, "it clips");
    ok &= holds(figures.longest_silence <= SILENCE_LIMIT_SECONDS, "it falls silent");
    ok &= holds(figures.quietest > -26 && figures.loudest < -14, "a stretch is too quiet or too loud");
    return ok ? 0 : 1;
}
