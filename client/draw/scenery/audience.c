#include "draw/scenery/audience.h"

#define MOOD_SECONDS 2.6F
#define NEAR_WIDTH 100.0F

typedef struct {
    float x, slouch;
    AudiencePiece head;
} Spectator;

// The front row leaves the middle clear for the strip map.
static const Spectator NEAR_ROW[] = {
    {48, 0, HEAD_PLUME},  {150, 0, HEAD_TOP_HAT}, {250, 2, HEAD_CURLS}, {342, 18, HEAD_PLAITS},
    {942, 8, HEAD_CURLS}, {1036, 2, HEAD_BOWLER}, {1130, 0, HEAD_BUN},  {1226, -4, HEAD_TOP_HAT},
};
static const AudiencePiece FAR_HEADS[] = {HEAD_BUN,    HEAD_BOWLER, HEAD_PLUME,  HEAD_CURLS,
                                          HEAD_PLAITS, HEAD_BUN,    HEAD_TOP_HAT};
enum { FAR_ROW_COUNT = 21 };

static const struct {
    EventKind event;
    AudienceMood mood;
    float strength;
} REACTIONS[] = {
    {EVENT_FOLDED, AUDIENCE_CLAPS, 0.45F},
    {EVENT_ACTOR_FELL, AUDIENCE_CLAPS, 0.6F},
    {EVENT_BOUNCE, AUDIENCE_CLAPS, 0.6F},
    {EVENT_CORK_DUCKED, AUDIENCE_CLAPS, 0.6F},
    {EVENT_CORK_JUMPED, AUDIENCE_CLAPS, 0.6F},
    {EVENT_CHALK_MARK, AUDIENCE_CLAPS, 0.5F},
    {EVENT_BOUQUET_CAUGHT, AUDIENCE_CLAPS, 0.8F},
    {EVENT_FERRY_DOCKED, AUDIENCE_CLAPS, 0.8F},
    {EVENT_SECRET, AUDIENCE_CLAPS, 1},
    {EVENT_OVATION, AUDIENCE_CLAPS, 1},
    {EVENT_ACT_CLEARED, AUDIENCE_CLAPS, 1},
    {EVENT_COLLISION, AUDIENCE_CLAPS, 0.6F},
    {EVENT_FIGHT_WON, AUDIENCE_CLAPS, 1},
    {EVENT_BOOED, AUDIENCE_BOOS, 1},
    {EVENT_FIGHT_BEGAN, AUDIENCE_LEANS_IN, 1},
    {EVENT_WAVE, AUDIENCE_LEANS_IN, 0.8F},
    {EVENT_JEER, AUDIENCE_BOOS, 1},
    {EVENT_WARNING, AUDIENCE_LEANS_IN, 0.6F},
    {EVENT_MACHINE_WARNING, AUDIENCE_LEANS_IN, 0.6F},
    {EVENT_HURT, AUDIENCE_LEANS_IN, 0.9F},
    {EVENT_FELL, AUDIENCE_LEANS_IN, 1},
    {EVENT_RUN_DOWN, AUDIENCE_LEANS_IN, 1},
    {EVENT_FERRY_STALLED, AUDIENCE_LEANS_IN, 0.8F},
};

bool audience_load(Audience *audience, Canvas *canvas, Error *error)
{
    static const char *const GROUPS[AUDIENCE_PIECE_COUNT] = {"head-bowler", "head-bun",   "head-curls",
                                                             "head-plaits", "head-plume", "head-top-hat",
                                                             "arm-fist",    "arm-hanky",  "arm-open"};
    for (int piece = 0; piece < AUDIENCE_PIECE_COUNT; piece++) {
        audience->near[piece] = sprite_load_group(canvas, "frame/house-near.svg", GROUPS[piece], 1, error);
        audience->far[piece] = sprite_load_group(canvas, "frame/house-far.svg", GROUPS[piece], 1, error);
    }
    return !error->text[0];
}

void audience_excite(Audience *audience, AudienceMood mood, float strength)
{
    audience->excitement[mood] = fmaxf(audience->excitement[mood], clamp_float(strength, 0, 1));
    if (mood == AUDIENCE_BOOS)
        audience->excitement[AUDIENCE_CLAPS] =
            fminf(audience->excitement[AUDIENCE_CLAPS], 1 - audience->excitement[mood]);
}

void audience_react(Audience *audience, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        for (int i = 0; i < COUNT_OF(REACTIONS); i++)
            if (event->kind == (int32_t)REACTIONS[i].event)
                audience_excite(audience, REACTIONS[i].mood, REACTIONS[i].strength);
    // Some keep booing while Jeers are high enough for darts to be thrown.
    if (tableau->run.jeers >= frame->rules.tuning->house.dart_jeers)
        audience_excite(audience, AUDIENCE_BOOS, tableau->match.outcome == OUTCOME_CURTAIN ? 1 : 0.35F);
    if (tableau->tansy.state == TANSY_BOWING)
        audience_excite(audience, AUDIENCE_CLAPS, 1);
    if (tableau->multiplier > 1)
        audience_excite(audience, AUDIENCE_LEANS_IN, 0.25F * (float)tableau->multiplier);
}

