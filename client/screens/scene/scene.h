// Stages a Script with the rigs: moves, lights, and one card of words at a time.
#pragma once

#include "draw/rig.h"
#include "screens/kit/kit.h"
#include "screens/scene/script.h"

typedef struct {
    Rig *rig;
    bool placed;
    Vec at;       // y is the height above the floor
    float facing; // turns through 0 toward `faces`
    float faces;
    const char *pose;
    float posed_at;
} Figure;

// All zeros is a scene that is over.
typedef struct {
    Script script;
    Figure figures[SCENE_CAST_CAP];
    const Direction *set;
    float light, wanted_light;
    int current; // the direction being played
    float spent; // seconds, on that one
    float seconds;
} Scene;

// Loads scripts/NAME.lua and its rigs. After an error, which names the file and the line, the scene is over.
bool scene_open(Scene *scene, const Kit *kit, const char *name, const Run *run, Error *error);
void scene_close(Scene *scene);
bool scene_over(const Scene *scene);
// NULL once the scene is over.
const Direction *scene_direction(const Scene *scene);
// False for NULL.
bool direction_has_words(const Direction *direction);
// How long its words take to appear.
float direction_setting_seconds(const Direction *direction);

// Words wait for scene_hurry, unless `unattended`.
void scene_play(Scene *scene, const Kit *kit, float seconds, bool unattended);
// Shows the whole of a card that is still being set, or else goes on to the next direction.
void scene_hurry(Scene *scene, const Kit *kit);
// Everything stays where it is, for the curtain to come down on.
void scene_skip(Scene *scene, const Kit *kit);
// An error is the script's fault, such as a set that does not exist, and ends the scene.
bool scene_show(Scene *scene, const Kit *kit, Error *error);
