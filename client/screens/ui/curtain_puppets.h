// Decoration: the characters who stand in front of the curtain, on either side of the main menu and the
// endings.
#pragma once

#include "draw/rig.h"

typedef enum { CURTAIN_POSING, CURTAIN_BOWING, CURTAIN_BEATEN, CURTAIN_POSE_COUNT } CurtainPose;

enum { PUPPET_TANSY, PUPPET_BOBBIN, PUPPET_MOTH, PUPPET_METRONOME, PUPPET_GLOVE, CURTAIN_PUPPET_COUNT };

typedef struct {
    Rig *rigs[CURTAIN_PUPPET_COUNT];
} CurtainPuppets;

// Sets `error` unless it is set already. Close it even if it fails.
void curtain_puppets_open(CurtainPuppets *puppets, Canvas *canvas, Error *error);
void curtain_puppets_close(CurtainPuppets *puppets);
// `hidden` is from 0 (in place) to 1 (off the screen).
void curtain_puppets_draw(const CurtainPuppets *puppets, Canvas *canvas, CurtainPose pose, float hidden,
                          double seconds);
// The wire that the glove hangs on, from the top of the screen down to its ring.
void glove_wire_draw(Canvas *canvas, Vec ring);
