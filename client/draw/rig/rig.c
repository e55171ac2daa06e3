// What a loaded rig can be asked, and drawing it in one call.
#include "draw/rig/stance.h"

#include <string.h>

const Animation *rig_find(const Rig *rig, const char *name)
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

void rig_prepare(Canvas *canvas, const Rig *rig)
{
    for (const RigPiece *piece = rig->pieces + 1; piece < rig->pieces + rig->piece_count; piece++)
        art_prepare(canvas, piece->art, piece->casts_shadow ? FORM_SHADOW : FORM_PLAIN);
}

Rect rig_bounds(const Rig *rig)
{
    Vec anchor = rig->pieces[WHOLE].pivot;
    Vec size = art_size(rig->pieces[WHOLE + 1].art);
    return (Rect){-anchor.x, -anchor.y, size.x, size.y};
}

bool rig_has(const Rig *rig, const char *animation)
{
    return rig_find(rig, animation) != NULL;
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
    const Animation *found = rig_find(rig, animation);
    return found ? found->ticks : 0;
}

void rig_draw(Canvas *canvas, const Rig *rig, const char *animation, float ticks, Staging staging)
{
    Stance stance;
    stance_rest(&stance, rig);
    const Animation *found = rig_find(rig, rig_has(rig, animation) ? animation : "idle");
    stance_play(&stance, found->over, ticks);
    stance_play(&stance, found, ticks);
    stance_draw_shadow(canvas, &stance, rig, staging);
    stance_draw(canvas, &stance, rig, staging);
}
