// How an object of a stage is described to the loader, the editor and Tiled: its type, and its properties.
// Every `label` and `help` is English, and is shown through TR().
#pragma once

#include "data/level.h"

typedef enum {
    VALUE_FLAG,
    VALUE_WHOLE,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_CHOICE,  // one of `choices`
    VALUE_LINK,    // another object's id, or 0
    VALUE_ASSET,   // a name from catalogue_assets
    VALUE_PUPPETS, // names of puppets, separated by commas
} ValueKind;

typedef enum { ASSET_SET, ASSET_MUSIC, ASSET_DRESSING, ASSET_SCENE, ASSET_KIND_COUNT } AssetKind;

// A property that a map leaves out has its default, so removing it is the way back to the default.
typedef struct {
    const char *name, *label, *help;
    ValueKind kind;
    int32_t low, high, step; // `step` is the editor's increment; any value in the range is valid
    int32_t default_number;  // of a flag or a number
    bool derived;            // the default depends on other values, as `help` explains
    bool required;
    const char *default_text; // of the other kinds; may be NULL
    const char *const *choices;
    int32_t choice_count;
    AssetKind asset;
    bool (*links_to)(int32_t kind); // which ThingKinds a link may name
    const char *bad_link;           // the error for any other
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
    PROPERTY_WAVE,
    PROPERTY_SPARE,
    PROPERTY_ENDS_STAGE,
    PROPERTY_REPLACES,
    PROPERTY_NEXT_MARK,
    PROPERTY_FIRST_SETTING, // then THING_SETTING_CAP ids for each ThingKind: see MachineCode.settings
    // Of the map, in the editor's order. Only stages of the show use the first three.
    PROPERTY_SCENE = PROPERTY_FIRST_SETTING + THING_KIND_COUNT * THING_SETTING_CAP,
    PROPERTY_ENCORE,
    PROPERTY_CONTINUES_ACT,
    PROPERTY_STAGE_TITLE,
    PROPERTY_AUTHOR,
    PROPERTY_HEADING,
    PROPERTY_SET,
    PROPERTY_MUSIC,
    PROPERTY_DARK,
    PROPERTY_PAR_SECONDS,
    PROPERTY_PAR_APPLAUSE,
    PROPERTY_PAR_HITS,
    PROPERTY_TUNING,
    PROPERTY_EMPTY_SEAT,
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

typedef enum {
    GROUP_MARKER,
    GROUP_PUPPET,
    GROUP_PICKUP,
    GROUP_MACHINE,
    GROUP_SCENERY,
    GROUP_COUNT
} ObjectGroup;

// Two kinds of object are not Things. A dressing's "name" is one of the ASSET_DRESSING names.
enum { OBJECT_ROOM = THING_KIND_COUNT, OBJECT_DRESSING };
enum { OBJECT_PROPERTY_CAP = 16, INITIAL_VALUE_CAP = 4, ICON_LAYER_CAP = 2 };

// Where the editor puts a new object.
typedef enum {
    ANCHOR_STANDS,   // on the floor or platform under the cursor
    ANCHOR_FLOATS,   // at the cursor
    ANCHOR_PLATFORM, // at the cursor, and other objects can stand on it
    ANCHOR_IN_FLOOR, // level with the floor, over a hole that the editor cuts
} Anchor;

// Which of an object's edges can be dragged.
typedef enum { RESIZE_NONE, RESIZE_WIDTH, RESIZE_BOTH } Resize;

// A property that the editor sets on a new object, so that it does something at once.
typedef struct {
    PropertyId id;
    int32_t number;
    const char *text; // instead of `number`; free text is translated
} InitialValue;

typedef struct {
    const char *file; // under assets/art, without ".svg"
    int32_t x, y;     // in pixels from the object's feet
    int32_t degrees;
} IconLayer;

typedef struct {
    const char *name, *label, *help;
    ObjectGroup group;
    int32_t kind;          // a ThingKind, OBJECT_ROOM or OBJECT_DRESSING
    int32_t width, height; // of a new one, in pixels
    int32_t pickup, item, actor_type;
    int32_t property_count;
    PropertyId properties[OBJECT_PROPERTY_CAP];
    bool faces_left; // by default

    // For the editor; each may be left zero. The catalogue sets the anchor and the resizing of a machine that
    // is a floor, and `rides_ferry` of one that stalls its carrier.
    bool symmetric;   // its facing makes no difference
    bool rides_ferry; // the platform that it is put on becomes a ferry
    Anchor anchor;
    Resize resize;
    int32_t initial_count;
    InitialValue initial[INITIAL_VALUE_CAP];
    IconLayer icon[ICON_LAYER_CAP]; // back to front; by default props/NAME, or else the rig of that name
} ObjectType;

// For an ObjectType's initialiser.
#define HAS_PROPERTIES(...)                                                                                  \
    .properties = {__VA_ARGS__}, .property_count = COUNT_OF(((PropertyId[]){__VA_ARGS__}))
#define STARTS_WITH(...) .initial = {__VA_ARGS__}, .initial_count = COUNT_OF(((InitialValue[]){__VA_ARGS__}))
// Lets a machine work by itself: all the time, or for part of each period.
#define TIMER_PROPERTIES PROPERTY_ALWAYS, PROPERTY_PERIOD, PROPERTY_ON, PROPERTY_PHASE
