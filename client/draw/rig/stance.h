// The inside of a rig, for those who blend its animations.
#pragma once

#include "draw/art.h"
#include "draw/paint/svg.h"
#include "draw/rig.h"

// Piece 0 is the whole puppet, which has no drawing of its own.
enum { PIECES_MAX = 32, ANIMATIONS_MAX = 32, KEYS_MAX = 16, WHOLE = 0, CREASES_MAX = 3 };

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
} Stance;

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
    Art *art;
    int parent;
    Vec pivot;
    bool hidden;
    int crease; // shown from this many creases on, or 0
    Vec swing;  // degrees for each pixel a tick of forward and of downward speed
    bool casts_shadow;
} RigPiece;

typedef enum {
    DUTY_WIRE,       // the glove hooks on at its pivot
    DUTY_HANGS_BY,   // a rope is tied at its pivot
    DUTY_KEEPS_TIME, // swings on the beat
    DUTY_WEAK_SPOT,
    DUTY_COUNT
} Duty;

struct Rig {
    RigPiece pieces[PIECES_MAX];
    Animation animations[ANIMATIONS_MAX];
    int piece_count, animation_count;
    int duties[DUTY_COUNT]; // pieces; WHOLE where none has that duty
};

// NULL and -1 if there is none.
const Animation *rig_find(const Rig *rig, const char *name);
int rig_find_piece(const Rig *rig, const char *name);
void rig_prepare(Canvas *canvas, const Rig *rig);

void stance_rest(Stance *stance, const Rig *rig);
// Sets only what the animation names, so one can be played over another. `animation` may be NULL.
void stance_play(Stance *stance, const Animation *animation, float ticks);
// Moves `stance` back toward `earlier`, by a share from 0 to 1.
void stance_mix(Stance *stance, const Stance *earlier, const Rig *rig, float share);
void stance_swing(Stance *stance, const Rig *rig, Vec speed);

// Where a piece's pivot is on the stage.
Vec stance_pivot(const Stance *stance, const Rig *rig, Staging staging, int piece);
void stance_draw_shadow(Canvas *canvas, const Stance *stance, const Rig *rig, Staging staging);
void stance_draw_outline(Canvas *canvas, const Stance *stance, const Rig *rig, Staging staging,
                         Colour colour);
void stance_draw(Canvas *canvas, const Stance *stance, const Rig *rig, Staging staging);
