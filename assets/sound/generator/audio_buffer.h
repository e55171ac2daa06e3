// Sound as samples: measuring it, and writing it to a file.
#pragma once

#include "base/error.h"

enum { SAMPLE_RATE = 44100 };
#define TAU 6.283185307179586

typedef struct {
    float *samples; // interleaved; full scale is 1
    int frames;
    int channels;
} AudioBuffer;

int frames_in(double seconds);
double gain_of(double decibels);

bool audio_buffer_create(AudioBuffer *buffer, int frames, int channels, Error *error);
void audio_buffer_destroy(AudioBuffer *buffer);
// A view into `buffer`, not to be destroyed.
AudioBuffer audio_buffer_slice(const AudioBuffer *buffer, int first, int frames);

float audio_buffer_peak(const AudioBuffer *buffer);
// Mean K-weighted loudness in LUFS (ITU-R BS.1770, ungated). Mono counts as played on both sides.
double audio_buffer_loudness(const AudioBuffer *buffer);
// The loudness of the loudest tenth of a second, which is how loud a short sound seems.
double audio_buffer_short_term_loudness(const AudioBuffer *buffer);

void audio_buffer_amplify(AudioBuffer *buffer, double gain);
// Adds all that follows `frames` to the start, so that the last notes ring on through the loop.
void audio_buffer_wrap(AudioBuffer *buffer, int frames);
// Cuts off the end that is over `depth_db` below the peak, and fades out what is left.
void audio_buffer_trim(AudioBuffer *buffer, double depth_db);
// Ogg Vorbis if the path ends in ".ogg", or else 16-bit WAV. Refuses a buffer that would clip.
bool audio_buffer_save(const AudioBuffer *buffer, const char *path, Error *error);
