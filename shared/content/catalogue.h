// Every tile, object type and property that a stage may use. The loader, the editor's palette and panel, and
// the Tiled project are all made from it. Show each `label` and `help` through TR().
#pragma once

#include "data/level.h"

#include <jansson.h>

typedef struct {
    const char *name, *label, *help;
} TileType;

extern const TileType TILE_TYPES[TILE_KIND_COUNT];

typedef enum {
    VALUE_FLAG,
    VALUE_WHOLE,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_CHOICE,  // one of `choices`
    VALUE_LINK,    // another object's id, or 0
    VALUE_ASSET,   // a name from catalogue_assets
    VALUE_PUPPETS, // names of puppets, with commas
} ValueKind;

typedef enum { ASSET_SET, ASSET_MUSIC, ASSET_DRESSING, ASSET_SCENE, ASSET_KIND_COUNT } AssetKind;

// A property that is left out has its default; so the way to go back to the default is to remove it.
typedef struct {
    const char *name, *label, *help;
    ValueKind kind;
    int32_t low, high, step; // `step` suits a panel; any value between is good
    int32_t default_number;  // the default of a flag or a number
    bool derived;            // the default depends on other things, as `help` says
    bool required;
    const char *default_text; // the default of the other kinds; may be NULL
    const char *const *choices;
    int32_t choice_count;
    unsigned links_to; // one bit for each ThingKind
    AssetKind asset;
} Property;

typedef enum {
    // Of objects.
    PROPERTY_FACING,
    PROPERTY_RIDES,
    PROPERTY_SECOND_HOUSE,
    PROPERTY_TEMPERAMENT,
    PROPERTY_SPEED,
    PROPERTY_CRANK,
    PROPERTY_BEARER,
    PROPERTY_DRIVE,
    PROPERTY_TRAVEL_X,
    PROPERTY_TRAVEL_Y,
    PROPERTY_PARTNER,
    PROPERTY_PERIOD,
    PROPERTY_ON,
    PROPERTY_PHASE,
    PROPERTY_ALWAYS,
    PROPERTY_SPEED_X,
    PROPERTY_SPEED_Y,
    PROPERTY_PULLS,
    PROPERTY_SENDS,
    PROPERTY_CAP,
    PROPERTY_PAYING,
    PROPERTY_FLOWN,
    PROPERTY_TO,
    PROPERTY_NEEDS,
    PROPERTY_TITLE,
    PROPERTY_TEXT,
    PROPERTY_ROOM_SET,
    PROPERTY_ROOM_DARK,
    // Of the map, in the order for a panel. Only acts of the show have a use for the first two.
    PROPERTY_SCENE,
    PROPERTY_ENCORE,
    PROPERTY_STAGE_TITLE,
    PROPERTY_HEADING,
    PROPERTY_SET,
    PROPERTY_MUSIC,
    PROPERTY_DARK,
    PROPERTY_TUNING,
    // Each of the rest overrides the number of that name in tuning.json.
    PROPERTY_GRAVITY,
    PROPERTY_FALL_SPEED,
    PROPERTY_RUN_SPEED,
    PROPERTY_JUMP_SPEED,
    PROPERTY_GROUND_ACCELERATION,
    PROPERTY_AIR_ACCELERATION,
    PROPERTY_GLIDE_FALL_SPEED,
    PROPERTY_BOUNCE_SPEED,
    PROPERTY_REFILL_TICKS,
    PROPERTY_COUNT,
    PROPERTY_FIRST_OF_MAP = PROPERTY_SCENE,
    PROPERTY_FIRST_OF_TUNING = PROPERTY_GRAVITY
} PropertyId;

typedef enum { PRESET_HOUSE, PRESET_TISSUE, PRESET_PLYWOOD, PRESET_WAXED, PRESET_BRISK, PRESET_COUNT } Preset;

// In Tiled, this stands for a derived default; for a whole number, -1 does.
#define PROPERTY_AUTO "auto"

extern const Property PROPERTIES[PROPERTY_COUNT];

typedef enum {
    GROUP_MARKER,
    GROUP_PUPPET,
    GROUP_PICKUP,
    GROUP_MACHINE,
    GROUP_SCENERY,
    GROUP_COUNT
} ObjectGroup;

// Two kinds of object are no Thing. A dressing's "name" is one of the ASSET_DRESSING.
enum { OBJECT_ROOM = THING_KIND_COUNT, OBJECT_DRESSING };
enum { OBJECT_PROPERTY_CAP = 12, OBJECT_TYPE_CAP = 32 + ACTOR_TYPE_CAP };

typedef struct {
    const char *name, *label, *help;
    ObjectGroup group;
    int32_t kind;          // a ThingKind, OBJECT_ROOM or OBJECT_DRESSING
    int32_t width, height; // of a new one, in pixels
    int32_t pickup, item, actor_type;
    int32_t property_count;
    PropertyId properties[OBJECT_PROPERTY_CAP];
} ObjectType;

// It borrows the puppets' names from the cast.
typedef struct {
    int32_t count;
    ObjectType types[OBJECT_TYPE_CAP]; // by family
} Catalogue;

void catalogue_fill(Catalogue *catalogue, const Cast *cast);
// NULL if there is no such type.
const ObjectType *catalogue_find(const Catalogue *catalogue, const char *name);
bool object_type_has(const ObjectType *type, PropertyId property);
// What Tiled calls the property's type: "bool", "int", "float", "string" or "object".
const char *property_tiled_type(const Property *property);
// What a choice of PROPERTY_TUNING makes of one of the numbers from PROPERTY_FIRST_OF_TUNING on.
int32_t catalogue_tuned(const char *preset, PropertyId id);

// The names that this copy of the game has, as a sorted array of strings which the caller releases.
json_t *catalogue_assets(AssetKind kind);
