#include "draw/scenery/props.h"

#include "draw/rig_pose.h"
#include "draw/scenery/machines.h"

// What rotates or bobs is oversampled twice.
static const struct {
    const char *file;
    float detail;
} FILES[PROP_SPRITE_COUNT] = {
    [PROP_SPRITE_ALARM] = {"props/alarm.svg", 2},
    [PROP_SPRITE_BOUQUET] = {"props/bouquet.svg", 2},
    [PROP_SPRITE_BRASS_KEY] = {"props/brass-key.svg", 2},
    [PROP_SPRITE_BUTTON] = {"props/button.svg", 2},
    [PROP_SPRITE_BUTTON_CARD] = {"props/button-card.svg", 2},
    [PROP_SPRITE_CHALK_MARK] = {"props/chalk-mark.svg", 1},
    [PROP_SPRITE_CHALK_SLATE] = {"props/chalk-slate.svg", 1},
    [PROP_SPRITE_CHALK_SLATE_LIT] = {"props/chalk-slate-lit.svg", 1},
    [PROP_SPRITE_COUNTERWEIGHT] = {"props/counterweight.svg", 1},
    [PROP_SPRITE_CRANK_STAND] = {"props/crank-stand.svg", 1},
    [PROP_SPRITE_CRANK_WHEEL] = {"props/crank-wheel.svg", 2},
    [PROP_SPRITE_DECK] = {"props/deck.svg", 1},
    [PROP_SPRITE_DOOR_OPEN] = {"props/door-open.svg", 1},
    [PROP_SPRITE_DOOR_SHUT] = {"props/door-shut.svg", 1},
    [PROP_SPRITE_EASEL] = {"props/easel.svg", 1},
    [PROP_SPRITE_EXIT] = {"props/exit.svg", 1},
    [PROP_SPRITE_FERRY_CABIN] = {"props/ferry-cabin.svg", 1},
    [PROP_SPRITE_FERRY_FUNNEL] = {"props/ferry-funnel.svg", 1},
    [PROP_SPRITE_FERRY_HULL] = {"props/ferry-hull.svg", 1},
    [PROP_SPRITE_FERRY_MAST] = {"props/ferry-mast.svg", 1},
    [PROP_SPRITE_FERRY_PADDLE] = {"props/ferry-paddle.svg", 2},
    [PROP_SPRITE_FERRY_RAIL] = {"props/ferry-rail.svg", 1},
    [PROP_SPRITE_FLAT_DAY] = {"props/flat-day.svg", 1},
    [PROP_SPRITE_FLAT_FROST] = {"props/flat-frost.svg", 1},
    [PROP_SPRITE_FLAT_NIGHT] = {"props/flat-night.svg", 1},
    [PROP_SPRITE_FLY_HATCH] = {"props/fly-hatch.svg", 1},
    [PROP_SPRITE_LANTERN] = {"props/lantern.svg", 2},
    [PROP_SPRITE_LEVER_ARM] = {"props/lever-arm.svg", 2},
    [PROP_SPRITE_LEVER_BASE] = {"props/lever-base.svg", 1},
    [PROP_SPRITE_LIFT] = {"props/lift.svg", 1},
    [PROP_SPRITE_LIMELIGHT] = {"props/limelight.svg", 2},
    [PROP_SPRITE_PADLOCK] = {"props/padlock.svg", 1},
    [PROP_SPRITE_PAPER] = {"props/paper.svg", 1},
    [PROP_SPRITE_PAPER_NICK] = {"props/paper-nick.svg", 1},
    [PROP_SPRITE_PAPER_RAG] = {"props/paper-rag.svg", 2},
    [PROP_SPRITE_PAPER_STRIPED] = {"props/paper-striped.svg", 1},
    [PROP_SPRITE_PAPER_TARGET] = {"props/paper-target.svg", 1},
    [PROP_SPRITE_PAGE] = {"props/page.svg", 2},
    [PROP_SPRITE_PASTE] = {"props/paste.svg", 2},
    [PROP_SPRITE_PEEL] = {"props/peel.svg", 2},
    [PROP_SPRITE_PROMPTER] = {"props/prompter.svg", 1},
    [PROP_SPRITE_PUFF] = {"props/puff.svg", 1},
    [PROP_SPRITE_RING] = {"props/ring.svg", 2},
    [PROP_SPRITE_ROPE] = {"props/rope.svg", 1},
    [PROP_SPRITE_SAFETY_CURTAIN] = {"props/safety-curtain.svg", 1},
    [PROP_SPRITE_SAFETY_CURTAIN_HEM] = {"props/safety-curtain-hem.svg", 1},
    [PROP_SPRITE_SAFETY_CURTAIN_HEM_2] = {"props/safety-curtain-hem-2.svg", 1},
    [PROP_SPRITE_SANDBAG] = {"props/sandbag.svg", 2},
    [PROP_SPRITE_SET_PIECE_SIGN] = {"props/set-piece-sign.svg", 1},
    [PROP_SPRITE_SHEAVE] = {"props/sheave.svg", 2},
    [PROP_SPRITE_SIGN] = {"props/sign.svg", 1},
    [PROP_SPRITE_SPARKLE] = {"props/sparkle.svg", 2},
    [PROP_SPRITE_SPOT] = {"props/spot.svg", 1},
    [PROP_SPRITE_STRIPES] = {"props/stripes.svg", 1},
    [PROP_SPRITE_TIN_KEY] = {"props/tin-key.svg", 2},
    [PROP_SPRITE_TRAP_LEAF] = {"props/trap-leaf.svg", 2},
    [PROP_SPRITE_TRAP_POST] = {"props/trap-post.svg", 1},
    [PROP_SPRITE_WIND_DRUM] = {"props/wind-drum.svg", 2},
    [PROP_SPRITE_WIND_LINE] = {"props/wind-line.svg", 1},
    [PROP_SPRITE_WIND_STAND] = {"props/wind-stand.svg", 1},
    [PROP_SPRITE_WINDER] = {"props/winder.svg", 2},
    [PROP_SPRITE_WING_DOOR] = {"props/wing-door.svg", 1},
    [PROP_SPRITE_LAMP] = {"props/lamp.svg", 2},
    [PROP_SPRITE_FLAME] = {"props/flame.svg", 2},
    [PROP_SPRITE_STITCHES] = {"props/stitches.svg", 2},
    [PROP_SPRITE_SPLASH] = {"props/splash.svg", 2},
    [PROP_SPRITE_COMB_SHADOW] = {"props/shadow-comb.svg", 2},
    [PROP_SPRITE_KEY_SHADOW] = {"props/shadow-key.svg", 2},
    [PROP_SPRITE_SCISSORS_SHADOW] = {"props/shadow-scissors.svg", 2},
    [PROP_SPRITE_SPOON_SHADOW] = {"props/shadow-spoon.svg", 2},
    [PROP_SPRITE_TEACUP_SHADOW] = {"props/shadow-teacup.svg", 2},
    [PROP_SPRITE_RABBIT_SHADOW] = {"props/shadow-rabbit.svg", 2},
    [PROP_SPRITE_BIRD_SHADOW] = {"props/shadow-bird.svg", 2},
    [PROP_SPRITE_BEAM] = {"frame/beam.svg", 1},
    [PROP_SPRITE_CURTAIN] = {"frame/curtain.svg", 1},
    [PROP_SPRITE_CURTAIN_EDGE] = {"frame/curtain-edge.svg", 1},
    [PROP_SPRITE_CURTAIN_GATHERED] = {"frame/curtain-gathered.svg", 1},
    [PROP_SPRITE_DROP_CURTAIN] = {"frame/drop-curtain.svg", 1},
    [PROP_SPRITE_FOOTLIGHT] = {"frame/footlight.svg", 1},
    [PROP_SPRITE_GLOW] = {"frame/glow.svg", 1},
    [PROP_SPRITE_HALO] = {"frame/halo.svg", 1},
    [PROP_SPRITE_STALLS] = {"frame/stalls.svg", 1},
    [PROP_SPRITE_TASSEL] = {"frame/tassel.svg", 1},
    [PROP_SPRITE_VALANCE] = {"frame/valance.svg", 1},
};

bool prop_sprites_load(Canvas *canvas, PropSprites *props, Error *error)
{
    error->text[0] = '\0';
    for (int prop = 0; prop < PROP_SPRITE_COUNT; prop++)
        props->sprites[prop] = sprite_load_group(canvas, FILES[prop].file, NULL, FILES[prop].detail, error);
    machine_rigs_load(canvas, props->machine_rigs, error);
    return !error->text[0];
}

void prop_sprites_free(PropSprites *props)
{
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        rig_destroy(props->machine_rigs[kind]);
}

void prop_sprites_preload(const PropSprites *props, Canvas *canvas)
{
    for (int prop = 0; prop < PROP_SPRITE_COUNT; prop++)
        sprite_preload(canvas, props->sprites[prop], FORM_PLAIN);
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        if (props->machine_rigs[kind])
            rig_preload(canvas, props->machine_rigs[kind]);
}
