#include "draw/scenery/objects.h"

#include "draw/scenery/machines.h"
#include "draw/scenery/tiles.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "sim/interactables.h"
#include "sim/view.h"

#include <string.h>

#define CANDLE_LIGHT RGB(0xFFC878)
#define SIGN_TEXT_WIDTH 170.0F
#define SIGN_LEADING 20.0F
#define EASEL_HEIGHT 86.0F

enum { LONGEST_TITLE = 200 };

static const Prop PICKUP_SPRITES[PICKUP_COUNT] = {
    [PICKUP_BUTTON] = PROP_SPRITE_BUTTON, [PICKUP_BUTTON_CARD] = PROP_SPRITE_BUTTON_CARD,
    [PICKUP_PASTE] = PROP_SPRITE_PASTE,   [PICKUP_BOUQUET] = PROP_SPRITE_BOUQUET,
    [PICKUP_PAGE] = PROP_SPRITE_PAGE,
};
static const Prop ITEM_SPRITES[ITEM_COUNT] = {
    [ITEM_BRASS_KEY] = PROP_SPRITE_BRASS_KEY,
    [ITEM_TIN_KEY] = PROP_SPRITE_TIN_KEY,
    [ITEM_WINDER] = PROP_SPRITE_WINDER,
    [ITEM_LANTERN] = PROP_SPRITE_LANTERN,
};

static void draw_glint(const StageView *view, Vec at, float phase)
{
    float age = stage_view_cycle(view, 2.2F, phase) * 4;
    if (age < 1 && !view->options->no_flashes)
        prop_draw(view, PROP_SPRITE_SPARKLE,
                  (Placement){.at = at, .scale = 0.05F + sinf(age * PI_F), .turn = age * 90});
}

// Faint and ticked. It is still worth its Applause.
static void found_page_draw(const StageView *view, Vec at)
{
    Vec tick[] = {{at.x - 11, at.y + 1}, {at.x - 3, at.y + 11}, {at.x + 14, at.y - 12}};
    prop_draw(view, PROP_SPRITE_PAGE, (Placement){.at = at, .fade = 0.45F});
    shape_polyline(view->canvas, tick, COUNT_OF(tick), 9, COLOUR_CREAM);
    shape_polyline(view->canvas, tick, COUNT_OF(tick), 5, COLOUR_TEAL);
}

static void pickup_draw(const ObjectView *pickup)
{
    const StageView *view = pickup->view;
    const Frame *frame = view->frame;
    const Thing *thing = pickup->thing;
    Vec at = rect_centre(pickup->box);
    bool sees_all = view->is_overview || frame->role != ROLE_HERO;
    if (!interactables_pickup_waiting(&frame->rules, &frame->tableau, pickup->index) ||
        !(sees_all || view_lit(&frame->rules, &frame->tableau, (Point){PX(at.x), PX(at.y)})))
        return;
    // A ripple runs along a row of them.
    float phase = fixed_to_float(thing->box.left % PX(600)) / -600;
    at.y += 3 * stage_view_wave(view, 1.8F, phase);
    if (thing->pickup == PICKUP_PAGE && view->options->page_found) {
        found_page_draw(view, at);
        return;
    }
    bool is_item = thing->pickup == PICKUP_ITEM;
    if (is_item || thing->pickup == PICKUP_PAGE)
        stage_view_draw_glow(view, at, 64, colour_faded(CANDLE_LIGHT, 0.5F));
    prop_draw_shadowed(
        view, is_item ? ITEM_SPRITES[thing->item] : PICKUP_SPRITES[thing->pickup],
        (Placement){.at = at,
                    .turn = 7 * stage_view_wave(view, 2.7F, phase) + 25 * stage_view_nudge(view, at)});
    float corner = thing->pickup == PICKUP_BUTTON ? 7 : 16;
    draw_glint(view, (Vec){at.x + corner, at.y - corner}, phase);
}

