// A scene's Lua script, run once from top to bottom to make a list of steps. docs/scenes.md has the
// calls.
#pragma once

#include "base/error.h"
#include "sim/tableau.h"

enum { SCENE_STEP_CAP = 160, SCENE_TEXT_SIZE = 240, SCENE_CAST_CAP = 8 };

typedef enum {
    SCENE_STEP_SET,      // name
    SCENE_STEP_MUSIC,    // name
    SCENE_STEP_SOUND,    // name
    SCENE_STEP_PLACE,    // who, x, y
    SCENE_STEP_MOVE,     // who, x, y
    SCENE_STEP_FACE,     // who, amount: -1 or 1
    SCENE_STEP_POSE,     // who, name
    SCENE_STEP_LIGHTS,   // amount, from 0 to 1
    SCENE_STEP_WAIT,     // amount, in seconds
    SCENE_STEP_SAY,      // who, text
    SCENE_STEP_ASIDE,    // text
    SCENE_STEP_PROCLAIM, // text
} SceneStepKind;

typedef struct {
    SceneStepKind kind;
    int line; // of the script
    int who;  // in SceneScript.cast
    float x, y, amount;
    char name[NAME_SIZE];
    char text[SCENE_TEXT_SIZE]; // in English; show it through TR()
} SceneStep;

typedef struct {
    char file[NAME_SIZE + 8];
    char cast[SCENE_CAST_CAP][NAME_SIZE]; // in the order that they were placed
    int cast_count;
    SceneStep steps[SCENE_STEP_CAP];
    int count;
} SceneScript;

// The script may read a copy of some of `run`, and nothing else. It is stopped if it runs too long or takes
// too much memory. Errors begin "FILE:LINE: ".
bool scene_script_parse(const char *file, const Blob *source, const Run *run, SceneScript *script,
                        Error *error);
// The shipped scripts/NAME.lua.
bool scene_script_load(const char *name, const Run *run, SceneScript *script, Error *error);
