#include "draw/rig_pose.h"

#include "base/numbers.h"

#define SHADOW_OFFSET ((Vec){6, 5})
#define SHADOW_OPACITY 0.3F
#define FADE_PER_CREASE 0.07F
#define SHIVER_RADIANS_PER_TICK 1.3F
#define SWING_DEGREES_MAX 50.0F

void rig_pose_reset(RigPose *pose, const Rig *rig)
{
    *pose = (RigPose){0};
    for (int piece = 0; piece < rig->piece_count; piece++) {
        float *channels = pose->pieces[piece];
        channels[CHANNEL_WIDE] = channels[CHANNEL_TALL] = 1;
        channels[CHANNEL_SHOWN] = !rig->pieces[piece].hidden || rig->pieces[piece].crease > 0;
    }
}

static float key_at(const Track *track, int index, bool loops)
{
    int count = track->key_count;
    return track->keys[loops ? (index + count) % count : clamp_i32(index, 0, count - 1)];
}

// Level at a peak or beside a hold, so that the curve never overshoots its keys.
static float tangent(float before, float key, float after)
{
    float into = key - before;
    float out = after - key;
    return into * out > 0 ? 2 * into * out / (into + out) : 0;
}

static float track_value(const Track *track, float share, bool loops)
{
    float place = share * (float)(track->key_count - !loops);
    int index = (int)place;
    if (track->channel == CHANNEL_SHOWN)
        return key_at(track, index, loops);
    float from = key_at(track, index, loops);
    float to = key_at(track, index + 1, loops);
    float leaving = tangent(key_at(track, index - 1, loops), from, to);
    float arriving = tangent(from, to, key_at(track, index + 2, loops));
    float t = place - (float)index;
    return mix_float(from, to, ease(t)) + t * (1 - t) * ((1 - t) * leaving - t * arriving);
}

void rig_pose_apply(RigPose *pose, const Animation *animation, float ticks)
{
    if (!animation || animation->track_count == 0)
        return;
    float cycles = ticks / animation->ticks;
    float share = clamp_float(animation->loops ? cycles - floorf(cycles) : cycles, 0, 1);
    const Track *end = animation->tracks + animation->track_count;
    for (const Track *track = animation->tracks; track < end; track++)
        pose->pieces[track->piece][track->channel] = track_value(track, share, animation->loops);
    for (const Track *track = animation->tracks; track < end; track++) {
        float *channels = pose->pieces[track->piece];
        if (track->channel == CHANNEL_SPIN)
            channels[CHANNEL_TURN] += fmodf(channels[CHANNEL_SPIN] * ticks, 360);
        else if (track->channel == CHANNEL_SHIVER)
            channels[CHANNEL_TURN] += channels[CHANNEL_SHIVER] * sinf(ticks * SHIVER_RADIANS_PER_TICK);
    }
}

void rig_pose_blend(RigPose *pose, const RigPose *earlier, const Rig *rig, float share)
{
    for (int piece = 0; share > 0 && piece < rig->piece_count; piece++) {
        float *now = pose->pieces[piece];
        const float *then = earlier->pieces[piece];
        int parent = rig->pieces[piece].parent;
        // Showing and hiding cannot be eased, and a head must not be left in the air when its body goes.
        if (pose->pieces[parent][CHANNEL_SHOWN] != earlier->pieces[parent][CHANNEL_SHOWN])
            continue;
        now[CHANNEL_TURN] += remainderf(then[CHANNEL_TURN] - now[CHANNEL_TURN], 360) * share;
        for (int channel = CHANNEL_X; channel <= CHANNEL_TALL; channel++)
            now[channel] = mix_float(now[channel], then[channel], share);
    }
}

void rig_pose_swing(RigPose *pose, const Rig *rig, Vec speed)
{
    for (int piece = 0; piece < rig->piece_count; piece++) {
        Vec swing = rig->pieces[piece].swing;
        pose->pieces[piece][CHANNEL_TURN] +=
            clamp_float(swing.x * speed.x + swing.y * speed.y, -SWING_DEGREES_MAX, SWING_DEGREES_MAX);
    }
}

static Affine joint_of(const RigPose *pose, const Rig *rig, int piece)
{
    const float *channels = pose->pieces[piece];
    Vec pivot = rig->pieces[piece].pivot;
    Affine joint = affine_of(vec_add(pivot, (Vec){channels[CHANNEL_X], channels[CHANNEL_Y]}),
                             channels[CHANNEL_TURN], (Vec){channels[CHANNEL_WIDE], channels[CHANNEL_TALL]});
    joint.origin = affine_point(joint, vec_scaled(pivot, -1));
    return joint;
}

