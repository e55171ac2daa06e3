// The sprites that every set shares: props, machines, curtains and lamps.
#pragma once

#include "data/level.h"
#include "draw/rig.h"
#include "draw/sprite.h"

typedef enum {
    PROP_SPRITE_ALARM,
    PROP_SPRITE_BOUQUET,
    PROP_SPRITE_BRASS_KEY,
    PROP_SPRITE_BUTTON,
    PROP_SPRITE_BUTTON_CARD,
    PROP_SPRITE_CHALK_MARK,
    PROP_SPRITE_CHALK_SLATE,
    PROP_SPRITE_CHALK_SLATE_LIT,
    PROP_SPRITE_COUNTERWEIGHT,
    PROP_SPRITE_CRANK_STAND,
    PROP_SPRITE_CRANK_WHEEL,
    PROP_SPRITE_DECK,
    PROP_SPRITE_DOOR_OPEN,
    PROP_SPRITE_DOOR_SHUT,
    PROP_SPRITE_EASEL,
    PROP_SPRITE_EXIT,
    PROP_SPRITE_FERRY_CABIN,
    PROP_SPRITE_FERRY_FUNNEL,
    PROP_SPRITE_FERRY_HULL,
    PROP_SPRITE_FERRY_MAST,
    PROP_SPRITE_FERRY_PADDLE,
    PROP_SPRITE_FERRY_RAIL,
    PROP_SPRITE_FLY_HATCH,
    PROP_SPRITE_LANTERN,
    PROP_SPRITE_LEVER_ARM,
    PROP_SPRITE_LEVER_BASE,
    PROP_SPRITE_LIFT,
    PROP_SPRITE_LIMELIGHT,
    PROP_SPRITE_PADLOCK,
    PROP_SPRITE_PASTE,
    PROP_SPRITE_PEEL,
    PROP_SPRITE_PROMPTER,
    PROP_SPRITE_PUFF,
    PROP_SPRITE_ROPE,
    PROP_SPRITE_SANDBAG,
    PROP_SPRITE_SET_PIECE_SIGN,
    PROP_SPRITE_SHEAVE,
    PROP_SPRITE_SIGN,
    PROP_SPRITE_SPARKLE,
    PROP_SPRITE_SPOT,
    PROP_SPRITE_STRIPES,
    PROP_SPRITE_TIN_KEY,
    PROP_SPRITE_TRAP_LEAF,
    PROP_SPRITE_TRAP_POST,
    PROP_SPRITE_WIND_DRUM,
    PROP_SPRITE_WIND_LINE,
    PROP_SPRITE_WIND_STAND,
    PROP_SPRITE_WINDER,
    PROP_SPRITE_WING_DOOR,
    PROP_SPRITE_BEAM,
    PROP_SPRITE_CURTAIN,
    PROP_SPRITE_CURTAIN_EDGE,
    PROP_SPRITE_CURTAIN_GATHERED,
    PROP_SPRITE_DROP_CURTAIN,
    PROP_SPRITE_FOOTLIGHT,
    PROP_SPRITE_GLOW,
    PROP_SPRITE_HALO,
    PROP_SPRITE_STALLS,
    PROP_SPRITE_TASSEL,
    PROP_SPRITE_VALANCE,
    PROP_SPRITE_COUNT
} Prop;

typedef struct {
    Sprite *sprites[PROP_SPRITE_COUNT];
    Rig *machine_rigs[THING_KIND_COUNT]; // NULL for a kind that has none
} PropSprites;

// Call prop_sprites_free whatever the result, before the canvas is destroyed.
bool prop_sprites_load(Canvas *canvas, PropSprites *props, Error *error);
void prop_sprites_free(PropSprites *props);
// Rasterises them now, so that no frame of play has to.
void prop_sprites_preload(const PropSprites *props, Canvas *canvas);