void audience_advance(Audience *audience, float seconds)
{
    for (int mood = 0; mood < AUDIENCE_MOOD_COUNT; mood++) {
        audience->shown[mood] =
            mix_float(audience->excitement[mood], audience->shown[mood], expf(-9 * seconds));
        audience->excitement[mood] = fmaxf(0, audience->excitement[mood] - seconds / MOOD_SECONDS);
    }
}

// `raised` runs from 0, with the arm out of sight, to 1.
static void draw_arm(Canvas *canvas, Sprite *arm, Vec body, int side, float raised, float turn)
{
    Vec shoulder =
        vec_scaled((Vec){(float)side * 34, -22 + 110 * (1 - raised)}, sprite_size(arm).x / NEAR_WIDTH);
    Placement placement = {.at = vec_add(body, shoulder),
                           .flip = side > 0,
                           .turn = (float)-side * turn,
                           .fade = 1 - fminf(1, raised * 2)};
    if (raised > 0)
        sprite_draw(canvas, arm, placement);
}

static void draw_spectator(const Audience *audience, const StageView *view, Spectator spectator, float y,
                           int32_t seat)
{
    bool far = seat < FAR_ROW_COUNT;
    Sprite *const *pieces = far ? audience->far : audience->near;
    float phase = scatter(seat);
    // Each seat has its own threshold, so that a stronger event moves more of them.
    float boos = ease((audience->shown[AUDIENCE_BOOS] - 0.05F - 0.6F * scatter(seat + 100)) * 6);
    float claps =
        ease((audience->shown[AUDIENCE_CLAPS] - 0.05F - 0.65F * scatter(seat + 200)) * 6) * (1 - boos);
    float leans = audience->shown[AUDIENCE_LEANS_IN];
    float inward = 1 - 2 * spectator.x / CANVAS_WIDTH;
    float beat = stage_view_wave(view, 0.26F + 0.1F * phase, phase);
    float breath = 1.5F * stage_view_wave(view, 4 + 2 * phase, phase);
    Vec at = {view->camera.x + spectator.x + 14 * leans * inward,
              y + spectator.slouch + breath - 9 * leans - claps * (4 + beat)};
    int side = inward > 0 ? -1 : 1;
    draw_arm(view->canvas, pieces[ARM_FIST], at, side, boos, 9 * beat - 6);
    if (seat % 4 == 1) {
        draw_arm(view->canvas, pieces[ARM_HANKY], at, side, claps,
                 14 * stage_view_wave(view, 0.6F, phase) - 8);
    } else {
        draw_arm(view->canvas, pieces[ARM_OPEN], at, -1, claps, 6 * beat - 3);
        draw_arm(view->canvas, pieces[ARM_OPEN], at, 1, claps, 6 * beat - 3);
    }
    // Unrotated sprites are far cheaper, so only the near row tilts, and only by a visible angle.
    float tilt = 8 * leans * inward + 4 * boos * stage_view_wave(view, 0.7F, phase);
    sprite_draw(view->canvas, pieces[spectator.head],
                (Placement){.at = at, .flip = seat % 2, .turn = far || fabsf(tilt) < 0.2F ? 0 : tilt});
}

void audience_draw(const Audience *audience, const StageView *view, float sunk)
{
    Rect camera = view->camera;
    Sprite *stalls = view->props->sprites[PROP_SPRITE_STALLS];
    Vec corner = {camera.x, camera.y + AUDIENCE_Y + sunk};
    sprite_draw_tiled(view->canvas, stalls, (Rect){corner.x, corner.y, camera.width, sprite_size(stalls).y},
                      corner, COLOUR_WHITE);
    for (int32_t seat = 0; seat < FAR_ROW_COUNT; seat++) {
        Spectator spectator = {12 + 62 * (float)seat + 14 * scatter(seat + 7), 14 * scatter(seat + 40),
                               FAR_HEADS[seat % COUNT_OF(FAR_HEADS)]};
        draw_spectator(audience, view, spectator, corner.y + 68, seat);
    }
    shape_gradient(view->canvas, (Rect){camera.x, corner.y + 50, camera.width, 16},
                   colour_faded(COLOUR_INK, 0), COLOUR_INK);
    shape_rect(view->canvas, (Rect){camera.x, corner.y + 66, camera.width, 30}, COLOUR_INK);
    for (int32_t seat = 0; seat < COUNT_OF(NEAR_ROW); seat++)
        draw_spectator(audience, view, NEAR_ROW[seat], corner.y + 108, FAR_ROW_COUNT + seat);
}
