#include "draw/scenery/set_pieces.h"

#include "base/translation.h"
#include "draw/text.h"

#define CLOSING_TICKS 30.0F
#define OPENING_TICKS 50.0F
#define SIGN_TEXT_WIDTH 158.0F
#define DARK_ROOM_TINT RGB(0xC4B4C8)

// Above the set piece's floor, in pixels.
enum { GATHERED_HEIGHT = 580, SIGN_HEIGHT = 400 };
enum { HEM_DEPTH = 24, SIGN_INSET = 215, SIGN_ROPE_ASIDE = 60, FLY_OUT = 440, SHADE_REACH = 56 };
// The leading edge lies over this much of the cloth, so its top can run ahead of its hem by nearly as much.
enum { EDGE_OVERLAP = 112, TOP_LEAD = 80 };
// Where the view reaches above the cloth, another length is hung this much higher, behind it.
enum { LENGTH_STEP = 580 };

static float share_of(const Frame *frame, float ticks)
{
    return clamp_float((frame_ticks(frame) - (float)frame->tableau.fight.since) / ticks, 0, 1);
}

// From 0, open, to 1. A duel's curtains are closed from the start, so that it is cast between them.
static float closed_share(const StageView *view, int32_t piece)
{
    const Fight *fight = &view->frame->tableau.fight;
    if (view->is_overview)
        return 0;
    if (piece == fight->last_piece)
        return 1 - share_of(view->frame, OPENING_TICKS);
    if (piece == level_duel_piece(view->level))
        return 1;
    return piece == fight->piece ? share_of(view->frame, CLOSING_TICKS) : 0;
}

// `side` is -1 for the left and 1 for the right, here and below.
static float side_x(Rect box, int side)
{
    return side < 0 ? box.x : box.x + box.width;
}

static void hang_rope(const StageView *view, Vec knot)
{
    stage_view_draw_rope(view, knot.x, stage_view_ceiling_y(view, knot), knot.y, 1);
}

static void gathered_draw(const StageView *view, Rect box, int side, float lift)
{
    Vec at = {side_x(box, side), box.y + box.height - GATHERED_HEIGHT - lift};
    hang_rope(view, (Vec){at.x + (float)side * 36, at.y});
    hang_rope(view, (Vec){at.x - (float)side * 104, at.y});
    prop_draw_shadowed(view, PROP_SPRITE_CURTAIN_GATHERED, (Placement){.at = at, .flip = side > 0});
}

static int32_t wave_count(const Level *level, const SetPiece *piece)
{
    uint32_t seen = 0;
    int32_t count = 0;
    for (int32_t slot = 0; slot < piece->slot_count; slot++) {
        const Thing *thing = &level->things[piece->slots[slot]];
        if (thing->wave == 0 || thing->spare || (seen >> thing->wave & 1U))
            continue;
        seen |= 1U << thing->wave;
        count++;
    }
    return count;
}

// It hangs at the end that Tansy comes from.
static void sign_draw(const StageView *view, const SetPiece *piece, Rect box, float lift)
{
    bool from_right = fixed_to_float(view->frame->tableau.tansy.body.at.x) > rect_centre(box).x;
    int side = from_right && !view->is_overview ? 1 : -1;
    Vec at = {side_x(box, side) - (float)side * SIGN_INSET, box.y + box.height - SIGN_HEIGHT - lift};
    hang_rope(view, (Vec){at.x - SIGN_ROPE_ASIDE, at.y});
    hang_rope(view, (Vec){at.x + SIGN_ROPE_ASIDE, at.y});
    prop_draw_shadowed(view, PROP_SPRITE_SET_PIECE_SIGN, (Placement){.at = at});
    TextStyle style = {.face = FACE_LABEL, .size = 21, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE};
    const char *words = TR("Set piece");
    if (text_width(view->canvas, words, style) < SIGN_TEXT_WIDTH * 1.2F) {
        style.fit = SIGN_TEXT_WIDTH;
        text_draw(view->canvas, words, (Vec){at.x, at.y + 32}, style);
    } else {
        style.size = 14;
        text_draw_wrapped(view->canvas, words, (Vec){at.x, at.y + 22}, SIGN_TEXT_WIDTH, 15, style);
    }
    int32_t waves = wave_count(view->level, piece);
    for (int32_t wave = 0; wave < waves; wave++)
        prop_draw(view, PROP_SPRITE_SPARKLE,
                  (Placement){.at = {at.x + 14 * ((float)wave - (float)(waves - 1) / 2), at.y + 46},
                              .scale = 0.58F,
                              .tint = COLOUR_GILT});
}

