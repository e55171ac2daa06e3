// A scene's Lua script, run once from top to bottom to make a list of directions. docs/scenes.md has the
// calls.
#pragma once

#include "base/error.h"
#include "sim/tableau.h"

enum { DIRECTION_CAP = 160, DIRECTION_WORDS_SIZE = 240, SCENE_CAST_CAP = 8 };

typedef enum {
    DIRECTION_SET,      // name
    DIRECTION_MUSIC,    // name
    DIRECTION_SOUND,    // name
    DIRECTION_PLACE,    // who, x, y
    DIRECTION_MOVE,     // who, x, y
    DIRECTION_FACE,     // who, amount: -1 or 1
    DIRECTION_POSE,     // who, name
    DIRECTION_LIGHTS,   // amount, from 0 to 1
    DIRECTION_WAIT,     // amount, in seconds
    DIRECTION_SAY,      // who, words
    DIRECTION_ASIDE,    // words
    DIRECTION_PROCLAIM, // words
} DirectionKind;

typedef struct {
    DirectionKind kind;
    int line; // of the script
    int who;  // in Script.cast
    float x, y, amount;
    char name[NAME_SIZE];
    char words[DIRECTION_WORDS_SIZE]; // in English; show them through TR()
} Direction;

typedef struct {
    char file[NAME_SIZE + 8];
    char cast[SCENE_CAST_CAP][NAME_SIZE]; // in the order that they were placed
    int cast_count;
    Direction directions[DIRECTION_CAP];
    int count;
} Script;

// The script may read a copy of some of `run`, and nothing else. It is stopped if it runs too long or takes
// too much memory. Errors begin "FILE:LINE: ".
bool script_parse(const char *file, const Blob *source, const Run *run, Script *script, Error *error);
// The shipped scripts/NAME.lua.
bool script_load(const char *name, const Run *run, Script *script, Error *error);
