#include "draw/set/house.h"

#define MOOD_SECONDS 2.6F
#define NEAR_WIDTH 100.0F

typedef struct {
    float x, slouch;
    HousePiece head;
} Sitter;

// The front row leaves the middle clear for the strip map.
static const Sitter NEAR_ROW[] = {
    {48, 0, HEAD_PLUME},  {150, 0, HEAD_TOP_HAT}, {250, 2, HEAD_CURLS}, {342, 18, HEAD_PLAITS},
    {942, 8, HEAD_CURLS}, {1036, 2, HEAD_BOWLER}, {1130, 0, HEAD_BUN},  {1226, -4, HEAD_TOP_HAT},
};
static const HousePiece FAR_HEADS[] = {HEAD_BUN,    HEAD_BOWLER, HEAD_PLUME,  HEAD_CURLS,
                                       HEAD_PLAITS, HEAD_BUN,    HEAD_TOP_HAT};
enum { FAR_ROW_COUNT = 21 };

static const struct {
    EventKind event;
    HouseMood mood;
    float strength;
} ANSWERS[] = {
    {EVENT_FOLDED, HOUSE_CLAPS, 0.45F},
    {EVENT_SWALLOWED, HOUSE_CLAPS, 0.6F},
    {EVENT_BOUNCE, HOUSE_CLAPS, 0.6F},
    {EVENT_CORK_DUCKED, HOUSE_CLAPS, 0.6F},
    {EVENT_CORK_JUMPED, HOUSE_CLAPS, 0.6F},
    {EVENT_CHALK_MARK, HOUSE_CLAPS, 0.5F},
    {EVENT_BOUQUET_CAUGHT, HOUSE_CLAPS, 0.8F},
    {EVENT_FERRY_DOCKED, HOUSE_CLAPS, 0.8F},
    {EVENT_SECRET, HOUSE_CLAPS, 1},
    {EVENT_OVATION, HOUSE_CLAPS, 1},
    {EVENT_ACT_CLEARED, HOUSE_CLAPS, 1},
    {EVENT_JEER, HOUSE_BOOS, 1},
    {EVENT_WARNING, HOUSE_LEANS_IN, 0.6F},
    {EVENT_MACHINE_WARNING, HOUSE_LEANS_IN, 0.6F},
    {EVENT_HURT, HOUSE_LEANS_IN, 0.9F},
    {EVENT_FELL, HOUSE_LEANS_IN, 1},
    {EVENT_RUN_DOWN, HOUSE_LEANS_IN, 1},
    {EVENT_FERRY_STALLED, HOUSE_LEANS_IN, 0.8F},
};

bool house_load(House *house, Canvas *canvas, Error *error)
{
    static const char *const GROUPS[HOUSE_PIECE_COUNT] = {"head-bowler", "head-bun",   "head-curls",
                                                          "head-plaits", "head-plume", "head-top-hat",
                                                          "arm-fist",    "arm-hanky",  "arm-open"};
    for (int piece = 0; piece < HOUSE_PIECE_COUNT; piece++) {
        house->near[piece] = art_load_part(canvas, "frame/house-near.svg", GROUPS[piece], 1, error);
        house->far[piece] = art_load_part(canvas, "frame/house-far.svg", GROUPS[piece], 1, error);
    }
    return !error->text[0];
}

void house_stir(House *house, HouseMood mood, float strength)
{
    house->stirred[mood] = fmaxf(house->stirred[mood], clamp_float(strength, 0, 1));
    if (mood == HOUSE_BOOS)
        house->stirred[HOUSE_CLAPS] = fminf(house->stirred[HOUSE_CLAPS], 1 - house->stirred[mood]);
}

void house_watch(House *house, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        for (int i = 0; i < COUNT_OF(ANSWERS); i++)
            if (event->kind == (int32_t)ANSWERS[i].event)
                house_stir(house, ANSWERS[i].mood, ANSWERS[i].strength);
    // A few keep their fists up for as long as they are cross enough to throw darts.
    if (tableau->run.jeers >= frame->rules.tuning->house.dart_jeers)
        house_stir(house, HOUSE_BOOS, tableau->bill.outcome == OUTCOME_CURTAIN ? 1 : 0.35F);
    if (tableau->tansy.state == TANSY_BOWING)
        house_stir(house, HOUSE_CLAPS, 1);
    if (tableau->multiplier > 1)
        house_stir(house, HOUSE_LEANS_IN, 0.25F * (float)tableau->multiplier);
}

