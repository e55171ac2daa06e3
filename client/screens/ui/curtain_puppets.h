// The company, standing in front of the drop curtain on either side of whatever is posted there.
#pragma once

#include "draw/rig.h"

typedef enum { CURTAIN_POSING, CURTAIN_BOWING, CURTAIN_BEATEN, CURTAIN_POSE_COUNT } CurtainPose;

enum { CURTAIN_PUPPET_COUNT = 5 };

typedef struct {
    Rig *rigs[CURTAIN_PUPPET_COUNT];
} CurtainPuppets;

// As with sprite_load, a fault sticks. Close it whatever the result.
void curtain_puppets_open(CurtainPuppets *puppets, Canvas *canvas, Error *error);
void curtain_puppets_close(CurtainPuppets *puppets);
// `withdrawn` is from 0 (on their marks) to 1 (in the wings).
void curtain_puppets_draw(const CurtainPuppets *puppets, Canvas *canvas, CurtainPose mood, float withdrawn,
                          double seconds);
// The glove's, from the flies down to its ring.
void glove_wire_draw(Canvas *canvas, Vec ring);
