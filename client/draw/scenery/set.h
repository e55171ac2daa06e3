// A set (a room's backdrop, parallax layers, lights and ground), from assets/art/sets/NAME.json. docs/sets.md
// gives the format.
#pragma once

#include "data/cast.h"
#include "draw/sprite.h"

enum { SET_VERSION = 1, LAYER_CAP = 24, STRING_CAP = 2 };

// One drawing, repeated across and down, that slides more slowly than the stage.
typedef struct {
    Sprite *sprite;
    Vec at, every;
    Vec depth; // its share of the view's movement, each way
    float scale, shadow;
    bool is_row; // its copies touch, and make one band
    float solid; // a row hides all behind it from this far down; 0 if it never does
    float strings[STRING_CAP];
    int string_count;
    float period, phase; // of `sway`, `crank` and `turn`
    float sway, spin, drift;
    Vec crank;
    float beat; // how high it hops to the music's beat
    bool turns;
} Layer;

typedef struct {
    Sprite *floor, *under, *top, *fill, *board, *crate, *clasp;
    Sprite *surf; // NULL unless its drops are water
} GroundSprites;

typedef struct {
    char name[NAME_SIZE];
    char transforms_into[NAME_SIZE]; // another set, or ""
    Sprite *backdrop;
    bool thin_frame, no_frame;
    char behind[NAME_SIZE]; // the set that falls away from in front of it, or ""
    Colour footlights, shade, dark;
    GroundSprites ground;
    int layer_count;
    Layer layers[LAYER_CAP];
} Set;

// Errors name the file and the field. The drawings belong to the canvas.
bool set_load(Canvas *canvas, const char *path, Set *set, Error *error);

// sprite_load for "NAME.svg", with the paper grain that all scenery has.
Sprite *scenery_sprite_load(Canvas *canvas, const char *name, Error *error);