void house_advance(House *house, float seconds)
{
    for (int mood = 0; mood < HOUSE_MOOD_COUNT; mood++) {
        house->shown[mood] = mix_float(house->stirred[mood], house->shown[mood], expf(-9 * seconds));
        house->stirred[mood] = fmaxf(0, house->stirred[mood] - seconds / MOOD_SECONDS);
    }
}

// `raised` runs from 0, with the arm out of sight, to 1.
static void draw_arm(Canvas *canvas, Art *arm, Vec body, int side, float raised, float turn)
{
    Vec shoulder =
        vec_scaled((Vec){(float)side * 34, -22 + 110 * (1 - raised)}, art_size(arm).x / NEAR_WIDTH);
    Placing placing = {.at = vec_add(body, shoulder),
                       .flip = side > 0,
                       .turn = (float)-side * turn,
                       .fade = 1 - fminf(1, raised * 2)};
    if (raised > 0)
        art_draw(canvas, arm, placing);
}

static void draw_sitter(const House *house, const Sight *sight, Sitter sitter, float y, int32_t seat)
{
    bool far = seat < FAR_ROW_COUNT;
    Art *const *pieces = far ? house->far : house->near;
    float phase = scatter(seat);
    // Each has a point at which they join in, so a small feat gets a scattering and a great one gets all.
    float boos = ease((house->shown[HOUSE_BOOS] - 0.05F - 0.6F * scatter(seat + 100)) * 6);
    float claps = ease((house->shown[HOUSE_CLAPS] - 0.05F - 0.65F * scatter(seat + 200)) * 6) * (1 - boos);
    float leans = house->shown[HOUSE_LEANS_IN];
    float inward = 1 - 2 * sitter.x / CANVAS_WIDTH;
    float beat = sight_wave(sight, 0.26F + 0.1F * phase, phase);
    float breath = 1.5F * sight_wave(sight, 4 + 2 * phase, phase);
    Vec at = {sight->view.x + sitter.x + 14 * leans * inward,
              y + sitter.slouch + breath - 9 * leans - claps * (4 + beat)};
    int side = inward > 0 ? -1 : 1;
    draw_arm(sight->canvas, pieces[ARM_FIST], at, side, boos, 9 * beat - 6);
    if (seat % 4 == 1) {
        draw_arm(sight->canvas, pieces[ARM_HANKY], at, side, claps, 14 * sight_wave(sight, 0.6F, phase) - 8);
    } else {
        draw_arm(sight->canvas, pieces[ARM_OPEN], at, -1, claps, 6 * beat - 3);
        draw_arm(sight->canvas, pieces[ARM_OPEN], at, 1, claps, 6 * beat - 3);
    }
    // Unturned is far cheaper to draw, so only the near row tilts, and only when it means to.
    float tilt = 8 * leans * inward + 4 * boos * sight_wave(sight, 0.7F, phase);
    art_draw(sight->canvas, pieces[sitter.head],
             (Placing){.at = at, .flip = seat % 2, .turn = far || fabsf(tilt) < 0.2F ? 0 : tilt});
}

void house_draw(const House *house, const Sight *sight, float sunk)
{
    Rect view = sight->view;
    Art *stalls = sight->kit->pieces[KIT_STALLS];
    Vec corner = {view.x, view.y + STALLS_Y + sunk};
    art_draw_tiled(sight->canvas, stalls, (Rect){corner.x, corner.y, view.width, art_size(stalls).y}, corner,
                   COLOUR_WHITE);
    for (int32_t seat = 0; seat < FAR_ROW_COUNT; seat++) {
        Sitter sitter = {12 + 62 * (float)seat + 14 * scatter(seat + 7), 14 * scatter(seat + 40),
                         FAR_HEADS[seat % COUNT_OF(FAR_HEADS)]};
        draw_sitter(house, sight, sitter, corner.y + 68, seat);
    }
    shape_gradient(sight->canvas, (Rect){view.x, corner.y + 50, view.width, 16}, colour_faded(COLOUR_INK, 0),
                   COLOUR_INK);
    shape_rect(sight->canvas, (Rect){view.x, corner.y + 66, view.width, 30}, COLOUR_INK);
    for (int32_t seat = 0; seat < COUNT_OF(NEAR_ROW); seat++)
        draw_sitter(house, sight, NEAR_ROW[seat], corner.y + 108, FAR_ROW_COUNT + seat);
}