static void door_draw(const ObjectView *door)
{
    const StageView *view = door->view;
    const Tableau *tableau = &view->frame->tableau;
    Vec foot = object_standing_place(door);
    bool locked = door->thing->item != ITEM_NONE && !thing_spent(tableau, door->index);
    prop_draw_shadowed(view, locked ? PROP_SPRITE_DOOR_SHUT : PROP_SPRITE_DOOR_OPEN, (Placement){.at = foot});
    if (!locked)
        return;
    Vec plate = {foot.x, foot.y - 52};
    prop_draw_shadowed(view, PROP_SPRITE_PADLOCK, (Placement){.at = plate});
    prop_draw(view, ITEM_SPRITES[door->thing->item],
              (Placement){.at = {plate.x, plate.y + 1}, .scale = 0.6F});
}

static void exit_draw(const ObjectView *exit)
{
    Vec foot = object_standing_place(exit);
    prop_draw_shadowed(exit->view, PROP_SPRITE_EXIT, (Placement){.at = foot});
    stage_view_draw_glow(exit->view, (Vec){foot.x, foot.y - 60}, 128,
                         colour_faded(CANDLE_LIGHT, 0.3F + 0.1F * stage_view_wave(exit->view, 2, 0)));
    for (int bulb = 0; bulb < 7; bulb++) {
        Vec outward = vec_scaled(vec_heading(180 + 30 * (float)bulb), 73);
        draw_glint(exit->view, (Vec){foot.x + outward.x, foot.y - 110 + outward.y}, (float)bulb / -9);
    }
}

static void chalk_mark_draw(const ObjectView *mark)
{
    const StageView *view = mark->view;
    const Tableau *tableau = &view->frame->tableau;
    Vec foot = rect_foot(mark->box);
    Vec slate = {foot.x, foot.y - 7};
    Vec face = {slate.x, slate.y - 97};
    bool reached = tableau->chalk_mark == mark->index || thing_spent(tableau, mark->index);
    if (tableau->chalk_mark == mark->index)
        stage_view_draw_glow(view, face, 70,
                             colour_faded(CANDLE_LIGHT, 0.55F + 0.1F * stage_view_wave(view, 1.6F, 0)));
    prop_draw_shadowed(view, reached ? PROP_SPRITE_CHALK_SLATE_LIT : PROP_SPRITE_CHALK_SLATE,
                       (Placement){.at = slate});
    bool on_floor = foot.y >= view->floor_y;
    prop_draw(view, PROP_SPRITE_CHALK_MARK,
              (Placement){.at = {foot.x, foot.y + (on_floor ? 3 : 1)},
                          .stretch = {1, on_floor ? 1 : 0.7F},
                          .tint = reached ? COLOUR_GILT : COLOUR_WHITE});
    if (reached)
        draw_glint(view, (Vec){face.x + 14, face.y - 14}, 0);
}

static void prompter_draw(const ObjectView *prompter)
{
    const StageView *view = prompter->view;
    Vec foot = object_standing_place(prompter);
    prop_draw_shadowed(view, PROP_SPRITE_PROMPTER, (Placement){.at = foot});
    stage_view_draw_glow(view, (Vec){foot.x + 30, foot.y - 42}, 40,
                         colour_faded(CANDLE_LIGHT, 0.4F + 0.08F * stage_view_wave(view, 0.4F, 0)));
}

// Wide enough that no word is broken, nor any line of a title that comes in lines.
static float sign_width(Canvas *canvas, const char *words, TextStyle style)
{
    bool in_lines = strchr(words, '\n') != NULL;
    const char *breaks = in_lines ? "\n" : " ";
    float width = in_lines ? 0 : fminf(text_width(canvas, words, style), SIGN_TEXT_WIDTH);
    for (const char *rest = words; *rest; rest += strspn(rest, breaks)) {
        char word[LONGEST_TITLE];
        size_t length = strcspn(rest, breaks);
        SDL_utf8strlcpy(word, rest, SDL_min(length + 1, sizeof word));
        width = fmaxf(width, text_width(canvas, word, style));
        rest += length;
    }
    return fminf(width + 2, 2 * SIGN_TEXT_WIDTH);
}

