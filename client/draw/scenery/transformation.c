#include "draw/scenery/transformation.h"

#include "draw/scenery/parallax.h"
#include "sim/flats.h"

#define WIPE_TICKS 26.0F
#define GENTLE_WIPE_TICKS 70.0F
#define SPARKLE_SPACING 46.0F

static void draw_strip(const StageView *view, const Set *set, float left, float right)
{
    StageView part = *view;
    part.set = set;
    Rect clip = canvas_clip(view->canvas, CANVAS_WHOLE);
    canvas_clip(view->canvas, (Rect){left, clip.y, right - left, clip.height});
    parallax_draw(&part);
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

void transformation_draw(const StageView *view, const Set *other)
{
    const Thing *leader = flats_leader(view->level);
    if (!leader) {
        parallax_draw(view);
        return;
    }
    FlatCycle cycle = flat_cycle(leader, view->frame->tableau.tick);
    bool is_day = cycle.in == (flat_painting(leader) == PAINTING_DAY);
    const Set *coming = is_day ? view->set : other;
    const Set *going = is_day ? other : view->set;
    bool gentle = view->options->no_flashes || view->options->no_shake;
    float share =
        ((float)cycle.ticks_since + view->frame->fraction) / (gentle ? GENTLE_WIPE_TICKS : WIPE_TICKS);
    if (share >= 1 || cycle.ticks_since >= view->frame->tableau.tick) {
        draw_strip(view, coming, 0, CANVAS_WIDTH);
        return;
    }
    // It opens from the middle, where she is.
    float edge = floorf((1 - share) * CANVAS_WIDTH / 2);
    draw_strip(view, going, 0, edge);
    draw_strip(view, coming, edge, CANVAS_WIDTH - edge);
    draw_strip(view, going, CANVAS_WIDTH - edge, CANVAS_WIDTH);
    draw_seam(view, edge, -1);
    draw_seam(view, CANVAS_WIDTH - edge, 1);
}
