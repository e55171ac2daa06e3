// Plays a story scene (a cutscene) from its SceneScript: puppets, lights, and one line of dialogue at a time.
#pragma once

#include "draw/rig.h"
#include "screens/scene/scene_script.h"
#include "screens/ui/ui_context.h"

typedef struct {
    Rig *rig;
    bool placed;
    Vec at;       // y is the height above the floor
    float facing; // turns through 0 toward `wanted_facing`
    float wanted_facing;
    const char *pose;
    float posed_at;
} ScenePuppet;

// All zeros is a scene that is over.
typedef struct {
    SceneScript script;
    ScenePuppet puppets[SCENE_CAST_CAP];
    const SceneStep *set;
    float light, wanted_light;
    int current;        // the step being played
    float step_seconds; // on that step
    float seconds;
} Scene;

// Loads scripts/NAME.lua and its rigs. After an error, which names the file and the line, the scene is over.
bool scene_open(Scene *scene, const UiContext *ui, const char *name, const Run *run, Error *error);
void scene_close(Scene *scene);
bool scene_is_over(const Scene *scene);
// NULL once the scene is over.
const SceneStep *scene_current_step(const Scene *scene);
// False for NULL.
bool scene_step_has_text(const SceneStep *step);

// Text waits for scene_advance, unless `auto_advance`.
void scene_update(Scene *scene, const UiContext *ui, float seconds, bool auto_advance);
// Shows all of a line that is still appearing, or else goes on to the next step.
void scene_advance(Scene *scene, const UiContext *ui);
// Ends the scene, and leaves the picture as it is.
void scene_skip(Scene *scene, const UiContext *ui);
// An error is the script's fault, such as a set that does not exist, and ends the scene.
bool scene_render(Scene *scene, const UiContext *ui, Error *error);