// The foot of a curtain's leading edge. It comes from just out of view.
static Vec hem_of(const StageView *view, Rect box, int side, float share)
{
    float outward = (float)side;
    float wall = side_x(box, side);
    float travel = fmaxf(outward * (side_x(view->camera, side) - wall), 0) + TOP_LEAD;
    return vec_rounded((Vec){wall + outward * travel * (1 - ease(share)), box.y + box.height + HEM_DEPTH});
}

void set_pieces_draw_behind(const StageView *view)
{
    const Level *level = view->level;
    const Tableau *tableau = &view->frame->tableau;
    for (const SetPiece *piece = level->set_pieces; piece < level->set_pieces + level->set_piece_count;
         piece++) {
        ObjectView object;
        if (!stage_view_find_object(view, piece->thing, &object))
            continue;
        float closed = closed_share(view, piece->thing);
        for (int side = -1; side <= 1 && closed > 0; side += 2) {
            Vec hem = hem_of(view, object.box, side, closed);
            stage_view_draw_side_shade(view, hem.x, (float)-side * SHADE_REACH, view->camera.y, hem.y,
                                       colour_faded(COLOUR_SHADOW, 0.4F * closed));
        }
        if (closed == 1 || piece->thing == tableau->fight.last_piece || thing_spent(tableau, piece->thing))
            continue;
        float lift = FLY_OUT * ease(closed);
        gathered_draw(view, object.box, -1, lift);
        gathered_draw(view, object.box, 1, lift);
        sign_draw(view, piece, object.box, lift);
    }
}

// `hem` is the foot of the leading edge, and its top is `lead` further in.
static void length_draw(const StageView *view, Vec hem, int side, float lead, Colour tint)
{
    Sprite *cloth = view->props->sprites[PROP_SPRITE_DROP_CURTAIN];
    Sprite *edge = view->props->sprites[PROP_SPRITE_CURTAIN_EDGE];
    Vec size = sprite_size(cloth);
    float outward = (float)side;
    float seam = hem.x + outward * (EDGE_OVERLAP - TOP_LEAD);
    float far = side_x(view->camera, side);
    Rect area = {fminf(seam, far), hem.y - size.y, outward * (far - seam), size.y};
    if (area.width > 0)
        sprite_draw_tiled(view->canvas, cloth, area, (Vec){seam, area.y}, tint);
    Affine leaning = placement_to_affine((Placement){.at = hem, .flip = side > 0}, sprite_anchor(edge));
    leaning.origin.x -= outward * lead;
    leaning.down.x += outward * lead / size.y;
    sprite_draw_affine(view->canvas, edge, leaning, tint, FORM_PLAIN);
}

static void closed_draw(const StageView *view, Rect box, int side, float share, Colour tint)
{
    Vec hem = hem_of(view, box, side, share);
    float lead = share < 1 ? TOP_LEAD * sinf(PI_F * share) : 0;
    int above = (int)ceilf((hem.y - view->camera.y - LENGTH_STEP - 2 * HEM_DEPTH) / LENGTH_STEP);
    for (int length = max_i32(above, 0); length >= 0; length--)
        length_draw(view, (Vec){hem.x, hem.y - (float)(length * LENGTH_STEP)}, side, lead, tint);
}

void set_pieces_draw_closed(const StageView *view)
{
    const Level *level = view->level;
    int32_t room = view->frame->tableau.room;
    for (const SetPiece *piece = level->set_pieces; piece < level->set_pieces + level->set_piece_count;
         piece++) {
        const Thing *thing = &level->things[piece->thing];
        float share = thing->room == room ? closed_share(view, piece->thing) : 0;
        for (int side = -1; side <= 1 && share > 0; side += 2)
            closed_draw(view, rect_of_box(thing->box), side, share,
                        level->rooms[room].dark ? DARK_ROOM_TINT : COLOUR_WHITE);
    }
}
