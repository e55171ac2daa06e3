#include "draw/scenery/transformation.h"

#include "sim/flats.h"

#define WIPE_TICKS 26.0F
#define GENTLE_WIPE_TICKS 70.0F
#define SPARKLE_SPACING 46.0F

// The new scene opens from the middle, where she is.
typedef struct {
    const Set *coming, *going;
    float margin; // how much of the old scene is left at each side
} Wipe;

static Wipe wipe_of(const StageView *view, const Set *other)
{
    const Thing *leader = other && !view->is_overview ? flats_leader(view->level) : NULL;
    if (!leader)
        return (Wipe){.coming = view->set};
    FlatCycle cycle = flat_cycle(leader, view->frame->tableau.tick);
    bool is_day = cycle.in == (flat_painting(leader) == PAINTING_DAY);
    bool gentle = view->options->no_flashes || view->options->no_shake;
    float share =
        ((float)cycle.ticks_since + view->frame->fraction) / (gentle ? GENTLE_WIPE_TICKS : WIPE_TICKS);
    bool is_over = share >= 1 || cycle.ticks_since >= view->frame->tableau.tick;
    return (Wipe){is_day ? view->set : other, is_day ? other : view->set,
                  is_over ? 0 : floorf((1 - share) * CANVAS_WIDTH / 2)};
}

void transformation_paint(const StageView *view, const Set *other, SceneryPainter paint, const void *context)
{
    Wipe wipe = wipe_of(view, other);
    StageView part = *view;
    part.set = wipe.coming;
    if (wipe.margin == 0) {
        paint(&part, context);
        return;
    }
    const float edges[] = {0, wipe.margin, CANVAS_WIDTH - wipe.margin, CANVAS_WIDTH};
    Rect clip = canvas_clip(view->canvas, CANVAS_WHOLE);
    for (int strip = 0; strip < 3; strip++) {
        part.set = strip == 1 ? wipe.coming : wipe.going;
        if (edges[strip + 1] == edges[strip])
            continue;
        canvas_clip(view->canvas, (Rect){edges[strip], clip.y, edges[strip + 1] - edges[strip], clip.height});
        paint(&part, context);
    }
    canvas_clip(view->canvas, clip);
}

// The cut edge of the old scene, with tinsel down it. `way` is the side that it is leaving by.
static void draw_seam(const StageView *view, float across, float way)
{
    Rect camera = view->camera;
    float x = camera.x + across;
    stage_view_draw_side_shade(view, x, -way * 26, camera.y, camera.y + camera.height,
                               colour_faded(COLOUR_SHADOW, 0.25F));
    shape_rect(view->canvas, (Rect){x - 2, camera.y, 4, camera.height}, COLOUR_CREAM);
    if (view->options->no_flashes)
        return;
    for (int32_t star = 0; (float)star * SPARKLE_SPACING < camera.height; star++)
        prop_draw(view, PROP_SPRITE_SPARKLE,
                  (Placement){.at = {x - way * 60 * scatter(star), camera.y + (float)star * SPARKLE_SPACING},
                              .turn = across / 3,
                              .scale = 1.7F - scatter(star)});
}

void transformation_draw_seams(const StageView *view, const Set *other)
{
    float margin = wipe_of(view, other).margin;
    if (margin == 0)
        return;
    draw_seam(view, margin, -1);
    draw_seam(view, CANVAS_WIDTH - margin, 1);
}
