// Every tile, object type and property that a stage may use, with each foe's and machine's own declaration
// gathered in. The loader, the editor and the Tiled project are all made from it.
#pragma once

#include "data/object_type.h"

#include <jansson.h>

typedef struct {
    const char *name, *label, *help;
    const char *icon; // under assets/art, without ".svg"
} TileType;

extern const TileType TILE_TYPES[TILE_KIND_COUNT];

typedef enum { PRESET_HOUSE, PRESET_TISSUE, PRESET_PLYWOOD, PRESET_WAXED, PRESET_BRISK, PRESET_COUNT } Preset;

// In pixels. A set piece must fit between the theatre's own curtains, and leave room to fight.
enum { SET_PIECE_LEAST_WIDTH = 480, SET_PIECE_MOST_WIDTH = 1120, SET_PIECE_LEAST_HEIGHT = 240 };

// How a derived default is written in Tiled. For a whole number it is -1.
#define PROPERTY_AUTO "auto"

// The `name` is NULL for the id of a setting that no machine declares.
const Property *property_info(PropertyId id);

// The id of entry `at` of a machine's MachineCode.settings.
static inline PropertyId property_of_setting(int32_t kind, int32_t at)
{
    return (PropertyId)(PROPERTY_FIRST_SETTING + kind * THING_SETTING_CAP + at);
}

enum { OBJECT_TYPE_CAP = 32 + THING_KIND_COUNT + ACTOR_TYPE_CAP };

// It points into the cast for the puppets' names.
typedef struct {
    int32_t count;
    ObjectType types[OBJECT_TYPE_CAP]; // by group
} Catalogue;

void catalogue_fill(Catalogue *catalogue, const Cast *cast);
// For a stage of version 1 or 2: a player's own puppet keeps a name that the game has since given to an
// object.
void catalogue_prefer_puppets(Catalogue *catalogue, const Cast *cast);
// NULL if there is no such type.
const ObjectType *catalogue_find(const Catalogue *catalogue, const char *name);
bool object_type_has(const ObjectType *type, PropertyId property);
// What Tiled calls the property's type: "bool", "int", "float", "string" or "object".
const char *property_tiled_type(const Property *property);
// 0 where the preset leaves a property from PROPERTY_FIRST_OF_TUNING on as it is.
int32_t catalogue_preset_value(Preset preset, PropertyId id);
// The value that a choice of PROPERTY_TUNING gives to a property from PROPERTY_FIRST_OF_TUNING on.
int32_t catalogue_tuned(const char *preset, PropertyId id);

// The names that this copy of the game has, as a sorted array of strings which the caller releases.
json_t *catalogue_assets(AssetKind kind);
// `names` is from catalogue_assets. If it is empty, as on a server with no art, any name passes.
bool catalogue_has_asset(const json_t *names, const char *name, Error *error);
