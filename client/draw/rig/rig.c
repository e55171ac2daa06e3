// What a loaded rig can be asked, and drawing it in one call.
#include "draw/rig/rig_pose.h"

#include <string.h>

const Animation *rig_find_animation(const Rig *rig, const char *name)
{
    for (int i = 0; i < rig->animation_count; i++)
        if (!strcmp(rig->animations[i].name, name))
            return &rig->animations[i];
    return NULL;
}

int rig_find_piece(const Rig *rig, const char *name)
{
    for (int piece = 0; piece < rig->piece_count; piece++)
        if (!strcmp(rig->pieces[piece].name, name))
            return piece;
    return -1;
}

void rig_preload(Canvas *canvas, const Rig *rig)
{
    for (const RigPiece *piece = rig->pieces + 1; piece < rig->pieces + rig->piece_count; piece++)
        sprite_preload(canvas, piece->sprite, piece->casts_shadow ? FORM_SHADOW : FORM_PLAIN);
}

Rect rig_bounds(const Rig *rig)
{
    Vec anchor = rig->pieces[ROOT_PIECE].pivot;
    Vec size = sprite_size(rig->pieces[ROOT_PIECE + 1].sprite);
    return (Rect){-anchor.x, -anchor.y, size.x, size.y};
}

bool rig_has_animation(const Rig *rig, const char *animation)
{
    return rig_find_animation(rig, animation) != NULL;
}

int rig_animation_count(const Rig *rig)
{
    return rig->animation_count;
}

const char *rig_animation_name(const Rig *rig, int index)
{
    return rig->animations[index].name;
}

float rig_animation_ticks(const Rig *rig, const char *animation)
{
    const Animation *found = rig_find_animation(rig, animation);
    return found ? found->ticks : 0;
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