static void sign_draw(const ObjectView *sign)
{
    const StageView *view = sign->view;
    // Signs are advice to Tansy, and would mislead the Understudy.
    if (view->frame->role == ROLE_UNDERSTUDY && !view->frame->shared_screen)
        return;
    const char *title = view->level->texts[sign->index].title;
    char words[LONGEST_TITLE];
    SDL_utf8strlcpy(words, sign_text_localise(view->options, title).text, sizeof words);
    TextStyle style = {.face = FACE_LABEL, .size = 16, .colour = COLOUR_INK, .align = ALIGN_CENTRE};
    char *colon = strstr(words, ": ");
    if (colon && colon == strrchr(words, ':') && !strchr(words, '\n') &&
        text_width(view->canvas, words, style) > SIGN_TEXT_WIDTH)
        colon[1] = '\n';
    float width = sign_width(view->canvas, words, style);
    float lines = (float)max_i32(1, text_count_lines(view->canvas, words, width, style));
    float leading = roundf(text_size(view->canvas, SIGN_LEADING));
    Vec foot = object_standing_place(sign);
    Rect card = {0, 0, roundf(fmaxf(width, 30) + 46), lines * leading + 34};
    card.x = roundf(foot.x - card.width / 2);
    // The card is above Tansy's head, so that she can read it while she stands there.
    card.y = roundf(foot.y - EASEL_HEIGHT - card.height + 4 * stage_view_nudge(view, foot));
    Sprite *blank = view->props->sprites[PROP_SPRITE_SIGN];
    const Vec ends = {SLICE_END, SLICE_END};
    prop_draw_shadowed(view, PROP_SPRITE_EASEL, (Placement){.at = foot});
    stage_view_draw_nine_slice(view, blank, (Rect){card.x + 6, card.y + 4, card.width, card.height}, ends,
                               colour_faded(COLOUR_SHADOW, 0.22F));
    stage_view_draw_nine_slice(view, blank, card, ends, COLOUR_WHITE);
    text_draw_wrapped(view->canvas, words, (Vec){foot.x, card.y + 12 + leading}, width, leading, style);
}

static ObjectDraw *draw_function(int32_t kind, DrawLayer layer)
{
    static ObjectDraw *const PLAIN[THING_KIND_COUNT][DRAW_LAYER_COUNT] = {
        [THING_EXIT][DRAW_LAYER_STANDING] = exit_draw,
        [THING_CHALK_MARK][DRAW_LAYER_STANDING] = chalk_mark_draw,
        [THING_PICKUP][DRAW_LAYER_LOOSE] = pickup_draw,
        [THING_DOOR][DRAW_LAYER_STANDING] = door_draw,
        [THING_PROMPTER][DRAW_LAYER_STANDING] = prompter_draw,
        [THING_SIGN][DRAW_LAYER_STANDING] = sign_draw,
    };
    return PLAIN[kind][layer] ? PLAIN[kind][layer] : machine_draw_function(kind, layer);
}

// In place of a drawing, so that Tansy meets nothing unseen.
static void outline_draw(const ObjectView *object)
{
    shape_frame(object->view->canvas, rect_grown(object->box, 2, 2), 6, COLOUR_CREAM);
    shape_frame(object->view->canvas, object->box, 2, COLOUR_INK);
}

void objects_draw(const StageView *view, DrawLayer layer)
{
    ThingList near = stage_view_things_near(view);
    CanvasStats before = canvas_stats(view->canvas);
    for (int32_t i = 0; i < near.count; i++) {
        ObjectDraw *draw = draw_function(view->level->things[near.things[i]].kind, layer);
        ObjectView object;
        if (!draw || !stage_view_find_object(view, near.things[i], &object))
            continue;
        if (!stage_view_layer_is_full(view, before))
            draw(&object);
        else if (layer >= DRAW_LAYER_FLOOR)
            outline_draw(&object);
    }
}