// Where each piece's drawing goes on the stage.
static void lay_out(const RigPose *pose, const Rig *rig, RigPlacement placement, Affine *places)
{
    Affine root = placement_to_affine((Placement){.at = placement.at,
                                                  .turn = placement.turn,
                                                  .scale = placement.scale,
                                                  .stretch = placement.stretch,
                                                  .flip = placement.flip},
                                      rig->pieces[ROOT_PIECE].pivot);
    Affine joints[PIECES_MAX];
    for (int piece = 0; piece < rig->piece_count; piece++)
        joints[piece] = joint_of(pose, rig, piece);
    for (int piece = 0; piece < rig->piece_count; piece++) {
        Affine place = joints[piece];
        for (int above = piece; above != ROOT_PIECE; above = rig->pieces[above].parent)
            place = affine_within(joints[rig->pieces[above].parent], place);
        places[piece] = affine_within(root, place);
    }
}

Vec rig_pose_pivot(const RigPose *pose, const Rig *rig, RigPlacement placement, int piece)
{
    Affine places[PIECES_MAX];
    lay_out(pose, rig, placement, places);
    return affine_point(places[piece], rig->pieces[piece].pivot);
}

static bool is_shown(const RigPose *pose, const Rig *rig, RigPlacement placement, int index)
{
    const RigPiece *piece = &rig->pieces[index];
    if (piece->crease > 0 &&
        (piece->crease > placement.creases || pose->pieces[piece->parent][CHANNEL_SHOWN] <= 0))
        return false;
    return pose->pieces[index][CHANNEL_SHOWN] > 0 && pose->pieces[ROOT_PIECE][CHANNEL_SHOWN] > 0;
}

void rig_pose_draw_shadow(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement)
{
    Affine places[PIECES_MAX];
    placement.at =
        vec_add(placement.at, vec_scaled(SHADOW_OFFSET, placement.scale > 0 ? sqrtf(placement.scale) : 1));
    lay_out(pose, rig, placement, places);
    Colour shade = colour_faded(COLOUR_SHADOW, SHADOW_OPACITY * (1 - placement.fade));
    for (int piece = ROOT_PIECE + 1; piece < rig->piece_count; piece++)
        if (rig->pieces[piece].casts_shadow && is_shown(pose, rig, placement, piece))
            sprite_draw_affine(canvas, rig->pieces[piece].sprite, places[piece], shade, FORM_SHADOW);
}

void rig_pose_draw_outline(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement,
                           Colour colour)
{
    enum { WAYS = 6, WIDTH = 4 };
    Affine places[PIECES_MAX];
    lay_out(pose, rig, placement, places);
    for (int piece = ROOT_PIECE + 1; piece < rig->piece_count; piece++)
        for (int way = 0; way < WAYS && !rig->pieces[piece].crease && is_shown(pose, rig, placement, piece);
             way++) {
            Affine place = places[piece];
            place.origin = vec_add(place.origin, vec_scaled(vec_heading(360 * (float)way / WAYS), WIDTH));
            sprite_draw_affine(canvas, rig->pieces[piece].sprite, place, colour, FORM_SILHOUETTE);
        }
}

void rig_pose_draw(Canvas *canvas, const RigPose *pose, const Rig *rig, RigPlacement placement)
{
    Affine places[PIECES_MAX];
    lay_out(pose, rig, placement, places);
    float opacity = 1 - placement.fade;
    float whiteness = fmaxf(placement.flash, FADE_PER_CREASE * (float)placement.creases) * opacity;
    Colour overlay = colour_faded(placement.flash > 0 ? COLOUR_WHITE : COLOUR_CREAM, whiteness);
    for (int index = ROOT_PIECE + 1; index < rig->piece_count; index++) {
        const RigPiece *piece = &rig->pieces[index];
        if (!is_shown(pose, rig, placement, index))
            continue;
        sprite_draw_affine(canvas, piece->sprite, places[index], colour_faded(COLOUR_WHITE, opacity),
                           FORM_PLAIN);
        if (overlay.alpha > 0 && piece->crease == 0)
            sprite_draw_affine(canvas, piece->sprite, places[index], overlay, FORM_SILHOUETTE);
    }
}

void rig_draw(Canvas *canvas, const Rig *rig, const char *animation, float ticks, RigPlacement placement)
{
    RigPose pose;
    rig_pose_reset(&pose, rig);
    const Animation *found = rig_find_animation(rig, rig_has_animation(rig, animation) ? animation : "idle");
    rig_pose_apply(&pose, found->over, ticks);
    rig_pose_apply(&pose, found, ticks);
    rig_pose_draw_shadow(canvas, &pose, rig, placement);
    rig_pose_draw(canvas, &pose, rig, placement);
}
