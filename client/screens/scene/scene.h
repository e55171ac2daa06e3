// Stages a SceneScript with the rigs: moves, lights, and one card of words at a time.
#pragma once

#include "draw/rig.h"
#include "screens/scene/scene_script.h"
#include "screens/ui/ui_context.h"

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
    SceneScript script;
    Figure figures[SCENE_CAST_CAP];
    const SceneStep *set;
    float light, wanted_light;
    int current; // the direction being played
    float spent; // seconds, on that one
    float seconds;
} Scene;

// Loads scripts/NAME.lua and its rigs. After an error, which names the file and the line, the scene is over.
bool scene_open(Scene *scene, const UiContext *ui, const char *name, const Run *run, Error *error);
void scene_close(Scene *scene);
bool scene_is_over(const Scene *scene);
// NULL once the scene is over.
const SceneStep *scene_current_step(const Scene *scene);
// False for NULL.
bool scene_step_has_text(const SceneStep *direction);
// How long its words take to appear.
float scene_step_reveal_seconds(const SceneStep *direction);

// Words wait for scene_advance, unless `unattended`.
void scene_update(Scene *scene, const UiContext *ui, float seconds, bool unattended);
// Shows the whole of a card that is still being set, or else goes on to the next direction.
void scene_advance(Scene *scene, const UiContext *ui);
// Everything stays where it is, for the curtain to come down on.
void scene_skip(Scene *scene, const UiContext *ui);
// An error is the script's fault, such as a set that does not exist, and ends the scene.
bool scene_render(Scene *scene, const UiContext *ui, Error *error);
