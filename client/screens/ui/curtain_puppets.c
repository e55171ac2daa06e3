#include "screens/ui/curtain_puppets.h"

#include "base/numbers.h"
#include "draw/shapes.h"

#include <string.h>

enum { BOW_LOOP_TICKS = 200 };

enum { PLATFORM_Y = 590, PLATFORM_WIDTH = 350, FEET_Y = PLATFORM_Y + 14 };

static const struct {
    const char *rig, *animations[CURTAIN_POSE_COUNT];
    RigPlacement placement;
} PUPPETS[CURTAIN_PUPPET_COUNT] = {
    [PUPPET_TANSY] = {"tansy", {"pose", "bow", "duck"}, {.at = {140, FEET_Y}, .scale = 2.8F}},
    [PUPPET_BOBBIN] = {"bobbin", {"idle", "idle", "idle"}, {.at = {272, FEET_Y}, .scale = 1.3F}},
    [PUPPET_MOTH] = {"moth", {"idle", "idle", "idle"}, {.at = {110, 190}, .scale = 1.4F, .turn = -14}},
    [PUPPET_METRONOME] = {"metronome",
                          {"idle", "recover", "idle"},
                          {.at = {1116, FEET_Y}, .scale = 1.3F, .flip = true}},
    [PUPPET_GLOVE] = {"understudy", {"idle", "bow", "pose"}, {.at = {1050, 106}, .scale = 1.6F, .turn = 10}},
};

void curtain_puppets_open(CurtainPuppets *puppets, Canvas *canvas, Error *error)
{
    for (int i = 0; i < CURTAIN_PUPPET_COUNT; i++)
        puppets->rigs[i] = rig_load(canvas, PUPPETS[i].rig, PUPPETS[i].placement.scale, error);
}

void curtain_puppets_close(CurtainPuppets *puppets)
{
    for (int i = 0; i < CURTAIN_PUPPET_COUNT; i++)
        rig_destroy(puppets->rigs[i]);
    *puppets = (CurtainPuppets){0};
}

void glove_wire_draw(Canvas *canvas, Vec ring)
{
    shape_rect(canvas, (Rect){ring.x - 2, 0, 4, fmaxf(0, ring.y)}, COLOUR_CREAM);
    shape_rect(canvas, (Rect){ring.x - 1, 0, 2, fmaxf(0, ring.y)}, COLOUR_WIRE);
}

static void draw_platform(Canvas *canvas, float x)
{
    shape_rect(canvas, (Rect){x, PLATFORM_Y - 1, PLATFORM_WIDTH, 29}, COLOUR_INK);
    shape_gradient(canvas, (Rect){x + 1, PLATFORM_Y, PLATFORM_WIDTH - 2, 19}, RGB(0xC08A4C), RGB(0xE2B270));
    shape_rect(canvas, (Rect){x + 1, PLATFORM_Y + 8, PLATFORM_WIDTH - 2, 1}, RGB(0xA9733A));
    shape_rect(canvas, (Rect){x + 1, PLATFORM_Y + 19, PLATFORM_WIDTH - 2, 8}, RGB(0x8A5230));
    for (int tack = 8; tack < PLATFORM_WIDTH; tack += 14)
        shape_rect(canvas, (Rect){x + (float)tack, PLATFORM_Y + 22, 2, 2}, COLOUR_GILT);
}

void curtain_puppets_draw(const CurtainPuppets *puppets, Canvas *canvas, CurtainPose pose, float hidden,
                          double seconds)
{
    float slide = roundf((PLATFORM_WIDTH + 20) * ease(hidden));
    draw_platform(canvas, -slide - 2);
    draw_platform(canvas, CANVAS_WIDTH - PLATFORM_WIDTH + slide + 2);
    for (int i = 0; i < CURTAIN_PUPPET_COUNT; i++) {
        RigPlacement placement = PUPPETS[i].placement;
        placement.at.x += placement.at.x < CANVAS_WIDTH / 2.0F ? -slide : slide;
        if (placement.at.y < PLATFORM_Y)
            placement.at.y += 6 * (float)sin(seconds * 1.7 + i);
        if (i == PUPPET_GLOVE)
            glove_wire_draw(canvas, placement.at);
        const char *animation = PUPPETS[i].animations[pose];
        double ticks = seconds * TICKS_PER_SECOND;
        // The bow animation does not loop by itself.
        if (strcmp(animation, "bow") == 0)
            ticks = fmod(ticks, BOW_LOOP_TICKS);
        rig_draw(canvas, puppets->rigs[i], animation, (float)ticks, placement);
    }
}
