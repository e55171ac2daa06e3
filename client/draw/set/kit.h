// The drawings that every set shares: props, machinery and the frame.
#pragma once

#include "draw/art.h"

typedef enum {
    KIT_ALARM,
    KIT_BOUQUET,
    KIT_BRASS_KEY,
    KIT_BUTTON,
    KIT_BUTTON_CARD,
    KIT_CHALK_MARK,
    KIT_CHALK_SLATE,
    KIT_CHALK_SLATE_LIT,
    KIT_COUNTERWEIGHT,
    KIT_CRANK_STAND,
    KIT_CRANK_WHEEL,
    KIT_DECK,
    KIT_DOOR_OPEN,
    KIT_DOOR_SHUT,
    KIT_EASEL,
    KIT_EXIT,
    KIT_FERRY_CABIN,
    KIT_FERRY_FUNNEL,
    KIT_FERRY_HULL,
    KIT_FERRY_MAST,
    KIT_FERRY_PADDLE,
    KIT_FERRY_RAIL,
    KIT_FLY_HATCH,
    KIT_LANTERN,
    KIT_LEVER_ARM,
    KIT_LEVER_BASE,
    KIT_LIFT,
    KIT_LIMELIGHT,
    KIT_PADLOCK,
    KIT_PASTE,
    KIT_PEEL,
    KIT_PROMPTER,
    KIT_PUFF,
    KIT_ROPE,
    KIT_SANDBAG,
    KIT_SHEAVE,
    KIT_SIGN,
    KIT_SPARKLE,
    KIT_SPOT,
    KIT_STRIPES,
    KIT_TIN_KEY,
    KIT_TRAP_LEAF,
    KIT_TRAP_POST,
    KIT_WIND_DRUM,
    KIT_WIND_LINE,
    KIT_WIND_STAND,
    KIT_WINDER,
    KIT_WING_DOOR,
    KIT_BEAM,
    KIT_CURTAIN,
    KIT_DROP_CURTAIN,
    KIT_FOOTLIGHT,
    KIT_GLOW,
    KIT_HALO,
    KIT_STALLS,
    KIT_TASSEL,
    KIT_VALANCE,
    KIT_COUNT
} KitPiece;

typedef struct {
    Art *pieces[KIT_COUNT];
} SetKit;

bool set_kit_load(Canvas *canvas, SetKit *kit, Error *error);
// Makes all its pixels now, to spare a frame in play the wait.
void set_kit_prepare(const SetKit *kit, Canvas *canvas);
