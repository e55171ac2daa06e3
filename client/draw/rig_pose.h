// A rig's internals, and its poses: sampling, blending and drawing animations.
#pragma once

#include "draw/renderer/svg.h"
#include "draw/rig.h"
#include "draw/sprite.h"

// Piece 0 is the root, called "whole" in rig files. It has no sprite.
enum { PIECES_MAX = 32, ANIMATIONS_MAX = 32, KEYS_MAX = 16, ROOT_PIECE = 0, CREASES_MAX = 3 };

typedef enum {
    CHANNEL_TURN,
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_WIDE,
    CHANNEL_TALL,
    CHANNEL_SHOWN,
    CHANNEL_SPIN,   // degrees a tick
    CHANNEL_SHIVER, // degrees each way
    CHANNEL_COUNT
} Channel;

typedef struct {
    float pieces[PIECES_MAX][CHANNEL_COUNT];
} RigPose;

typedef struct {
    int piece, channel, key_count;
    float keys[KEYS_MAX];
} Track;

typedef struct Animation {
    char name[SVG_NAME_SIZE];
    const struct Animation *over; // what rig_draw plays it over, or NULL
    float ticks;
    float stride; // stage pixels walked in one cycle, or 0
    bool loops;
    Track *tracks;
    int track_count;
} Animation;

typedef struct {
    char name[SVG_NAME_SIZE];
    Sprite *sprite;
    int parent;
    Vec pivot;
    bool hidden;
    int crease; // shown from this many creases on, or 0
    Vec swing;  // degrees for each pixel a tick of forward and of downward speed
    bool casts_shadow;
} RigPiece;

typedef enum {
    ATTACHMENT_WIRE,       // the glove hooks on at its pivot
    ATTACHMENT_HANGS_BY,   // a rope is tied at its pivot
    ATTACHMENT_KEEPS_TIME, // swings on the beat
    ATTACHMENT_WEAK_SPOT,
    ATTACHMENT_NECK, // a knitted neck goes from its pivot to the floor

    ATTACHMENT_COUNT
} Attachment;

struct Rig {
    RigPiece pieces[PIECES_MAX];
    Animation animations[ANIMATIONS_MAX];
    int piece_count, animation_count;
    int attachments[ATTACHMENT_COUNT]; // indices of pieces; ROOT_PIECE where the rig names none
    bool upright;                      // a missile that does not point along its flight
};

// NULL and -1 if there is none.
const Animation *rig_find_animation(const Rig *rig, const char *name);
int rig_find_piece(const Rig *rig, const char *name);
void rig_preload(Canvas *canvas, const Rig *rig);

void rig_pose_reset(RigPose *pose, const Rig *rig);
// Sets only what the animation names, so one can be played over another. `animation` may be NULL.
void rig_pose_apply(RigPose *pose, const Animation *animation, float ticks);
// Moves `pose` back toward `earlier`, by a share from 0 to 1.
void rig_pose_blend(RigPose *pose, const RigPose *earlier, const Rig *rig, float share);
void rig_pose_swing(RigPose *pose, const Rig *rig, Vec speed);

// Where a piece's pivot is on the stage.
Vec rig_pose_pivot(const RigPose *pose, const Rig *rig, RigPlacement placement, int piece);
void rig_pose_draw_shadow(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement);
void rig_pose_draw_outline(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement,
                           Colour colour);
void rig_pose_draw(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement);
