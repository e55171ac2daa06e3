// Sound as samples: measuring it, and writing it to a file.
#pragma once

#include "base/error.h"

enum { TAPE_RATE = 44100 };
#define TAU 6.283185307179586

typedef struct {
    float *samples; // interleaved; full scale is 1
    int frames;
    int channels;
} Tape;

int frames_in(double seconds);
double gain_of(double decibels);

bool tape_create(Tape *tape, int frames, int channels, Error *error);
void tape_destroy(Tape *tape);
// A view into `tape`, not to be destroyed.
Tape tape_part(const Tape *tape, int first, int frames);

float tape_peak(const Tape *tape);
// Mean K-weighted loudness in LUFS (ITU-R BS.1770, ungated). Mono counts as played on both sides.
double tape_loudness(const Tape *tape);
// The loudness of the loudest tenth of a second, which is how loud a short sound seems.
double tape_punch(const Tape *tape);

void tape_amplify(Tape *tape, double gain);
// Adds all that follows `frames` to the start, so that the last notes ring on through the loop.
void tape_wrap(Tape *tape, int frames);
// Cuts off the end that is over `depth_db` below the peak, and fades out what is left.
void tape_trim(Tape *tape, double depth_db);
// Ogg Vorbis if the path ends in ".ogg", or else 16-bit WAV. Refuses a tape that would clip.
bool tape_save(const Tape *tape, const char *path, Error *error);
