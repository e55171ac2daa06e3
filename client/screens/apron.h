// The company, standing in front of the drop curtain on either side of whatever is posted there.
#pragma once

#include "draw/rig.h"

typedef enum { APRON_POSING, APRON_BOWING, APRON_BEATEN, APRON_MOOD_COUNT } ApronMood;

enum { APRON_RIG_COUNT = 5 };

typedef struct {
    Rig *rigs[APRON_RIG_COUNT];
} Apron;

// As with art_load, a fault sticks. Close it whatever the result.
void apron_open(Apron *apron, Canvas *canvas, Error *error);
void apron_close(Apron *apron);
// `withdrawn` is from 0 (on their marks) to 1 (in the wings).
void apron_draw(const Apron *apron, Canvas *canvas, ApronMood mood, float withdrawn, double seconds);
// The glove's, from the flies down to its ring.
void apron_draw_wire(Canvas *canvas, Vec ring);
