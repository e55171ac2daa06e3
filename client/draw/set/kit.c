#include "draw/set/kit.h"

// What turns or bobs is made in twice the detail.
static const struct {
    const char *file;
    float detail;
} PIECES[KIT_COUNT] = {
    [KIT_ALARM] = {"props/alarm.svg", 2},
    [KIT_BOUQUET] = {"props/bouquet.svg", 2},
    [KIT_BRASS_KEY] = {"props/brass-key.svg", 2},
    [KIT_BUTTON] = {"props/button.svg", 2},
    [KIT_BUTTON_CARD] = {"props/button-card.svg", 2},
    [KIT_CHALK_MARK] = {"props/chalk-mark.svg", 1},
    [KIT_CHALK_SLATE] = {"props/chalk-slate.svg", 1},
    [KIT_CHALK_SLATE_LIT] = {"props/chalk-slate-lit.svg", 1},
    [KIT_COUNTERWEIGHT] = {"props/counterweight.svg", 1},
    [KIT_CRANK_STAND] = {"props/crank-stand.svg", 1},
    [KIT_CRANK_WHEEL] = {"props/crank-wheel.svg", 2},
    [KIT_DECK] = {"props/deck.svg", 1},
    [KIT_DOOR_OPEN] = {"props/door-open.svg", 1},
    [KIT_DOOR_SHUT] = {"props/door-shut.svg", 1},
    [KIT_EASEL] = {"props/easel.svg", 1},
    [KIT_EXIT] = {"props/exit.svg", 1},
    [KIT_FERRY_CABIN] = {"props/ferry-cabin.svg", 1},
    [KIT_FERRY_FUNNEL] = {"props/ferry-funnel.svg", 1},
    [KIT_FERRY_HULL] = {"props/ferry-hull.svg", 1},
    [KIT_FERRY_MAST] = {"props/ferry-mast.svg", 1},
    [KIT_FERRY_PADDLE] = {"props/ferry-paddle.svg", 2},
    [KIT_FERRY_RAIL] = {"props/ferry-rail.svg", 1},
    [KIT_FLY_HATCH] = {"props/fly-hatch.svg", 1},
    [KIT_LANTERN] = {"props/lantern.svg", 2},
    [KIT_LEVER_ARM] = {"props/lever-arm.svg", 2},
    [KIT_LEVER_BASE] = {"props/lever-base.svg", 1},
    [KIT_LIFT] = {"props/lift.svg", 1},
    [KIT_LIMELIGHT] = {"props/limelight.svg", 2},
    [KIT_PADLOCK] = {"props/padlock.svg", 1},
    [KIT_PASTE] = {"props/paste.svg", 2},
    [KIT_PEEL] = {"props/peel.svg", 2},
    [KIT_PROMPTER] = {"props/prompter.svg", 1},
    [KIT_PUFF] = {"props/puff.svg", 1},
    [KIT_ROPE] = {"props/rope.svg", 1},
    [KIT_SANDBAG] = {"props/sandbag.svg", 2},
    [KIT_SHEAVE] = {"props/sheave.svg", 2},
    [KIT_SIGN] = {"props/sign.svg", 1},
    [KIT_SPARKLE] = {"props/sparkle.svg", 2},
    [KIT_SPOT] = {"props/spot.svg", 1},
    [KIT_STRIPES] = {"props/stripes.svg", 1},
    [KIT_TIN_KEY] = {"props/tin-key.svg", 2},
    [KIT_TRAP_LEAF] = {"props/trap-leaf.svg", 2},
    [KIT_TRAP_POST] = {"props/trap-post.svg", 1},
    [KIT_WIND_DRUM] = {"props/wind-drum.svg", 2},
    [KIT_WIND_LINE] = {"props/wind-line.svg", 1},
    [KIT_WIND_STAND] = {"props/wind-stand.svg", 1},
    [KIT_WINDER] = {"props/winder.svg", 2},
    [KIT_WING_DOOR] = {"props/wing-door.svg", 1},
    [KIT_BEAM] = {"frame/beam.svg", 1},
    [KIT_CURTAIN] = {"frame/curtain.svg", 1},
    [KIT_DROP_CURTAIN] = {"frame/drop-curtain.svg", 1},
    [KIT_FOOTLIGHT] = {"frame/footlight.svg", 1},
    [KIT_GLOW] = {"frame/glow.svg", 1},
    [KIT_HALO] = {"frame/halo.svg", 1},
    [KIT_STALLS] = {"frame/stalls.svg", 1},
    [KIT_TASSEL] = {"frame/tassel.svg", 1},
    [KIT_VALANCE] = {"frame/valance.svg", 1},
};

bool set_kit_load(Canvas *canvas, SetKit *kit, Error *error)
{
    error->text[0] = '\0';
    for (int piece = 0; piece < KIT_COUNT; piece++)
        kit->pieces[piece] = art_load_part(canvas, PIECES[piece].file, NULL, PIECES[piece].detail, error);
    return !error->text[0];
}

void set_kit_prepare(const SetKit *kit, Canvas *canvas)
{
    for (int piece = 0; piece < KIT_COUNT; piece++)
        art_prepare(canvas, kit->pieces[piece], FORM_PLAIN);
}
